// A dongle at one end and a screen at the other, over each transport.
import assert from "node:assert/strict";
import { join } from "node:path";
import { describe, test } from "node:test";
import { corpus, localS, sleep, until, withoutCorpus } from "../support/common.mjs";
import { openScreen, startDaemon } from "../support/daemon.mjs";
import { rally, readRecording, startDongle } from "../support/dongle.mjs";
import { startUsb } from "../support/usb.mjs";
import { FLAGS } from "../support/wire.mjs";

const PLAY = ["--accept-all", "--play", "badminton", "--cpu", "unbeatable", "--seed", 1];
const returns = (screen, by = 1) => screen.all("flight", (f) => f.by === by && "timing_s" in f);
const median = (values) => values.sort((a, b) => a - b)[values.length >> 1];

async function startMatch(t, via, options = {}) {
  const usb = via === "usb" ? await startUsb(t) : undefined;
  const daemon = await startDaemon(t, { args: PLAY, usb });
  const screen = await openScreen(t, daemon);
  const dongle = await startDongle(t, daemon, { via, port: await usb?.plug(), ...options });
  await screen.next("serve");
  return { daemon, screen, dongle };
}

/** How far the daemon's idea of each return's timing is from the truth, which is 0. */
async function timingErrorsS(screen, count) {
  const before = returns(screen).length;
  await until(() => returns(screen).length >= before + count, "returns", 90);
  return returns(screen)
    .slice(before)
    .map((flight) => flight.timing_s);
}

const delayed = (ms) => (bytes, deliver) => setTimeout(deliver, ms, bytes);

function clumped(t, ms) {
  const held = [];
  const timer = setInterval(() => {
    for (const release of held.splice(0)) release();
  }, ms);
  t.after(() => clearInterval(timer));
  return (bytes, deliver) => held.push(() => deliver(bytes));
}

function lossy(share, otherwise = (bytes, deliver) => deliver(bytes)) {
  let state = 12345;
  return (bytes, deliver) => {
    state = (state * 48271) % 2147483647;
    if (state / 2147483647 >= share) otherwise(bytes, deliver);
  };
}

describe("rallies", { concurrency: true }, () => {
  for (const via of ["usb", "udp", "websocket", "post"]) {
    test(`over ${via}, and the match replays and verifies`, async (t) => {
      const { daemon, screen, dongle } = await startMatch(t, via);
      rally(screen, dongle);
      for (const errorS of await timingErrorsS(screen, 2)) assert.ok(Math.abs(errorS) < 0.015);
      assert.deepEqual([dongle.status.state, dongle.status.player], [2, 1]);
      const [listed] = await daemon.get("/api/dongles");
      assert.deepEqual([listed.id, listed.lost, listed.junk], [dongle.id, 0, 0]);

      const seen = screen.all("flight");
      await daemon.stop();
      const [session] = (await daemon.run("sessions", "--json")).lines;
      assert.equal(session.sport, "badminton");
      assert.ok(session.swings >= 3);
      const stored = (await daemon.run("replay", session.id, "--json")).lines;
      assert.deepEqual(stored.filter((e) => e.type === "flight").slice(0, seen.length), seen);
      assert.equal((await daemon.run("verify")).status, 0);
    });
  }

  const weathers = {
    "holds every packet for 120 ms": () => delayed(120),
    "sends in clumps 120 ms apart": (t) => clumped(t, 120),
    "loses 5 %": () => lossy(0.05),
    "loses 20 %, and repeats and reorders the rest": () =>
      lossy(0.2, (bytes, deliver) => {
        setTimeout(deliver, bytes.at(-1) % 8, bytes);
        if (bytes.at(-2) < 50) setTimeout(deliver, 30, bytes);
      }),
  };
  for (const [name, weather] of Object.entries(weathers)) {
    test(`timing moves by at most 15 ms when the link ${name}`, async (t) => {
      const { screen, dongle } = await startMatch(t, "udp");
      rally(screen, dongle);
      const clearS = median(await timingErrorsS(screen, 1));
      dongle.uplink = weather(t);
      for (const errorS of await timingErrorsS(screen, 3)) {
        assert.ok(Math.abs(errorS - clearS) <= 0.015, `${errorS} against ${clearS}`);
      }
    });
  }

  for (const clockRate of [0.98, 1.02]) {
    test(`a dongle's clock at ${clockRate} of the true rate, and about to wrap`, async (t) => {
      const { screen, dongle } = await startMatch(t, "udp", { clockRate, startUs: 2 ** 32 - 3e6 });
      rally(screen, dongle);
      for (const errorS of await timingErrorsS(screen, 3)) assert.ok(Math.abs(errorS) <= 0.015);
    });
  }

  test("two people, one on a link that is 100 ms slow from the start, are judged alike", async (t) => {
    const daemon = await startDaemon(t, { args: ["--accept-all", "--seed", 1] });
    const screen = await openScreen(t, daemon);
    const quick = await startDongle(t, daemon);
    const slow = await startDongle(t, daemon, { flags: FLAGS.answersPing, wait: false });
    slow.uplink = slow.downlink = delayed(100);
    await sleep(2500);
    await quick.press("main");
    await screen.inMode("playing");
    assert.deepEqual(
      screen.state.match.players.map((player) => player.dongle),
      [quick.id, slow.id],
    );
    rally(screen, quick, 1);
    rally(screen, slow, 2);
    await until(() => returns(screen, 1).length >= 2 && returns(screen, 2).length >= 2);
    for (const flight of [...returns(screen, 1), ...returns(screen, 2)]) {
      assert.ok(Math.abs(flight.timing_s) <= 0.015, `player ${flight.by}: ${flight.timing_s}`);
    }
  });

  test("real swings, streamed over serial, hit the shuttle", { skip: withoutCorpus }, async (t) => {
    const rows = readRecording(join(corpus, "badminton_racket/s1_03.csv"));
    const speed = (row) => Math.hypot(...row.slice(4));
    const around = ([s], beforeS, afterS) =>
      rows.filter(([at]) => at > s - beforeS && at < s + afterS);
    const peaks = rows.filter(
      (row) => speed(row) > 1000 && around(row, 0.8, 0.8).every((r) => speed(r) <= speed(row)),
    );
    peaks.shift();

    const { screen, dongle } = await startMatch(t, "usb", { rate: 50, gyroDps: 2300 });
    const recorded = {
      swing({ atS }) {
        const peak = peaks.shift();
        const clip = around(peak, Math.min(0.9, atS - localS() - 0.05), 0.7);
        dongle.play(clip, atS - (peak[0] - clip[0][0]));
      },
    };
    rally(screen, recorded);
    for (const errorS of await timingErrorsS(screen, 3)) assert.ok(Math.abs(errorS) < 0.05);
    const swings = screen.all("swing", (swing) => swing.phase === "final").map(({ id }) => id);
    for (const flight of returns(screen)) assert.ok(swings.includes(flight.id));
  });

  test("an outage of 500 ms pauses nothing, and play goes on", async (t) => {
    const { daemon, screen, dongle } = await startMatch(t, "udp");
    dongle.silent = true;
    await sleep(500);
    dongle.silent = false;
    rally(screen, dongle);
    await timingErrorsS(screen, 1);
    assert.equal(screen.all("state", (state) => state.mode === "paused").length, 0);
    assert.ok((await daemon.get("/api/dongles"))[0].lost >= 90);
  });

  test("a dongle that reboots in mid-match is the same player", async (t) => {
    const { screen, dongle } = await startMatch(t, "udp");
    await sleep(300);
    dongle.reboot();
    await sleep(1000);
    rally(screen, dongle);
    for (const errorS of await timingErrorsS(screen, 1)) assert.ok(Math.abs(errorS) <= 0.015);
  });

  test("clumps, repeats and loss leave the count of swings unchanged", async (t) => {
    const daemon = await startDaemon(t, { args: ["--accept-all"] });
    const screen = await openScreen(t, daemon);
    const dongle = await startDongle(t, daemon);
    const clump = clumped(t, 100);
    dongle.uplink = lossy(0.05, (bytes, deliver) => [1, 2].map(() => clump(bytes, deliver)));
    const shots = ["clear", "smash", "drive", "drop", "smash"];
    for (const shot of shots) await dongle.swing({ shot, atS: localS() + 1.6 });
    await sleep(1000);
    const finals = screen.all("swing", (swing) => swing.phase === "final");
    assert.deepEqual(
      finals.map(({ shot }) => shot),
      shots,
    );
    await daemon.stop();
    const [practice] = (await daemon.run("sessions", "--json")).lines;
    assert.deepEqual([practice.sport, practice.swings], ["practice", shots.length]);
    assert.equal((await daemon.run("verify")).status, 0);
  });
});
