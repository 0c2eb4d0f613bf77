/** @import { Program, Rules } from "../sandbox/protocol.js" */
import { pythonInspector } from "../debugger/python.js";
import { chance } from "../sandbox/chance.js";
import { recorder } from "../sandbox/recorder.js";
import clew from "./clew.py";
import importer from "./importer.py";
import meter from "./meter.py";
import runner from "./runner.py";

/**
 * @typedef {object} Image What an interpreter starts from.
 * @property {WebAssembly.Module} module
 * @property {Uint8Array<ArrayBuffer>} library The standard library, as a zip.
 * @property {Uint8Array} [snapshot] The memory of an interpreter that has run no student's code. Without it, the worker makes one.
 */

/** @typedef {{program: Program, rules: Rules, task: Int32Array}} Job */

/** @param {string} pyodide Its script, which declares clewPyodide. */
export function workerScript(pyodide) {
  const sources = JSON.stringify({ runner, modules: { clew, importer, meter } });
  return `(${work})(() => {${pyodide}\nreturn clewPyodide}, ${recorder}, ${chance}, ${sources}, ${pythonInspector});`;
}

/**
 * Runs in the worker, which is sent an image, or why there is none, and any number of jobs.
 * It is copied there as text, so it may use nothing outside itself.
 * @param {() => typeof import("./pyodide.js")} loadScript
 * @param {typeof recorder} makeRecorder
 * @param {typeof chance} makeChance
 * @param {{runner: string, modules: Record<string, string>}} sources
 * @param {import("../debugger/python.js").Inspect} inspect
 */
function work(loadScript, makeRecorder, makeChance, sources, inspect) {
  const maxMemory = 512 << 20, pageBytes = 1 << 16;
  // Calls that pass through C use the browser's stack, whose room varies as the browser compiles. They use this one too, which must be full first.
  const stackBytes = 200_000;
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
  // Python then raises MemoryError, long before the browser would end the frame, or the page.
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (/** @type {number} */ pages) {
    if (this.buffer.byteLength + pages * pageBytes > maxMemory) throw new RangeError("The memory is full.");
    return grow.call(this, pages);
  };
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
    // The files are not part of the snapshot, but the modules made from them are.
    for (const [name, text] of Object.entries(sources.modules)) python.FS.writeFile(`${name}.py`, text);
    python.runPython(sources.runner, { filename: "<clew>" });
    const snapshot = python.makeMemorySnapshot();
    send({ snapshot }, [snapshot.buffer]);
  }

  /** @param {Image} image */
  async function restore(image) {
    const python = await start(image);
    python.runPython("importer.install()");
    const c = python._module;
    c._PyUnstable_ThreadState_SetStackProtection(c._PyThreadState_Get(), c._emscripten_stack_get_current() - stackBytes, stackBytes);
    return { python, chance: makeChance() };
  }

  /** @type {(run: Promise<any>) => void} */
  let started;
  /** @type {Promise<any>} */
  const ready = new Promise((resolve) => (started = resolve));
  ready.catch(() => {});

  /** @param {Job} job */
  async function perform({ program, rules, task }) {
    const { op } = rules;
    let python, chance;
    // Python finds the loop that hangs itself.
    let log = makeRecorder(rules, send, () => 0);
    try {
      ({ python, chance } = await ready);
    } catch (error) {
      return log.end(op.unavailable, 0, `Python could not start in this browser, which may be too old or short of memory (${error})`);
    }
    const inspected = rules.stepRange ? inspect(log, rules, task, python) : undefined;
    log = inspected ?? log;
    chance.begin(rules.random);
    const host = {
      text: log.text,
      end: log.end,
      /** @type {(kind: number, line: number, a: number, b: number, cells: string) => void} */
      write: (kind, line, a, b, cells) => log.write(kind, line, a, b, cells ? cells.split(",").map(Number) : []),
      sleep: (/** @type {number} */ seconds) => void (chance.elapsed += 1000 * seconds),
    };
    send("started");
    try {
      const ending = python.globals.get("run")(JSON.stringify([program, rules]), task, host, inspected?.argument);
      const [name, at, message] = /** @type {[keyof op, number, string]} */ (ending.toJs());
      ending.destroy();
      if (!inspected && !log.hasEnded() && !message.startsWith("MemoryError")) send("reusable");
      log.end(op[name], at, message);
    } catch (error) {
      // The interpreter is lost, and the line with it. Recursion through C, as in map or functools.cache, fills the browser's own stack.
      const { message = String(error) } = Object(error);
      if (/call stack|too much recursion/i.test(message)) log.end(op.overflowed);
      else log.end(op.threw, 0, `Python itself was stopped: ${message.trim().split("\n").pop()}`);
    }
  }

  globalThis.onmessage = (/** @type {MessageEvent<Job | Image | {failure: string}>} */ { data }) => {
    if ("program" in data) perform(data);
    else if ("failure" in data) started(Promise.reject(data.failure));
    else if (data.snapshot) started(restore(data));
    else makeSnapshot(data).catch((error) => send({ failure: String(error) }));
  };
}
