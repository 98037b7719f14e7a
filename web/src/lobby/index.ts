export function mountLobby(_app: import("../shell/app").App): void {}
