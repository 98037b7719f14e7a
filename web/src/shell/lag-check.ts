import type { App } from "./app";
import { openDialog } from "./dom";

export function openLagCheck(_app: App): HTMLDialogElement {
  return openDialog("Display lag");
}
