// A CPU's round of golf, played to the real page on the theatre's clock.
import { swingd } from "../support/common.mjs";
import { startDaemon } from "../support/daemon.mjs";
import { CAST, openTheatre, simulate } from "../support/theatre.mjs";

/** `round` is the events of all 18 holes. The page has had the first, and has loaded golf's view. */
export async function openGolfTheatre(t, options) {
  const sim = "sim --sport golf --matches 1 --cpu normal --seed 2 --json";
  const { lines: round } = await swingd(sim.split(" "));
  const backdrop = await simulate([CAST.cpu, CAST.cpu]);
  const page = await openTheatre(t, await startDaemon(t), backdrop.slice(0, 1), options);
  await page.evaluate((script) => {
    theatre.script = script;
    theatre.skipTo(script[0].t);
  }, round);
  await page.waitForFunction(() => document.querySelector(".golf-name"), null, { polling: 50 });
  return { page, round };
}
