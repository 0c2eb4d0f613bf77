// Carries the library's last writes across a reload. A browser drops those that are still queued when
// their page goes, and only localStorage can be written at that moment.

/**
 * Each library has keys of its own, or one student's writes would be finished in the next one's.
 * @param {string} library
 */
const prefixOf = (library) => `clew-unwritten.1.${JSON.stringify(library)}.`;
const tab = Math.random();

/**
 * One write. Each of its small keys has the text that it replaces, and each large one has null.
 * @typedef {{keys: string[], values: (string | Uint8Array)[], replaces: (string | null)[]}} Write
 */

/** @param {string | Uint8Array} value */
const asText = (value) => (typeof value === "string" ? value : Array.from(value, (byte) => String.fromCharCode(byte)).join(""));

/** @param {string} text */
const asBytes = (text) => Uint8Array.from(text, (character) => character.charCodeAt(0));

/**
 * Leaves this tab's unfinished writes for the next page. None takes back those that were left.
 * @param {string} library
 * @param {Write[]} writes
 */
export function leave(library, writes) {
  const ownKey = prefixOf(library) + tab;
  try {
    if (writes.length === 0) localStorage.removeItem(ownKey);
    else localStorage.setItem(ownKey, JSON.stringify(writes.map((write) => ({ ...write, values: write.values.map(asText) }))));
  } catch {
    // It is blocked or full. The writes may yet finish.
  }
}

/**
 * Hands over the writes that earlier pages left, and then forgets them.
 * @param {string} library
 * @param {(write: Write) => Promise<unknown>} finish
 */
export async function collect(library, finish) {
  for (const [key, text] of Object.entries(localStorage).filter(([key]) => key.startsWith(prefixOf(library)))) {
    /** @type {{keys: string[], values: string[], replaces: (string | null)[]}[]} */
    const writes = JSON.parse(text);
    for (const write of writes) {
      await finish({ ...write, values: write.values.map((value, i) => (write.replaces[i] === null ? asBytes(value) : value)) });
    }
    localStorage.removeItem(key);
  }
}

/**
 * @param {string} library
 * @param {() => void} callback told when another tab leaves some writes
 */
export function onLeft(library, callback) {
  addEventListener("storage", ({ key, newValue }) => {
    if (newValue && key?.startsWith(prefixOf(library))) callback();
  });
}
