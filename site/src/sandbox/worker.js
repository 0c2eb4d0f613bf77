/** @import { Rules } from "./protocol.js" */
import { api } from "./api.js";
import { recorder } from "./recorder.js";

// The sandbox keeps these as they were, whatever a student assigns to their names.
const BUILT_INS = "Array, BigInt, Date, Error, Int32Array, JSON, Map, Math, MessageChannel, Number, Object, Promise, RangeError, Set, String, Symbol, TypeError";

/**
 * Returns a worker's script. The student's code is the body of a function at its
 * tail, so that their `class Map` or `function close` is theirs alone.
 * @param {string} source
 * @param {Omit<Rules, "offset">} rules
 */
export function workerScript(source, { inspect, ...rules }) {
  const strict = /^(?:\s|\/\/.*\n)*["']use strict["']/.test(source) ? '"use strict";' : "";
  const head = `((rules, program, {${BUILT_INS}} = globalThis) => (${prepare})(${recorder}, ${api}, rules, program, ${inspect}))(`;
  const offset = head.split("\n").length;
  const program = `function () {${strict} arguments[0](() => typeof ${rules.entry} == "function" && ${rules.entry});\n${source}\n}`;
  const bare = `${strict}throw new Error("The sandbox could not start this code.");\n${source}`;
  return { script: `${head}${JSON.stringify({ ...rules, offset })}, ${program});`, offset, bare };
}

/**
 * Runs in the worker before the student's first line. It is copied there as
 * text, so it may use nothing outside itself.
 * @param {typeof recorder} makeRecorder
 * @param {typeof api} makeAPI
 * @param {Rules} rules
 * @param {(offer: (findEntry: () => unknown) => void, calls?: unknown) => void} program
 * @param {(plain: ReturnType<typeof recorder>, rules: Rules, brief: Int32Array) => typeof plain & {argument: unknown}} [inspect] In the debugger's second run.
 */
function prepare(makeRecorder, makeAPI, rules, program, inspect) {
  const { op } = rules;
  let log = makeRecorder(rules);
  globalThis.postMessage("started");
  // The frame's policy is what blocks the network. Without these, trying gets an error with a line.
  for (const name of ["postMessage", "close", "Worker", "fetch", "XMLHttpRequest", "WebSocket", "EventSource", "importScripts"]) {
    Object.defineProperty(globalThis, name, {
      configurable: true,
      writable: true,
      value: function () {
        throw new Error(`${name} is not available: your code can reach only the maze.`);
      },
    });
  }

  // The same sequence as maze.Random, so a program carves the same maze in Go.
  let state = BigInt(rules.random);
  function next() {
    state = BigInt.asUintN(64, state + 0x9e3779b97f4a7c15n);
    const z = BigInt.asUintN(64, (state ^ (state >> 30n)) * 0xbf58476d1ce4e5b9n);
    return BigInt.asUintN(64, (z ^ (z >> 27n)) * 0x94d049bb133111ebn);
  }
  const below = (/** @type {number} */ n) => Number(((next() >> 32n) * BigInt(n)) >> 32n);
  Math.random = () => {
    log.pulse();
    return Number(next() >> 11n) / 2 ** 53;
  };

  /**
   * @param {unknown} value
   * @param {number} depth
   * @returns {string}
   */
  function describe(value, depth) {
    if (typeof value === "string") return depth ? JSON.stringify(value) : value;
    if (typeof value === "function") return `function ${value.name}`;
    if (typeof value !== "object" || value === null || value instanceof Error) return String(value);
    if (depth > 2) return "…";
    const listed = Symbol.iterator in value;
    const parts = [];
    for (const item of listed ? /** @type {Iterable<any>} */ (value) : Object.entries(value)) {
      if (parts.length === 40) {
        parts.push("…");
        break;
      }
      parts.push(listed && !(value instanceof Map) ? describe(item, depth + 1) : `${describe(item[0], 0)}: ${describe(item[1], depth + 1)}`);
    }
    if (value instanceof Set || value instanceof Map) return `${value.constructor.name} {${parts.join(", ")}}`;
    return listed ? `[${parts.join(", ")}]` : `{${parts.join(", ")}}`;
  }
  const show = (/** @type {unknown} */ value) => describe(value, 0);

  let printed = 0;
  for (const level of /** @type {const} */ (["log", "info", "warn", "error", "debug", "table", "dir"])) {
    console[level] = (/** @type {unknown[]} */ ...parts) => {
      // One line past the cap tells Go that there was more.
      if (printed++ <= rules.maxOutput) log.write(op.log, log.text(parts.map(show).join(" ")));
      else log.pulse();
    };
  }

  /**
   * @param {any} error
   * @param {number} [thrownAt]
   */
  function fail(error, thrownAt = 0) {
    const overflowed = error instanceof Error && /call stack size|too much recursion/i.test(error.message);
    log.end(overflowed ? op.overflowed : op.threw, log.lineIn(error?.stack) || Math.max(thrownAt, 0), show(error));
  }
  // Errors are left uncaught, because only then does `throw "text"` have a line.
  globalThis.addEventListener("error", (event) => {
    event.preventDefault();
    fail(event.error ?? event.message, event.lineno - rules.offset);
  });
  globalThis.addEventListener("unhandledrejection", (event) => {
    event.preventDefault();
    fail(event.reason);
  });

  // A failure in a helper that was not awaited is reported in a task of its own. The second turn comes after it.
  function endSoon() {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => port1.postMessage(0);
    port2.onmessage = () => log.end(op.returned);
    port2.postMessage(0);
  }

  globalThis.addEventListener("message", ({ data }) => {
    /** @type {() => unknown} */
    let findEntry = () => false;
    const inspected = inspect?.(log, rules, data);
    log = inspected ?? log;
    program.call(globalThis, (find) => (findEntry = find), inspected?.argument);
    const entry = findEntry();
    if (typeof entry !== "function") return log.end(op.missing);
    Promise.resolve(entry(makeAPI(rules, data, log, below, show))).then(endSoon, fail);
  }, { once: true });
}
