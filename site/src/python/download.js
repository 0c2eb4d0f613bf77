// Fetches the one file that holds Python, and keeps it for use offline.
import { fetchFile, readBytes } from "../files.js";
import { unpack } from "../unpack.js";

/** How long the host may send nothing. */
const STALL_MS = 60_000;

/**
 * The page keeps the file, not the service worker, which a first visit does not have yet.
 * The cache is not a release's, so an update of Clew does not lose it.
 */
async function openCache() {
  try {
    return await caches.open(`clew-python ${new URL(".", location.href)}`);
  } catch {
    return undefined; // on plain http, or with storage blocked
  }
}

/**
 * @param {Cache} cache
 * @param {string} address
 * @param {Response} response
 */
async function keep(cache, address, response) {
  for (const older of await cache.keys()) await cache.delete(older);
  await cache.put(address, response);
}

/**
 * The file is three parts, each after its length. See pack/python.go.
 * @param {Uint8Array<ArrayBuffer>} file
 */
function split(file) {
  let at = 0;
  const next = () => file.subarray(at + 4, (at += 4 + new DataView(file.buffer).getUint32(at, true)));
  return { script: new TextDecoder().decode(next()), core: next(), library: next() };
}

/**
 * Rejects with a sentence for the student.
 * @param {AbortController} stop
 * @param {(share: number) => void} onProgress
 */
export async function download(stop, onProgress) {
  const listing = document.querySelector('script[data-file="pyodide"]');
  if (!(listing instanceof HTMLElement)) throw new Error("Python is not in this one-file copy of Clew. Open Clew from a website, or write JavaScript");
  const { href = "", size } = listing.dataset;
  if (!href) return split(await readBytes("pyodide", await fetchFile("pyodide"))); // a SCORM package has it inside
  const cache = await openCache();
  const kept = await cache?.match(href).catch(() => undefined);
  let timer = 0;
  function advance(/** @type {number} */ share) {
    clearTimeout(timer);
    timer = setTimeout(() => stop.abort(), STALL_MS);
    if (!kept) onProgress(share);
  }
  let cause = "there is no connection";
  try {
    advance(0);
    const response = kept ?? await fetch(href, { signal: stop.signal });
    cause = response.ok ? "it arrived damaged or incomplete" : `the server answered ${response.status} for ${href}`;
    if (!response.ok || !response.body) throw new Error(cause);
    const copy = response.clone();
    const runtime = split(await unpack(href, response.body, Number(size), advance));
    // Python runs even if there is no room to keep it.
    if (cache && !kept) await keep(cache, href, copy).catch(() => {});
    return runtime;
  } catch {
    await cache?.delete(href).catch(() => {});
    throw new Error(`Python could not be downloaded: ${stop.signal.aborted ? "the server stopped sending it" : cause}. Check your connection, and try again`);
  } finally {
    clearTimeout(timer);
  }
}
