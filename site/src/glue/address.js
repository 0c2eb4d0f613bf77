// Keeps the address bar and the history up to date, within the rates at which browsers allow that.

/** Safari refuses more than 100 changes in 10 seconds: a burst is allowed, then one each interval. */
const burst = 30;
const interval = 150;
const ownsHistory = window.parent === window;

/** What is yet to be written. @type {{link: string, omitted: string} | undefined} */
let wanted;
let pushing = false;
let timer = 0;
/** When the changes made so far would have ended, had each taken an interval. */
let busyUntil = 0;

/** The entry that the screen shows, and the one that the address bar was last seen at. */
let shown = { href: location.href, index: Number(history.state?.index ?? 0) };
let known = shown;

let gestures = 1;
for (const type of ["pointerdown", "paste", "drop", "popstate"]) addEventListener(type, () => gestures++, true);
for (const type of ["click", "change"]) addEventListener(type, ({ target }) => target instanceof HTMLInputElement || gestures++);
addEventListener("keydown", () => gestures++, true);

/** Numbers the user's latest click or key. Leaving a field shares its number with the click that caused it. */
export function gesture() {
  return gestures;
}

/** Returns the settings part of the address, with whatever was left out of it and went into its entry instead. */
export function address() {
  const omitted = /omitted=|exercise=/.test(location.hash) ? history.state?.omitted : "";
  return location.search + location.hash + (omitted ? `&${omitted}` : "");
}

/** @param {string} link */
export function addressOf(link) {
  return `${location.href.split(/[?#]/)[0]}#${link}`;
}

function flush() {
  clearTimeout(timer);
  if (!wanted) return;
  // The query goes, or settings that have since been dropped would return on reloading.
  const href = addressOf(wanted.link);
  const state = { index: known.index + Number(pushing), omitted: wanted.omitted };
  if (href !== location.href || history.state?.omitted !== state.omitted) {
    busyUntil = Math.max(busyUntil, performance.now()) + interval;
    try {
      history[pushing && href !== location.href ? "pushState" : "replaceState"](state, "", href);
    } catch {
      // Frames made from srcdoc have no address to change.
    }
  }
  shown = known = { href: location.href, index: history.state?.index ?? known.index };
  wanted = undefined;
  pushing = false;
}

/**
 * @param {string} link
 * @param {string} omitted settings text that only this tab's history is to hold
 * @param {boolean} newEntry
 */
export function write(link, omitted, newEntry) {
  // The entry that is left keeps its last address. A frame's history is its host's.
  if (newEntry) flush();
  pushing = newEntry && ownsHistory;
  wanted = { link, omitted };
  const wait = busyUntil - burst * interval - performance.now();
  clearTimeout(timer);
  if (wait <= 0 || pushing) flush();
  else timer = setTimeout(flush, wait);
}

/** Returns to the entry that the screen shows, when the one that Back or Forward led to was cancelled. */
export async function returnToShown() {
  if (!ownsHistory || known.index === shown.index) return;
  const steps = shown.index - known.index;
  known = shown;
  history.go(steps);
  await new Promise((resolve) => {
    addEventListener("popstate", resolve, { once: true });
    setTimeout(resolve, 1000);
  });
}

/**
 * Reports Back, Forward, and an address edited by hand.
 * @param {(address: string) => void} changed
 */
export function watch(changed) {
  const listener = () => {
    const href = location.href;
    const isNews = href !== known.href;
    known = { href, index: history.state?.index ?? known.index + Number(isNews) };
    if (!isNews) return;
    wanted = undefined;
    changed(address());
  };
  addEventListener("popstate", listener);
  addEventListener("hashchange", listener);
}
