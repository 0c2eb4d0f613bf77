// In a frame, says whether the embedding page may close Clew for a while, and what it needs to bring it back.
import { invoke } from "./glue/api.js";

/** What no link brings back: a dialog, a zoom, a refused value, the results of a check, or work under way. */
const onlyOnScreen = 'dialog[open], .pan-tools, [aria-invalid="true"], .suite, .notice.task';
/** What these calls bring may be in no link. */
const unlinkedCalls = ["open", "code", "check"];

let isUsed = false;
let hasUnlinked = false;

export function watchUse() {
  for (const type of ["pointerdown", "keydown", "click"]) addEventListener(type, () => (isUsed = true), true);
}

/** @param {string} method */
export function noteCall(method) {
  hasUnlinked ||= unlinkedCalls.includes(method);
}

/** Resolves with the state and a picture of it, or with null if closing would lose something. */
export async function prepareToRest() {
  if (hasUnlinked || document.querySelector(onlyOnScreen)) return null;
  const picture = await invoke("rest", [isUsed]);
  const state = await invoke("state", []);
  // A game that was won would begin again.
  return picture && !state.game?.won ? { state, picture } : null;
}
