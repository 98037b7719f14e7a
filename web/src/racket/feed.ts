// The daemon's events, by the one way that every phone allows: an https stream.
import { type GameEvent, isEvent, type Room, type State } from "../shell/events";

const RETRY_MS = 1000;
/** While a dongle is connected, a `room` comes each second. */
const SILENCE_MS = 4000;
/** How far the clock's offset may fall with each `room`: more than two crystals drift apart. */
const DRIFT_S = 0.001;

const FIELD = "data: ";

/** Ends when the stream does, for whatever reason. */
async function* linesOf(signal: AbortSignal): AsyncGenerator<string> {
  const response = await fetch("/api/events", { method: "POST", body: "{}", signal }).catch(
    () => null,
  );
  const reader = response?.body?.getReader();
  const decoder = new TextDecoder();
  let rest = "";
  for (;;) {
    const piece = await reader?.read().catch(() => null);
    if (!piece?.value) return;
    const lines = (rest + decoder.decode(piece.value, { stream: true })).split("\n");
    rest = lines.pop() ?? "";
    yield* lines;
  }
}

export class Feed {
  /** The newest of each; null while there is no stream. */
  state: State | null = null;
  room: Room | null = null;
  private stream: AbortController | null = null;
  private timer = 0;
  private offsetS = 0;

  constructor(private readonly listener: (event: GameEvent) => void) {}

  /** The daemon's time at `pageMs`, less the quickest recent delivery. */
  timeAt(pageMs: number): number {
    return pageMs / 1000 + this.offsetS;
  }

  keep(wanted: boolean): void {
    if (wanted === (this.stream !== null)) return;
    if (wanted) void this.open();
    else this.close();
  }

  private close(): void {
    clearTimeout(this.timer);
    this.stream?.abort();
    this.stream = this.state = this.room = null;
  }

  private async open(): Promise<void> {
    this.close();
    this.stream = new AbortController();
    const { signal } = this.stream;
    this.reopenIn(SILENCE_MS);
    for await (const line of linesOf(signal))
      if (line.startsWith(FIELD) && !signal.aborted)
        this.receive(JSON.parse(line.slice(FIELD.length)));
    if (!signal.aborted) this.reopenIn(RETRY_MS);
  }

  private reopenIn(delayMs: number): void {
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => this.open(), delayMs);
  }

  private receive(event: GameEvent): void {
    const offsetS = event.t - performance.now() / 1000;
    if (!this.state) this.offsetS = offsetS;
    if (isEvent(event, "state")) this.state = event;
    if (isEvent(event, "room")) {
      this.room = event;
      this.offsetS = Math.max(offsetS, this.offsetS - DRIFT_S);
      this.reopenIn(SILENCE_MS);
    }
    this.listener(event);
  }
}
