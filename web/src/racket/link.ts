// Carries packets to the daemon and back: over a WebSocket, or in POSTs where that is refused.
import { Watched } from "../shell/watched";
import * as wire from "./wire";

const HELLO_MS = 1000;
/** Safari may leave a WebSocket that it distrusts hanging, instead of closing it. */
const OPENING_MS = 2000;
/** The daemon answers each HELLO, so a link that says nothing for this long is dead. */
const SILENCE_MS = 3000;
const RETRY_MS = 500;
/** About a second of samples. Older ones come too late to hit anything. */
const MOST_QUEUED = 64;
const MOST_BUFFERED_BYTES = 4096;

export class Link {
  /** The daemon's newest word, or null while it does not answer. */
  readonly status = new Watched<wire.Status | null>(null);
  private way: { send(packet: wire.Bytes): void; answersPing: boolean } | null = null;
  private readonly wanted = new Watched(false);
  private running = false;

  constructor(private readonly identity: wire.Identity) {
    setInterval(() => this.greet(), HELLO_MS);
  }

  /** Letting go tells the daemon that the player is away, so that their match waits. */
  keep(wanted: boolean): void {
    this.wanted.value = wanted;
    if (wanted && !this.running) void this.run();
  }

  /** Dropped while there is no link. */
  send(packet: wire.Bytes): void {
    if (this.wanted.value) this.way?.send(packet);
  }

  private greet(): void {
    if (this.way) this.send(wire.hello(this.identity, this.way.answersPing));
  }

  private receive(packet: wire.Bytes): void {
    const pong = wire.pongFor(packet);
    if (pong) this.send(pong);
    else this.status.value = wire.readStatus(packet) ?? this.status.value;
  }

  private async run(): Promise<void> {
    this.running = true;
    while (this.wanted.value) {
      const opened = await this.overSocket();
      if (!opened && this.wanted.value) await this.overPosts();
      this.way = null;
      this.status.value = null;
      await new Promise((done) => setTimeout(done, RETRY_MS));
    }
    this.running = false;
  }

  /** Resolves when the socket is gone, to whether it ever opened. */
  private overSocket(): Promise<boolean> {
    return new Promise((done) => {
      const socket = new WebSocket(`${location.origin.replace("http", "ws")}/dongle`);
      socket.binaryType = "arraybuffer";
      const end = () => {
        clearTimeout(patience);
        unwatch();
        socket.onopen = socket.onmessage = socket.onclose = null;
        socket.close();
        done(this.way !== null);
      };
      let patience = setTimeout(end, OPENING_MS);
      const unwatch = this.wanted.watch((wanted) => wanted || end());
      const heard = () => {
        clearTimeout(patience);
        patience = setTimeout(end, SILENCE_MS);
      };
      const send = (packet: wire.Bytes) => {
        if (socket.bufferedAmount < MOST_BUFFERED_BYTES) socket.send(packet);
      };
      socket.onopen = () => {
        heard();
        this.way = { send, answersPing: true };
        this.greet();
      };
      socket.onmessage = ({ data }) => {
        heard();
        this.receive(new Uint8Array(data));
      };
      socket.onclose = end;
    });
  }

  /** One request at a time, so that samples stay in order. Resolves when one fails. A PONG would
   * wait for the next request, and so make the link look slower than it is. */
  private async overPosts(): Promise<void> {
    const queue: wire.Bytes[] = [];
    let wake = () => {};
    const send = (packet: wire.Bytes) => {
      if (queue.push(wire.frame(packet)) > MOST_QUEUED) queue.shift();
      wake();
    };
    this.way = { send, answersPing: false };
    this.greet();
    for (;;) {
      if (queue.length === 0) {
        await new Promise<void>((done) => {
          wake = done;
        });
      }
      const answer = await post(Uint8Array.from(queue.splice(0).flatMap((bytes) => [...bytes])));
      if (!answer) return;
      for (const packet of wire.unframe(answer)) this.receive(packet);
    }
  }
}

async function post(body: wire.Bytes): Promise<wire.Bytes | null> {
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), SILENCE_MS);
  try {
    const response = await fetch("/dongle", { method: "POST", body, signal: patience.signal });
    if (response.status === 401) location.reload(); // signed out: this brings the door
    return response.ok ? new Uint8Array(await response.arrayBuffer()) : null;
  } catch {
    return null;
  } finally {
    clearTimeout(timer);
  }
}
