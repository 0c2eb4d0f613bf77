// Local storage, which throws where it is blocked or full, and which Safari clears.

/** The name of Share's preview frame. It stands in for a stranger's browser, so it has nothing stored. */
export const previewName = "clew-preview";

let asked = false;
let warn = () => {};

function store() {
  if (window.name === previewName) throw new Error("a preview stores nothing");
  return localStorage;
}

/** @param {string} key */
export function get(key) {
  try {
    return store().getItem(key) ?? "";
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
    if (value) store().setItem(key, value);
    else store().removeItem(key);
  } catch (error) {
    const full = error instanceof DOMException && error.name === "QuotaExceededError";
    return full ? "this browser's storage is full" : "this browser does not let Clew store anything here";
  }
  if (value && !asked) void askToPersist();
  return "";
}

/** Not before there is something to keep, since Firefox asks the user. */
async function askToPersist() {
  asked = true;
  const granted = await Promise.resolve(navigator.storage?.persist?.()).catch(() => false);
  // Every browser on an iPhone is Safari inside.
  if (navigator.vendor?.startsWith("Apple") && (!granted || parent !== window)) warn();
}

/** @param {() => void} callback told, once, that what has been stored may be cleared */
export function onRisk(callback) {
  warn = callback;
}

/** @param {string} prefix */
export function keys(prefix) {
  try {
    return Object.keys(store()).filter((key) => key.startsWith(prefix));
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
  addEventListener("storage", ({ key }) => (key ?? prefix).startsWith(prefix) && changed());
  // A page that Back brings out of the cache has missed those events.
  addEventListener("pageshow", ({ persisted }) => persisted && changed());
}

/** An event with no key stands for all of them. */
export function changed() {
  queueMicrotask(() => dispatchEvent(new StorageEvent("storage")));
}
