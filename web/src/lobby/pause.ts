// The panel over a paused match.
import type { App } from "../shell/app";
import { type Child, el } from "../shell/dom";
import type { Match } from "../shell/events";
import { playerName } from "../shell/players";
import { glyph } from "./icons";
import { dongleHint } from "./setup";
import { button } from "./widgets";

export function pausePanel({ connection }: App, match: Match): Child[] {
  const leave = button(
    { "data-key": "leave" },
    () => connection.send({ type: "abandon" }),
    "Leave the match",
  );
  if (match.waiting_for.length > 0) {
    const owners = match.waiting_for.map(
      (seat) => `${playerName(match.players[seat - 1], seat)}’s`,
    );
    return [
      glyph("plug"),
      el("h2", { role: "alert" }, `Waiting for ${owners.join(" and ")} dongle`),
      el(
        "p",
        { class: "soft" },
        "Check its cable, battery or WiFi. The score is kept, and play goes on when it is back.",
      ),
      leave,
    ];
  }
  return [
    el("h2", { role: "alert" }, "Paused"),
    button(
      { class: "primary go", "data-key": "go" },
      () => connection.send({ type: "resume" }),
      glyph("play"),
      "Resume",
    ),
    leave,
    dongleHint(match.players, "resume", "leave"),
  ];
}
