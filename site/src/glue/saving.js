// Putting saved files together, in pieces small enough that the page never stalls.
import { toBlob } from "./files.js";

/** Collects UTF-8 into one string. */
export function textBuilder() {
  const decoder = new TextDecoder();
  return {
    text: "",
    /** @param {Uint8Array} bytes */
    add(bytes) {
      this.text += decoder.decode(bytes, { stream: true });
    },
  };
}

/**
 * Returns a canvas that is drawn at once, rather than all together when it is read.
 * @param {number} width
 * @param {number} height
 */
export function scratchCanvas(width, height) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  return canvas.getContext("2d", { willReadFrequently: true, alpha: false }) && canvas;
}

/**
 * Returns a canvas as a PNG file, and frees its memory.
 * @param {HTMLCanvasElement} canvas
 */
export async function toPNG(canvas) {
  /** @type {Blob | null} */
  const blob = await new Promise((resolve) => canvas.toBlob(resolve));
  canvas.width = 0;
  if (!blob) throw new Error("this browser cannot make so large a picture; choose a smaller width");
  return new Uint8Array(await blob.arrayBuffer());
}

/**
 * @param {string | Uint8Array<ArrayBuffer>} content
 * @param {string} name
 * @param {string} type
 */
export async function download(content, name, type) {
  const href = URL.createObjectURL(await toBlob(content, type));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
