// A tour's handout.
import { element } from "../element.js";
import { elementOf, formatted } from "./markdown.js";

/**
 * @typedef {object} Stop
 * @property {string} heading
 * @property {Uint8Array<ArrayBuffer>} png
 * @property {string} caption In Markdown, as are the answers and the key.
 * @property {string[]} answers
 * @property {string} key The right answer and its reason, if the stop is a question.
 */

/** @param {Stop} stop */
async function pictureOf({ png, heading }) {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(new Blob([png], { type: "image/png" })), alt: heading });
  await image.decode();
  addEventListener("afterprint", () => URL.revokeObjectURL(image.src), { once: true });
  return image;
}

/**
 * @param {string} title
 * @param {string} intro
 * @param {Stop[]} stops
 */
export async function handout(title, intro, stops) {
  const page = Object.assign(element("div"), { className: "handout" });
  const key = Object.assign(element("div"), { className: "handout-key" });
  page.append(element("h1", title), elementOf(intro));
  for (const [i, stop] of stops.entries()) {
    const heading = `${i + 1}. ${stop.heading}`;
    const answers = element("ul");
    for (const answer of stop.answers) answers.appendChild(element("li")).append(elementOf(answer));
    page.appendChild(element("section")).append(element("h2", heading), await pictureOf(stop), elementOf(stop.caption), answers);
    if (stop.key) key.append(element("h2", heading), elementOf(stop.key));
  }
  if (key.firstChild) page.appendChild(key).prepend(element("h1", "Answers"));
  await formatted();
  return page;
}
