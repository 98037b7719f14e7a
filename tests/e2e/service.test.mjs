// The verbs find the service with no flags, also for a user who may not open its files.
import assert from "node:assert/strict";
import { once } from "node:events";
import { chmodSync, copyFileSync, mkdirSync, readdirSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { describe, test } from "node:test";
import { cleanUp, root, scratchFolder, swingd, unprivileged } from "../support/common.mjs";
import { startDaemon } from "../support/daemon.mjs";
import { startDongle } from "../support/dongle.mjs";
import { withoutMounts } from "../support/mounts.mjs";
import { startUsb } from "../support/usb.mjs";
import { FLAGS } from "../support/wire.mjs";

// The state folder is closed to all, and root in a user namespace stands for sudo.
const SUDO = ["unshare", "-r"];

async function startService(t, options) {
  const [system, home] = [scratchFolder(t), scratchFolder(t)];
  const state = join(system, "var/lib/swingd");
  const db = join(state, "swingd.db");
  for (const folder of [state, join(system, "run/swingd")]) mkdirSync(folder, { recursive: true });
  copyFileSync(join(root, "tests/fixtures/version-1.db"), db);
  chmodSync(state, 0);
  cleanUp(t, () => chmodSync(state, 0o700));
  const env = {
    SWINGD_SERVICE_ROOT: system,
    XDG_DATA_HOME: home,
    DISPLAY: undefined,
    WAYLAND_DISPLAY: undefined,
    BROWSER: undefined,
  };
  const service = await startDaemon(t, { db, env, prefix: SUDO, args: ["--service"], ...options });
  return Object.assign(service, {
    env,
    home,
    announcement: join(system, "run/swingd/running"),
    asUser: (...words) => swingd(words, { env, prefix: unprivileged, input: "correct horse\n" }),
    withSudo: (...words) => swingd(words, { env, prefix: SUDO }),
  });
}

describe("the service", { concurrency: true, skip: withoutMounts }, () => {
  test("gives any user what sudo reads from its file", async (t) => {
    const service = await startService(t);
    for (const words of [
      ["sessions"],
      ["sessions", "--json", "--sport", "badminton", "--limit", 1],
      ["replay", "last", "--json"],
      ["export", 2],
      ["export", 3, "--what", "swings"],
    ]) {
      const [user, sudo] = await Promise.all([
        service.asUser(...words),
        service.withSudo(...words),
      ]);
      assert.equal(user.status, 0, user.stderr);
      assert.notEqual(user.stdout, "");
      assert.equal(user.stdout, sudo.stdout);
    }
    assert.equal(
      (await service.asUser("replay", 2)).stdout,
      `Watch it at ${service.url}#/replay/2\n`,
    );
    for (const name of [9, "../dongles", "1?x"]) {
      assert.match((await service.asUser("replay", name)).stderr, /there is no session/);
    }
    assert.equal((await service.asUser("delete", 1, "--yes")).status, 0);
    assert.deepEqual(
      (await service.asUser("sessions", "--json")).lines.map(({ id }) => id),
      [2, 3],
    );
    assert.deepEqual(readdirSync(service.home), []);
  });

  test("answers devices, link and provision, and announces no secret", async (t) => {
    const usb = await startUsb(t);
    const service = await startService(t, { usb });
    const dongle = await startDongle(t, service, { port: await usb.plug(), flags: FLAGS.wifi });
    assert.match((await service.asUser("devices")).stdout, new RegExp(dongle.id));
    assert.match((await service.asUser("link")).stderr, /listens on loopback only/);
    await service.asUser("provision", "Home", "--wait", 1);
    assert.ok(dongle.received.some((bytes) => bytes.includes("correct horse")));

    assert.equal(statSync(service.announcement).mode & 0o777, 0o644);
    assert.deepEqual(JSON.parse(readFileSync(service.announcement)), {
      address: "127.0.0.1",
      port: service.port,
      database: service.db,
    });
  });

  test("leaves the verbs that need its file to sudo", async (t) => {
    const service = await startService(t);
    const copy = join(service.home, "copy.db");
    for (const words of [
      ["verify"],
      ["backup", copy],
      ["import", join(root, "tests/fixtures/version-1.db")],
    ]) {
      assert.match((await service.asUser(...words)).stderr, /with sudo/);
    }
    assert.equal((await service.withSudo("backup", copy)).status, 0);
    assert.equal((await service.asUser("sessions", "--json", "--db", copy)).lines.length, 3);
  });

  test("gives way to the user's own daemon", async (t) => {
    const service = await startService(t);
    await startDaemon(t, { db: join(service.home, "swingd/swingd.db") });
    assert.equal((await service.asUser("sessions")).stdout, "No sessions yet.\n");
  });

  test("once dead, is said to be, and its port is left alone", async (t) => {
    const service = await startService(t);
    await service.stop("SIGKILL");
    const heir = createServer(() => assert.fail("a verb connected")).listen(
      service.port,
      "127.0.0.1",
    );
    await once(heir, "listening");
    cleanUp(t, () => heir.close());
    for (const verb of ["sessions", "devices", "link"]) {
      assert.match((await service.asUser(verb)).stderr, /systemctl start swingd/);
    }
    assert.equal((await service.withSudo("sessions", "--json")).lines.length, 3);
  });
});
