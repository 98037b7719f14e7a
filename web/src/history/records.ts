// The history's answers, as docs/data.md gives them, and how they are put into words.
import { capital, count, scoreline, toPar } from "../lobby/words";
import type { Player, Result, Shot } from "../shell/events";
import { playerName } from "../shell/players";

type Figure = number | null;

export interface Figures {
  swings: number;
  peak_dps: Figure;
  best_dps: Figure;
  timing_s: Figure;
  timing_error_s: Figure;
  tempo: Figure;
  aim_deg: Figure;
  aim_scatter_deg: Figure;
  to_par: Figure;
}

export interface Seat extends Pick<Player, "kind" | "name"> {
  player: number;
  id: number | null;
}

export interface SessionRecord {
  id: number;
  sport: string;
  swings: number;
  started: string;
  start_t: number;
  duration_s: number;
  level: string | null;
  format: string | null;
  ending: "open" | "finished" | "left" | "cut";
  result: (Result & { game_scores?: number[][]; to_par?: number[] }) | null;
  players: Seat[];
}

export interface SessionDetail extends SessionRecord {
  dongles: string[];
}

export interface SwingRecord {
  event: number;
  kind: "stroke" | "putt";
  player: number | null;
  dongle: string | null;
  commit_s: Figure;
  contact_s: number;
  peak_dps: Figure;
  shot: Shot | null;
  power: Figure;
  vertical: Figure;
  lateral: Figure;
  clipped: boolean | null;
  timing_s: Figure;
  speed_mps: Figure;
  aim_error_deg: Figure;
  backswing_s: Figure;
  forward_s: Figure;
  holed: boolean | null;
}

export type Trace = Record<"t" | "gx" | "gy" | "gz" | "ax" | "ay" | "az", number[]>;

export interface Person {
  id: number;
  name: string;
  sessions: number;
  swings: number;
  last_played: string;
}

export interface SessionFigures extends Figures {
  id: number;
  started: string;
}

export interface SwingLink {
  session: number;
  event: number;
}

export interface Progress extends Person {
  badminton: {
    sessions: SessionFigures[];
    shots: Record<Shot, number>;
    landings: (SwingLink & { x: number; y: number; shot: Shot })[];
    longest_rally: { shots: number; session: number } | null;
    fastest: { peak_dps: number; session: number } | null;
  };
  golf: {
    sessions: SessionFigures[];
    putts: (SwingLink & { aim_error_deg: Figure; speed_mps: number; holed: boolean })[];
    best_rounds: { to_par: number; format: string; started: string; session: number }[];
  };
}

export function seatName(session: SessionRecord, seat: number | null): string {
  return seat === null ? "Guest" : playerName(session.players[seat - 1], seat);
}

export function lineupText(session: SessionRecord): string {
  const names = session.players.map(({ player }) => seatName(session, player));
  return names.join(session.sport === "badminton" ? " v " : ", ") || "Guest";
}

export function kindText({ sport, format, level, players }: SessionRecord): string {
  const cpu = level && players.some(({ kind }) => kind === "cpu") && `${level} CPU`;
  return [capital(sport), format, cpu].filter(Boolean).join(" · ");
}

/** Built from the figures, because the result's own text does not know the players' names. */
export function outcomeText(session: SessionRecord): string {
  const { result, ending, format } = session;
  if (ending === "open") return "Being recorded";
  if (session.sport === "practice") return count(session.swings, "swing");
  if (!result) return ending === "cut" ? "Cut short" : "Not finished";
  const score = result.game_scores
    ? scoreline(result.game_scores, result.winner)
    : result.to_par?.map(toPar).join(", ");
  if (!score || format === "drill" || session.players.length === 1) return result.text;
  const verdict = result.winner ? `${seatName(session, result.winner)} won` : "A tie";
  return `${verdict} · ${score}`;
}

export function dayText(started: string): string {
  return new Date(started).toLocaleDateString([], { dateStyle: "medium" });
}

export function timeText(started: string): string {
  return new Date(started).toLocaleTimeString([], { timeStyle: "short" });
}
