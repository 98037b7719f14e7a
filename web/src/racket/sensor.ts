// The phone's motion in the protocol's conventions, or the reason why there is none.
import { Watched } from "../shell/watched";
import type { Sample, Triple } from "./wire";

export type Lack = "support" | "permission" | "setting" | "sensor" | "gyroscope" | "samples";

const STANDARD_GRAVITY = 9.80665;
const USUAL_RATE_HZ = 60;
/** Events that a busy page is handed in a bunch still get times that rise. */
const SHORTEST_STEP_MS = 2;
/** Several short waits, since a page that was busy for one long wait has missed nothing. */
const CHECK_MS = 500;
const MOST_EMPTY_CHECKS = 2;
/** A hand that is tapping the screen turns the phone more slowly than this. */
const SWINGING_DPS = 200;

/** Or an iPad, which poses as a Mac. */
export const isIphone =
  /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0;

function triple(...values: (number | null | undefined)[]): Triple | null {
  return values.every(Number.isFinite) ? (values as Triple) : null;
}

export class Sensor {
  readonly condition = new Watched<Lack | "waiting" | "working">("waiting");
  rateHz = USUAL_RATE_HZ;
  /** When it last moved as in a swing, on `performance.now()`. */
  swungMs = -Infinity;
  private timeMs = 0;
  private emptyChecks = 0;
  private suspicion: Lack = "samples";

  constructor(private readonly listener: (sample: Sample) => void) {}

  /** Call it from a tap: only then will iOS ask for permission. */
  async start(): Promise<void> {
    const motion = window.DeviceMotionEvent as
      | { requestPermission?(): Promise<string> }
      | undefined;
    const answer = await motion?.requestPermission?.().catch(() => "denied");
    if (!motion) this.condition.value = "support";
    else if (answer === "denied") this.condition.value = isIphone ? "permission" : "setting";
    else {
      addEventListener("devicemotion", (event) => this.take(event));
      void this.watch();
    }
  }

  private async watch(): Promise<void> {
    // A blocked sensor and a missing one send the same empty event.
    const name = "gyroscope" as PermissionName;
    const permission = await navigator.permissions?.query({ name }).catch(() => null);
    setInterval(() => {
      if (!document.hidden && ++this.emptyChecks > MOST_EMPTY_CHECKS)
        this.condition.value = permission?.state === "denied" ? "setting" : this.suspicion;
    }, CHECK_MS);
  }

  private take(event: DeviceMotionEvent): void {
    const { accelerationIncludingGravity: force, rotationRate: spin, interval } = event;
    const accel = triple(force?.x, force?.y, force?.z);
    const gyroDps = triple(spin?.alpha, spin?.beta, spin?.gamma);
    // Zeros are what a browser that hides its sensors sends: nothing held in a hand is weightless.
    const senses = accel?.some((value) => value !== 0);
    this.suspicion = !senses ? "sensor" : !gyroDps ? "gyroscope" : "samples";
    if (!accel || !senses || !gyroDps) return;

    // iOS gives the interval in seconds, which betrays it whatever it calls itself, and gives
    // acceleration with the opposite sign.
    const inSeconds = interval > 0 && interval < 1;
    const toG = (isIphone || inSeconds ? -1 : 1) / STANDARD_GRAVITY;
    const rateHz = Math.round((inSeconds ? 1 : 1000) / interval);
    this.rateHz = rateHz >= 45 && rateHz <= 1000 ? rateHz : USUAL_RATE_HZ;

    this.timeMs = Math.max(event.timeStamp, this.timeMs + SHORTEST_STEP_MS);
    if (Math.hypot(...gyroDps) > SWINGING_DPS) this.swungMs = performance.now();
    this.emptyChecks = 0;
    this.condition.value = "working";
    const accelG = accel.map((value) => value * toG) as Triple;
    this.listener({ timeMs: this.timeMs, accelG, gyroDps });
  }
}
