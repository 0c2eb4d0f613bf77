// One iframe that runs Clew, and the calls that are waiting for its answers.
import { messageVersion, replyOrigin } from "../methods.js";

/** How long a frame that has loaded may stay silent before it is taken not to be Clew. */
const patience = 10_000;
const tallest = 4000;

/**
 * @typedef {object} Listener
 * @property {(height: number, least: number) => void} resize
 * @property {() => void} leave The frame had no use for a clicker's key.
 * @property {(type: string, state: unknown) => void} event
 */

export class Frame {
  iframe = document.createElement("iframe");
  /** @type {Map<number, {resolve: (result: any) => void, reject: (error: Error) => void}>} */
  #calls = new Map();
  /** Calls made before the frame said hello. @type {object[]} */
  #unsent = [];
  #lastId = 0;
  #origin = "";
  /** @type {Error | undefined} */
  #failure;
  #closed = new AbortController();
  #listener;

  /**
   * @param {URL} address
   * @param {Listener} listener
   */
  constructor(address, listener) {
    this.#listener = listener;
    // Set before the frame is in the page, so that it adds no history entry.
    this.iframe.src = address.href;
    this.iframe.allow = "clipboard-write; fullscreen";
    this.iframe.addEventListener("load", () => {
      setTimeout(() => this.#origin || this.#fail(`Clew did not load from ${address.href.split("#")[0]}.`), patience);
    });
    addEventListener("message", (event) => this.#receive(event), { signal: this.#closed.signal });
  }

  /**
   * @param {string} method
   * @param {unknown[]} [args]
   * @returns {Promise<any>}
   */
  call(method, args = []) {
    return new Promise((resolve, reject) => {
      if (this.#failure) throw this.#failure;
      const message = { clew: messageVersion, id: ++this.#lastId, method, args };
      this.#send(structuredClone(message));
      this.#calls.set(message.id, { resolve, reject });
    });
  }

  /** Whether any call has yet to be answered. */
  get isBusy() {
    return this.#calls.size > 0;
  }

  close() {
    this.#closed.abort();
    this.iframe.remove();
    this.#fail(this.#failure?.message ?? "The maze was taken out of the page.");
  }

  /** @param {object} message */
  #send(message) {
    if (this.#origin) this.iframe.contentWindow?.postMessage(message, this.#origin);
    else this.#unsent.push(message);
  }

  /** @param {string} message */
  #fail(message) {
    this.#failure = new Error(message);
    for (const call of this.#calls.values()) call.reject(this.#failure);
    this.#calls.clear();
    this.#unsent = [];
  }

  /** @param {MessageEvent} event */
  #receive({ source, origin, data }) {
    if (!source || source !== this.iframe.contentWindow) return;
    if (data?.subject === "lti.frameResize" && data.height > 0) {
      this.#listener.resize(Math.min(data.height, tallest), Math.min(data.least ?? data.height, tallest));
    }
    if (data?.clew !== messageVersion) return;

    if (data.event === "hello") this.#greet(origin);
    else if (data.event === "leave") this.#listener.leave();
    else if (data.event) this.#listener.event(data.event, data.state ?? data.result);
    const call = this.#calls.get(data.id);
    this.#calls.delete(data.id);
    if ("error" in data) call?.reject(new Error(data.error));
    else call?.resolve(data.result);
  }

  /** @param {string} origin */
  #greet(origin) {
    if (this.#origin) this.#fail("The maze was reloaded.");
    this.#failure = undefined;
    this.#origin = replyOrigin(origin);
    this.#send({ clew: messageVersion, method: "listen" });
    for (const message of this.#unsent.splice(0)) this.#send(message);
  }
}
