/** @import { Records, Rules } from "./protocol.js" */

/**
 * Makes what writes a program's calls down and sends them out of the worker.
 * It is copied into the worker as text, so it may use nothing outside itself.
 * @param {Rules} rules
 * @param {(records: Records) => void} send
 * @param {() => number} hangingLine The line of the loop that is keeping the program going.
 */
export function recorder({ op, maxSteps }, send, hangingLine) {
  // A worker that dies, or that the clock stops, loses what it has not sent.
  const batchWords = 1024;
  // Cells in routes plus characters in texts.
  const maxBulk = 4_000_000;
  const maxText = 500;

  /** @type {Map<string, number>} */
  const known = new Map();
  /** @type {Records} */
  let batch = { words: [], texts: [] };
  let steps = 0, bulk = 0, ended = false;

  function flush() {
    send(batch);
    batch = { words: [], texts: [] };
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
    flush();
    ended = true;
  }

  /**
   * @param {number} kind
   * @param {number} line
   * @param {number} [a]
   * @param {number} [b]
   * @param {number[]} [cells]
   */
  function write(kind, line, a = 0, b = 0, cells = []) {
    if (ended) throw new Error("The run has been stopped.");
    bulk += cells.length;
    if (bulk > maxBulk) return end(op.flooded, hangingLine() || line);
    // The judge refuses the step after the last allowed, so that one is sent too.
    const isOneTooMany = kind <= op.say && ++steps > maxSteps;
    batch.words.push(kind, (isOneTooMany && hangingLine()) || line, a, b);
    for (const c of cells) batch.words.push(c);
    if (isOneTooMany) end(op.flooded, line);
    else if (batch.words.length >= batchWords) flush();
  }

  return { write, text, end, hasEnded: () => ended };
}
