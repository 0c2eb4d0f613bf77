/** @import { Records, Rules } from "./protocol.js" */

/**
 * Makes what writes a program's calls down and sends them out of the worker.
 * It is copied into the worker as text, so it may use nothing outside itself.
 * @param {Rules} rules
 * @param {() => number} [knownLine] The line being run, for a language whose lines are not in JavaScript's stack.
 */
export function recorder({ op, maxSteps, offset }, knownLine) {
  // A worker in an endless loop is killed with whatever it has not sent, so the
  // first records go one at a time. After that the cost of a message would matter.
  const eagerRecords = 5000;
  const batchWords = 1024;
  // However few they are, the frame hears this often from a program that is making calls.
  const pulseMillis = 100;
  // Cells in routes plus characters in texts.
  const maxBulk = 4_000_000;
  const maxText = 500;

  const send = /** @type {(records: Records) => void} */ (globalThis.postMessage.bind(globalThis));
  const v8Error = /** @type {{stackTraceLimit?: number, prepareStackTrace?: unknown}} */ (Error);
  /** @type {Map<string, number>} */
  const known = new Map();
  /** @type {Records} */
  let batch = { words: [], texts: [] };
  let records = 0, steps = 0, bulk = 0, ended = false, sentAt = Date.now();

  /**
   * The innermost line of the student's code in a stack trace, or 0.
   * @param {unknown} stack
   */
  function lineIn(stack) {
    for (const [, line] of String(stack).matchAll(/blob:\S*:(\d+):\d+/g)) {
      if (Number(line) > offset) return Number(line) - offset;
    }
    return 0;
  }

  /**
   * @param {Error} _
   * @param {{getLineNumber(): number}[]} frames
   */
  function firstLine(_, frames) {
    for (const frame of frames) {
      const line = frame.getLineNumber() - offset;
      if (line > 0) return line;
    }
    return 0;
  }

  // Tracing is most of the cost of a step. V8 can skip writing the trace out,
  // and keep to the frames that matter: this one, up to three of the sandbox's, forEach and the caller.
  function callingLine() {
    if (knownLine) return knownLine();
    v8Error.stackTraceLimit = 6;
    v8Error.prepareStackTrace = firstLine;
    try {
      const { stack } = new Error();
      return typeof stack === "number" ? stack : lineIn(stack);
    } finally {
      v8Error.stackTraceLimit = 12;
      v8Error.prepareStackTrace = undefined;
    }
  }

  /** @param {number} line */
  function flush(line) {
    send({ ...batch, steps, line });
    batch = { words: [], texts: [] };
    sentAt = Date.now();
  }

  const isOverdue = () => Date.now() - sentAt >= pulseMillis;

  /** Notes a call that is no step, so that a loop of such calls has a line when it is stopped. */
  function pulse() {
    if (!ended && isOverdue()) flush(callingLine());
  }

  /**
   * Returns the index of a text.
   * @param {string} whole
   */
  function text(whole, longest = maxText) {
    const short = whole.length > longest ? whole.slice(0, longest) + "…" : whole;
    if (!known.has(short)) {
      batch.texts.push(short);
      known.set(short, known.size);
      bulk += short.length;
    }
    return /** @type {number} */ (known.get(short));
  }

  /**
   * @param {number} kind
   * @param {number} [line]
   * @param {string} [message]
   */
  function end(kind, line = 0, message = "") {
    if (ended) return;
    batch.words.push(kind, line, text(message, kind === op.inspected ? Infinity : maxText), 0);
    batch.last = true;
    flush(line);
    ended = true;
  }

  /**
   * @param {number} kind
   * @param {number} [a]
   * @param {number} [b]
   * @param {number[]} [cells]
   */
  function write(kind, a = 0, b = 0, cells = []) {
    if (ended) throw new Error("The run has been stopped.");
    const line = callingLine();
    bulk += cells.length;
    if (bulk > maxBulk) return end(op.flooded, line);
    batch.words.push(kind, line, a, b);
    for (const c of cells) batch.words.push(c);
    // The judge refuses the step after the last allowed, so that one is sent too.
    if (kind !== op.log && ++steps > maxSteps) end(op.flooded, line);
    else if (++records <= eagerRecords || batch.words.length >= batchWords || isOverdue()) flush(line);
  }

  return { write, text, end, pulse, lineIn };
}
