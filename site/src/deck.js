// What a frame and <clew-maze> have in common in a reveal.js deck.

/** The keys that a clicker sends, and the deck's method for each. @type {Map<string, string>} */
export const clickerKeys = new Map([["PageDown", "next"], ["PageUp", "prev"]]);

/**
 * Hands a clicker's key to a deck, by reveal.js's own messages. Any other page ignores it.
 * @param {Window} deck
 * @param {string} key
 */
export function passOn(deck, key) {
  deck.postMessage(JSON.stringify({ method: clickerKeys.get(key), args: [] }), "*");
}
