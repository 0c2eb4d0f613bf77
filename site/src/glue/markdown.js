import { load } from "./lazy.js";

/**
 * Shows a text in an element as it is, and then formatted once the formatter has loaded.
 * @param {HTMLElement} element
 * @param {string} text
 */
export function fill(element, text) {
  Object.assign(element, { className: "markdown plain waiting", dir: "auto", textContent: text });
  load("markdown").then(
    ({ toHTML }) => Object.assign(element, { className: "markdown", innerHTML: toHTML(text) }),
    () => element.classList.remove("waiting"),
  );
  return element;
}

/** @param {string} text */
export function elementOf(text) {
  return fill(document.createElement("div"), text);
}

/** Resolves once every text so far is formatted, or has been left plain. */
export async function formatted() {
  await load("markdown").catch(() => {});
}
