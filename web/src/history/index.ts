export function openHistory(_app: import("../shell/app").App, _route: string): () => void {
  return () => {};
}
