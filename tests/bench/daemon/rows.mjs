// What a row of the table is, and what its measurements share.
import { execFileSync } from "node:child_process";
import { get } from "node:http";
import { join } from "node:path";
import { build, scratchFolder } from "../../support/common.mjs";

export const percentile = (values, rank) =>
  [...values].sort((a, b) => a - b)[Math.ceil((values.length * rank) / 100) - 1];
export const median = (values) => percentile(values, 50);

const rounded = (value) => String(value >= 100 ? Math.round(value) : Number(value.toPrecision(3)));

export const HEADINGS = ["Measure", "Figure", "Baseline", "Ratio", "Goal", "Verdict"];

/** The goal, if there is one, is at `most` so many of `unit`, or so many `times` the baseline. */
export function row(measure, value, unit, { baseline, of, times, most } = {}) {
  if (!Number.isFinite(value + (baseline ?? 0))) throw new Error(`no figure for: ${measure}`);
  const amount = (number) => `${rounded(number)} ${unit}`.trim();
  const limit = times ? times * baseline : most;
  return [
    measure,
    amount(value),
    of ? `${amount(baseline)} (${of})` : "",
    of ? `${rounded(value / baseline)}x` : "",
    limit === undefined ? "" : times ? `${times}x` : amount(most),
    limit === undefined ? "" : value <= limit ? "met" : "MISSED",
  ];
}

export const runBench = (name, ...args) =>
  execFileSync(join(build, "tests", name), args.map(String), { encoding: "utf8" });

export function recordHistory(t, sessions, seconds) {
  const db = join(scratchFolder(t), "swingd.db");
  runBench("bench_sessions", db, sessions, seconds);
  return db;
}

export const download = (url) =>
  new Promise((done, fail) => {
    get(url, { agent: false }, (answer) => {
      if (answer.statusCode !== 200) fail(new Error(`${url} gave ${answer.statusCode}`));
      answer.resume().on("end", done);
    }).on("error", fail);
  });
