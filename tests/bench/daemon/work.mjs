// The rows that measure a piece of work: the solvers, the engine, and the verbs and routes by size.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { program, scratchFolder } from "../../support/common.mjs";
import { startDaemon } from "../../support/daemon.mjs";
import { download, recordHistory, row, runBench } from "./rows.mjs";

const numbersIn = (line) => line.match(/(?<![\w.])\d[\d.]*/g).map(Number);

function shot() {
  const lines = runBench("bench_solver").trim().split("\n").slice(2);
  const solved = lines.map((line) => [line.split(" ")[1], ...numbersIn(line)]);
  const worstUs = Math.max(...solved.map((figures) => figures.at(-1)));
  return [
    ...solved.map(([name, own, baseline]) =>
      row(`Solving a ${name}, instructions`, own, "", { baseline, of: "bisection", times: 1 / 20 }),
    ),
    row("Solving a shot, worst", worstUs, "us", { most: 50 }),
  ];
}

function putt() {
  const lines = runBench("bench_golf_solve").split("\n");
  const worstUs = (label) => numbersIn(lines.find((line) => line.includes(label))).at(-1);
  return [
    row("Solving a putt, worst", worstUs("solving a putt"), "us", { most: 200 }),
    row("The CPU golfer's longest hold on the loop", worstUs("a slice"), "us", { most: 200 }),
  ];
}

function engine() {
  return Object.entries(JSON.parse(runBench("bench_engine"))).map(([sport, ns]) =>
    row(`Engine a sample, ${sport}`, ns / 1000, "us", { most: 1 }),
  );
}

const run = (...words) =>
  execFileSync(program, words.map(String), { stdio: ["ignore", "ignore", "inherit"] });

/** The best time of `work` on each of two subjects in turn. The second is ten times the size of the first. */
async function growth(label, subjects, work) {
  const timesMs = [[], []];
  for (let i = 0; i < 2 * 7; i++) {
    const startMs = performance.now();
    await work(subjects[i % 2]);
    timesMs[i % 2].push(performance.now() - startMs);
  }
  const [baseline, value] = timesMs.map((times) => Math.min(...times));
  return row(label, value, "ms", { baseline, of: "a tenth", times: 10 });
}

async function history(t, sessions, seconds) {
  const db = recordHistory(t, sessions, seconds);
  const csv = join(scratchFolder(t), "samples.csv");
  const daemon = await startDaemon(t, { db });
  writeFileSync(csv, (await daemon.run("export", "last")).stdout);
  const swings = await daemon.get("/api/sessions/last/swings");
  return { db, csv, url: daemon.url, lastSwing: swings.at(-1).event };
}

async function sizes(t) {
  const long = [await history(t, 1, 120), await history(t, 1, 1200)];
  const many = [await history(t, 40, 4), await history(t, 400, 4)];
  const route = (path, subjects, size) =>
    growth(`\`${path}\`, ${size}`, subjects, ({ url, lastSwing }) =>
      download(new URL(path.replace("ID", "last").replace("EVENT", lastSwing), url)),
    );

  const rows = [
    await growth("`analyze`, 20 minutes", long, ({ csv }) => run("analyze", csv)),
    await growth("`export`, 20 minutes", long, ({ db }) => run("export", "last", "--db", db)),
    await growth("`verify`, 20 minutes", long, ({ db }) => run("verify", "--db", db)),
    await growth("`verify`, 400 sessions", many, ({ db }) => run("verify", "--db", db)),
    await growth("`sessions`, 400 sessions", many, ({ db }) => run("sessions", "--db", db)),
  ];
  for (const path of ["sessions", "sessions?limit=50", "players", "players/1"]) {
    rows.push(await route(`/api/${path}`, many, "400 sessions"));
  }
  const parts = ["events", "swings", "swings/EVENT", "samples.csv", "swings.csv", "events.jsonl"];
  for (const part of ["", ...parts.map((name) => `/${name}`)]) {
    rows.push(await route(`/api/sessions/ID${part}`, long, "20 minutes"));
  }
  for (const path of ["dongles", "notices", "invite"]) {
    rows.push(await route(`/api/${path}`, many, "400 sessions"));
  }
  return rows;
}

export const groups = { engine, shot, putt, sizes };
