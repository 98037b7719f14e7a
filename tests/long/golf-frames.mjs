#!/usr/bin/env node
// An hour of golf in the real page, at 60 frames a second: what a frame costs, and what is kept.
import assert from "node:assert/strict";
import test from "node:test";
import { openPage, startBrowser } from "../support/browser.mjs";
import { swingd } from "../support/common.mjs";
import { startDaemon } from "../support/daemon.mjs";
import { installTheatre } from "../support/theatre.mjs";

/** Runs in the page. Frames that build a hole are counted apart. */
function playRound(script) {
  const startT = theatre.t + 1;
  const later = (key, value) => {
    if (key === "path") return value.map(([t, ...rest]) => [t + startT, ...rest]);
    return key === "t" || key === "strike_t" ? value + startT : value;
  };
  theatre.script = JSON.parse(script, later);
  const round = { frames: 0, frameMs: 0, builds: 0, buildMs: 0, drawCalls: 0 };
  while (theatre.script.length > 0) {
    const builds = theatre.script
      .slice(0, 2)
      .some(({ type, t }) => type === "tee" && t <= theatre.t + 1 / 60);
    theatre.skipTo(theatre.t + 1 / 60);
    const startMs = theatre.realNow();
    theatre.frame();
    round[builds ? "buildMs" : "frameMs"] += theatre.realNow() - startMs;
    round[builds ? "builds" : "frames"]++;
    round.drawCalls = Math.max(round.drawCalls, theatre.drawCalls);
  }
  return { ...round, resources: theatre.resources, t: theatre.t };
}

test("an hour of golf", async (t) => {
  const daemon = await startDaemon(t);
  const { lines } = await swingd(
    "sim --sport golf --matches 1 --cpu normal --seed 1 --json".split(" "),
  );
  const browser = await startBrowser(t);
  const page = await openPage(t, daemon.url, {
    browser,
    before: (blank) => blank.addInitScript(installTheatre),
  });
  await page.evaluate((state) => {
    theatre.painting = false;
    theatre.emit(state);
  }, lines[0]);
  await page.waitForFunction(() => document.querySelector(".golf-name"), null, { polling: 50 });

  const devtools = await page.context().newCDPSession(page);
  const rows = [];
  for (let playedS = 0; playedS < 3600; ) {
    const round = await page.evaluate(playRound, JSON.stringify(lines));
    await devtools.send("HeapProfiler.collectGarbage");
    const { usedSize } = await devtools.send("Runtime.getHeapUsage");
    playedS = round.t;
    rows.push({
      minutes: Math.round(playedS / 60),
      "ms a frame": Number((round.frameMs / round.frames).toFixed(3)),
      "ms a new hole": Math.round(round.buildMs / round.builds),
      "draw calls": round.drawCalls,
      "GL objects": round.resources,
      "heap KB": Math.round(usedSize / 1024),
    });
  }
  console.table(rows);
  assert.equal(rows.at(-1)["GL objects"], rows[0]["GL objects"]);
  assert.ok(rows.at(-1)["heap KB"] < 1.1 * rows[1]["heap KB"]);
});
