// Runs a student's code in a worker inside a sandboxed frame.
/** @import { Program, Rules } from "../sandbox/protocol.js" */
import { frameDocument } from "../sandbox/frame.js";
import { OP } from "../sandbox/protocol.js";
import { inlineRuns } from "../scripts.js";
import { load } from "./lazy.js";

// How long a frame may be silent: while a program starts, and once it runs.
const START_MS = 120_000;
const ANSWER_MS = 6000;
const TICK_MS = 100;
const WAIT_MS = 50;

/** Each language has its own. @type {Record<string, ReturnType<typeof openFrame> | undefined>} */
const frames = {};

/** @param {{pool: typeof import("../python/pool.js").pool, runtime: unknown}} [python] */
function openFrame(python) {
  const element = document.createElement("iframe");
  element.setAttribute("sandbox", "allow-scripts");
  element.hidden = true;
  element.title = "Sandbox for your code";
  element.srcdoc = frameDocument(python?.pool);
  const loaded = new Promise((resolve) => element.addEventListener("load", resolve));
  if (python) loaded.then(() => element.contentWindow?.postMessage(python.runtime, "*"));
  // Outside the body, which the app may replace.
  document.documentElement.append(element);
  return { element, loaded };
}

/**
 * Starts a program. The result's `records` appear when it ends: their words as
 * bytes, and their texts joined by NUL.
 * @param {Program} program
 * @param {Uint8Array<ArrayBuffer>} task
 * @param {Omit<Rules, "op"> & {language: string, maxMillis: number}} limits
 */
export function run(program, task, { language, maxMillis, ...rules }) {
  const isPython = language === "python";
  const stopped = new AbortController();
  const { port1: port, port2 } = new MessageChannel();
  /** @type {ReturnType<typeof openFrame> | undefined} */
  let mine;
  let timer = 0;
  /** @type {((value?: unknown) => void) | undefined} */
  let wake;

  const running = {
    /** @type {{words: Uint8Array, texts: string} | undefined} */
    records: undefined,
    /** Whether the program is waiting for Python, and the share that has come if that is being downloaded. */
    waiting: isPython,
    share: -1,
    /** Resolves at the end, or after a moment. */
    news: () => new Promise((resolve) => setTimeout((wake = resolve), WAIT_MS)),
    stop() {
      stopped.abort();
      clearTimeout(timer);
      port.postMessage("stop");
      port.close();
    },
  };

  /** @param {{words: Int32Array, texts: string[]}} records */
  function finish({ words, texts }) {
    clearTimeout(timer);
    running.records = { words: new Uint8Array(words.buffer), texts: texts.map((text) => text.replaceAll("\0", "")).join("\0") };
    wake?.();
  }

  /** @type {(kind: number, line: number, why: string) => void} */
  const endUnrun = (kind, line, why) => finish({ words: Int32Array.of(kind, line, 0, 0), texts: [why] });

  /**
   * Gives up on a frame that does not answer: code that fills the memory takes it down.
   * @param {number} kind
   */
  function abandon(kind) {
    mine?.element.remove();
    if (frames[language] === mine) frames[language] = undefined;
    endUnrun(kind, 0, "");
  }

  /**
   * Counts the wait in short timers, so that a page that stands still is not taken for a silent frame.
   * @param {number} milliseconds
   * @param {() => void} giveUp
   */
  function awaitAnswer(milliseconds, giveUp) {
    if (milliseconds <= 0) giveUp();
    else timer = setTimeout(awaitAnswer, TICK_MS, milliseconds - TICK_MS, giveUp);
  }

  const awaitStart = () => awaitAnswer(START_MS, () => abandon(OP.late));

  // The ticks come from here because browsers slow down the timers of hidden frames.
  // Each waits for the answer to the last, so a frame that gets no turn is charged no time.
  port.onmessage = ({ data }) => {
    if (typeof data !== "string") return finish(data);
    const starting = data === "starting";
    running.waiting = isPython && starting;
    clearTimeout(timer);
    timer = setTimeout(() => {
      port.postMessage("tick");
      if (starting) awaitStart();
      else awaitAnswer(ANSWER_MS, () => abandon(OP.silent));
    }, TICK_MS);
  };

  async function fetchPython() {
    /** @type {typeof import("../python/main.js")} */
    const { pool, runtime } = await load("python").catch(() => {
      throw new Error("Python could not be downloaded. Check your connection, and run again");
    });
    stopped.signal.throwIfAborted();
    return { pool, runtime: await runtime(stopped.signal, (share) => (running.share = share < 1 ? share : -1)) };
  }

  async function writeScript() {
    /** @type {typeof import("../javascript/main.js")} */
    const { prepare } = await load("javascript").catch(() => {
      throw new Error("The part of Clew that runs JavaScript could not be downloaded. Check your connection, and run again");
    });
    return prepare(program, rules.entry, Boolean(rules.stepRange));
  }

  async function begin() {
    // A frame inherits the page's policy. So a blocked one is known at once, and never guessed from its silence.
    if (!frames[language] && !inlineRuns()) return abandon(OP.unavailable);
    const python = isPython && !frames.python ? await fetchPython() : undefined;
    const code = isPython ? { python: program } : await writeScript();
    if (stopped.signal.aborted) return;
    if ("fault" in code) return endUnrun(OP.misspelt, code.line, code.fault);
    mine = frames[language] ??= openFrame(python);
    awaitStart();
    await mine.loaded;
    const request = { ...code, rules: { ...rules, op: OP }, task: new Int32Array(task.buffer), maxMillis, startMillis: START_MS };
    mine.element.contentWindow?.postMessage(request, "*", [port2, task.buffer]);
  }
  begin().catch((error) => endUnrun(OP.unavailable, 0, error.message));
  return running;
}
