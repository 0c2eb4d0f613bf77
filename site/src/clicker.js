// In a frame, shares a clicker with the slides around it.
import { clickerKeys, passOn } from "./deck.js";
import { messageVersion } from "./methods.js";

/**
 * Presses a clicker's key for a host that has the focus, and returns whether Clew had a use for it.
 * @param {string} key
 */
export function press(key) {
  const event = new KeyboardEvent("keydown", { key, code: key, bubbles: true, cancelable: true });
  return clickerKeys.has(key) && !document.body.dispatchEvent(event);
}

export function shareClicker() {
  // On the window, so that the app has had the key first.
  addEventListener("keydown", ({ key, isTrusted, defaultPrevented, target }) => {
    const isTyping = target instanceof Element && target.closest("dialog, textarea, [contenteditable], [type=text]");
    if (!clickerKeys.has(key) || !isTrusted || defaultPrevented || isTyping) return;
    passOn(parent, key);
    parent.postMessage({ clew: messageVersion, event: "leave" }, "*");
  });
  // A deck says this to a plain iframe as its slide goes.
  addEventListener("message", ({ source, data }) => {
    if (source === parent && data === "slide:stop" && document.hasFocus()) parent.focus();
  });
}
