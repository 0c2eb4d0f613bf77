// Putting saved files together, in pieces small enough that the page never stalls.
import { toBlob } from "./files.js";
import { load } from "./lazy.js";

/**
 * Collects UTF-8 in numbered parts, which end up in order.
 * @param {boolean} asBlob A browser can keep a Blob on disk, but must hold a string in memory.
 */
export function textBuilder(asBlob) {
  const decoder = new TextDecoder();
  /** @type {(string | Blob)[][]} */
  const parts = [];
  return {
    /**
     * @param {number} part
     * @param {Uint8Array<ArrayBuffer>} bytes A character may run on into the next bytes only if they are of the same part.
     */
    add(part, bytes) {
      (parts[part] ??= []).push(asBlob ? new Blob([bytes]) : decoder.decode(bytes, { stream: true }));
    },
    finish() {
      // Adding strings copies nothing, whereas join would copy them all in one long task.
      return asBlob ? new Blob(parts.flat()) : parts.flat().reduce((text, piece) => `${text}${piece}`, "");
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
 * @param {string | Uint8Array<ArrayBuffer> | Blob} content
 * @param {string} name
 * @param {string} type
 */
export async function download(content, name, type) {
  const href = URL.createObjectURL(new Blob([await toBlob(content)], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * @param {{path: string, data: Uint8Array}[]} files
 * @returns {Promise<Uint8Array>}
 */
export async function zipOf(files) {
  const script = await load("zip").catch(() => {
    throw new Error("the part of Clew that makes zip files could not be downloaded. Check your connection, and try again");
  });
  return script.zipOf(files);
}
