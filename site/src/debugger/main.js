// What a second run needs in order to see the variables of JavaScript. It is a script of its own, loaded on first use.
/** @import { Wish } from "./inspector.js" */
import { calls } from "./calls.js";
import { inspector } from "./inspector.js";
import { instrument } from "./instrument.js";
import { values } from "./values.js";

/**
 * Returns the source to run, and the text of a function that wraps the worker's recorder. It returns null for source that does not parse.
 * @param {string} source
 * @param {Wish} wish
 */
export function prepare(source, wish) {
  try {
    const { text, sites } = instrument(source);
    const look = `(busy) => (${calls})(${JSON.stringify(sites)}, rules.entry, (${values})(brief), busy)`;
    return { source: text, inspect: `(log, rules, brief) => (${inspector})(log, rules, ${JSON.stringify(wish)}, ${look})` };
  } catch {
    return null;
  }
}
