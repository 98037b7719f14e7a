// How figures and names are written, in every menu. A figure that is not known is a dash.
import type { Dongle, Remembered } from "../shell/events";

export const UNKNOWN = "–";

type Figure = number | null | undefined;

const known =
  (write: (value: number) => string) =>
  (value: Figure): string =>
    value === null || value === undefined ? UNKNOWN : write(value);

export const percent = known((share) => `${Math.round(share * 100)}%`);
export const spin = known((dps) => `${Math.round(dps)}°/s`);
export const toPar = known((over) => (over === 0 ? "Par" : over > 0 ? `+${over}` : `−${-over}`));
export const tempo = known((ratio) => `${ratio.toFixed(1)} : 1`);
export const degrees = known((angle) => `${angle.toFixed(1)}°`);

export const timing = known((seconds) => {
  const ms = Math.round(seconds * 1000);
  return ms === 0 ? "on time" : `${Math.abs(ms)} ms ${ms < 0 ? "early" : "late"}`;
});

export const aim = known((angle) =>
  Math.abs(angle) < 0.05
    ? "on line"
    : `${degrees(Math.abs(angle))} ${angle < 0 ? "left" : "right"}`,
);

/** The games of a match, with the winner's points first. */
export function scoreline(games: number[][], winner?: number): string {
  return games.map(([one, two]) => (winner === 2 ? `${two}–${one}` : `${one}–${two}`)).join(", ");
}

export function capital(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

export function count(amount: number, noun: string): string {
  return `${amount} ${noun}${amount === 1 ? "" : "s"}`;
}

/** Minutes and seconds, as on a stopwatch. */
export function stopwatch(seconds: number): string {
  const whole = Math.floor(seconds);
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}

/** Two of one model are told apart by the end of their id. */
export function dongleName({ name, model, id }: Remembered & Partial<Dongle>): string {
  return name || `${capital(model || "dongle")} ${id.slice(-4)}`;
}
