// The page around the app: time, theme, storage, keys and the address bar.
import { wasClicked } from "../pointer.js";
import { bringIntoView } from "../scroll.js";
import { hideLoading } from "../splash.js";

export { doubleClicked } from "../pointer.js";
export { hideLoading as hideSplash };

const root = document.documentElement;

export function embedded() {
  return window.parent !== window;
}

export function isUprightPhone() {
  return !embedded() && matchMedia("(max-width: 560px) and (orientation: portrait)").matches;
}

export function reducedMotion() {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

export function randomSeed() {
  // No vowels, so that no seed is a word, and nothing that is easily misread.
  const letters = "23456789bcdfghjkmnpqrstvwxz";
  return Array.from(crypto.getRandomValues(new Uint16Array(6)), (n) => letters[n % letters.length]).join("");
}

/** @type {(() => void)[]} */
const sleepers = [];
const channel = new MessageChannel();
channel.port1.onmessage = () => sleepers.shift()?.();

/**
 * Short sleeps use a message, because timers are held back by 4 ms, and by a second in a hidden tab.
 * @param {number} milliseconds
 * @returns {Promise<void>}
 */
export function sleep(milliseconds) {
  return new Promise((resolve) => {
    if (milliseconds > 0) {
      setTimeout(resolve, milliseconds);
    } else {
      sleepers.push(resolve);
      channel.port2.postMessage(0);
    }
  });
}

/** Resolves once the next frame has been laid out and drawn, or soon anyway: a page off screen gets no frames. */
export function painted() {
  return Promise.race([new Promise(requestAnimationFrame).then(() => sleep(0)), sleep(150)]);
}

/**
 * @param {unknown} promise
 * @param {(value: unknown, problem: string) => void} settled
 */
export function whenSettled(promise, settled) {
  Promise.resolve(promise).then(
    (value) => settled(value, ""),
    (error) => settled(undefined, String(error?.message ?? error) || "something went wrong"),
  );
}

/** @param {(onScreen: boolean) => void} changed */
export function watchVisibility(changed) {
  if (embedded()) new IntersectionObserver((entries) => changed(entries[entries.length - 1].isIntersecting)).observe(root);
}

/**
 * Tells the style sheets about the settings.
 * @param {string} theme
 * @param {string} ui
 * @param {string} view
 */
export function applyLook(theme, ui, view) {
  if (theme === "auto") delete root.dataset.theme;
  else root.dataset.theme = theme;
  Object.assign(root.dataset, { ui, view });
  root.toggleAttribute("data-embedded", embedded());
}

export function canFillScreen() {
  return Boolean(document.fullscreenEnabled);
}

export function leaveFullScreen() {
  if (document.fullscreenElement) document.exitFullscreen();
}

export function toggleFullScreen() {
  if (document.fullscreenElement) document.exitFullscreen();
  else root.requestFullscreen().catch(() => {}); // the browser has said no, and Present works as it is
}

/** @param {() => void} changed */
export function watchTheme(changed) {
  for (const query of ["(prefers-color-scheme: dark)", "(forced-colors: active)"]) {
    matchMedia(query).addEventListener("change", () => changed());
  }
}

/**
 * Returns a colour of base.css as 0xRRGGBB.
 * @param {string} name
 */
export function colour(name) {
  const probe = root.appendChild(document.createElement("i"));
  probe.style.setProperty("forced-color-adjust", "none");
  probe.style.color = `var(--${name})`;
  const [red = 0, green = 0, blue = 0] = (getComputedStyle(probe).color.match(/[\d.]+/g) ?? []).map(Number);
  probe.remove();
  return (red << 16) | (green << 8) | blue;
}

export function revealMaze() {
  const card = document.querySelector(".stage-card");
  if (card) bringIntoView(card);
}

/** @param {string} text */
export function announce(text) {
  document.getElementById("announcer")?.replaceChildren(text);
}

/**
 * Reports whether the focused element has its own use for a key.
 * @param {Element} target
 * @param {string} key
 */
function keeps(target, key) {
  if (target.closest("dialog, textarea, [contenteditable], input:not([type=range], [type=checkbox], [type=radio])")) return true;
  if (presses(key) && wasClicked(target)) return false;
  // A clicker must work whichever control was used last.
  if (key === "PageUp" || key === "PageDown") return false;
  if (target.closest("select")) return true;
  if (target.matches("[type=range], [type=radio]")) return key.length > 1;
  if (target.matches("a")) return key === "Enter";
  return presses(key) && target.matches("button, summary, input");
}

/** @param {string} key */
function presses(key) {
  return key === " " || key === "Enter";
}

/** @type {Record<string, string | undefined>} */
const punctuation = { BracketLeft: "[", BracketRight: "]", Comma: ",", Period: "." };

/**
 * Returns what a key types, in lower case. A key of another alphabet goes by what it types on a US keyboard.
 * @param {KeyboardEvent} event
 */
function nameOf({ key, code }) {
  if (/^(?![\p{ASCII}\p{Script=Latin}])[\p{L}\p{M}\p{Nd}]/u.test(key)) {
    return code.match(/^(?:Key|Digit)(.)$/)?.[1].toLowerCase() ?? punctuation[code] ?? key;
  }
  return key.length === 1 ? key.toLowerCase() : key;
}

/** @param {(event: KeyboardEvent, name: string, command: boolean, onCanvas: boolean) => void} handle */
export function watchKeys(handle) {
  /** @param {KeyboardEvent} event */
  const listener = (event) => {
    const { target, key } = event;
    const altGraph = event.getModifierState?.("AltGraph");
    if (!key || !(target instanceof HTMLElement) || event.defaultPrevented) return;
    // A release always gets through, or a key held while the focus moved would stick.
    if (event.type === "keydown" && (keeps(target, key) || (event.altKey && !altGraph && key.length > 1))) return;
    handle(event, nameOf(event), (event.ctrlKey && !altGraph) || event.metaKey, target.matches("canvas"));
    // Left with the focus, it would show a ring, and some browsers would press it as Space is released.
    if (event.defaultPrevented && presses(key) && wasClicked(target)) target.blur();
  };
  document.addEventListener("keydown", listener);
  document.addEventListener("keyup", listener);
}

/**
 * Returns a time as the user's own calendar and clock write it.
 * @param {number} milliseconds
 */
export function dateAndTime(milliseconds) {
  return new Date(milliseconds).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
}
