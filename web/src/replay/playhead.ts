// Where a replay stands in its session's time, and how it moves.
import { clamp } from "../shell/maths";
import { Watched } from "../shell/watched";

export const SPEEDS = [0.1, 0.25, 0.5, 1, 2, 4];
/** A tab that was hidden goes on from where it was. */
const LONGEST_STEP_S = 0.5;

export class Playhead {
  readonly playing = new Watched(false);
  readonly speed = new Watched(1);
  t: number;
  /** Counts the jumps, so that followers can tell one from playing on. */
  jumps = 0;

  constructor(
    readonly startT: number,
    readonly endT: number,
  ) {
    this.t = startT;
  }

  seek(t: number): void {
    this.t = clamp(t, this.startT, this.endT);
    this.jumps++;
  }

  pauseAt(t: number): void {
    this.playing.value = false;
    this.seek(t);
  }

  toggle(): void {
    if (!this.playing.value && this.t >= this.endT) this.seek(this.startT);
    this.playing.value = !this.playing.value;
  }

  changeSpeed(steps: number): void {
    this.speed.value = SPEEDS[SPEEDS.indexOf(this.speed.value) + steps] ?? this.speed.value;
  }

  advance(elapsedS: number): void {
    if (!this.playing.value) return;
    this.t = Math.min(this.endT, this.t + Math.min(elapsedS, LONGEST_STEP_S) * this.speed.value);
    if (this.t === this.endT) this.playing.value = false;
  }
}
