// Asks MDN's compatibility data whether the browsers of browsers.json have a feature.
import { createRequire } from "node:module";

/** @import { Identifier, SimpleSupportStatement } from "@mdn/browser-compat-data" */

const require = createRequire(import.meta.url);

/** @type {import("@mdn/browser-compat-data").CompatData} */
export const data = require("@mdn/browser-compat-data");
/** @type {Record<string, string>} */
const oldest = require("../browsers.json");

/**
 * @param {SimpleSupportStatement} statement
 * @param {string} version
 */
function covers({ version_added: added, version_removed: removed, flags, prefix, alternative_name: otherName }, version) {
  if (!added || flags || prefix || otherName) return false;
  const reached = (/** @type {string} */ other) => other.replace("≤", "").localeCompare(version, "en", { numeric: true }) <= 0;
  return reached(added) && !(removed && reached(removed));
}

/**
 * Returns a complaint if any of the browsers lacks a feature, and "" otherwise or if the feature is unknown.
 * @param {string} name
 * @param {Identifier | undefined} feature
 */
export function complaint(name, feature) {
  const support = feature?.__compat?.support;
  if (!support) return "";
  const lacking = Object.entries(oldest).filter(([browser, version]) => ![support[browser] ?? []].flat().some((s) => covers(s, version)));
  return lacking.length ? `${name} is not in ${lacking.map((browser) => browser.join(" ")).join(", ")}.` : "";
}
