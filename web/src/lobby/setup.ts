// The panel that chooses the next match.
import type { App } from "../shell/app";
import { type Child, el } from "../shell/dom";
import type { Lobby } from "../shell/events";
import { glyph, sportGlyph } from "./icons";
import {
  cpuFillsIn,
  DRILL,
  hasDrill,
  isDrill,
  newcomer,
  sportOf,
  start,
  startDrill,
  starters,
} from "./lineup";
import { button, choices, iconButton, type Option } from "./widgets";
import { capital } from "./words";

/** What a dongle's main button does here, if a dongle has a seat. */
export function dongleHint(players: Lobby["players"], press: string, hold: string): Child {
  return (
    players.some(({ kind }) => kind === "dongle") &&
    el(
      "p",
      { class: "dongle-hint soft" },
      "Dongle button: ",
      el("span", {}, el("b", {}, "press"), ` to ${press}, `),
      el("span", {}, el("b", {}, "hold"), ` to ${hold}`),
    )
  );
}

function drillOffer(app: App, lobby: Lobby): HTMLElement {
  const decline = () => {
    newcomer.value = false;
  };
  return el(
    "div",
    { class: "drill-offer" },
    button({ "data-key": "drill" }, () => startDrill(app, lobby), "New? Learn the shots"),
    iconButton("close", "Skip the lesson", decline),
  );
}

export function setupPanel(app: App, lobby: Lobby): Child[] {
  const byDongle = lobby.players.some(({ kind }) => kind === "dongle");
  const group = (
    title: string,
    key: number,
    what: "sport" | "format" | "level",
    options: Option[],
  ) =>
    el(
      "div",
      { class: `setup-${what}` },
      el(
        "p",
        { class: "caption", "aria-hidden": "true" },
        title,
        byDongle && el("kbd", { title: "The dongle’s key" }, key),
      ),
      choices(title, options, lobby[what], (name) =>
        app.connection.send({ type: "choose", [what]: name }),
      ),
    );
  const sports = lobby.sports.map((sport) => ({ ...sport, picture: sportGlyph(sport.name) }));
  const levels = lobby.levels.map((name) => ({ name, label: capital(name) }));
  const meetsCpu = cpuFillsIn(lobby) || starters(lobby).some(({ kind }) => kind === "cpu");
  const offersDrill = newcomer.value && hasDrill(lobby) && !isDrill(lobby);
  const formats = sportOf(lobby).formats.filter(({ name }) => !offersDrill || name !== DRILL);

  return [
    group("Sport", 4, "sport", sports),
    meetsCpu && !isDrill(lobby) && group("CPU level", 5, "level", levels),
    group("Format", 6, "format", formats),
    button({ class: "primary go", "data-key": "go" }, () => start(app), glyph("play"), "Play"),
    offersDrill && drillOffer(app, lobby),
    dongleHint(lobby.players, "play", "change"),
  ];
}
