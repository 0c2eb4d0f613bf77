// Pages of paper: their preview and titles, and what the other views print.
// Lengths are in tenths of a millimetre, as in wasm/internal/feature/print/worksheet.
import { text as programText } from "./editor.js";
import { load } from "./lazy.js";
import { colour } from "./page.js";
import { onPrint, standIn } from "./printer.js";

const root = document.documentElement;
const pageRule = document.createElement("style");

/**
 * @param {string} tag
 * @param {string} className
 * @param {string} [text]
 */
function element(tag, className, text = "") {
  return Object.assign(document.createElement(tag), { className, textContent: text });
}

/** Returns the app's address, or "" for a file on this computer. */
export function siteAddress() {
  return location.protocol.startsWith("http") ? `${location.protocol}//${location.host}${location.pathname.replace(/index\.html$/, "")}` : "";
}

/** Resolves with the function that makes QR codes. */
export async function loadQR() {
  /** @type {typeof import("../qr/encoder.js")} */
  const script = await load("qr").catch(() => {
    throw new Error("the part of Clew that makes QR codes could not be downloaded. Check your connection and try again, or print without a QR code");
  });
  return script.qrCode;
}

export function newPreview() {
  const preview = element("section", "print-preview");
  preview.tabIndex = 0; // it scrolls
  preview.setAttribute("aria-label", "Preview");
  return preview;
}

/**
 * @typedef {object} Format
 * @property {string} paper
 * @property {number} width
 * @property {number} height
 * @property {number} trim
 * @property {number[]} title Left, top, width and height.
 * @property {number[]} instructions
 * @property {string} language
 * @property {string} ink
 */

/** What each set of pages was made with, and the sizes at which its texts fit. @type {WeakMap<Element, Format & {sizes: Map<string, number>}>} */
const formats = new WeakMap();

/** @param {Format} format */
export function newPages(format) {
  const { paper, width, height, trim, ink } = format;
  const pages = element("div", "pages");
  pages.dataset.size = `${paper} ${width > height ? "landscape" : "portrait"}`;
  for (const [name, value] of Object.entries({ width, height, trim, ink })) pages.style.setProperty(`--sheet-${name}`, String(value));
  formats.set(pages, { ...format, sizes: new Map() });
  return pages;
}

/**
 * @param {HTMLElement} pages
 * @param {string} label
 * @param {string} svg Markup from the worksheet package, which escapes all its text.
 * @param {string} instructions
 */
export function addPage(pages, label, svg, instructions) {
  const sheet = pages.appendChild(element("div", "sheet"));
  sheet.setAttribute("role", "img");
  sheet.setAttribute("aria-label", `Page ${pages.childElementCount}: ${label}`);
  sheet.innerHTML = svg;
  sheet.append(element("div", "sheet-text sheet-title"), element("div", "sheet-text sheet-instructions"));
  for (const part of sheet.children) part.setAttribute("lang", formats.get(pages)?.language ?? "");
  setText(pages, sheet, "instructions", instructions);
  for (const line of sheet.querySelectorAll("text[data-room]")) shrinkToFit(line);
}

/**
 * Puts the title or the instructions on a sheet, as large as they fit.
 * @param {Element} pages
 * @param {Element} sheet
 * @param {"title" | "instructions"} part
 * @param {string} text
 */
function setText(pages, sheet, part, text) {
  const format = formats.get(pages);
  const box = sheet.querySelector(`.sheet-${part}`);
  if (!format || !(box instanceof HTMLElement)) return;
  const [left, top, width, height] = format[part];
  Object.assign(box, { textContent: text, dir: "auto" });
  const size = format.sizes.get(part + text) ?? fittingSize(box, part === "title" ? 100 : 50, width, height);
  format.sizes.set(part + text, size);
  for (const [name, value] of Object.entries({ left, top, width, height, size })) box.style.setProperty(`--${name}`, String(value));
}

/** @type {{context: CanvasRenderingContext2D | null, family: string} | undefined} */
let ruler;

/**
 * Makes a line of SVG text no wider than its room. It is measured on a canvas, since its page is not laid out yet.
 * @param {Element} line
 */
function shrinkToFit(line) {
  const [room, size] = ["data-room", "font-size"].map((name) => Number(line.getAttribute(name)));
  ruler ??= { context: document.createElement("canvas").getContext("2d"), family: getComputedStyle(root).getPropertyValue("--sheet-font") };
  if (!room || !ruler.context) return;
  ruler.context.font = `${line.getAttribute("font-weight") ?? 400} ${size}px ${ruler.family}`;
  const { width } = ruler.context.measureText(line.textContent ?? "");
  if (width > room) line.setAttribute("font-size", (size * room / width).toFixed(1));
}

/**
 * Puts pages, or none, in a holder, and asks the printer for their paper.
 * @param {HTMLElement} holder
 * @param {HTMLElement | null} pages
 * @param {string} title
 */
export function show(holder, pages, title) {
  holder.replaceChildren(...(pages ? [pages] : []));
  // With no margin, browsers leave out their own header and footer. The pages have a margin inside them.
  pageRule.textContent = pages ? `@page { size: ${pages.dataset.size}; margin: 0 }` : "";
  document.head.append(pageRule);
  entitle(holder, title);
}

/**
 * @param {HTMLElement} holder
 * @param {string} title
 */
export function entitle(holder, title) {
  const pages = holder.firstElementChild;
  if (!pages) return;
  for (const sheet of pages.children) setText(pages, sheet, "title", title);
}

/**
 * Returns the largest font size, up to some size, at which a box's text fits, as this browser sets it in its own fonts.
 * @param {HTMLElement} box
 * @param {number} size
 * @param {number} width
 * @param {number} height
 */
function fittingSize(box, size, width, height) {
  const probe = document.body.appendChild(element("div", `${box.className} probe`, box.textContent ?? ""));
  probe.lang = box.lang;
  probe.style.width = `${width * 0.97}px`; // text runs a little wider at some scales
  for (; size > 6; size = Math.floor(size * 0.93)) {
    probe.style.fontSize = `${size}px`;
    if (probe.offsetHeight <= height && probe.scrollWidth <= width) break;
  }
  probe.remove();
  return size;
}

/**
 * Returns a colour of the light theme, whichever theme is on screen.
 * @param {string} name
 */
export function lightColour(name) {
  const { theme } = root.dataset;
  root.dataset.theme = "light";
  const light = colour(name);
  if (theme) root.dataset.theme = theme;
  else delete root.dataset.theme;
  return light;
}

/**
 * @param {HTMLElement} pages
 * @param {string} title
 */
export function printInstead(pages, title) {
  show(standIn, pages, title);
}

/** @param {string} svg Markup from the poster package, which escapes all its text. */
export function printPoster(svg) {
  standIn.appendChild(element("div", "print-poster")).innerHTML = svg;
}

/**
 * @param {HTMLElement} preview
 * @param {() => void} prepare May call printInstead.
 */
export function watchPrinting(preview, prepare) {
  onPrint(() => {
    if (root.dataset.view === "print") {
      if (preview.isConnected) return false;
      standIn.replaceChildren(preview); // the view is not rendered until a frame after its pages are ready
      return true;
    }
    standIn.replaceChildren();
    prepare();
    if (!standIn.firstChild) standIn.append(copyOfCanvases());
    if (root.dataset.view === "code") standIn.append(element("pre", "print-code", programText()));
    return true;
  });
  addEventListener("afterprint", () => {
    if (root.dataset.view !== "print") pageRule.remove();
  });
}

/**
 * Turns a copy dark on white in the same hues, which saves a page of ink. It blends, since WebKit has no canvas filters.
 * @param {CanvasRenderingContext2D} context
 * @param {HTMLCanvasElement} original
 */
function lighten(context, original) {
  Object.assign(context, { globalCompositeOperation: "difference", fillStyle: "#fff" });
  context.fillRect(0, 0, original.width, original.height);
  context.globalCompositeOperation = "hue";
  context.drawImage(original, 0, 0);
  Object.assign(context, { globalCompositeOperation: "color-dodge", fillStyle: "#282828" });
  context.fillRect(0, 0, original.width, original.height);
}

/** Stands in for a race, or for a maze too large to print as lines. */
function copyOfCanvases() {
  const figures = element("div", "print-figures");
  const dark = colour("card") !== lightColour("card");
  for (const canvas of document.querySelectorAll("canvas")) {
    if (!canvas.offsetWidth || !canvas.width || !canvas.height) continue;
    const copy = Object.assign(document.createElement("canvas"), { width: canvas.width, height: canvas.height });
    const context = copy.getContext("2d");
    if (!context) continue;
    context.drawImage(canvas, 0, 0);
    if (dark) lighten(context, canvas);
    figures.appendChild(element("figure", "")).append(copy, element("figcaption", "", canvas.getAttribute("aria-label") ?? ""));
  }
  figures.classList.toggle("many", figures.childElementCount > 2);
  return figures;
}
