// Questions about the lobby's lineup, and the ways to start it.
import type { App } from "../shell/app";
import type { Lobby, Player, Setup, Sport } from "../shell/events";
import { remembered, screenId } from "../shell/settings";

export const DRILL = "drill";

/** True until this browser has seen the drill, or turned it down. */
export const newcomer = remembered<boolean>("newcomer", true);

export function sportOf(lobby: Lobby, setup: Setup = lobby): Sport {
  return lobby.sports.find(({ name }) => name === setup.sport) ?? lobby.sports[0];
}

export function formatLabel(lobby: Lobby, setup: Setup = lobby): string {
  return sportOf(lobby, setup).formats.find(({ name }) => name === setup.format)?.label ?? "";
}

export function isDrill(setup: Setup): boolean {
  return setup.format === DRILL;
}

export function hasDrill(lobby: Lobby): boolean {
  return sportOf(lobby).formats.some(({ name }) => name === DRILL);
}

/** In golf players take turns, so they can share a dongle or a screen, and one can play alone. */
export function takesTurns(lobby: Lobby): boolean {
  return sportOf(lobby).max_players > 2;
}

/** Those of the seated players who would be in the match. */
export function starters(lobby: Lobby): Player[] {
  const { players } = lobby;
  const holdsFirst = (player: Player) =>
    !player.dongle || players.find(({ dongle }) => dongle === player.dongle) === player;
  return (takesTurns(lobby) ? players : players.filter(holdsFirst)).slice(
    0,
    sportOf(lobby).max_players,
  );
}

export function cpuFillsIn(lobby: Lobby): boolean {
  return !takesTurns(lobby) && starters(lobby).length < sportOf(lobby).max_players;
}

export function start({ connection }: App): void {
  connection.send({ type: "start", screen: screenId });
}

/** The lobby goes straight back to its own format, so that the next press plays a real match. */
export function startDrill(app: App, lobby: Lobby): void {
  app.connection.send({ type: "choose", format: DRILL });
  start(app);
  app.connection.send({ type: "choose", format: lobby.format });
}

export function skipDrill(app: App, lobby: Lobby): void {
  if (isDrill(lobby))
    app.connection.send({ type: "choose", format: sportOf(lobby).formats[0].name });
  start(app);
}
