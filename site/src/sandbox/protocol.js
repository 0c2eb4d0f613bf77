// What passes between the page, the sandbox frame and the worker. Go writes the
// brief and reads the records: see wasm/internal/feature/code/student.

/** The first number of a record. The same list is in recording.go. */
export const OP = {
  carve: 0, advance: 1, retreat: 2, route: 3, mark: 4, say: 5, log: 6,
  returned: 7, threw: 8, misspelt: 9, missing: 10, overflowed: 11, timedOut: 12, flooded: 13, unavailable: 14,
};

/**
 * @typedef {object} Rules What a worker knows before the student's first line runs.
 * @property {typeof OP} op
 * @property {string} entry The function to call: "generate" or "solve".
 * @property {string} random The first state of the random numbers.
 * @property {number} maxSteps
 * @property {number} maxOutput Lines of console output.
 * @property {number} offset Lines of script before the student's first.
 */

/**
 * @typedef {object} Records
 * @property {number[]} words Four to a record: op, line and two arguments. A route's cells follow its record.
 * @property {string[]} texts What the arguments of mark, say, log and errors index.
 * @property {boolean} [last]
 */
