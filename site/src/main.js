// The loader: fetches the wasm, the glue and the styles, runs them, and says so when that goes wrong.
// It is not packed, so whatever it imports adds its full size to the first download.
import * as api from "./glue/api.js";
import { fetchFile, isSingleFile, readBytes, readText } from "./files.js";
import { serveHost } from "./host.js";
import { keepOffline } from "./offline.js";
import { scriptRunner } from "./scripts.js";
import { showFailure, showProgress } from "./splash.js";
import { startInTurn } from "./turn.js";
import { unpackedHeader } from "./unpack.js";

let stopped = false;

// A page cannot read its own file, so clew.html keeps a copy of itself to make SCORM packages from.
if (isSingleFile()) globalThis.clewAsLoaded = /** @type {Element} */ (document.documentElement.cloneNode(true));

/**
 * @param {string} title
 * @param {string} advice
 * @param {unknown} cause
 */
function stop(title, advice, cause) {
  if (stopped) return;
  stopped = true;
  const detail = cause instanceof Error ? cause.message : String(cause);
  api.fail(`${title}: ${detail}`);
  showFailure(title, advice, detail);
}

/** @param {unknown} cause */
function crash(cause) {
  stop("Clew has stopped", "Reload the page to continue. If it stops again, try a smaller maze.", cause);
}

/** @param {GoRuntime} go */
function watchForCrashes(go) {
  // A stack overflow or a JavaScript exception unwinds Go without ending go.run().
  const resume = go._resume.bind(go);
  go._resume = () => {
    if (stopped) return;
    try {
      resume();
    } catch (error) {
      crash(error);
      throw error;
    }
  };
}

async function compileWasm() {
  const response = await fetchFile("wasm");
  // The browser can compile the service worker's unpacked copy as it reads it.
  if (response.headers.has(unpackedHeader)) return WebAssembly.compileStreaming(response);
  return WebAssembly.compile(await readBytes("wasm", response, showProgress));
}

async function loadStyleAndGlue() {
  const response = await fetchFile("style");
  globalThis.clewRunScript = scriptRunner(response.headers);
  const [style] = await Promise.all([readText("style", response), globalThis.clewRunScript("glue")]);
  // A content security policy may forbid a <style> element, but allows this.
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(style);
  globalThis.clewStyles = style;
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
}

async function start() {
  if (globalThis.clewCannotRun) {
    api.fail(globalThis.clewCannotRun);
    return;
  }
  const [, module] = await Promise.all([loadStyleAndGlue(), compileWasm()]);
  const go = new globalThis.Go();
  const instance = await WebAssembly.instantiate(module, go.importObject);
  watchForCrashes(go);
  // After a panic go.run() resolves; the program never ends otherwise.
  go.run(instance).then(() => crash("The program ended unexpectedly."), crash);
}

/** @param {unknown} cause */
function loadFailed(cause) {
  // From disk, or in a sandbox without CORS, a page may not fetch its own files. clew.html needs none.
  const cannotFetch = location.protocol === "file:" || self.origin === "null";
  if (cannotFetch && !isSingleFile() && cause instanceof TypeError) {
    location.replace(`clew.html${location.search}${location.hash}`);
  } else {
    stop("Clew could not load", "Check your connection, then reload.", cause);
  }
}

Object.assign(globalThis, { clew: api.clew, clewGlue: { api } });
startInTurn(start, api.clew.ready).catch(loadFailed);
serveHost();
// Only now, so that the files kept for offline use do not hold up the first maze.
if (!globalThis.clewCannotRun) api.clew.ready.then(keepOffline, keepOffline);
