// The browser's share of the way from hand to screen, during the lobby's rally. WebGL's draw calls
// are left out: software drawing says nothing of a graphics card.
import { openPage } from "../../support/browser.mjs";
import { startDaemon } from "../../support/daemon.mjs";
import { median, row } from "./rows.mjs";

const FLIGHTS = 25;

/** Runs in the page, before its own scripts. Leaves milliseconds in `window.times`. */
function timeFlights() {
  const times = { roundTrip: [], handling: [], toFrameEnd: [], frame: [] };
  window.times = times;
  let pingMs;
  let flightMs;

  const { send } = WebSocket.prototype;
  WebSocket.prototype.send = function (text) {
    pingMs = performance.now();
    send.call(this, text);
  };
  Object.defineProperty(WebSocket.prototype, "onmessage", {
    set(listener) {
      this.addEventListener("message", (message) => {
        const startMs = performance.now();
        listener?.(message);
        if (message.data.startsWith('{"type":"pong"')) times.roundTrip.push(startMs - pingMs);
        if (!message.data.startsWith('{"type":"flight"')) return;
        flightMs = startMs;
        times.handling.push(performance.now() - startMs);
      });
    },
  });
  const request = window.requestAnimationFrame;
  window.requestAnimationFrame = (callback) =>
    request((frameMs) => {
      const startMs = performance.now();
      callback(frameMs);
      times.frame.push(performance.now() - startMs);
      if (flightMs) times.toFrameEnd.push(performance.now() - flightMs);
      flightMs = null;
    });
}

export async function frame(t) {
  const daemon = await startDaemon(t);
  const before = (page) => page.addInitScript(timeFlights);
  const page = await openPage(t, daemon.url, { before });
  const waiting = { polling: 1000, timeout: 120_000 };
  await page.waitForFunction((count) => times.toFrameEnd.length >= count, FLIGHTS, waiting);
  const measured = await page.evaluate(() => times);
  return [
    row("Chromium, half a ping's round trip", median(measured.roundTrip) / 2, "ms"),
    row("Chromium, handling a `flight`", median(measured.handling), "ms"),
    row("Chromium, a frame's script", median(measured.frame), "ms"),
    row("Chromium, `flight` in to its frame's script done", median(measured.toFrameEnd), "ms"),
  ];
}
