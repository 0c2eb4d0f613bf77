// A picture of Present. The browser lays a copy of the view out within an SVG image, which is a window of its own size.
import { scratchCanvas, toPNG as canvasToPNG } from "./saving.js";

const width = 1920;
const height = 1080;

/** What XML cannot hold, and a caption might. */
const notXML = /[^\t\n\r\x20-\uD7FF\uE000-\uFFFD\u{10000}-\u{10FFFF}]/gu;

/**
 * @param {HTMLElement} view A copy that is off the page.
 * @param {HTMLCanvasElement[]} mazes One for each of its stages.
 * @param {string} className
 * @param {boolean} dark
 */
export async function toPNG(view, mazes, className, dark) {
  view.querySelectorAll(".stage").forEach((stage, i) => stage.replaceChildren(Object.assign(new Image(), { src: mazes[i].toDataURL() })));
  const body = Object.assign(document.createElement("body"), { className: `slide ${className}` });
  body.append(Object.assign(document.createElement("style"), { textContent: globalThis.clewStyles }), view);
  const markup = new XMLSerializer().serializeToString(body).replace(notXML, "");
  // Not a blob: address, from which Chromium would not let the canvas be read.
  const image = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" data-ui="present" data-theme="${dark ? "dark" : "light"}">` +
    `<foreignObject width="100%" height="100%">${markup}</foreignObject></svg>`)}` });
  await image.decode();
  const canvas = scratchCanvas(width, height);
  if (!canvas) throw new Error("the browser has no memory left for the picture");
  canvas.getContext("2d")?.drawImage(image, 0, 0);
  return canvasToPNG(canvas);
}
