// Runs the real page on a scripted socket and a frame clock that the test winds by hand, so that
// any moment of a match can be drawn, and an hour can pass in minutes.
import { execFileSync } from "node:child_process";

/** A match between CPUs, as the events of `swingd sim`, with `players` put in their places. */
export function simulate(swingd, { seed = 3, matches = 1, players } = {}) {
  const args = ["--sport", "badminton", "--matches", matches, "--cpu", "normal", "--seed", seed];
  const text = execFileSync(swingd, ["sim", ...args.map(String), "--json"], {
    encoding: "utf8",
    maxBuffer: 1 << 28,
  });
  const events = text
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  for (const { match } of events) if (match && players) match.players = players;
  return events;
}

/** Runs in the page, before its own scripts. Leaves the controls in `window.theatre`. */
export function installTheatre() {
  localStorage.setItem("swingd.screen", '"here"');
  let callbacks = [];
  let socket;
  const theatre = {
    /** The daemon's time, which is the page's too. */
    t: 0,
    /** Events still to come, and the commands that the page has sent. */
    script: [],
    sent: [],
    drawCalls: 0,
    /** Draws are counted either way, but software WebGL is too slow to carry out thousands. */
    painting: true,
    /** GL objects alive. */
    resources: 0,
    emit: (event) => socket.onmessage({ data: JSON.stringify({ t: theatre.t, ...event }) }),
    /** Delivers the script's events up to `t`, each at its time. */
    skipTo(t) {
      while (theatre.script[0]?.t <= t) {
        theatre.t = theatre.script[0].t;
        theatre.emit(theatre.script.shift());
      }
      theatre.t = t;
    },
    frame() {
      const due = callbacks;
      callbacks = [];
      theatre.drawCalls = 0;
      for (const callback of due) callback?.(theatre.t * 1000);
    },
    /** Plays on to `t`. Returns the most draw calls in a frame. */
    playTo(t, stepS = 1 / 60) {
      let most = 0;
      while (theatre.t < t) {
        theatre.skipTo(Math.min(t, theatre.t + stepS));
        theatre.frame();
        most = Math.max(most, theatre.drawCalls);
      }
      return most;
    },
    realNow: performance.now.bind(performance),
  };
  window.theatre = theatre;
  performance.now = () => theatre.t * 1000;
  window.requestAnimationFrame = (callback) => callbacks.push(callback);
  window.cancelAnimationFrame = (id) => delete callbacks[id - 1];
  window.WebSocket = class {
    static OPEN = 1;
    readyState = 1;
    constructor() {
      socket = this;
    }
    send(text) {
      const command = JSON.parse(text);
      if (command.type !== "ping") theatre.sent.push(command);
      else queueMicrotask(() => theatre.emit({ type: "pong" }));
    }
    close() {}
  };

  const gl = WebGL2RenderingContext.prototype;
  for (const name of ["drawElements", "drawArrays", "drawElementsInstanced", "clear"]) {
    const draw = gl[name];
    gl[name] = function (...args) {
      if (name !== "clear") theatre.drawCalls++;
      if (theatre.painting) draw.apply(this, args);
    };
  }
  for (const kind of ["Buffer", "Texture", "Program", "VertexArray"]) {
    for (const [verb, change] of Object.entries({ create: 1, delete: -1 })) {
      const call = gl[verb + kind];
      gl[verb + kind] = function (...args) {
        theatre.resources += change;
        return call.apply(this, args);
      };
    }
  }
}

/** Hands `events` to a page that has the theatre, and waits for the badminton view to load. */
export async function raiseCurtain(page, events) {
  await page.evaluate((script) => {
    theatre.script = script;
    theatre.skipTo(script[0].t);
  }, events);
  await page.waitForFunction(() => document.querySelector(".hud-badminton .play"), null, {
    polling: 50,
  });
}
