/** @import { Rules } from "../sandbox/protocol.js" */
/** @import { Reading } from "./values.js" */

/** @typedef {{name: string, line: number, variables: [name: string, kind: number, value: unknown][]}} Call */

/**
 * @typedef {object} Language How to look into a running program.
 * @property {(moment: "running" | "returned" | "threw") => Call[]} stack The innermost call first.
 * @property {(value: any) => {text: string, readings: Reading[]} | undefined} describe
 * @property {unknown} [argument] What the program is handed, to keep its stack with.
 */

/**
 * @typedef {object} Wish What student.JudgedRun.RangeAround asks of a second run.
 * @property {number} step The one that must be seen.
 * @property {number} first
 * @property {number} last Others are seen as far as time allows, from first to last.
 * @property {number} stuck The step at which the first run was stopped for making no step, or 0.
 */

/**
 * Wraps a recorder, to note the call stack at some steps and end the run after them. Its last record
 * has the table that student.Inspection reads. It is copied into the worker as text, so it may use nothing outside itself.
 * @param {ReturnType<typeof import("../sandbox/recorder.js").recorder>} log
 * @param {Pick<Rules, "op">} rules
 * @param {Wish} wish
 * @param {(busy: () => void) => Language} makeLanguage
 */
export function inspector(log, { op }, wish, makeLanguage) {
  // What may be spent on each side of the wanted step. A long table costs time later, so its length counts too.
  const budgetMillis = 150, charactersPerMilli = 10_000;
  const stuckMillis = 300;
  const maxText = 200, maxReadings = 3;

  /** The number of each row. Most frames and values are the same from step to step. @type {Map<string, number>} */
  const rows = new Map();
  /** @type {number[]} */
  const tops = [];
  let steps = 0, spent = 0, allowed = Infinity, steppedAt = Date.now(), ended = false;
  const language = makeLanguage(busy);

  /** @param {(string | number)[]} fields */
  function row(fields) {
    const line = fields.join("\t");
    if (!rows.has(line)) {
      rows.set(line, rows.size + 1);
      spent += line.length / charactersPerMilli;
    }
    return /** @type {number} */ (rows.get(line));
  }

  const short = (/** @type {string} */ text) => (text.length > maxText ? `${text.slice(0, maxText)}…` : text).replace(/[\t\n]/g, " ");

  /** @param {"running" | "returned" | "threw"} moment */
  function capture(moment) {
    const began = Date.now();
    /** @type {Map<unknown, number>} */
    const described = new Map();
    /** @param {unknown} value */
    function valueRow(value) {
      if (!described.has(value)) {
        const seen = language.describe(value);
        described.set(value, seen ? row([short(seen.text), ...seen.readings.slice(0, maxReadings).flatMap(({ how, cells }) => [short(how), [...new Set(cells)].join(" ")])]) : 0);
      }
      return described.get(value) ?? 0;
    }
    let caller = 0;
    for (const { name, line, variables } of language.stack(moment).reverse()) {
      caller = row([short(name), line, caller, ...variables.flatMap(([name, kind, value]) => (valueRow(value) ? [short(name), kind, valueRow(value)] : []))]);
    }
    tops.push(steps, caller);
    spent += Date.now() - began;
  }

  /** @param {number} kind How the program ended, if it has. */
  function finish(kind) {
    ended = true;
    log.end(op.inspected, 0, [[kind, ...tops].join("\t"), ...rows.keys()].join("\n"));
  }

  // The first run was stopped from outside. This one looks at the loop from within.
  function busy() {
    if (ended || steps + 1 !== wish.stuck || Date.now() - steppedAt < stuckMillis) return;
    steps++;
    capture("running");
    finish(op.timedOut);
  }

  /** @type {typeof log.write} */
  function write(kind, a, b, cells) {
    if (kind === op.log || ended) return log.write(kind, a, b, cells);
    const step = ++steps;
    steppedAt = Infinity;
    const each = tops.length ? spent / (tops.length / 2) : 0;
    if (step >= wish.step || (step >= wish.first && (wish.step - step) * each <= budgetMillis)) capture("running");
    if (step === wish.step) allowed = spent + budgetMillis;
    steppedAt = Date.now();
    // The recorder ends a run that floods it, and the table would be lost.
    if (step >= wish.last || spent > allowed) finish(op.inspected);
    else log.write(kind, a, b, cells);
  }

  /** @type {typeof log.end} */
  function end(kind) {
    if (ended) return;
    steps++;
    capture(kind === op.returned ? "returned" : "threw");
    finish(kind);
  }

  return { ...log, write, end, argument: language.argument };
}
