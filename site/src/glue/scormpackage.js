// Gathers the files of a SCORM package. Its page is clew.html, with Python inside if need be,
// so it fetches nothing, and it does not matter what types a course site gives to files.
import { isSingleFile, listing, readBytes } from "../files.js";
import { load } from "./lazy.js";

/** @param {string} address */
async function fetchWhole(address) {
  const file = await fetch(address, { cache: "no-cache" }).then((response) => (response.ok ? response.blob() : undefined), () => undefined);
  if (!file) throw new Error(`${address} could not be downloaded from this site. Check your connection, and try again`);
  return file;
}

async function singleFile() {
  if (isSingleFile()) return `<!doctype html>\n${globalThis.clewAsLoaded?.outerHTML}`;
  const text = await (await fetchWhole("clew.html")).text();
  const release = document.querySelector('meta[name="clew-release"]')?.getAttribute("content");
  if (!text.includes(`"${release}"`)) throw new Error("this site’s clew.html is not the version of Clew that is open. Reload the page, and press “Update and reload” if it appears");
  return text;
}

/** @param {Blob} file */
async function toBase64(file) {
  const reader = new FileReader();
  await new Promise((onload, onerror) => Object.assign(reader, { onload, onerror }).readAsDataURL(new Blob([file])));
  return String(reader.result).split(",")[1];
}

async function pythonListing() {
  if (isSingleFile()) throw new Error("it needs Python, which is not in this one-file copy of Clew. Open Clew from a website, and make it there");
  const { href = "", size } = listing("pyodide").dataset;
  const file = await fetchWhole(href);
  await readBytes("pyodide", new Response(file)); // so that no class gets a damaged copy
  return `<script type="text/plain" data-file="pyodide" data-size="${size}">${await toBase64(file)}</script>`;
}

/**
 * @param {string} tag for its head
 * @param {boolean} withPython
 */
export async function page(tag, withPython) {
  const [python, text] = await Promise.all([withPython ? pythonListing() : "", singleFile()]);
  return text.replace("</head>", () => `${tag}\n</head>`).replace("<script", () => `${python}<script`);
}

export async function licences() {
  return isSingleFile() ? listing("licences").textContent : (await fetchWhole("licences.txt")).text();
}

/**
 * @param {Record<string, string | Promise<string>>} texts by path
 * @returns {Promise<Uint8Array>}
 */
export async function zipOf(texts) {
  const reading = Object.keys(texts).sort().map(async (path) => ({ path, data: new TextEncoder().encode(await texts[path]) }));
  const [files, zip] = await Promise.all([Promise.all(reading), load("zip")]);
  return zip.zipOf(files);
}
