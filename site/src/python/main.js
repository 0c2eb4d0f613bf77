// The page's side of Python. It is a script of its own, loaded by the first Python run.
/** @import { Runtime } from "./pool.js" */
import { download } from "./download.js";
import { workerScript } from "./worker.js";

export { pool } from "./pool.js";

/** A run that replaces another takes over its download, if it comes within this time. */
const GRACE_MS = 300;

/** @type {{runtime: Promise<Runtime>, stop: AbortController} | undefined} */
let loading;
/** @type {Set<(share: number) => void>} */
const watchers = new Set();

/**
 * Resolves with what a frame needs to run Python. The download ends when no run is left waiting for it.
 * @param {AbortSignal} stopped
 * @param {(share: number) => void} onProgress
 */
export function runtime(stopped, onProgress) {
  if (!loading || loading.stop.signal.aborted) {
    const stop = new AbortController();
    const files = download(stop, (share) => watchers.forEach((watcher) => watcher(share)));
    files.catch(() => stop.abort());
    loading = { stop, runtime: files.then((parts) => ({ ...parts, script: workerScript(parts.script) })) };
  }
  const { runtime, stop } = loading;
  function leave() {
    watchers.delete(onProgress);
    setTimeout(() => watchers.size || stop.abort(), GRACE_MS);
  }
  watchers.add(onProgress);
  stopped.addEventListener("abort", leave);
  return runtime.finally(() => {
    stopped.removeEventListener("abort", leave);
    watchers.delete(onProgress);
  });
}
