// Figures of a run: their words, their GIF encoder, and the page of a printed trace.
import { load } from "./lazy.js";
import { sleep } from "./page.js";

/**
 * Writes text from its left end, in the font of the same figure's SVG.
 * @param {HTMLCanvasElement} canvas
 * @param {string} text
 * @param {number} x
 * @param {number} y
 * @param {number} size
 * @param {string} fillStyle
 * @param {boolean} bold
 */
export function write(canvas, text, x, y, size, fillStyle, bold) {
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  Object.assign(context, { font: `${bold ? 600 : 400} ${size}px sans-serif`, textAlign: "left", textBaseline: "middle", fillStyle });
  context.fillText(text, x, y);
}

export async function startGIF() {
  /** @type {typeof import("../gif/encoder.js")} */
  const script = await load("gif").catch(() => {
    throw new Error("the part of Clew that makes GIFs could not be downloaded. Check your connection, and try again");
  });
  return script.start(() => sleep(0));
}

/**
 * @param {string} svg Markup from the figure package, which escapes all its text.
 * @param {string} rules
 * @param {boolean} blank
 */
export function tracePage(svg, rules, blank) {
  const page = Object.assign(document.createElement("div"), { className: "trace-page", innerHTML: svg });
  page.classList.toggle("blank", blank);
  page.append(Object.assign(document.createElement("p"), { textContent: rules }), document.createElement("table"));
  return page;
}

/**
 * The first row is the heads, which browsers repeat on each sheet.
 * @param {HTMLElement} page
 * @param {string[]} fields
 * @param {number} answer How many characters there must be room to write.
 */
export function addRow(page, fields, answer) {
  const table = /** @type {HTMLTableElement} */ (page.lastElementChild);
  const tag = table.tHead ? "td" : "th";
  const row = (table.tHead ? (table.tBodies[0] ?? table.createTBody()) : table.createTHead()).insertRow();
  row.style.setProperty("--answer", String(answer));
  for (const field of fields) {
    // A cell and its numbers stay on one line.
    const entries = field.split("; ").map((textContent) => Object.assign(document.createElement("span"), { textContent }));
    row.appendChild(document.createElement(tag)).append(...entries);
  }
}
