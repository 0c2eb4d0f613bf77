// What passes between the page, the sandbox frame and the worker. Go writes the
// brief and reads the records: see wasm/internal/feature/code/student.

/** The first number of a record. The same list is in recording.go. */
export const OP = {
  carve: 0, advance: 1, retreat: 2, route: 3, mark: 4, say: 5, log: 6,
  returned: 7, threw: 8, misspelt: 9, missing: 10, overflowed: 11, timedOut: 12, flooded: 13,
  outlasted: 14, silent: 15, unavailable: 16, inspected: 17,
};

/**
 * @typedef {object} Rules What a worker knows before the student's first line runs.
 * @property {typeof OP} op
 * @property {string} entry The function to call: "generate" or "solve".
 * @property {string} random The first state of the random numbers.
 * @property {number} maxSteps
 * @property {number} maxOutput Lines of console output.
 * @property {number} offset Lines of script before the student's first.
 * @property {any} [inspect] Set for the debugger's second run: for Python its wish, and for JavaScript the script made by debugger/main.js.
 */

/**
 * @typedef {object} Request What the frame is asked to run.
 * @property {Omit<import("../python/worker.js").Job, "brief">} [python] A Python program, which has none of the next three.
 * @property {string} script The worker's.
 * @property {number} offset Lines of it before the student's first.
 * @property {string} bare The student's code alone, after one line that keeps it from running, for finding a syntax error.
 * @property {Int32Array} brief
 * @property {typeof OP} op
 * @property {number} idleMillis How long a program may go without a step.
 * @property {number} maxMillis How long it may take in all.
 * @property {number} startMillis How long its worker may take to start.
 * @property {string} tooSlow What to say if that takes longer.
 */

/**
 * @typedef {object} Records
 * @property {number[]} words Four to a record: op, line and two arguments. A route's cells follow its record.
 * @property {string[]} texts What the arguments of mark, say, log and errors index.
 * @property {number} [steps] How many the program has made in all.
 * @property {number} [line] That of the call being made as these were sent.
 * @property {boolean} [last]
 */
