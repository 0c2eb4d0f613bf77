// Takes the files that a teacher chooses or drops. src/handins reads them, and is loaded only then.
/** @import { Chosen, Limits, Reading } from "../handins/read.js" */
import { load } from "./lazy.js";

/**
 * Hands over what is dropped or pasted while a dialog is open, before the page's own Open can take it.
 * @param {string} dialog A selector.
 * @param {(chosen: Chosen[]) => void} receive
 */
export function listen(dialog, receive) {
  /** @param {Event & {dataTransfer?: DataTransfer | null, clipboardData?: DataTransfer | null}} event */
  function take(event) {
    const data = event.dataTransfer ?? event.clipboardData;
    if (!data?.types.includes("Files") || !document.querySelector(dialog)) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.type === "dragover") return;
    // A folder can be had only during the event.
    receive([...data.items].flatMap((item) => {
      const entry = item.webkitGetAsEntry();
      return (entry?.isDirectory ? entry : item.getAsFile()) ?? [];
    }));
  }
  for (const type of ["dragover", "drop", "paste"]) addEventListener(type, take, true);
}

/** @param {HTMLInputElement} input */
export function chosenIn(input) {
  const files = [...(input.files ?? [])];
  input.value = ""; // so that the same files can be chosen again
  return files;
}

/**
 * @param {Chosen[]} chosen
 * @param {Limits} limits
 */
export function read(chosen, limits) {
  /** @type {Reading} */
  const reading = { files: [], progress: -1, refusal: "", done: false, stopped: false };
  load("handins")
    .then((script) => script.read(chosen, limits, reading))
    .catch((error) => (reading.refusal = String(error?.message ?? error)))
    .finally(() => (reading.done = true));
  return reading;
}

/**
 * Scrolls to an element that the next render will make.
 * @param {string} selector
 */
export function reveal(selector) {
  requestAnimationFrame(() => setTimeout(() => document.querySelector(selector)?.scrollIntoView({ block: "center" })));
}
