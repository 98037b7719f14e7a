#!/usr/bin/env node
// kill -9 at random moments of play: the history stays whole, and at most 250 ms are gone.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import test from "node:test";
import { program, scratchFolder, sleep, swingd } from "../support/common.mjs";
import { openScreen, startDaemon } from "../support/daemon.mjs";
import { rally, startDongle } from "../support/dongle.mjs";

const KILLS = Number(process.argv[2] ?? 200);
const SAMPLE_MS = 5;

let seed = 1;
function chance() {
  seed = (seed * 48271) % 2147483647;
  return seed / 2147483647;
}

async function killWhileStarting(db) {
  const ports = ["--port", "0", "--udp-port", "0", "--tls-port", "0"];
  const child = spawn(program, ["--db", db, "--no-scan", "--bind", "127.0.0.1", ...ports]);
  const exited = once(child, "close");
  await sleep(chance() * 40);
  child.kill("SIGKILL");
  await exited;
}

/** Resolves to how many milliseconds of samples were sent but are not in the history. */
async function killWhilePlaying(t, db, round) {
  const sport = round % 4 ? "badminton" : "golf";
  const daemon = await startDaemon(t, { db, args: ["--accept-all", "--play", sport] });
  const screen = await openScreen(t, daemon);
  const dongle = await startDongle(t, daemon, { via: "websocket" });
  const { id } = await screen.next("session");
  if (sport === "badminton") rally(screen, dongle);
  await sleep(250 + chance() ** 3 * 4000);
  dongle.stop();
  await daemon.stop("SIGKILL");

  const verdict = await daemon.run("verify", id);
  assert.equal(verdict.status, 0, verdict.stderr);
  assert.equal((await daemon.run("replay", id, "--json")).lines[0].type, "state");
  assert.equal(execFileSync("sqlite3", [db, "PRAGMA integrity_check"]).toString(), "ok\n");
  const kept = (await daemon.run("export", id)).stdout.split("\n").length - 2;
  return (dongle.seq - kept) * SAMPLE_MS;
}

test(`${KILLS} kills`, async (t) => {
  const db = join(scratchFolder(t), "swingd.db");
  const lostMs = [];
  for (let round = 0; round < KILLS; round++) {
    if (round % 5 === 0) await killWhileStarting(db);
    const chores = [];
    const scope = { after: (chore) => chores.push(chore) };
    const tidy = () => Promise.all(chores.map((chore) => chore()));
    lostMs.push(await killWhilePlaying(scope, db, round).finally(tidy));
  }

  const all = await swingd(["verify", "--json", "--db", db]);
  assert.equal(all.status, 0, all.stderr);
  assert.equal(all.lines.length, KILLS);
  lostMs.sort((a, b) => a - b);
  t.diagnostic(`lost: median ${lostMs[KILLS >> 1]} ms, worst ${lostMs.slice(-3).join(", ")} ms`);
  assert.ok(lostMs.at(-1) <= 250);
});
