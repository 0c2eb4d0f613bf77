// Runs the packed scripts. Unpacked text can only run inline, which a content
// security policy may forbid, so each script also has a plain copy to load by address.
import { fetchFile, listing, readText } from "./files.js";

/**
 * Returns the function that runs a listed script on this host.
 * @param {Headers} headers of any file from the host
 * @returns {(name: string) => Promise<void>}
 */
export function scriptRunner(headers) {
  // Where a policy shows, do not even try: a refusal is logged, and reported to the host.
  return !headers.has("content-security-policy") && inlineRuns() ? runPacked : runPlain;
}

/** Finds out by trying, since a policy that only the page has shows in no header. */
export function inlineRuns() {
  return addInline("document.currentScript.dataset.ran = 1").dataset.ran === "1";
}

/** @param {string} text */
function addInline(text) {
  const script = Object.assign(document.createElement("script"), { text });
  document.head.append(script);
  script.remove();
  return script;
}

/** @param {string} name */
async function runPacked(name) {
  addInline(await readText(name, await fetchFile(name)));
}

/** @param {string} name */
async function runPlain(name) {
  const src = listing(name).dataset.href?.replace(/\.bin$/, "");
  await new Promise((onload, reject) => {
    const onerror = () => reject(new Error(`Could not load ${src}.`));
    document.head.append(Object.assign(document.createElement("script"), { src, onload, onerror }));
  });
}
