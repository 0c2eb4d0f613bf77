// In a SCORM package, reaches the course site's API. wasm/internal/feature/scorm has the rules.

/** @typedef {Window & {API?: Record<string, (...args: string[]) => unknown>}} Host */

/** The settings that a package opens, or undefined if this page is not one. */
export const link = document.querySelector('meta[name="clew-scorm"]')?.getAttribute("content") ?? undefined;

/**
 * Returns a window and those around it, nearest first.
 * @param {Window} inner
 * @returns {Host[]}
 */
function outwards(inner) {
  return inner.parent && inner.parent !== inner ? [inner, ...outwards(inner.parent)] : [inner];
}

/** @param {Host} holder */
function apiOf(holder) {
  try {
    return !holder.closed && holder.API?.LMSInitialize ? holder.API : undefined;
  } catch {
    return undefined; // it is of another origin
  }
}

function findHost() {
  const around = outwards(window);
  return [...around, ...around.flatMap(({ opener }) => (opener ? outwards(opener) : []))].find(apiOf);
}

const host = link === undefined ? undefined : findHost();
const api = host && apiOf(host);
export const hasPlatform = api !== undefined;

/**
 * Returns the course site's answer, or null if it gives none.
 * @param {string} method
 * @param {string[]} args
 */
export function call(method, args) {
  // A window that has gone on to another page may have the API of another activity, or another student.
  if (!host || !api || apiOf(host) !== api) return null;
  try {
    return String(api[method](...args) ?? "");
  } catch {
    return null;
  }
}

// A site that has begun already answers "false" too, so only later answers show a refusal.
call("LMSInitialize", [""]);

/** Tells this student's library from another's. It is "" outside a course site, and in one that names nobody. */
export const student = call("LMSGetValue", ["cmi.core.student_id"]) || call("LMSGetValue", ["cmi.core.student_name"]) || "";

/**
 * A course site may end the visit before this page hears of it, so a click outside the frame counts as leaving.
 * @param {(forGood: boolean) => void} leaving
 */
export function watchLeaving(leaving) {
  addEventListener("blur", () => leaving(false));
  document.addEventListener("visibilitychange", () => leaving(false));
  addEventListener("pagehide", ({ persisted }) => leaving(!persisted));
}
