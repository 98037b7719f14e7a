// Where a player's shots and putts went. Each mark leads to its swing in the replay.
import { svg } from "../shell/dom";
import type { Progress, SwingLink } from "./records";
import { diagram, diagramText, shotMark } from "./shots";

/** The far half of a singles court, in decimetres, with the net at the bottom. */
const HALF_WIDTH = 25.9;
const LENGTH = 67;
const SHORT_SERVICE = 19.8;
const MARGIN = 8;
const FASTEST_PUTT_MPS = 4.5;

const within = (value: number, least: number, most: number) =>
  Math.min(most, Math.max(least, value));

function toSwing({ session, event }: SwingLink, mark: SVGElement): SVGElement {
  return svg("a", { href: `#/replay/${session}?swing=${event}`, tabindex: -1 }, mark);
}

export function landingMap(landings: Progress["badminton"]["landings"]): SVGElement {
  const [side, top] = [HALF_WIDTH + MARGIN, -LENGTH - MARGIN];
  const lines = `M${-HALF_WIDTH} 0v${-LENGTH}H${HALF_WIDTH}V0M${-HALF_WIDTH} ${-SHORT_SERVICE}H${HALF_WIDTH}M0 ${-SHORT_SERVICE}V${-LENGTH}`;
  const marks = landings.map((landing) => {
    const x = within(landing.x * 10, 2 - side, side - 2);
    const y = within(-landing.y * 10, top + 2, 2);
    return toSwing(landing, shotMark(landing.shot, x, y, 1.7));
  });
  return diagram(
    `Where the last ${landings.length} shots landed`,
    `${-side} ${top} ${2 * side} ${MARGIN - top}`,
    svg("rect", { class: "turf", x: -side, y: top, width: 2 * side, height: MARGIN - top, rx: 4 }),
    svg("path", { class: "chalk", d: lines }),
    svg("path", { class: "chalk net", d: `M${2 - side} 0H${side - 2}` }),
    diagramText(0, 5.5, "net", { class: "on-turf" }),
    ...marks,
  );
}

export function puttMap(putts: Progress["golf"]["putts"]): SVGElement {
  const errors = putts.map(({ aim_error_deg }) => Math.abs(aim_error_deg ?? 0));
  const widestDeg = within(Math.ceil(Math.max(...errors) / 5) * 5, 5, 30);
  const marks = putts.flatMap((putt) => {
    if (putt.aim_error_deg === null) return [];
    const cx = within(putt.aim_error_deg / widestDeg, -1, 1) * 44;
    const cy = -within(putt.speed_mps / FASTEST_PUTT_MPS, 0, 1) * 58;
    return toSwing(
      putt,
      svg("circle", { class: putt.holed ? "putt holed" : "putt", cx, cy, r: 1.4 }),
    );
  });
  const label = (x: number, y: number, text: string) =>
    diagramText(x, y, text, { class: "on-turf" });
  return diagram(
    `Aim and speed of the last ${marks.length} putts`,
    "-50 -67 100 75",
    svg("rect", { class: "turf", x: -50, y: -67, width: 100, height: 75, rx: 4 }),
    svg("path", { class: "chalk", d: "M-44 0h88M0 0v-59" }),
    label(-36, 5.5, `${widestDeg}° left`),
    label(0, 5.5, "soft"),
    label(36, 5.5, `${widestDeg}° right`),
    label(0, -61.5, "hard"),
    ...marks,
  );
}
