// What passes between the page, the sandbox frame and the worker. Go writes the
// task and reads the records: see wasm/internal/feature/code/student.

/** The first number of a record. Those up to `say` are steps. The same list is in protocol.go. */
export const OP = {
  carve: 0, advance: 1, retreat: 2, route: 3, mark: 4, say: 5, log: 6,
  returned: 7, threw: 8, misspelt: 9, missing: 10, overflowed: 11, timedOut: 12, flooded: 13,
  outlasted: 14, silent: 15, unavailable: 16, inspected: 17, late: 18, asked: 19, recursion: 20,
};

/**
 * @typedef {object} Program
 * @property {string} source
 * @property {Record<string, string>} helpers The files that it may import, by their paths.
 */

/**
 * @typedef {object} Rules What a worker knows before the student's first line runs.
 * @property {typeof OP} op
 * @property {string} entry The function to call: "generate" or "solve".
 * @property {string} random The first state of the random numbers.
 * @property {number} maxSteps
 * @property {number} maxOutput Lines of console output.
 * @property {number} maxWork In the language's own units.
 * @property {number} maxDepth How deep recursion may go.
 * @property {import("../debugger/inspector.js").StepRange | null} stepRange Set for the debugger's second run.
 */

/**
 * @typedef {object} Request What the frame is asked to run.
 * @property {Program} [python] A Python program, which has neither of the next two.
 * @property {string} script The worker's.
 * @property {number} offset Lines of it before the source's first.
 * @property {Rules} rules
 * @property {Int32Array} task
 * @property {number} startMillis How long its worker may take to start.
 * @property {number} maxMillis How long it may then take. This is only a backstop, for work that is not counted.
 */

/**
 * @typedef {object} Records
 * @property {number[]} words Four to a record: op, line and two arguments. A route's cells follow its record.
 * @property {string[]} texts What the arguments of mark, say, log and errors index.
 * @property {boolean} [last]
 */
