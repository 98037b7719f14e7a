// The ten-second check of a display's lag. It is silent, so that only the picture gives the beat.
import type { App } from "./app";
import { el, openDialog } from "./dom";
import { BEAT_S, BEATS, estimateLagMs, MOST_LAG_MS } from "./lag";
import { settings } from "./settings";
import "./lag-check.css";

const INSTRUCTION = "Each time the ring closes, swing, tap the ring or press the space bar.";

class LagCheck {
  private readonly ring = el("i");
  private readonly count = el("b", {}, "Start");
  private readonly pad = el(
    "button",
    {
      class: "lag-pad",
      autofocus: true,
      onpointerdown: (event) => this.press(event),
      onkeydown: (event) => {
        if (!event.repeat && (event.key === " " || event.key === "Enter")) this.press(event);
      },
    },
    this.ring,
    this.count,
  );
  private readonly message = el("p", { role: "status" }, INSTRUCTION);
  private readonly reading = el("output");
  private readonly slider = el("input", {
    type: "range",
    max: MOST_LAG_MS,
    step: 5,
    oninput: () => {
      settings.lagMs.value = this.slider.valueAsNumber;
    },
  });
  readonly dialog: HTMLDialogElement;
  /** On the daemon's clock; null while no check runs. */
  private firstBeatT: number | null = null;
  private endedT = -Infinity;
  /** By stroke, so that a backswing can be taken back. */
  private readonly taps = new Map<string, number>();

  constructor(private readonly app: App) {
    this.dialog = openDialog(
      "Display lag",
      el("p", { class: "soft" }, "Televisions show things late, which makes every swing late."),
      this.pad,
      this.message,
      el("label", { class: "row lag-slider" }, "Draw ahead by", this.slider, this.reading),
      el("button", { class: "primary", onclick: () => this.dialog.close() }, "Done"),
    );
    const unwatch = settings.lagMs.watch((lagMs) => {
      this.slider.valueAsNumber = lagMs;
      this.reading.value = `${lagMs} ms`;
    });
    const unlisten = app.connection.on("swing", (swing) => {
      const stroke = `${swing.dongle} ${swing.id}`;
      if (swing.phase === "final") this.tap(stroke, swing.contact_s);
      else this.taps.delete(stroke);
    });
    this.dialog.addEventListener("close", () => {
      unwatch();
      unlisten();
    });
  }

  private press({ timeStamp }: Event): void {
    this.tap(`press ${timeStamp}`, this.app.connection.clock.at(timeStamp / 1000));
  }

  private tap(name: string, t: number): void {
    if (this.firstBeatT !== null) {
      this.taps.set(name, t - this.firstBeatT);
      this.count.animate({ opacity: [0.2, 1] }, 250);
    } else if (t > this.endedT + BEAT_S) {
      // Not sooner: whoever is still in the rhythm would start it again by accident.
      this.taps.clear();
      this.firstBeatT = t + BEAT_S;
      this.message.textContent = INSTRUCTION;
      requestAnimationFrame((pageMs) => this.frame(pageMs));
    }
  }

  private frame(pageMs: number): void {
    if (this.firstBeatT === null || !this.dialog.open) return;
    const t = this.app.connection.clock.at(pageMs / 1000);
    const beats = (t - this.firstBeatT) / BEAT_S;
    const next = Math.ceil(beats);
    this.ring.style.transform = `scale(${next < BEATS ? 1 + 1.6 * (next - beats) : 1})`;
    this.count.textContent = String(BEATS - next);
    if (beats < BEATS - 0.3) requestAnimationFrame((nextMs) => this.frame(nextMs));
    else this.finish(t);
  }

  private finish(t: number): void {
    const lagMs = estimateLagMs([...this.taps.values()]);
    this.firstBeatT = null;
    this.endedT = t;
    this.count.textContent = "Again";
    if (lagMs !== null) settings.lagMs.value = lagMs;
    this.message.textContent =
      lagMs === null
        ? "That was too uneven to tell, so nothing has changed. Try one for each ring."
        : `This screen is ${lagMs} ms behind. The game now makes up for it.`;
  }
}

export function openLagCheck(app: App): HTMLDialogElement {
  return new LagCheck(app).dialog;
}
