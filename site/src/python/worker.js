/** @import { Rules } from "../sandbox/protocol.js" */
import { recorder } from "../sandbox/recorder.js";
import { pythonInspector } from "../debugger/python.js";
import runner from "./runner.py";

/**
 * @typedef {object} Image What an interpreter starts from.
 * @property {WebAssembly.Module} module
 * @property {Uint8Array<ArrayBuffer>} library The standard library, as a zip.
 * @property {Uint8Array} [snapshot] The memory of an interpreter that has run no student's code. Without it, the worker makes one.
 */

/** @typedef {{source: string, rules: Omit<Rules, "offset">, brief: Int32Array}} Job */

/** @param {string} pyodide Its script, which declares clewPyodide. */
export function workerScript(pyodide) {
  return `(${work})(() => {${pyodide}\nreturn clewPyodide}, ${recorder}, ${JSON.stringify(runner)}, ${pythonInspector});`;
}

/**
 * Runs in the worker, which is sent an image, or why there is none, and any number of jobs.
 * It is copied there as text, so it may use nothing outside itself.
 * @param {() => typeof import("./pyodide.js")} loadScript
 * @param {typeof recorder} makeRecorder
 * @param {string} runnerSource
 * @param {import("../debugger/python.js").Inspect} inspect
 */
function work(loadScript, makeRecorder, runnerSource, inspect) {
  const pulseMillis = 100;
  const SIGINT = 2;
  const send = /** @type {(message: unknown, transfer?: Transferable[]) => void} */ (globalThis.postMessage.bind(globalThis));

  // The frame's policy is what blocks the network. Pyodide also refuses a worker whose importScripts works.
  for (const name of ["Worker", "XMLHttpRequest", "WebSocket", "EventSource", "importScripts"]) {
    Object.defineProperty(globalThis, name, {
      value: function () {
        throw new Error(`${name} is not available: your code can reach only the maze.`);
      },
    });
  }
  // Pyodide logs what the verdict will say.
  console.error = console.warn = () => {};
  globalThis.addEventListener("unhandledrejection", (event) => event.preventDefault());
  const { loadPyodide, createPyodideModule, info } = loadScript();

  /**
   * @param {Image} image
   * @returns {Promise<any>}
   */
  function start({ module, library, snapshot }) {
    return new Promise((resolve, reject) => {
      // Pyodide asks for its two files, and would wait for ever if the first did not start.
      globalThis.fetch = async (address) => new Response(String(address).endsWith(".zip") ? library : null);
      WebAssembly.instantiateStreaming = async (_, imports) => {
        const instance = WebAssembly.instantiate(module, imports);
        instance.catch(reject);
        return { module, instance: await instance };
      };
      loadPyodide(/** @type {any} */ ({
        createPyodideModule,
        indexURL: "file:///",
        lockFileContents: { info, packages: {} },
        jsglobals: Object.create(null),
        // Otherwise a set of strings has another order on each visit.
        env: { PYTHONHASHSEED: "0" },
        stdout() {},
        stderr() {},
        _makeSnapshot: !snapshot,
        _loadSnapshot: snapshot,
      })).then(resolve, reject);
    });
  }

  /** @param {Image} image */
  async function makeSnapshot(image) {
    const python = await start(image);
    python.runPython(runnerSource, { filename: "<clew>" });
    const snapshot = python.makeMemorySnapshot();
    send({ snapshot }, [snapshot.buffer]);
  }

  /** @param {Image} image */
  async function restore(image) {
    const python = await start(image);
    python.globals.get("close_bridge")();
    // Python looks here for a signal as it runs. Shared memory, the usual way, needs headers that a static host lacks.
    let signalledAt = 0;
    python.setInterruptBuffer({
      get 0() {
        if (!running || Date.now() - signalledAt < pulseMillis) return 0;
        signalledAt = Date.now();
        return SIGINT;
      },
      set 0(_) {},
    });
    return python;
  }

  /** Set once Python has its handler for the signal. */
  let running = false;
  /** @type {(run: Promise<any>) => void} */
  let started;
  /** @type {Promise<any>} */
  const ready = new Promise((resolve) => (started = resolve));
  ready.catch(() => {});

  /** @param {Job} job */
  async function perform({ source, rules, brief }) {
    const { op } = rules;
    let line = 0, python;
    let log = makeRecorder({ ...rules, offset: 0 }, () => line);
    try {
      python = await ready;
    } catch (error) {
      return log.end(op.unavailable, 0, `Python could not start in this browser, which may be too old or short of memory (${error})`);
    }
    const inspected = rules.inspect ? inspect(log, rules, brief, python) : undefined;
    log = inspected ?? log;
    const host = {
      op,
      maxOutput: rules.maxOutput,
      text: log.text,
      /** @type {(at: number, kind: number, a: number, b: number, cells: string) => void} */
      write(at, kind, a, b, cells) {
        line = at;
        log.write(kind, a, b, cells ? cells.split(",").map(Number) : []);
      },
      pulse(/** @type {number} */ at) {
        running = true;
        line = at;
        if (line) log.pulse();
      },
    };
    send("started");
    try {
      const ending = python.globals.get("run")(source, rules.entry, brief, rules.random, host, inspected?.argument);
      running = false;
      const [name, at, message] = /** @type {[keyof op, number, string]} */ (ending.toJs());
      ending.destroy();
      if (!inspected && !message.startsWith("MemoryError")) send("reusable");
      log.end(op[name], at, message);
    } catch (error) {
      // The interpreter is lost, and the line with it. Recursion through C, as in map or functools.cache, fills the browser's own stack.
      const { message = String(error) } = Object(error);
      if (/call stack|too much recursion/i.test(message)) log.end(op.overflowed);
      else log.end(op.threw, 0, `Python itself was stopped: ${message.trim().split("\n").pop()}`);
    }
  }

  globalThis.onmessage = (/** @type {MessageEvent<Job | Image | {failure: string}>} */ { data }) => {
    if ("source" in data) perform(data);
    else if ("failure" in data) started(Promise.reject(data.failure));
    else if (data.snapshot) started(restore(data));
    else makeSnapshot(data).catch((error) => send({ failure: String(error) }));
  };
}
