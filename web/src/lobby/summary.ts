// The panel after a match: who won, the figures, and what next.
import type { App } from "../shell/app";
import { type Child, el } from "../shell/dom";
import type { Lobby, Match, Result } from "../shell/events";
import { playerName } from "../shell/players";
import { glyph } from "./icons";
import { formatLabel, isDrill, skipDrill, sportOf, start } from "./lineup";
import { dongleHint } from "./setup";
import { button, seatBadge } from "./widgets";
import { capital, count, percent, scoreline, timing, toPar, UNKNOWN } from "./words";

interface RallyResult extends Result {
  game_scores: number[][];
  longest_rally: number;
  lessons?: number;
  passed?: number;
  players: {
    hits: number;
    perfect: number;
    winners: number;
    errors: number;
    fastest_mps: number;
    mean_timing_s: number;
  }[];
}

interface RoundResult extends Result {
  pars: number[];
  cards: number[][];
  to_par: number[];
}

interface Summary {
  headline?: string;
  score: string;
  /** A label, then a figure for each player. */
  rows: (string | number)[][];
  note?: string;
}

function rallySummary(result: RallyResult): Summary {
  if (result.lessons) {
    return {
      headline: "Lesson over",
      score: `${result.passed} of ${result.lessons}`,
      rows: [],
      note: "shots learnt",
    };
  }
  const row = (label: string, figure: (player: RallyResult["players"][0]) => string | number) => [
    label,
    ...result.players.map((player) => (player.hits ? figure(player) : UNKNOWN)),
  ];
  return {
    score: scoreline(result.game_scores, result.winner),
    rows: [
      row("Winners", ({ winners }) => winners),
      row("Errors", ({ errors }) => errors),
      row("Perfect hits", ({ perfect, hits }) => percent(perfect / hits)),
      row("Fastest", ({ fastest_mps }) => `${Math.round(fastest_mps * 3.6)} km/h`),
      row("Timing", ({ mean_timing_s }) => timing(mean_timing_s)),
    ],
    note: `Longest rally: ${count(result.longest_rally, "shot")}`,
  };
}

function roundSummary({ cards, pars, to_par }: RoundResult): Summary {
  const holes = (kept: (strokes: number, hole: number) => boolean) =>
    cards.map((card) => card.filter(kept).length);
  return {
    headline: cards.length === 1 ? "Round over" : undefined,
    score: toPar(Math.min(...to_par)),
    rows: [
      ["Strokes", ...cards.map((card) => card.reduce((sum, strokes) => sum + strokes, 0))],
      ["To par", ...to_par.map(toPar)],
      ["Under par", ...holes((strokes, hole) => strokes < pars[hole])],
      ["Holes in one", ...holes((strokes) => strokes === 1)],
    ],
  };
}

function summarise(sport: string, result: Result): Summary {
  if (sport === "badminton") return rallySummary(result as RallyResult);
  if (sport === "golf") return roundSummary(result as RoundResult);
  return { headline: result.text, score: "", rows: [] };
}

function figuresTable(match: Match, rows: Summary["rows"]): HTMLElement {
  const heads = match.players.map((player, index) =>
    el(
      "th",
      { scope: "col" },
      seatBadge(index + 1),
      el("div", { class: "clipped" }, playerName(player, index + 1)),
    ),
  );
  const lines = rows.map(([label, ...figures]) =>
    el(
      "tr",
      {},
      el("th", { scope: "row" }, label),
      ...figures.map((figure) => el("td", {}, figure)),
    ),
  );
  return el("table", { class: "summary-figures" }, el("tr", {}, el("td"), ...heads), ...lines);
}

/** The lobby's choice can be changed from a dongle meanwhile, so the button says what it starts. */
function nextButton(app: App, lobby: Lobby, match: Match): Child[] {
  const go = (label: string, action: () => void) =>
    button({ class: "primary go", "data-key": "go" }, action, glyph("play"), label);
  const same = (["sport", "level", "format"] as const).every((what) => lobby[what] === match[what]);
  if (isDrill(match) && same) return [go("Play a match", () => skipDrill(app, lobby))];
  if (same) return [go("Rematch", () => start(app))];
  const next = [sportOf(lobby).label, formatLabel(lobby), capital(lobby.level)].join(" · ");
  return [go("Play", () => start(app)), el("p", { class: "centred" }, next)];
}

export function summaryPanel(
  app: App,
  lobby: Lobby,
  match: Match,
  result: Result,
  session: number | null,
): Child[] {
  const { headline, score, rows, note } = summarise(match.sport, result);
  const { winner } = result;
  const verdict = winner ? `${playerName(match.players[winner - 1], winner)} wins` : "A tie";
  return [
    el(
      "div",
      { class: "summary-facts stack" },
      el(
        "header",
        {},
        glyph("trophy"),
        el("h2", {}, headline ?? verdict),
        el("p", { class: "summary-score" }, score),
      ),
      rows.length > 0 && figuresTable(match, rows),
      note && el("p", { class: "centred soft" }, note),
    ),
    el(
      "div",
      { class: "summary-actions stack" },
      ...nextButton(app, lobby, match),
      el(
        "div",
        { class: "even" },
        session !== null &&
          el(
            "a",
            { class: "button", href: `#/replay/${session}`, "data-key": "replay" },
            glyph("history"),
            "Replay",
          ),
        button({ "data-key": "lobby" }, () => app.connection.send({ type: "abandon" }), "Lobby"),
      ),
      dongleHint(lobby.players, "play", "change"),
    ),
  ];
}
