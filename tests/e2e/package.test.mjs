// The installed files. tests/long/clean-package boots a system with them.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { gunzipSync } from "node:zlib";
import { build, root, scratchFolder, swingd } from "../support/common.mjs";

const read = (...path) => readFileSync(join(...path), "utf8");

test("the udev rule names the boards that the daemon opens", () => {
  const ids = (text, pattern) => [...text.matchAll(pattern)].map((id) => id.slice(1).join(":"));
  const boards = ids(read(root, "daemon/link/usb_ports.c"), /\{0x(\w{4}), 0x(\w{4})\}/g);
  const rule = read(root, "scripts/package/70-swingd.rules");
  assert.ok(boards.length > 0);
  assert.deepEqual(ids(rule, /idVendor\}=="(\w+)".*idProduct\}=="(\w+)"/g), boards);
  assert.match(rule, /ENV\{ID_MM_DEVICE_IGNORE\}="1"/);
  assert.match(rule, /"tty", GROUP="dialout".*"uaccess"/);
});

test("an installation is whole, and keeps the settings that it finds", async (t) => {
  const system = scratchFolder(t);
  // With a component named, the manifest of a real installation is left alone.
  const install = () =>
    execFileSync("cmake", ["--install", build, "--prefix", "/usr", "--component", "Unspecified"], {
      env: { ...process.env, DESTDIR: system },
    });
  install();
  for (const file of [
    ...["bin/swingd", "bin/swingd-dongle", "bin/swingd-hotspot", "lib/sysusers.d/swingd.conf"],
    ...["lib/udev/rules.d/70-swingd.rules", "share/doc/swingd/install.md"],
  ]) {
    assert.ok(existsSync(join(system, "usr", file)), file);
  }

  const unit = read(system, "usr/lib/systemd/system/swingd.service");
  const [, settings] = unit.match(/^EnvironmentFile=-(.*)/m);
  const [, command, variable] = unit.match(/^ExecStart=swingd (.*) \$(\w+)$/m);
  assert.match(read(system, settings), new RegExp(`^${variable}=`, "m"));
  assert.equal((await swingd([...command.split(" "), "--version"])).status, 0);

  const manual = String(gunzipSync(readFileSync(join(system, "usr/share/man/man1/swingd.1.gz"))));
  for (const verb of ["serve", "doctor", "sim"]) {
    for (const [option] of (await swingd([verb, "--help"])).stdout.matchAll(/^ {2}--\S+/gm)) {
      assert.ok(manual.includes(option.trim().replaceAll("-", "\\-")), `${verb}${option}`);
    }
  }

  writeFileSync(join(system, settings), "mine");
  install();
  assert.equal(read(system, settings), "mine");
});
