// The page's API, window.clew. It exists before Go starts, so calls wait for the first maze.
// It is part of the loader, so other glue reaches it as clewGlue.api and cannot import it.
import { methods, plainArguments } from "../methods.js";
import { hideLoading } from "../splash.js";

/** @typedef {(name: string, args: unknown[], resolve: (value: unknown) => void, reject: (message: string) => void) => void} Call */

/** @type {Call} */
let callGo;
/** @type {(state: unknown) => void} */
let settleReady;
/** @type {Error | undefined} */
let failure;
/** The reject function of every promise still open. @type {Set<(error: Error) => void>} */
const pending = new Set();
let listened = false;

class Api extends EventTarget {
  ready = new Promise((resolve, reject) => {
    settleReady = resolve;
    pending.add(reject);
  });

  /** @type {EventTarget["addEventListener"]} */
  addEventListener(type, listener, options) {
    listened = true;
    super.addEventListener(type, listener, options);
  }
}

export const clew = new Api();
// The page shows a failure itself, so nobody has to be listening for one.
clew.ready.catch(() => {});
for (const name of methods) {
  Object.assign(clew, { [name]: (/** @type {unknown[]} */ ...args) => invoke(name, args) });
}

/**
 * Runs one method of the API.
 * @param {string} name
 * @param {unknown[]} args
 */
export async function invoke(name, args) {
  const plain = plainArguments(name, args);
  await clew.ready;
  if (failure) throw failure;
  let forget = () => {};
  return new Promise((resolve, reject) => {
    pending.add(reject);
    forget = () => pending.delete(reject);
    callGo(name, plain, resolve, (message) => reject(new Error(message)));
  }).finally(() => forget());
}

/** Resolves when everything that was asked so far is done, and no jump is under way. */
export async function idle() {
  await invoke("idle", []);
}

/**
 * Go hands over the function that runs a method.
 * @param {Call} call
 */
export function connect(call) {
  callGo = call;
}

/**
 * Go says that the first maze is on screen.
 * @param {unknown} state
 */
export function shown(state) {
  hideLoading();
  settleReady(state);
}

export function wantsEvents() {
  return listened;
}

/**
 * Listeners run after Go has returned, so that they never interrupt a frame.
 * @param {"step" | "done" | "result"} type
 * @param {unknown} detail
 */
export function emit(type, detail) {
  queueMicrotask(() => clew.dispatchEvent(new CustomEvent(type, { detail })));
}

/**
 * Rejects every promise, open or yet to be asked for.
 * @param {string} message
 */
export function fail(message) {
  failure = new Error(message);
  for (const reject of pending) reject(failure);
}
