// The places in a session that are worth going to: its points or holes, and its swings.
import { type SessionRecord, type SwingRecord, seatName } from "../history/records";
import type { GameEvent } from "../shell/events";

/** A swing is on show from this long before its contact. */
const LEAD_S = 0.6;
/** The address keeps times to a millisecond. */
const SAME_S = 0.002;

export interface Chapter {
  /** Where its play begins, and where it is decided. */
  fromT: number;
  t: number;
  seat: number;
  short: string;
  label: string;
}

interface PointEvent extends GameEvent {
  winner: number;
  score: number[];
}

interface HoleEvent extends GameEvent {
  player: number;
  number: number;
  par: number;
  strokes: number;
}

export function chaptersOf(events: GameEvent[], session: SessionRecord): Chapter[] {
  const chapters: Chapter[] = [];
  let fromT: number | null = null;
  for (const event of events) {
    const { type, t } = event;
    if (type === "serve") fromT = t;
    else if (type === "turn") fromT ??= t;
    else if (type === "point") {
      const { winner, score } = event as PointEvent;
      const short = score.join("–");
      chapters.push({
        fromT: fromT ?? t,
        t,
        seat: winner,
        short,
        label: `Point to ${seatName(session, winner)}, ${short}`,
      });
    } else if (type === "hole") {
      const { player, number, par, strokes } = event as HoleEvent;
      const label = `Hole ${number}: ${seatName(session, player)}, ${strokes} on a par ${par}`;
      chapters.push({ fromT: fromT ?? t, t, seat: player, short: `Hole ${number}`, label });
      fromT = null;
    }
  }
  return chapters;
}

/** Where stepping stops. A game played with keys has no swings, so there it stops at each shot. */
export function stopsOf(swings: SwingRecord[], events: GameEvent[]): number[] {
  if (swings.length > 0) return swings.map(({ contact_s }) => contact_s);
  return events.filter(({ type }) => type === "flight" || type === "putt").map(({ t }) => t);
}

export function stopBeyond(stops: number[], t: number, direction: 1 | -1): number | undefined {
  const beyond = stops.filter((stop) => (stop - t) * direction > SAME_S);
  return direction > 0 ? beyond[0] : beyond.pop();
}

/** The swing under way at `t`, or else the last one. Before them all, it is the first. */
export function swingAt(swings: SwingRecord[], t: number): number {
  let index = 0;
  for (; index + 1 < swings.length; index++) {
    const gap = swings[index + 1].contact_s - swings[index].contact_s;
    if (t < swings[index + 1].contact_s - Math.min(LEAD_S, gap / 2)) break;
  }
  return index;
}
