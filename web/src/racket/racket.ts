// Joins the dongle and the game's events to what the phone shows and does.
import { displayKeeper } from "../lobby/awake";
import { carryOut } from "../lobby/request";
import { Region } from "../lobby/widgets";
import { el } from "../shell/dom";
import type { Command, GameEvent } from "../shell/events";
import { Sound } from "../shell/sound";
import { Board } from "./board";
import { Course } from "./course";
import { Dongle } from "./dongle";
import { Feed } from "./feed";
import { type Action, Pad } from "./pad";
import { lackSheet } from "./steps";

type Hit = GameEvent & { by?: number; player?: number; power: number };

/** Up to 60 a second, and only golf's view draws any of them. */
const FLEETING = new Set(["pose", "aim", "stir"]);
const TAP_BUZZ_MS = 15;
const HIT_BUZZ_MS = { softest: 40, hardest: 110 };

/** A command is about the moment, and the next `state` shows whether it was carried out. */
function send(command: Command): void {
  carryOut(command).catch(() => {});
}

/** Where the browser allows it, a swing then neither turns the page nor touches the address bar. */
async function holdScreenStill(): Promise<void> {
  const orientation = screen.orientation as { type: string; lock?(type: string): Promise<void> };
  await document.documentElement.requestFullscreen();
  await orientation.lock?.(orientation.type);
}

export class Racket {
  readonly root = el("div", { class: "racket" });
  private readonly region = new Region(this.root);
  private readonly sound = new Sound();
  private readonly dongle = new Dongle();
  private readonly feed = new Feed((event) => this.receive(event));
  private readonly board = new Board(this.dongle.identity.id);
  private readonly course = new Course({ timeAt: (ms) => this.feed.timeAt(ms), send }, this.sound);
  private readonly pad = new Pad(
    () => this.dongle.sensor.swungMs,
    (action) => this.act(action),
  );
  private readonly grip = el("p", { class: "racket-grip" }, el("span", {}, "Hold here, tight"));

  /** Call it from a tap. */
  async start(): Promise<void> {
    const { sensor, link } = this.dongle;
    const allowed = sensor.start();
    const keepAwake = displayKeeper();
    sensor.condition.watch((condition) => {
      keepAwake(condition === "working");
      this.show();
    });
    link.status.watch((status) => {
      this.feed.keep(status !== null);
      this.show();
    });
    this.root.addEventListener("contextmenu", (event) => event.preventDefault());
    // Not screen.orientation, which Safari has only since 16.4.
    const turn = () => this.root.classList.toggle("racket-flipped", window.orientation === -90);
    addEventListener("orientationchange", turn);
    turn();
    await allowed;
    if (sensor.condition.value === "waiting") await holdScreenStill().catch(() => {});
  }

  private act(action: Action): void {
    navigator.vibrate?.(TAP_BUZZ_MS);
    if (typeof action === "number") this.dongle.tap(action);
    else send(action);
  }

  private receive(event: GameEvent): void {
    this.course.feed(event);
    if (FLEETING.has(event.type)) return;
    this.board.feed(event);
    if (event.type === "flight" || event.type === "putt") this.feel(event as Hit);
    this.show();
  }

  private feel({ type, by, player, power }: Hit): void {
    if (!this.board.holds(by ?? player ?? 0)) return;
    const { softest, hardest } = HIT_BUZZ_MS;
    navigator.vibrate?.(Math.round(softest + power * (hardest - softest)));
    // An iPhone cannot vibrate. Golf's view makes its own sounds.
    if (type === "flight") this.sound.tone({ hz: 900, toHz: 300, seconds: 0.08, gain: 0.6 });
  }

  private show(): void {
    const { sensor, link, identity } = this.dongle;
    const condition = sensor.condition.value;
    const status = link.status.value;
    const { state, room } = this.feed;
    const lack = condition === "working" || condition === "waiting" ? null : condition;
    this.region.show(lack, () =>
      lack ? [lackSheet(lack)] : [this.pad.root, this.board.root, this.course.root, this.grip],
    );

    const plays = status !== null && status.state !== "refused";
    this.root.classList.toggle("racket-golf", plays && state?.match?.sport === "golf");
    this.pad.root.inert = !plays;
    this.pad.show(state, room, identity.id);
    if (!status) this.board.showText("Looking for the game…\nAre you on its WiFi?");
    else if (!plays) this.board.showText(`Refused: ${status.text}`);
    else if (!state) this.board.showText(status.text);
    else this.board.show();
  }
}
