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
 * and sent back at its end, or when its time is up. It is copied there as text,
 * so it may use nothing outside itself.
 * @param {typeof pool} makePool
 */
function serve(makePool) {
  // A longer gap between ticks is the machine standing still, which is not the program's fault.
  const longestTick = 250;
  /** @type {ReturnType<typeof pool>} */
  let lendPython;

  /**
   * Firefox does not say why a worker's script did not parse, so this parses it again in the frame.
   * @param {string} script
   */
  function syntaxErrorIn(script) {
    /** @type {ErrorEvent | undefined} */
    let found;
    const note = (/** @type {ErrorEvent} */ event) => {
      event.preventDefault();
      if (event.lineno > 1 && !event.message.includes("global property")) found = event;
    };
    // A script that declares `undefined` is refused after parsing, before any of it is declared or run.
    // That refusal is not the student's error, though WebKit may give it one of their lines.
    const text = script.replace(/^("use strict";)?/, "$&let undefined;");
    addEventListener("error", note);
    document.head.appendChild(Object.assign(document.createElement("script"), { text })).remove();
    removeEventListener("error", note);
    return found;
  }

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
    return { worker, close };
  }

  /**
   * @param {Request} request
   * @param {MessagePort} port
   */
  function run({ python, script, offset = 0, bare, brief, op, idleMillis, maxMillis, startMillis, tooSlow }, port) {
    /** @type {Records} */
    const all = { words: [], texts: [] };
    let { worker, close } = python ? lendPython(python.source) : startWorker(script);
    // The program's clock, and what it read at the latest step and the latest call.
    let spent = 0, steppedAt = 0, calledAt = 0;
    let started = false, reusable = false, tickedAt = performance.now(), steps = 0, callingLine = 0;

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

    /**
     * @param {ErrorEvent | undefined} error
     * @param {number} linesBefore
     */
    function fail(error, linesBefore) {
      if (!error) return endWith(op.unavailable, 0, "");
      const kind = /too much recursion/.test(error.message) ? op.overflowed : op.misspelt;
      endWith(kind, Math.max(error.lineno - linesBefore, 0), error.message.replace(/^Uncaught /, ""));
    }

    // In the whole script a stray bracket pairs up with the sandbox's own, so the code is parsed again alone.
    function findSyntaxError() {
      close();
      ({ worker, close } = startWorker(bare));
      worker.onerror = (event) => {
        event.preventDefault();
        fail(event.message ? event : syntaxErrorIn(bare), 1);
      };
    }

    function tick() {
      const now = performance.now();
      spent += Math.min(now - tickedAt, longestTick);
      tickedAt = now;
      if (!started) return spent < startMillis ? port.postMessage("starting") : endWith(op.unavailable, 0, tooSlow);
      // A call made long ago is not in the loop.
      const line = spent - calledAt < idleMillis / 2 ? callingLine : 0;
      if (spent - steppedAt >= idleMillis) endWith(op.timedOut, line, "");
      else if (spent >= maxMillis) endWith(op.outlasted, line, "");
      else port.postMessage("running");
    }

    worker.onmessage = (/** @type {MessageEvent<Records | "started" | "reusable">} */ { data: records }) => {
      if (records === "reusable") return void (reusable = true);
      if (records === "started") {
        started = true;
        spent = 0;
        tickedAt = performance.now();
        return port.postMessage("running");
      }
      for (const word of records.words) all.words.push(word);
      for (const text of records.texts) all.texts.push(text);
      if (records.steps !== steps) steppedAt = spent;
      ({ steps = 0, line: callingLine = 0 } = records);
      calledAt = spent;
      if (records.last) finish();
    };
    // A worker that has started reports its own errors, except a full stack in Firefox.
    // Otherwise this one did not parse or did not load.
    worker.onerror = (event) => {
      event.preventDefault();
      if (started) fail(event, offset);
      else if (python) fail(undefined, 0);
      else findSyntaxError();
    };
    port.onmessage = ({ data: order }) => (order === "tick" ? tick() : finish());
    worker.postMessage(python ? { ...python, brief } : brief, [brief.buffer]);
    port.postMessage("starting");
  }

  addEventListener("message", ({ source, data, ports: [port] }) => {
    if (source !== parent) return;
    if (data.core) return void (lendPython = makePool(data));
    try {
      run(data, port);
    } catch {
      // A browser may refuse a worker by throwing, and not by an event.
      port.postMessage({ words: Int32Array.of(data.op.unavailable, 0, 0, 0), texts: [""] });
    }
  });
}
