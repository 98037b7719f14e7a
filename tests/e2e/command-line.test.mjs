// What every verb has in common: help, version, and output that suits where it goes.
import assert from "node:assert/strict";
import { execFile, execFileSync } from "node:child_process";
import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { program, root, scratchFolder, swingd, until } from "../support/common.mjs";
import { openScreen, startDaemon } from "../support/daemon.mjs";
import { startDongle } from "../support/dongle.mjs";

const ESCAPE = "\u001b";

function onTerminal(words, env) {
  const line = [program, ...words].map((word) => `'${word}'`).join(" ");
  const options = { env: { ...process.env, NO_COLOR: "", ...env } };
  return new Promise((done) =>
    execFile("script", ["-qc", line, "/dev/null"], options, (_, output) => done(output)),
  );
}

describe("the command line", { concurrency: true }, () => {
  test("each verb has help with an example of its own options, and a version", async () => {
    const verbs = [...(await swingd(["--help"])).stdout.matchAll(/^ {2}(\w+) /gm)].map(
      ([, verb]) => verb,
    );
    assert.ok(verbs.includes("serve") && verbs.includes("doctor"));
    const version = (await swingd(["--version"])).stdout;
    assert.match(version, /^swingd \d+\.\d+\.\d+\n$/);
    for (const verb of verbs) {
      const { status, stdout } = await swingd([verb, "--help"]);
      const [reference, example] = stdout.split("\nExample:\n");
      assert.equal(status, 0);
      assert.match(example, new RegExp(`^ {2}swingd ${verb === "serve" ? "" : verb}`));
      for (const option of example.match(/--[\w-]+/g) ?? []) {
        assert.ok(reference.includes(`  ${option} `), `${verb} has no ${option}`);
      }
      assert.equal((await swingd([verb, "--version"])).stdout, version);

      const misused = await swingd([verb, "--no-such-option"]);
      assert.deepEqual([misused.status, misused.stdout], [2, ""]);
      assert.match(misused.stderr, new RegExp(`--no-such-option.*swingd ${verb} --help`));
    }
  });

  test("help and version work as words, and a slip is named for what it is", async () => {
    for (const [words, same] of [
      ["help", "--help"],
      ["help sim", "sim --help"],
      ["version", "--version"],
    ]) {
      const [said, meant] = [await swingd(words.split(" ")), await swingd(same.split(" "))];
      assert.deepEqual([said.status, said.stdout], [0, meant.stdout], words);
    }
    for (const [words, complaint] of [
      ["analyse x.csv", /did you mean 'analyze'/],
      ["help sesions", /did you mean 'sessions'/],
      ["tennis", /unknown verb 'tennis'; 'swingd --help'/],
      ["sim -xy", /unknown option -x;/],
      ["sim --s 3", /ambiguous option --s;/],
      ["sim --json=1", /no value goes with --json=1/],
      ["sessions --db", /a value must follow --db/],
      ["sessions --db=", /name must follow --db/],
    ]) {
      const run = await swingd(words.split(" "));
      assert.deepEqual([run.status, run.stdout], [2, ""], words);
      assert.match(run.stderr, complaint);
    }
  });

  test("analyze reads - from a pipe", () => {
    const input = "t_s,ax_g,ay_g,az_g,gx_dps,gy_dps,gz_dps\n0,0,0,1,0,0,0\n0.01,0,0,1,0,0,0\n";
    const line = ["-c", 'cat | "$0" analyze -', program];
    assert.equal(execFileSync("sh", line, { input }).toString(), "-\n  no strokes in 0.0 s\n");
  });

  test("colour and progress go only to a terminal", async (t) => {
    const db = join(scratchFolder(t), "swingd.db");
    copyFileSync(join(root, "tests/fixtures/version-1.db"), db);
    const doctor = ["doctor", "--db", db, "--no-scan", "--port=0", "--udp-port=0", "--tls-port=0"];
    const verify = ["verify", "--db", db];
    assert.ok((await onTerminal(doctor)).includes(`${ESCAPE}[31mproblem`));
    assert.ok(!(await onTerminal(doctor, { NO_COLOR: "1" })).includes(ESCAPE));
    assert.match(await onTerminal(verify), /Verifying 0%/);
    for (const words of [doctor, verify]) {
      const { stdout, stderr } = await swingd(words);
      assert.ok(![ESCAPE, "\r"].some((control) => (stdout + stderr).includes(control)));
    }
  });

  test("play, visitors and a stop leave nothing in the log", async (t) => {
    const daemon = await startDaemon(t, { args: ["--play", "badminton", "--accept-all"] });
    let output = "";
    daemon.child.stdout.on("data", (text) => {
      output += text;
    });
    const screen = await openScreen(t, daemon);
    const dongle = await startDongle(t, daemon);
    await screen.inMode("playing");
    await dongle.swing();
    await until(() => screen.all("flight").length);
    assert.equal((await fetch(new URL("/missing", daemon.url))).status, 404);
    screen.socket.terminate();
    await daemon.stop();
    assert.equal(output + daemon.log, "");
  });
});
