/** @import { Rules } from "../sandbox/protocol.js" */
/** @import { Place } from "./counting.js" */

/**
 * Makes what counts a program's work and its calls that have not returned. Limits on these stop it at the same
 * point on any machine. It is copied into the worker as text, so it may use nothing outside itself.
 * @param {Rules} rules
 * @param {Place[]} places
 * @param {(kind: number, place?: Place) => never} stop
 */
export function meter({ op, maxWork, maxDepth }, places, stop) {
  const itemCost = 8;
  const { keys } = Object;
  /** For each function, how many of its calls are on the stack. */
  const open = new Int32Array(places.length);
  /** For each loop, the work done and the depth of calls at its latest turn. */
  const turnedAt = new Float64Array(places.length), turnedDepth = new Int32Array(places.length);
  let spent = 0, depth = 0, recursing = 0, returnLine = 0;

  /** The loop that hangs is the outermost that still turns: any around it are waiting for it to end. */
  function hangingLoop() {
    let found = -1;
    for (let place = 0; place < places.length; place++) {
      const stillTurns = turnedAt[place] > 0.9 * spent;
      if (stillTurns && (found < 0 || turnedDepth[place] < turnedDepth[found])) found = place;
    }
    return /** @type {Place | undefined} */ (places[found]);
  }

  /** @param {number} cost */
  function spend(cost) {
    spent += cost;
    if (spent > maxWork) stop(op.timedOut, hangingLoop());
  }

  /**
   * @param {number} place
   * @param {number} cost
   */
  function enter(place, cost) {
    spend(cost);
    depth++;
    if (++open[place] === 2) recursing++;
    if (open[place] > maxDepth) stop(op.overflowed);
  }

  /** @param {number} place */
  function leave(place) {
    depth--;
    if (open[place]-- === 2) recursing--;
  }

  /**
   * Charges for the items of a new array, string or collection.
   * @param {any} value
   */
  function made(value) {
    if (Array.isArray(value) || typeof value === "string") spend(itemCost * value.length);
    else if (ArrayBuffer.isView(value) || value instanceof ArrayBuffer) spend(2 * value.byteLength);
    else if (value instanceof Set || value instanceof Map) spend(4 * itemCost * (Number(value.size) || 0));
    return value;
  }

  /** One call of a generator, which comes and goes from the stack. */
  class Resumable {
    /** @param {number} place */
    constructor(place) {
      this.place = place;
      this.running = true;
    }

    /** @param {unknown} value */
    suspend(value) {
      if (this.running) leave(this.place);
      this.running = false;
      return value;
    }

    /** @param {any} value What follows yield*. Another generator runs on top of this one. */
    delegate(value) {
      return /Generator$/.test(value?.[Symbol.toStringTag]) ? value : this.suspend(value);
    }

    /** @param {unknown} value */
    resume(value) {
      if (!this.running) enter(this.place, 0);
      this.running = true;
      return value;
    }
  }

  return {
    spend,
    enter,
    leave,
    made,
    hangingLoop,
    isRecursing: () => recursing > 0,
    /** The line of the solver's latest return. */
    returnLine: () => returnLine,
    /** @type {(place: number, cost: number) => void} */
    turn(place, cost) {
      spend(cost);
      turnedAt[place] = spent;
      turnedDepth[place] = depth;
    },
    /** @type {(place: number, cost: number) => Resumable} */
    begin(place, cost) {
      enter(place, cost);
      return new Resumable(place);
    },
    /** @type {(value: any, name: string) => unknown} */
    spread(value, name) {
      // The browser's own message would name this function.
      if (!value?.[Symbol.iterator] && value !== "") throw new TypeError(`${name} is not iterable`);
      return made(value);
    },
    /** @param {unknown} object One whose fields are being copied. */
    copied(object) {
      spend(8 * itemCost * keys(object ?? {}).length);
      return object;
    },
    /** @type {(line: number, value: unknown) => unknown} */
    returns(line, value) {
      returnLine = line;
      return value;
    },
    /** @param {() => void} act What the sandbox does for itself. */
    uncounted(act) {
      const before = spent;
      spent = -Infinity;
      try {
        act();
      } finally {
        spent = before;
      }
    },
  };
}
