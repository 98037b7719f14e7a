// The history's verbs, on the version 1 history that every later swingd must still read.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { copyFileSync, existsSync, readdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import test from "node:test";
import { program, root, scratchFolder, swingd } from "../support/common.mjs";
import { withoutMounts } from "../support/mounts.mjs";

function history(t, name = "old.db") {
  const db = join(scratchFolder(t), name);
  if (name === "old.db") copyFileSync(join(root, "tests/fixtures/version-1.db"), db);
  return { db, run: (...words) => swingd([...words, "--db", db]) };
}

const ids = async ({ run }) => (await run("sessions", "--json")).lines.map(({ id }) => id);

test("a version 1 history lists, replays and exports", async (t) => {
  const { db, run } = history(t);
  const sessions = (await run("sessions", "--json")).lines;
  assert.deepEqual(
    sessions.map(({ sport, swings }) => [sport, swings]),
    [
      ["practice", 1],
      ["badminton", 5],
      ["golf", 1],
    ],
  );
  assert.match((await run("sessions")).stdout, /2 {2}2023-11-1.* badminton: Ana, CPU \(left\)/);

  const types = async (id) => (await run("replay", id, "--json")).lines.map(({ type }) => type);
  assert.deepEqual([...new Set(await types(1))], ["swing"]);
  assert.ok((await types(2)).includes("flight"));
  assert.ok((await types("last")).includes("roll"));
  assert.match((await run("export", 2)).stdout, /^t_s,ax_g,.*\n(.*\n){2400,}$/);
  assert.match((await run("export", 3, "--what", "swings")).stdout, /"putt",1,"Ana"/);
  assert.deepEqual(readdirSync(dirname(db)), ["old.db"]);
});

test("it is read in a read-only folder", { skip: withoutMounts }, (t) => {
  const { db } = history(t);
  const script = 'mount --bind -o ro "$1" "$1" && exec "$2" sessions --json --db "$3"';
  const output = execFileSync("unshare", [
    "-rm",
    "sh",
    "-c",
    script,
    "-",
    dirname(db),
    program,
    db,
  ]);
  assert.equal(output.toString().trim().split("\n").length, 3);
});

test("what is missing or foreign is named, and nothing is created", async (t) => {
  const { db, run } = history(t, "none.db");
  const verbs = [["sessions"], ["replay", 1], ["verify"], ["export", 1], ["delete", 1, "--yes"]];
  for (const cause of [/no history at .*none\.db/, /none\.db is not a swingd history/]) {
    for (const { status, stderr } of await Promise.all(verbs.map((words) => run(...words)))) {
      assert.equal(status, 1);
      assert.match(stderr, cause);
    }
    assert.equal(existsSync(db), cause.source.startsWith("none"));
    writeFileSync(db, "a shopping list");
  }

  const unknown = await history(t).run("replay", 9);
  assert.equal(unknown.status, 1);
  assert.match(unknown.stderr, /no session '9'/);
});

test("nothing is deleted unasked", async (t) => {
  const old = history(t);
  assert.match((await old.run("delete", 2)).stderr, /--yes/);
  assert.equal((await old.run("delete", 2, 9, "--yes")).status, 1);
  assert.deepEqual(await ids(old), [1, 2, 3]);
  assert.equal((await old.run("delete", 2, "--yes")).status, 0);
  assert.deepEqual(await ids(old), [1, 3]);
});

test("sessions move to another history, once", async (t) => {
  const [pi, laptop] = [history(t), history(t, "laptop.db")];
  assert.equal((await laptop.run("import", pi.db, 2)).stdout, "Session 2 is now session 1 here.\n");
  const rest = (await laptop.run("import", pi.db, "--json")).lines;
  assert.deepEqual(
    rest.map((line) => line.new),
    [true, false, true],
  );
  for (const what of ["samples", "swings", "events"]) {
    const [there, here] = [
      pi.run("export", 2, "--what", what),
      laptop.run("export", 1, "--what", what),
    ];
    assert.equal((await here).stdout, (await there).stdout);
  }
});
