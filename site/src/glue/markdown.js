import { load } from "./lazy.js";

/**
 * Returns an element that shows a text as it is, and then formatted once the formatter has loaded.
 * @param {string} text
 */
export function elementOf(text) {
  const element = Object.assign(document.createElement("div"), { className: "markdown plain", dir: "auto", textContent: text });
  load("markdown").then(({ toHTML }) => Object.assign(element, { className: "markdown", innerHTML: toHTML(text) }), () => {});
  return element;
}
