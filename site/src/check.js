// Says so when the browser cannot run Clew. It is ES5 and imports nothing, so that any browser can run it.
/* global OLDEST_BROWSERS */

/** Goes by what arrived in the very versions of browsers.json, since a browser's name proves nothing. */
function isRecentEnough() {
  if (!window.CSS || !CSS.supports) return false;
  if (CSS.supports("-moz-appearance", "none")) return "toSorted" in Array.prototype; // Firefox 115
  return CSS.supports("top", "1lh"); // Chrome 109 and Safari 16.4
}

/**
 * @param {string} title
 * @param {string} advice
 */
function refuse(title, advice) {
  var splash = /** @type {HTMLElement} */ (document.getElementById("loading"));
  splash.id = "failure";
  splash.setAttribute("role", "alert");
  splash.textContent = "";
  splash.appendChild(document.createElement("h1")).textContent = title;
  splash.appendChild(document.createElement("p")).textContent = advice;
  window.clewCannotRun = title + ". " + advice;
}

if (!isRecentEnough()) {
  refuse("This browser is too old for Clew", "Clew needs at least " + OLDEST_BROWSERS + ". Update this browser, or open the link in another.");
} else if (!window.WebAssembly) {
  refuse("Clew needs WebAssembly", "It is switched off in this browser, perhaps by Lockdown Mode or a security setting. Allow it for this site, or use another browser.");
}
