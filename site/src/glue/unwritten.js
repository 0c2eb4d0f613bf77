// Carries the library's last writes across a reload. A browser drops those that are still queued when
// their page goes, and only localStorage can be written at that moment.

const prefix = "clew-unwritten.1.";
const ownKey = prefix + Math.random();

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
 * @param {Write[]} writes
 */
export function leave(writes) {
  try {
    if (writes.length === 0) localStorage.removeItem(ownKey);
    else localStorage.setItem(ownKey, JSON.stringify(writes.map((write) => ({ ...write, values: write.values.map(asText) }))));
  } catch {
    // It is blocked or full. The writes may yet finish.
  }
}

/**
 * Hands over the writes that earlier pages left, and then forgets them.
 * @param {(write: Write) => Promise<unknown>} finish
 */
export async function collect(finish) {
  for (const [key, text] of Object.entries(localStorage).filter(([key]) => key.startsWith(prefix))) {
    /** @type {{keys: string[], values: string[], replaces: (string | null)[]}[]} */
    const writes = JSON.parse(text);
    for (const write of writes) {
      await finish({ ...write, values: write.values.map((value, i) => (write.replaces[i] === null ? asBytes(value) : value)) });
    }
    localStorage.removeItem(key);
  }
}
