// Loads the scripts that are kept out of the first download.

/** @type {Map<string, Promise<any>>} */
const loads = new Map();

/**
 * Resolves with the exports of the named script. A load that failed is tried afresh.
 * @param {string} name
 */
export function load(name) {
  let loading = loads.get(name);
  if (!loading) {
    loading = globalThis.clewRunScript(name).then(() => globalThis.clewLazy?.[name]);
    loading.catch(() => loads.delete(name));
    loads.set(name, loading);
  }
  return loading;
}
