// Shots as marks. Each has a shape of its own as well as its colour.

import { meter } from "../lobby/widgets";
import { capital, percent } from "../lobby/words";
import { type Attributes, el, svg } from "../shell/dom";
import type { Shot } from "../shell/events";

const SHAPES: Record<Shot, string> = {
  clear: "M0-1.15 1.1.8h-2.2z",
  smash: "M0 1.15 1.1-.8h-2.2z",
  drop: "M-.9 0a.9.9 0 1 0 1.8 0 .9.9 0 1 0-1.8 0",
  drive: "M-.8-.8h1.6v1.6h-1.6z",
};

export const SHOTS = Object.keys(SHAPES) as Shot[];

export function shotMark(shot: Shot, x: number, y: number, radius: number): SVGElement {
  const transform = `translate(${x} ${y}) scale(${radius})`;
  return svg("path", { class: `shot-mark shot-${shot}`, d: SHAPES[shot], transform });
}

export function shotIcon(shot: Shot): SVGElement {
  const attributes = { class: "shot-icon", viewBox: "-1.3 -1.3 2.6 2.6", "aria-hidden": "true" };
  return svg("svg", attributes, shotMark(shot, 0, 0, 1));
}

/** It doubles as the key to the marks. */
export function shotMix(counts: Record<Shot, number>): HTMLElement {
  const total = Math.max(
    1,
    SHOTS.reduce((sum, shot) => sum + counts[shot], 0),
  );
  const rows = SHOTS.map((shot) =>
    el(
      "li",
      { class: `shot-${shot}`, title: `${counts[shot]} of ${total}` },
      shotIcon(shot),
      el("span", {}, capital(shot)),
      meter(counts[shot] / total),
      el("b", {}, percent(counts[shot] / total)),
    ),
  );
  return el("ul", { class: "shot-mix" }, ...rows);
}

/** A drawing whose marks are for a pointer; `label` says in words what it shows. */
export function diagram(label: string, viewBox: string, ...parts: SVGElement[]): SVGElement {
  return svg("svg", { class: "diagram", viewBox, role: "img", "aria-label": label }, ...parts);
}

export function diagramText(
  x: number,
  y: number,
  text: string,
  attributes: Attributes = {},
): SVGElement {
  return svg("text", { x, y, "text-anchor": "middle", ...attributes }, text);
}
