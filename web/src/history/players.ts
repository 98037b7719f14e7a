// The players, and how each is coming along.
import { glyph, sportGlyph } from "../lobby/icons";
import { request } from "../lobby/request";
import { count, degrees, spin, tempo, timing, toPar, UNKNOWN } from "../lobby/words";
import { type Child, el } from "../shell/dom";
import { landingMap, puttMap } from "./maps";
import { emptyNote, framed, section, tile, type Visit } from "./page";
import { type Line, legend, plotInto } from "./plot";
import { dayText, type Figures, type Person, type Progress, type SessionFigures } from "./records";
import { shotMix } from "./shots";

const tally = ({ sessions, swings }: Person) =>
  `${count(sessions, "session")} · ${count(swings, "swing")}`;

export async function playersPage(): Promise<HTMLElement> {
  const people = await request<Person[]>("/api/players");
  const cards = people.map((person) =>
    el(
      "a",
      { class: "card person", href: `#/players/${person.id}` },
      el("h2", { class: "clipped" }, person.name),
      el("span", {}, tally(person)),
      el("small", { class: "soft" }, `Last played ${dayText(person.last_played)}`),
    ),
  );
  return framed(
    "players",
    cards.length > 0
      ? el("div", { class: "people" }, ...cards)
      : emptyNote(
          "Nobody has a name yet",
          "Press a player’s card in the lobby to say who is playing, or reassign a session afterwards.",
        ),
  );
}

/** A label, the figure that it follows, and a factor into the chart's unit. */
type Measure = [label: string, figure: keyof Figures, scale?: number];

/** One or two figures, session by session: play comes in bursts, which a calendar would bunch up. */
function trend(
  title: string,
  all: SessionFigures[],
  measures: Measure[],
  signal: AbortSignal,
): Child {
  const sessions = all.filter((session) => session[measures[0][1]] !== null);
  if (sessions.length === 0) return null;
  const lines: Line[] = measures.map(([label], index) =>
    index === 0
      ? { label, colour: "--sky", width: 2.5, dots: true }
      : { label, colour: "--warn", width: 1.5, dash: [5, 4], dots: sessions.length === 1 },
  );
  const columns = measures.map(([, figure, scale = 1]) =>
    sessions.map(({ [figure]: value }) => (value === null ? null : value * scale)),
  );
  const dayAt = (index: number) =>
    sessions[index] &&
    new Date(sessions[index].started).toLocaleDateString([], { day: "numeric", month: "short" });
  const ends = [0, sessions.length - 1].map((index) => columns[0][index]?.toFixed(1));
  const box = el("div", {
    class: "plot",
    role: "img",
    "aria-label": `${title}: from ${ends[0]} to ${ends[1]}`,
  });
  plotInto(
    box,
    [sessions.map((_, index) => index), ...columns],
    {
      lines,
      yRange: (_, least, most) => [1.1 * Math.min(0, least), 1.1 * Math.max(1, most)],
      xRange: [-0.5, sessions.length - 0.5],
      x: {
        incrs: [1, 2, 5, 10, 25],
        values: (_, ticks) =>
          ticks.map(dayAt).map((day, index, days) => (day === days[index - 1] ? null : day)),
      },
    },
    signal,
  );
  return section(title, box, legend(lines));
}

function latest(sessions: SessionFigures[], figure: keyof Figures): number | null {
  return (
    sessions
      .map((session) => session[figure])
      .filter((value) => value !== null)
      .pop() ?? null
  );
}

function sportPart(sport: string, title: string, tiles: Child[], cards: Child[]): Child[] {
  return [
    el("h2", { class: "sport-title" }, sportGlyph(sport), title),
    el("div", { class: "tiles" }, ...tiles),
    el("div", { class: "panels" }, ...cards),
  ];
}

function badmintonPart({ badminton }: Progress, signal: AbortSignal): Child[] {
  const { sessions, shots, landings, longest_rally: rally, fastest } = badminton;
  if (sessions.length === 0) return [];
  const tiles = [
    tile("Longest rally", rally ? count(rally.shots, "shot") : UNKNOWN, rally?.session),
    tile("Fastest swing", spin(fastest?.peak_dps), fastest?.session),
    tile("Timing, last match", timing(latest(sessions, "timing_s"))),
  ];
  return sportPart("badminton", "Badminton", tiles, [
    trend(
      "Swing speed, °/s",
      sessions,
      [
        ["Mean", "peak_dps"],
        ["Fastest", "best_dps"],
      ],
      signal,
    ),
    trend(
      "Timing, ms",
      sessions,
      [
        ["Off by", "timing_error_s", 1000],
        ["Late (+) or early (−)", "timing_s", 1000],
      ],
      signal,
    ),
    section("Shot mix", shotMix(shots)),
    landings.length > 0 && section("Where they land", landingMap(landings)),
  ]);
}

function golfPart(
  { golf: { sessions, putts, best_rounds: rounds } }: Progress,
  signal: AbortSignal,
): Child[] {
  if (sessions.length === 0) return [];
  const tiles = [
    tile("Best round", toPar(rounds[0]?.to_par), rounds[0]?.session),
    tile("Tempo, last round", tempo(latest(sessions, "tempo"))),
    tile("Aim scatter, last round", degrees(latest(sessions, "aim_scatter_deg"))),
  ];
  const best = rounds.map((round) =>
    el(
      "li",
      {},
      el(
        "a",
        { href: `#/replay/${round.session}` },
        el("b", {}, toPar(round.to_par)),
        `${round.format} · ${dayText(round.started)}`,
        glyph("play"),
      ),
    ),
  );
  return sportPart("golf", "Golf", tiles, [
    trend("Putting tempo", sessions, [["Backswing time over forward time", "tempo"]], signal),
    trend(
      "Aim, degrees",
      sessions,
      [
        ["Scatter", "aim_scatter_deg"],
        ["Right (+) or left (−)", "aim_deg"],
      ],
      signal,
    ),
    best.length > 0 && section("Best rounds", el("ol", { class: "best-rounds" }, ...best)),
    putts.length > 0 && section("Putts (solid: holed)", puttMap(putts)),
  ]);
}

export async function progressPage({ id, signal }: Visit): Promise<HTMLElement> {
  const progress = await request<Progress>(`/api/players/${id}`);
  const header = el(
    "header",
    { class: "person-header" },
    el("h1", { class: "clipped" }, progress.name),
    el("a", { href: `#/history?player=${progress.id}` }, tally(progress)),
  );
  return framed(
    "players",
    header,
    ...badmintonPart(progress, signal),
    ...golfPart(progress, signal),
  );
}
