// Finds the app's packed files. The packer lists each in the page as
// <script type="text/plain" data-file="NAME" data-size="UNPACKED SIZE">, with its
// address in data-href or, in clew.html, with its bytes inside as base64.
import { unpack } from "./unpack.js";

/** @param {string} name */
export function listing(name) {
  const element = document.querySelector(`script[data-file="${name}"]`);
  if (!(element instanceof HTMLElement)) throw new Error(`This build has no file named ${name}.`);
  return element;
}

/** Whether this page is clew.html. */
export function isSingleFile() {
  return !listing("wasm").dataset.href;
}

/**
 * Resolves as soon as the file begins to arrive.
 * @param {string} name
 */
export async function fetchFile(name) {
  const { dataset, textContent } = listing(name);
  if (!dataset.href) return new Response(fromBase64(textContent ?? ""));
  // A name changes with its content, so any copy will do. One that is damaged is fetched afresh on reloading.
  const response = await fetch(dataset.href, { cache: wasReloaded() ? "default" : "force-cache" });
  if (!response.ok) throw new Error(`The server answered ${response.status} for ${dataset.href}.`);
  return response;
}

/**
 * @param {string} name
 * @param {Response} response from fetchFile
 * @param {(share: number) => void} [onProgress]
 */
export function readBytes(name, response, onProgress) {
  const { href, size } = listing(name).dataset;
  return unpack(href ?? name, response.body ?? new Blob().stream(), Number(size), onProgress);
}

/**
 * @param {string} name
 * @param {Response} response from fetchFile
 */
export async function readText(name, response) {
  return new TextDecoder().decode(await readBytes(name, response));
}

/** @param {string} text */
function fromBase64(text) {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = binary.charCodeAt(i);
  return bytes;
}

function wasReloaded() {
  return performance.getEntriesByType("navigation").some((entry) => /** @type {PerformanceNavigationTiming} */ (entry).type === "reload");
}
