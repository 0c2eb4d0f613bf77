/** @import { Rules } from "../sandbox/protocol.js" */

/**
 * @typedef {object} Runner What the maze needs of the worker.
 * @property {() => void} pay Counts a call as work.
 * @property {() => boolean} isRecursing
 * @property {() => number} line The student's line that is running.
 * @property {(n: number) => number} below
 * @property {(value: unknown) => string} show
 */

/**
 * Makes the `maze` that a student's function is given. It answers questions
 * and records everything else: whether a call was legal is for Go to judge.
 * It is copied into the worker as text, so it may use nothing outside itself.
 * @param {Rules} rules
 * @param {Int32Array} task As written by student.EncodeTask.
 * @param {ReturnType<typeof import("../sandbox/recorder.js").recorder>} log
 * @param {Runner} runner
 */
export function api({ op, entry: role }, task, { write, text }, { pay, isRecursing, line, below, show }) {
  const [ids, start] = task;
  const [GOAL, X, Y, FLOOR, COST, SIDES, LINKS] = [0, 1, 2, 3, 4, 5, 6];
  // Where each cell's entry begins in the task, or 0 for an absent cell.
  const entry = task.subarray(2, 2 + ids);
  /** @type {number[]} */
  const cells = [];
  entry.forEach((at, c) => at && cells.push(c));
  const isGoal = (/** @type {number} */ c) => entry[c] > 0 && task[entry[c] + GOAL] === 1;
  const asked = new Uint8Array(ids);
  /** The route that the calls have made. */
  let route = [start];
  let hasRecursed = false;

  /** Begins each of the program's calls. */
  function called() {
    pay();
    if (hasRecursed || !isRecursing()) return;
    hasRecursed = true;
    write(op.recursion, 0, 1);
  }

  /** @type {(kind: number, a?: number, b?: number, cells?: number[]) => void} */
  function step(kind, a, b, cells) {
    called();
    write(kind, line(), a, b, cells);
  }

  /**
   * @param {string} call
   * @param {unknown} c
   */
  function id(call, c) {
    if (typeof c === "number" && c === (c | 0)) return c;
    throw new TypeError(`maze.${call} needs a cell, which is a whole number such as maze.start, but got ${
      typeof c === "string" ? `the text "${c}"` : show(c)}.`);
  }

  /**
   * @param {string} call
   * @param {unknown} c
   */
  function find(call, c) {
    called();
    const at = entry[id(call, c)];
    if (!at) throw new RangeError(`maze.${call} was asked about cell ${c}, but this maze has no such cell.`);
    return at;
  }

  // A link is twice the neighbour's id, plus 1 once it is open.
  const links = (/** @type {number} */ at) => task.subarray(at + LINKS, at + LINKS + task[at + SIDES]);

  /**
   * @param {number} from
   * @param {number} to
   */
  function open(from, to) {
    const ways = entry[from] ? links(entry[from]) : new Int32Array();
    const i = ways.indexOf(2 * to);
    if (i >= 0) ways[i] |= 1;
  }

  /**
   * @param {string} call
   * @param {unknown} value
   */
  function list(call, value) {
    if (Array.isArray(value)) return value;
    throw new TypeError(`maze.${call} needs an array, but got ${show(value)}.`);
  }

  /**
   * A solver may return its route. One whose calls have reached a goal has given its answer, whatever it returns.
   * @param {unknown} answer
   * @param {number} returnLine
   */
  function takeAnswer(answer, returnLine) {
    const isRoute = Array.isArray(answer) && Array.from(answer).every((c) => typeof c === "number" && c === (c | 0));
    const hasAnswered = route.length > 1 && isGoal(route[route.length - 1]);
    if (role === "solve" && isRoute && !hasAnswered) write(op.route, returnLine, answer.length, 0, answer);
  }

  const maze = {
    cells,
    start,
    goals: cells.filter(isGoal),
    cost(/** @type {unknown} */ a, /** @type {unknown} */ b) {
      const ways = links(find("cost", a)), to = find("cost", b);
      if (ways.some((l) => l >> 1 === b)) return task[to + COST];
      throw new RangeError(`maze.cost was asked about a move from cell ${a} to cell ${b}, but they are not adjacent.`);
    },
    isGoal: (/** @type {unknown} */ c) => task[find("isGoal", c) + GOAL] === 1,
    position(/** @type {unknown} */ c) {
      const at = find("position", c);
      return { x: task[at + X] / 1000, y: task[at + Y] / 1000, floor: task[at + FLOOR] };
    },
    neighbours: (/** @type {unknown} */ c) => [...links(find("neighbours", c))].map((l) => l >> 1),
    neighbors: (/** @type {unknown} */ c) => [...links(find("neighbors", c))].map((l) => l >> 1),
    exits(/** @type {number} */ c) {
      const ways = links(find("exits", c));
      // The order of a solver's first asks shows its method.
      if (role === "solve" && !asked[c]) write(op.asked, line(), c);
      asked[c] = 1;
      return [...ways].filter((l) => l & 1).map((l) => l >> 1);
    },
    carve(/** @type {unknown} */ a, /** @type {unknown} */ b) {
      const from = id("carve", a), to = id("carve", b);
      step(op.carve, from, to);
      open(from, to);
      open(to, from);
    },
    advance(/** @type {number} */ c) {
      step(op.advance, id("advance", c));
      route.push(c);
    },
    retreat() {
      step(op.retreat);
      route.pop();
    },
    route(/** @type {unknown} */ given) {
      route = Array.from(list("route", given), (c) => id("route", c));
      step(op.route, route.length, 0, route);
    },
    mark(/** @type {unknown} */ c, /** @type {unknown} */ kind = "visited") {
      step(op.mark, id("mark", c), text(kind === null ? "none" : show(kind)));
    },
    say(/** @type {unknown[]} */ ...parts) {
      step(op.say, text(parts.map(show).join(" ")));
    },
    random(/** @type {unknown} */ n) {
      called();
      if (typeof n === "number" && Number.isInteger(n) && n >= 1 && n <= 2 ** 32) return below(n);
      throw new RangeError(`maze.random needs a whole number from 1 up, but got ${show(n)}.${n === 0 ? " Is the list empty?" : ""}`);
    },
    shuffle(/** @type {unknown} */ array) {
      called();
      const items = list("shuffle", array);
      for (let i = items.length - 1; i > 0; i--) {
        const j = below(i + 1);
        [items[i], items[j]] = [items[j], items[i]];
      }
      return items;
    },
  };
  return { maze, takeAnswer };
}
