// embed.js: defines <clew-maze>, which shows Clew in an iframe inside its shadow tree.
//
//   <script src="https://example.edu/clew/embed.js" defer></script>
//   <clew-maze gen="kruskal" size="20x10" ui="player"></clew-maze>
import { clickerKeys, passOn } from "../deck.js";
import { methods, plainArguments } from "../methods.js";
import { Box } from "./box.js";
import { Frame } from "./frame.js";

const script = document.currentScript;
const home = script instanceof HTMLScriptElement && script.src ? script.src : document.baseURI;

/** The attributes of any element, and this one's own. Every other plain word is a setting. */
const notSettings = new Set(
  `src id class style title hidden lang dir role slot part tabindex inert translate draggable is
   accesskey autofocus contenteditable spellcheck popover nonce name markdown loading`.split(/\s+/),
);

/** @param {string} name */
function isSetting(name) {
  return /^[a-z]+$/.test(name) && !name.startsWith("on") && !notSettings.has(name);
}

/** These may bring other controls than a poster has kept room for. */
const layoutCalls = ["load", "set", "open"];

/** A maze starts within `near` of the screen. It rests once it has been beyond `far`, and unused, for some milliseconds. */
const near = "300px", far = "600px", restDelay = 1500;

/**
 * @param {string} margin
 * @param {(isWithin: boolean) => unknown} changed
 */
function watchDistance(margin, changed) {
  // rootMargin does not reach into a part of the page that scrolls by itself. Given both, a browser would add them up.
  const option = "scrollMargin" in IntersectionObserver.prototype ? "scrollMargin" : "rootMargin";
  return new IntersectionObserver((entries) => changed(entries[entries.length - 1].isIntersecting), { [option]: margin });
}

class ClewMaze extends HTMLElement {
  #box = new Box(this, () => this.#wake());
  /** @type {Frame | undefined} */
  #frame;
  /** The first state, once the maze has been started. @type {Promise<unknown> | undefined} */
  #ready;
  /** The state in which the maze was closed, until it is back. @type {{link: string, playing: boolean} | undefined} */
  #left;
  /** Settles when it is back. @type {Promise<unknown> | undefined} */
  #back;
  #failed = false;
  #isFar = false;
  #restTimer = 0;
  #callsMade = 0;
  #changes = new MutationObserver((records) => this.#follow(records));
  #nearness = watchDistance(near, (isWithin) => isWithin && this.isConnected && !this.#waitsForClick && this.#wake());
  #farness = watchDistance(far, (isWithin) => {
    this.#isFar = !isWithin;
    this.#restSoon();
  });

  connectedCallback() {
    this.#changes.observe(this, { attributes: true, childList: true });
    this.#nearness.observe(this);
    this.#farness.observe(this);
    this.#box.findPoster();
    this.#name();
  }

  disconnectedCallback() {
    for (const observer of [this.#changes, this.#nearness, this.#farness]) observer.disconnect();
    this.#forget();
  }

  /** Asking for it loads the maze, even one far off screen. */
  get ready() {
    return this.#call("ready", []);
  }

  static {
    for (const name of methods) {
      Object.defineProperty(this.prototype, name, {
        configurable: true,
        writable: true,
        /** @this {ClewMaze} @param {unknown[]} args */
        value(...args) {
          return this.#call(name, args);
        },
      });
    }
  }

  /**
   * Gives a deck's clicker to the tour or lecture on its present slide, for as long as that has a use for it.
   * @param {KeyboardEvent} event
   */
  static takeClicker(event) {
    const slide = [...document.querySelectorAll(".reveal:not(.overview, .paused) .slides > section.present")]
      .map((section) => section.querySelector(":scope > section.present") ?? section)[0];
    const maze = slide?.querySelector('clew-maze:is([tour], [ui="present"]):not([hidden], .fragment:not(.visible), .fragment:not(.visible) *)');
    const isTyping = event.target instanceof Element && event.target.closest("input, textarea, [contenteditable]");
    if (!clickerKeys.has(event.key) || !(maze instanceof ClewMaze) || isTyping) return;
    event.preventDefault();
    event.stopPropagation();
    maze.#call("press", [event.key]).catch(() => false).then((used) => used || passOn(window, event.key));
  }

  /**
   * @param {string} method
   * @param {unknown[]} args
   */
  async #call(method, args) {
    if (!this.isConnected) throw new Error("Put the <clew-maze> element in the page first.");
    // An attribute set just before this call must take effect before it.
    this.#follow(this.#changes.takeRecords());
    // These two need no maze, so a page that reads every figure's state does not fill its memory again.
    if (method === "state" && this.#left && !this.#frame) return structuredClone(this.#left);
    if (method === "ready" && this.#left) return this.#ready;
    const plain = plainArguments(method, args);
    if (layoutCalls.includes(method)) this.#box.mayOutgrowPoster = true;
    const frame = this.#wake();
    this.#callsMade++;
    // Calls keep their order, behind whatever brings the maze back.
    if (this.#back) await this.#back;
    return frame.call(method, plain).finally(() => this.#restSoon());
  }

  get #loadsOnClick() {
    return this.getAttribute("loading")?.toLowerCase() === "click";
  }

  get #waitsForClick() {
    return this.#failed || (this.#loadsOnClick && !this.#ready);
  }

  #wake() {
    if (this.#frame) return this.#frame;
    const address = new URL(this.getAttribute("src") ?? new URL("index.html", home), document.baseURI);
    address.hash = this.#left?.link ?? this.#settings(this.getAttributeNames());
    const frame = new Frame(address, {
      resize: (height, least) => this.#box.resize(height, least),
      // Returning to a step is no news.
      event: (type, detail) => this.#left || this.dispatchEvent(new CustomEvent(type, { detail })),
      leave: () => this.closest(".reveal") && frame.iframe.blur(),
    });
    this.#frame = frame;
    this.#failed = false;
    this.#box.add(frame.iframe);
    const started = this.#start(frame).catch(() => frame === this.#frame && this.#fail());
    this.#back = this.#left && started;
    this.#name();
    return frame;
  }

  /** @param {Frame} frame */
  async #start(frame) {
    const ready = frame.call("ready");
    if (!this.#left) this.#ready = ready;
    await ready;
    if (this.#left?.playing) await frame.call("play");
    this.#left = undefined;
    this.#box.uncover(frame.iframe);
    this.#restSoon();
  }

  /** A picture is better than the frame's own notice, so it stays, with the way to try again. */
  #fail() {
    if (!this.#box.hasPoster && !this.#left) return;
    this.#close();
    this.#failed = true;
    this.#name();
  }

  #restSoon() {
    clearTimeout(this.#restTimer);
    if (this.#isFar && this.#frame) this.#restTimer = setTimeout(() => this.#rest(), restDelay);
  }

  /** Closes the frame, which frees its memory, if Clew says that nothing would be lost. */
  async #rest() {
    const frame = this.#frame;
    if (!frame || frame.isBusy) return;
    if (this.#box.hasFocus) return this.#restSoon();
    const callsBefore = this.#callsMade;
    // An older Clew, named by `src`, does not know the call.
    const answer = await frame.call("rest").catch(() => null);
    const isUndisturbed = frame === this.#frame && this.#isFar && this.#callsMade === callsBefore;
    if (!answer || !isUndisturbed) return;
    this.#close();
    this.#left = answer.state;
    this.#box.cover(answer.picture);
    this.#name();
  }

  #close() {
    clearTimeout(this.#restTimer);
    this.#frame?.close();
    this.#frame = undefined;
  }

  #forget() {
    this.#close();
    this.#ready = this.#left = this.#back = undefined;
    this.#failed = false;
    this.#box.cover();
  }

  #name() {
    const name = this.title || "Clew maze";
    if (this.#frame) this.#frame.iframe.title = name;
    const wasAsked = this.#loadsOnClick && !this.#left;
    const label = this.#failed ? "The maze could not load. Try again" : this.#frame ? "Loading…" : "Start";
    this.#box.describe(name, label, this.#failed || wasAsked);
  }

  /**
   * The settings text for these attributes; one that was removed has an empty value.
   * @param {string[]} names
   */
  #settings(names) {
    return String(new URLSearchParams(names.filter(isSetting).map((name) => [name, this.getAttribute(name) ?? ""])));
  }

  /** @param {MutationRecord[]} records */
  #follow(records) {
    const names = [...new Set(records.map((record) => record.attributeName ?? ""))];
    if (records.some((record) => record.type === "childList")) this.#box.findPoster();
    this.#name();
    // Until it starts, a maze has no use for its attributes. But a poster of the old ones would mislead, except that it follows the theme.
    const isShown = this.#ready || (this.#box.hasPoster && names.some((name) => isSetting(name) && name !== "theme"));
    if (!isShown) return;
    if (names.includes("src") || !this.#ready) {
      this.#box.mayOutgrowPoster = true;
      this.#forget();
      this.#wake();
    } else if (names.some(isSetting)) {
      this.#call("set", [this.#settings(names)]).catch((error) => {
        console.warn(`<clew-maze>: ${error.message}`);
        this.dispatchEvent(new ErrorEvent("error", { error, message: error.message }));
      });
    }
  }
}

if (!customElements.get("clew-maze")) {
  customElements.define("clew-maze", ClewMaze);
  addEventListener("keydown", ClewMaze.takeClicker, true);
}
