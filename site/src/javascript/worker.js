/** @import { Rules } from "../sandbox/protocol.js" */
/** @import { Place } from "./counting.js" */
/** @import { File } from "./loader.js" */
/** @import { Rewritten } from "./main.js" */
import { chance } from "../sandbox/chance.js";
import { recorder } from "../sandbox/recorder.js";
import { api } from "./api.js";
import { countBuiltIns } from "./builtins.js";
import { load } from "./loader.js";
import { meter } from "./meter.js";
import { show } from "./show.js";
import { hurryTimers } from "./timers.js";
import { tracer } from "./trace.js";

const PARTS = { api, chance, countBuiltIns, hurryTimers, load, meter, recorder, show, tracer };

// The sandbox keeps these as they were, whatever a student assigns to their names.
const BUILT_INS = "Array, ArrayBuffer, BigInt, Date, Error, Int32Array, JSON, Map, Math, MessageChannel, Number, Object, Promise, RangeError, Reflect, " +
  "Set, String, Symbol, SyntaxError, TypeError, Uint8Array";

/**
 * Returns a worker's script. Each file is the body of a function at its tail, so that a student's `class Map` or `function close` is theirs alone.
 * @param {Rewritten[]} files The program's own source is the last.
 * @param {string} prefix The meter's name, which begins the others that the files were given.
 * @param {Place[]} places
 * @param {string} inspect The text of what watches the debugger's second run.
 */
export function workerScript(files, prefix, places, inspect) {
  const parts = Object.entries(PARTS).map(([name, part]) => `${name}: ${part}`);
  let script = `((files, {${BUILT_INS}} = globalThis) => (${work})({${parts}}, files, ${JSON.stringify(places)}, ${inspect}))([`;
  let offset = 0;
  for (const { text, prelude, hasImports, ...facts } of files) {
    const scope = hasImports ? `with (${prefix}l.imported)` : "";
    script += `{...${JSON.stringify(facts)}, open(${prefix}l, module, exports, require) {${scope} return function (${prefix}, ${prefix}s) {${prelude}`;
    offset = script.split(/\r\n|[\n\r\u2028\u2029]/).length;
    script += `\n${text}\n}}, offset: ${offset}},`;
  }
  return { script: `${script}]);`, offset };
}

/**
 * Runs in the worker, which is sent one job. It is copied there as text, so it may use nothing outside itself.
 * @param {typeof PARTS} parts
 * @param {(File & {offset: number})[]} files
 * @param {Place[]} places
 * @param {(plain: ReturnType<typeof recorder>, rules: Rules, task: Int32Array, uncounted: (act: () => void) => void) => typeof plain & {argument: unknown}} [inspect]
 */
function work(parts, files, places, inspect) {
  // What a random number, a line of output or a question to the maze counts as.
  const callCost = 200;
  const { show } = parts;
  const send = globalThis.postMessage.bind(globalThis);
  const trace = parts.tracer(files);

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

  const inHelper = (/** @type {Place | undefined} */ place) => (place?.file ? ` (in ${place.file}, line ${place.line})` : "");
  const ownLine = (/** @type {Place | undefined} */ place) => (place && !place.file ? place.line : trace.callingLine());

  /** @param {{rules: Rules, task: Int32Array}} job */
  function perform({ rules, task }) {
    const { op } = rules;
    const meter = parts.meter(rules, places, stop);
    const pay = () => meter.spend(callCost);
    const plain = parts.recorder(rules, send, () => ownLine(meter.hangingLoop()));
    const inspected = inspect?.(plain, rules, task, meter.uncounted);
    const log = inspected ?? plain;
    const stopped = new Error("The run has been stopped.");

    /** @type {typeof log.end} */
    const end = (...ending) => meter.uncounted(() => log.end(...ending));

    /**
     * @param {number} kind
     * @param {Place} [place]
     * @returns {never}
     */
    function stop(kind, place) {
      if (log.hasEnded()) throw stopped;
      meter.uncounted(() => {
        if (kind === op.overflowed) log.end(kind, trace.callerLine(), "too deep");
        else log.end(kind, ownLine(place), inHelper(place));
      });
      throw stopped;
    }

    /**
     * @param {any} error
     * @param {number} [thrownAt]
     */
    function fail(error, thrownAt = 0) {
      meter.uncounted(() => {
        const overflowed = error instanceof Error && /call stack size|too much recursion/i.test(error.message);
        // The browser may quote what was added to the code.
        const message = show(error).replace(/\$clew[\w$]*\.\w+(\(\.\.\.\))?/g, "(intermediate value)") + inHelper(trace.placeIn(error?.stack));
        log.end(overflowed ? op.overflowed : op.threw, trace.lineIn(error?.stack) || Math.max(thrownAt, 0), overflowed ? "" : message);
      });
    }
    // Errors are left uncaught, because only then does `throw "text"` have a line.
    globalThis.addEventListener("error", (event) => {
      event.preventDefault();
      fail(event.error ?? event.message, event.lineno - trace.offset);
    });
    globalThis.addEventListener("unhandledrejection", (event) => {
      event.preventDefault();
      fail(event.reason);
    });

    let printed = 0;
    for (const level of /** @type {const} */ (["log", "info", "warn", "error", "debug", "table", "dir"])) {
      console[level] = (/** @type {unknown[]} */ ...given) => {
        pay();
        // One line past the cap tells Go that there was more.
        if (printed++ <= rules.maxOutput) log.write(op.log, trace.callingLine(), log.text(given.map(show).join(" ")));
      };
    }

    const chance = parts.chance(pay);
    chance.begin(rules.random);
    const stopTimers = parts.hurryTimers(chance, meter.spend);
    const { maze, takeAnswer } = parts.api(rules, task, log, { pay, isRecursing: meter.isRecursing, line: trace.callingLine, below: chance.below, show });
    parts.countBuiltIns(meter);

    /** @param {unknown} answer */
    function finish(answer) {
      stopTimers();
      takeAnswer(answer, meter.returnLine());
      // A failure in a helper that was not awaited is reported in a task of its own. The second turn comes after it.
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => port1.postMessage(0);
      port2.onmessage = () => end(op.returned);
      port2.postMessage(0);
    }

    send("started");
    log.write(op.recursion, 0, 0);
    const entry = parts.load(files, [meter, inspected?.argument], rules.entry);
    if (typeof entry !== "function") return end(op.missing);
    Promise.resolve(entry(maze)).then(finish).catch(fail);
  }

  globalThis.addEventListener("message", ({ data }) => perform(data), { once: true });
}
