// Local storage, which throws where it is blocked or full.

/** @param {string} key */
export function get(key) {
  try {
    return localStorage.getItem(key) ?? "";
  } catch {
    return "";
  }
}

/**
 * Returns what went wrong, or "".
 * @param {string} key
 * @param {string} value
 */
export function set(key, value) {
  try {
    if (value) localStorage.setItem(key, value);
    else localStorage.removeItem(key);
    return "";
  } catch (error) {
    const full = error instanceof DOMException && error.name === "QuotaExceededError";
    return full ? "this browser's storage is full" : "this browser does not let Clew store anything here";
  }
}

/** @param {string} prefix */
export function keys(prefix) {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(prefix));
  } catch {
    return [];
  }
}

/**
 * Reports that another tab may have saved something.
 * @param {string} prefix
 * @param {() => void} changed
 */
export function watch(prefix, changed) {
  addEventListener("storage", ({ key }) => key?.startsWith(prefix) && changed());
  // A page that Back brings out of the cache has missed those events.
  addEventListener("pageshow", ({ persisted }) => persisted && changed());
}
