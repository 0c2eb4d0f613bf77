/** @import { Rules } from "../sandbox/protocol.js" */
/** @import { Reading } from "./values.js" */

/** @typedef {{name: string, line: number, variables: [name: string, kind: number, value: unknown][]}} Call */

/**
 * @typedef {object} Language How to look into a running program.
 * @property {(moment: "running" | "returned" | "threw") => Call[]} stack The innermost call first.
 * @property {(value: any) => {text: string, readings: Reading[]} | undefined} describe
 * @property {(on: boolean) => void} follow Turns on or off the news of each line and return.
 * @property {unknown} [argument] What the program is handed, to keep its stack with.
 */

/**
 * @typedef {object} StepRange What student.JudgedRun.RangeAround asks of a second run.
 * @property {number} step The one that must be seen.
 * @property {number} first
 * @property {number} last Others are seen as far as time allows, from first to last.
 * @property {boolean} lines Whether the lines that run after each of those steps are wanted too.
 */

/**
 * Wraps a recorder, to note the call stack at some steps and end the run after them. Its last record
 * has the table that student.Inspection reads. It is copied into the worker as text, so it may use nothing outside itself.
 * @param {ReturnType<typeof import("../sandbox/recorder.js").recorder>} log
 * @param {Rules} rules
 * @param {(onLine: () => void) => Language} makeLanguage
 * @param {(act: () => void) => void} uncounted Keeps looking from counting as the program's work.
 */
export function inspector(log, { op, maxSteps, stepRange: asked }, makeLanguage, uncounted) {
  // What may be spent on each side of the wanted step. A long table costs time later, so its length counts too.
  const budgetMillis = 150, charactersPerMilli = 10_000;
  // What may be spent on the lines between one step and the next. The row that marks a cut is in inspection.go too.
  const maxLines = 1000, linesMillis = 10_000, CUT = -1;
  const maxText = 200, maxReadings = 3;
  const stepRange = /** @type {StepRange} */ (asked);

  /** The number of each row. Most frames and values are the same from step to step. @type {Map<string, number>} */
  const rows = new Map();
  /** @type {number[]} */
  const tops = [];
  let steps = 0, seen = 0, spent = 0, allowed = Infinity;
  /** The lines since the latest step, and what had been spent by then. */
  let lines = 0, spentAtStep = 0;
  const language = makeLanguage(() => uncounted(noteLine));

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
    let caller = 0, stack = language.stack(moment);
    // A route that is returned is a step that comes after the function's end.
    if (!stack.length && moment === "running") stack = language.stack("returned");
    for (const { name, line, variables } of stack.reverse()) {
      caller = row([short(name), line, caller, ...variables.flatMap(([name, kind, value]) => (valueRow(value) ? [short(name), kind, valueRow(value)] : []))]);
    }
    tops.push(steps, caller);
    spent += Date.now() - began;
  }

  /** @param {number} kind How the program ended, if it has. */
  function finish(kind) {
    language.follow(false);
    log.end(op.inspected, 0, [[kind, ...tops].join("\t"), ...rows.keys()].join("\n"));
  }

  function noteLine() {
    if (++lines <= maxLines && spent - spentAtStep < linesMillis) return capture("running");
    tops.push(steps, CUT);
    language.follow(false);
    if (steps >= stepRange.step) finish(op.inspected);
  }

  /** Looks at the step just counted, and follows the lines after it, if time allows. */
  function noteStep() {
    const isNear = steps >= stepRange.first && (stepRange.step - steps) * (seen && spent / seen) <= budgetMillis;
    const isWanted = steps >= stepRange.step || isNear;
    if (isWanted) {
      seen++;
      capture("running");
    }
    if (steps === stepRange.step) allowed = spent + budgetMillis;
    [lines, spentAtStep] = [0, spent];
    language.follow(isWanted && stepRange.lines);
  }

  const hasSeenEnough = () => steps >= stepRange.last || spent > allowed;

  /** @type {typeof log.write} */
  function write(kind, ...rest) {
    if (kind > op.say || log.hasEnded()) return log.write(kind, ...rest);
    uncounted(() => {
      // The lines after a step are all there only when the next one comes.
      if (stepRange.lines && hasSeenEnough()) return finish(op.inspected);
      steps++;
      noteStep();
      // The recorder ends a run that floods it, and the table would be lost.
      if (steps > maxSteps || (!stepRange.lines && hasSeenEnough())) finish(op.inspected);
      else log.write(kind, ...rest);
    });
  }

  /** @type {typeof log.end} */
  function end(kind) {
    if (log.hasEnded()) return;
    steps++;
    capture(kind === op.returned ? "returned" : "threw");
    finish(kind);
  }

  if (stepRange.lines) noteStep();
  return { ...log, write, end, argument: language.argument };
}
