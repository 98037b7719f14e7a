// What this browser remembers.
import { Watched } from "./watched";

/** A value kept in localStorage. Where storage is blocked, it lasts as long as the page. */
export function remembered<Value extends string | number | boolean>(
  name: string,
  fallback: Value,
): Watched<Value> {
  const key = `swingd.${name}`;
  const setting = new Watched(fallback);
  try {
    const stored: unknown = JSON.parse(localStorage.getItem(key) ?? "null");
    if (typeof stored === typeof fallback) setting.value = stored as Value;
  } catch {
    // Blocked or garbled: the fallback stands.
  }
  setting.watch((value) => {
    try {
      localStorage.setItem(key, JSON.stringify(value));
    } catch {
      // Blocked or full.
    }
  });
  return setting;
}

function randomId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(8));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** Names this browser to the daemon, so that its player keeps their seat across a reload. */
export const screenId = remembered("screen", randomId()).value;

const systemCalm = matchMedia("(prefers-reduced-motion: reduce)");

export const settings = {
  muted: remembered<boolean>("muted", false),
  /** How long the display takes to show a frame. Live play is drawn that far ahead. */
  lagMs: remembered<number>("lagMs", 0),
  /** Asks for less motion even though the system does not. */
  reducedMotion: remembered<boolean>("reducedMotion", false),
};

/** True when decoration should keep still, by the system's wish or by the setting. */
export const calm = new Watched(false);

function updateCalm(): void {
  calm.value = systemCalm.matches || settings.reducedMotion.value;
  document.documentElement.classList.toggle("calm", calm.value);
}
systemCalm.addEventListener("change", updateCalm);
settings.reducedMotion.watch(updateCalm);
