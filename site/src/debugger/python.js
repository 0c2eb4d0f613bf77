// How a second run sees the variables of Python. It is part of the script that runs Python.
/** @import { Rules } from "../sandbox/protocol.js" */
/** @import { Call } from "./inspector.js" */
import { inspector } from "./inspector.js";
import { values } from "./values.js";
import watcher from "./watcher.py";

/** @typedef {(log: Parameters<typeof inspector>[0], rules: Rules, task: Int32Array, python: any) => ReturnType<typeof inspector>} Inspect */

/** The text of an Inspect, for the worker's script. It keeps the real clock. */
export const pythonInspector = `((Date) => (${join})(${inspector}, ${values}, ${JSON.stringify(watcher)}))(Date)`;

/**
 * It is copied into the worker as text, so it may use nothing outside itself.
 * @param {typeof inspector} makeInspector
 * @param {typeof values} makeValues
 * @param {string} watcherSource
 * @returns {Inspect}
 */
function join(makeInspector, makeValues, watcherSource) {
  return (log, rules, task, python) => {
    const globals = python.toPy({ runner: python.globals });
    python.runPython(watcherSource, { globals, filename: "<watcher>" });
    const { readings } = makeValues(task);
    /** The text of each value in the latest stack, and its numbers in arrays and objects. @type {[string, unknown][]} */
    let seen = [];
    return makeInspector(log, rules, (onLine) => {
      const watching = globals.get("Watcher")(rules.entry, onLine);
      return {
        argument: watching,
        describe: (index) => ({ text: seen[index][0], readings: readings(seen[index][1]) }),
        follow: (on) => watching.follow(on),
        stack(moment) {
          /** @type {{calls: Call[], values: typeof seen}} */
          const found = JSON.parse(watching.stack(moment));
          seen = found.values;
          return found.calls;
        },
      };
    }, (act) => act()); // The meter leaves out the watcher's file.
  };
}
