// Runs a student's JavaScript in a worker inside a sandboxed frame.
import { frameDocument } from "../sandbox/frame.js";
import { OP } from "../sandbox/protocol.js";
import { workerScript } from "../sandbox/worker.js";

// How long a frame or worker may take to start, and a frame to answer a tick.
const START_MS = 10_000;
const ANSWER_MS = 6000;
const TICK_MS = 100;
const WAIT_MS = 50;

/** @type {{element: HTMLIFrameElement, loaded: Promise<unknown>} | undefined} */
let frame;

function openFrame() {
  const element = document.createElement("iframe");
  element.setAttribute("sandbox", "allow-scripts");
  element.hidden = true;
  element.title = "Sandbox for your code";
  element.srcdoc = frameDocument();
  const loaded = new Promise((resolve) => element.addEventListener("load", resolve));
  // Outside the body, which the app may replace.
  document.documentElement.append(element);
  return { element, loaded };
}

/**
 * Starts a program. The result's `records` appear when it ends: their words as
 * bytes, and their texts joined by NUL.
 * @param {string} source
 * @param {Uint8Array<ArrayBuffer>} brief
 * @param {{entry: string, random: string, maxSteps: number, maxOutput: number, idleMillis: number, maxMillis: number}} limits
 */
export function run(source, brief, { idleMillis, maxMillis, ...rules }) {
  const mine = (frame ??= openFrame());
  const { port1: port, port2 } = new MessageChannel();
  let timer = setTimeout(abandon, START_MS, OP.unavailable);
  /** @type {((value?: unknown) => void) | undefined} */
  let wake;

  const running = {
    /** @type {{words: Uint8Array, texts: string} | undefined} */
    records: undefined,
    /**
     * Calls back once, at the end or after a moment.
     * @param {() => void} callback
     */
    wait(callback) {
      new Promise((resolve) => setTimeout((wake = resolve), WAIT_MS)).then(() => callback());
    },
    stop() {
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

  /**
   * Gives up on a frame that does not answer: code that fills the memory takes it down.
   * @param {number} kind
   */
  function abandon(kind) {
    mine.element.remove();
    if (frame === mine) frame = undefined;
    finish({ words: Int32Array.of(kind, 0, 0, 0), texts: [""] });
  }

  // The ticks come from here because browsers slow down the timers of hidden frames.
  // Each waits for the answer to the last, so a frame that gets no turn is charged no time.
  port.onmessage = ({ data }) => {
    if (data !== "running") return finish(data);
    clearTimeout(timer);
    timer = setTimeout(() => {
      port.postMessage("tick");
      timer = setTimeout(abandon, ANSWER_MS, OP.silent);
    }, TICK_MS);
  };
  mine.loaded.then(() => {
    const request = { ...workerScript(source, { ...rules, op: OP }), brief: new Int32Array(brief.buffer), op: OP, idleMillis, maxMillis };
    mine.element.contentWindow?.postMessage(request, "*", [port2, brief.buffer]);
  });
  return running;
}
