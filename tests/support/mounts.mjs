// Full and read-only disks are made in a mount namespace of the test's own.
import { spawnSync } from "node:child_process";
import { tmpdir } from "node:os";

export const withoutMounts =
  spawnSync("unshare", ["-rm", "mount", "-t", "tmpfs", "none", tmpdir()]).status !== 0 &&
  "this system lets no user make a mount namespace";
