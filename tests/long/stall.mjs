#!/usr/bin/env node
// A screen that reads nothing for a minute of play delays nobody, and resumes from one state.
import assert from "node:assert/strict";
import { test } from "node:test";
import { localS, sleep, until } from "../support/common.mjs";
import { openScreen, startDaemon } from "../support/daemon.mjs";
import { rally, startDongle } from "../support/dongle.mjs";
import { residentKb } from "../support/process.mjs";

const STALL_S = 60;
const args = ["--accept-all", "--play", "badminton", "--cpu", "unbeatable", "--seed", 1];

async function medianPingMs(screen, forS) {
  const tripsMs = [];
  for (const endS = localS() + forS; localS() < endS; await sleep(50)) {
    const sentS = localS();
    screen.socket.ping();
    await new Promise((done) => screen.socket.once("pong", done));
    tripsMs.push(1000 * (localS() - sentS));
  }
  return tripsMs.sort((a, b) => a - b)[tripsMs.length >> 1];
}

test(`a screen stalls for ${STALL_S} s`, async (t) => {
  const daemon = await startDaemon(t, { args });
  const [stalled, lively] = [await openScreen(t, daemon), await openScreen(t, daemon)];
  const dongle = await startDongle(t, daemon);
  await lively.next("serve");
  rally(lively, dongle);
  // Restless bystanders, whose poses soon fill the kernel's buffers.
  for (let i = 0; i < 7; i++) {
    const bystander = await startDongle(t, daemon, { rate: 100 });
    for (let atS = 0.5; atS < STALL_S + 15; atS += 1) bystander.swing({ atS: localS() + atS });
  }
  const before = { ms: await medianPingMs(lively, 10), kb: residentKb(daemon.child) };

  stalled.socket.pause();
  const seen = { stalled: stalled.events.length, lively: lively.events.length };
  const during = { ms: await medianPingMs(lively, STALL_S), kb: residentKb(daemon.child) };
  const wokeS = lively.now();
  stalled.socket.resume();
  await until(() => stalled.all("flight", ({ t }) => t > wokeS + 1).length, "play to reach it");

  const old = stalled.events.slice(seen.stalled).filter(({ t }) => t < wokeS - 1);
  const missed = lively.events.length - seen.lively - old.length;
  t.diagnostic(JSON.stringify({ before, during, old: old.length, missed }));
  assert.equal(stalled.all("welcome").length, 2);
  assert.equal(stalled.all("state", ({ t }) => t >= wokeS - 1).length, 1);
  assert.ok(old.length < missed);
  assert.equal(lively.all("welcome").length, 1);
  assert.ok(during.ms < 3 * before.ms && during.kb - before.kb < 2048);
});
