// Pages of paper: their preview, their titles and the browser's print dialog.
// Lengths are in tenths of a millimetre, as in wasm/internal/worksheet.
import { text as programText } from "./editor.js";
import { colour } from "./page.js";

const root = document.documentElement;
const pageRule = document.createElement("style");
/** What the other views print. It is in the document only while printing. */
const standIn = element("div", "print-stand-in");
/** What the next printing shows in place of the view. @type {HTMLElement | undefined} */
let only;

/**
 * @param {string} tag
 * @param {string} className
 * @param {string} [text]
 */
function element(tag, className, text = "") {
  return Object.assign(document.createElement(tag), { className, textContent: text });
}

export function usesLetter() {
  return /-(US|CA|MX|CL|CO|PH)\b/i.test(navigator.language);
}

/** Returns the app's address as one would type it, or "" for a file on this computer. */
export function siteAddress() {
  return location.protocol.startsWith("http") ? location.host + location.pathname.replace(/index\.html$/, "") : "";
}

export function newPreview() {
  const preview = element("section", "print-preview");
  preview.tabIndex = 0; // it scrolls
  preview.setAttribute("aria-label", "Preview");
  return preview;
}

/**
 * @param {string} paper
 * @param {number} width
 * @param {number} height
 * @param {number} trim
 * @param {number} margin
 * @param {number} titleWidth
 * @param {number} titleHeight
 */
export function newPages(paper, width, height, trim, margin, titleWidth, titleHeight) {
  const pages = element("div", "pages");
  pages.dataset.size = `${paper} ${width > height ? "landscape" : "portrait"}`;
  for (const [name, value] of Object.entries({ width, height, trim, margin, "title-width": titleWidth, "title-height": titleHeight })) {
    pages.style.setProperty(`--sheet-${name}`, String(value));
  }
  return pages;
}

/**
 * @param {HTMLElement} pages
 * @param {string} label
 * @param {string} svg Markup from the worksheet package, which escapes all its text.
 */
export function addPage(pages, label, svg) {
  const sheet = pages.appendChild(element("div", "sheet"));
  sheet.setAttribute("role", "img");
  sheet.setAttribute("aria-label", `Page ${pages.childElementCount}: ${label}`);
  sheet.innerHTML = svg;
  sheet.appendChild(element("div", "sheet-title")).dir = "auto";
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
  if (!(pages instanceof HTMLElement)) return;
  const room = (/** @type {string} */ side) => Number(pages.style.getPropertyValue(`--sheet-title-${side}`));
  pages.style.setProperty("--sheet-title-size", String(fittingSize(title, room("width"), room("height"))));
  for (const heading of pages.querySelectorAll(".sheet-title")) heading.textContent = title;
}

/**
 * Returns the largest font size at which a title fits, as this browser sets it in its own fonts.
 * @param {string} title
 * @param {number} width
 * @param {number} height
 */
function fittingSize(title, width, height) {
  const probe = document.body.appendChild(element("div", "sheet-title probe", title));
  probe.style.width = `${width * 0.97}px`; // text runs a little wider at some scales
  let size = 80;
  for (; size > 6; size = Math.floor(size * 0.93)) {
    probe.style.fontSize = `${size}px`;
    if (probe.offsetHeight <= height && probe.scrollWidth <= width) break;
  }
  probe.remove();
  return size;
}

/**
 * Resolves to whether the dialog opened: a sandboxed frame ignores the request.
 * @returns {Promise<boolean>}
 */
export function openDialog() {
  // Not from within Go, which the dialog calls back while it blocks.
  return new Promise((resolve) => {
    setTimeout(() => {
      const opened = () => resolve(true);
      addEventListener("beforeprint", opened);
      print();
      setTimeout(() => {
        removeEventListener("beforeprint", opened);
        resolve(window.parent === window);
      }, 1000);
    });
  });
}

/**
 * Prints an element and nothing else. Resolves as openDialog does.
 * @param {HTMLElement} content
 */
export async function printOnly(content) {
  only = content;
  const opened = await openDialog();
  if (!opened) only = undefined;
  return opened;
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

/**
 * @param {HTMLElement} preview
 * @param {() => void} prepare May call printInstead.
 */
export function watchPrinting(preview, prepare) {
  addEventListener("beforeprint", () => {
    if (only) {
      standIn.replaceChildren(only);
    } else if (root.dataset.view !== "print") {
      standIn.replaceChildren();
      prepare();
      if (!standIn.firstChild) standIn.append(copyOfCanvases());
      if (root.dataset.view === "code") standIn.append(element("pre", "print-code", programText()));
    } else if (preview.isConnected) {
      return;
    } else {
      standIn.replaceChildren(preview); // the view is not rendered until a frame after its pages are ready
    }
    document.body.prepend(standIn); // first, since print.css hides what follows it
  });
  addEventListener("afterprint", () => {
    only = undefined;
    standIn.remove();
    standIn.replaceChildren();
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
