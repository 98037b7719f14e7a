// Writes the manual page, from the program's own --help, and the papers that a package needs.
// Usage: node documents.mjs FOLDER MAINTAINER [EMULATOR...] SWINGD
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

const [folder, maintainer, command, ...words] = process.argv.slice(2);
const ask = (...args) => execFileSync(command, [...words, ...args], { encoding: "utf8" });
const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");
const writePacked = (name, text) => writeFileSync(join(folder, name), gzipSync(text, { level: 9 }));

const roff = (text) =>
  `\\&${text.trim().replaceAll("\\", "\\e").replaceAll("-", "\\-").replaceAll("'", "\\(aq")}`;

function describe(verb) {
  const [usage, summary, options, example] = ask(verb, "--help").split("\n\n");
  const rows = [...options.matchAll(/^ {2}(--\S+ \S*) +(.*)$/gm)];
  return [
    `.SS ${roff(usage.replace("Usage:", ""))}\n${roff(summary)}`,
    ...rows.map(([, option, help]) => `.TP\n.B ${roff(option)}\n${roff(help)}`),
    `.PP\nExample:\n.B ${roff(example.replace("Example:", ""))}`,
  ].join("\n");
}

const version = ask("--version").trim();
const verbs = [...ask("--help").matchAll(/^ {2}(\w+) /gm)].map(([, verb]) => verb);
const epochS = process.env.SOURCE_DATE_EPOCH;
const date = (epochS ? new Date(1000 * epochS) : new Date()).toUTCString().replace("GMT", "+0000");

mkdirSync(folder, { recursive: true });
writePacked(
  "swingd.1.gz",
  read("swingd.1.in")
    .replace("@VERSION@", version)
    .replace("@VERBS@", () => verbs.map(describe).join("\n")),
);
for (const name of ["swingd-dongle", "swingd-hotspot"]) {
  writePacked(`${name}.1.gz`, ".so man1/swingd.1\n");
}
writePacked(
  "changelog.gz",
  `${version.replace(/ (.*)/, " ($1)")} unstable; urgency=medium\n\n` +
    `  * Built from the source, whose CHANGELOG.md lists the changes.\n\n -- ${maintainer}  ${date}\n`,
);
writeFileSync(
  join(folder, "copyright"),
  `${read("../../LICENSE")}\nThe page that swingd serves includes three.js:\n\n` +
    read("../../web/node_modules/three/LICENSE"),
);
