/** @import { Records, Request } from "./protocol.js" */
/** @import { pool } from "../python/pool.js" */

// The sandbox attribute takes away the page and its storage. Only this policy
// takes away the network, and a blob worker inherits it.
const POLICY = "default-src 'none'; worker-src blob:; script-src 'unsafe-inline'";

/**
 * Returns the document of a sandbox frame.
 * @param {typeof pool} [makePool] For a frame that runs Python. Only that one may compile WebAssembly.
 */
export function frameDocument(makePool) {
  const policy = makePool ? `${POLICY} 'wasm-unsafe-eval'` : POLICY;
  return `<!doctype html><meta http-equiv="Content-Security-Policy" content="${policy}"><script>(${serve})(${makePool})</script>`;
}

/**
 * Runs in the frame: one worker for each request, whose records are gathered
 * and sent back at its end, or when the backstop rings. It is copied there as text,
 * so it may use nothing outside itself.
 * @param {typeof pool} makePool
 */
function serve(makePool) {
  // A longer gap between ticks is the machine standing still, which is not the program's fault.
  const longestTick = 250;
  /** @type {ReturnType<typeof pool>} */
  let lendPython;
  /** A worker that has run nothing yet, for the next maze of the same program. @type {ReturnType<typeof startWorker> | undefined} */
  let spare;

  /** @param {string} script */
  function startWorker(script) {
    const url = URL.createObjectURL(new Blob([script], { type: "text/javascript;charset=utf-8" }));
    const worker = new Worker(url);
    /** @type {(reusable?: boolean) => void} */
    const close = () => {
      worker.onmessage = worker.onerror = null;
      worker.terminate();
      URL.revokeObjectURL(url);
    };
    return { script, worker, close };
  }

  /**
   * Every run has a worker of its own, so none can leave anything behind for another.
   * @param {string} script
   */
  function takeWorker(script) {
    const ready = spare;
    spare = undefined;
    if (ready?.script === script) return ready;
    ready?.close();
    return startWorker(script);
  }

  /**
   * @param {Request} request
   * @param {MessagePort} port
   */
  function run({ python, script, offset, rules, task, maxMillis, startMillis }, port) {
    const { op } = rules;
    /** @type {Records} */
    const all = { words: [], texts: [] };
    const { worker, close } = python ? lendPython(JSON.stringify(python)) : takeWorker(script);
    let spent = 0, started = false, reusable = false, tickedAt = performance.now();

    function finish() {
      close(reusable);
      port.onmessage = null;
      port.postMessage({ words: Int32Array.from(all.words), texts: all.texts });
    }

    /**
     * @param {number} kind
     * @param {number} line
     * @param {string} message
     */
    function endWith(kind, line, message) {
      all.words.push(kind, line, all.texts.push(message) - 1, 0);
      finish();
    }

    function tick() {
      const now = performance.now();
      spent += Math.min(now - tickedAt, longestTick);
      tickedAt = now;
      if (started) return spent < maxMillis ? port.postMessage("running") : endWith(op.outlasted, 0, "");
      return spent < startMillis ? port.postMessage("starting") : endWith(op.late, 0, "");
    }

    worker.onmessage = (/** @type {MessageEvent<Records | "started" | "reusable">} */ { data: records }) => {
      if (records === "reusable") return void (reusable = true);
      if (records === "started") {
        started = true;
        if (!python && !rules.stepRange) spare ??= startWorker(script);
        spent = 0;
        tickedAt = performance.now();
        return port.postMessage("running");
      }
      for (const word of records.words) all.words.push(word);
      for (const text of records.texts) all.texts.push(text);
      if (records.last) finish();
    };
    // A worker reports its own errors, unless it did not load, the browser could not parse it, or Firefox's stack is full.
    worker.onerror = (event) => {
      event.preventDefault();
      if (python || !event.message) return endWith(started ? op.silent : op.unavailable, 0, "");
      const line = Math.max(event.lineno - offset, 0);
      if (/too much recursion/.test(event.message)) endWith(op.overflowed, line, "");
      else endWith(op.misspelt, line, event.message.replace(/^Uncaught /, ""));
    };
    port.onmessage = ({ data: order }) => (order === "tick" ? tick() : finish());
    worker.postMessage({ program: python, rules, task }, [task.buffer]);
    port.postMessage("starting");
  }

  addEventListener("message", ({ source, data, ports: [port] }) => {
    if (source !== parent) return;
    if (data.core) return void (lendPython = makePool(data));
    try {
      run(data, port);
    } catch {
      // A browser may refuse a worker by throwing, and not by an event.
      port.postMessage({ words: Int32Array.of(data.rules.op.unavailable, 0, 0, 0), texts: [""] });
    }
  });
}
