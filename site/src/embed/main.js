// embed.js: defines <clew-maze>, which shows Clew in an iframe inside its shadow tree.
//
//   <script src="https://example.edu/clew/embed.js" defer></script>
//   <clew-maze gen="kruskal" size="20x10" ui="player"></clew-maze>
import { clickerKeys, passOn } from "../deck.js";
import { methods, plainArguments } from "../methods.js";
import { Frame } from "./frame.js";

const script = document.currentScript;
const home = script instanceof HTMLScriptElement && script.src ? script.src : document.baseURI;

/** The attributes of any element, and this one's own. Every other plain word is a setting. */
const notSettings = new Set(
  `src id class style title hidden lang dir role slot part tabindex inert translate draggable is
   accesskey autofocus contenteditable spellcheck popover nonce name markdown`.split(/\s+/),
);

/** @param {string} name */
function isSetting(name) {
  return /^[a-z]+$/.test(name) && !name.startsWith("on") && !notSettings.has(name);
}

// The box is as tall as Clew asks, unless the page gives the element a height:
// only then do the percentages apply. `all` stops inherited styles.
const css = `
  :host { display: block; }
  :host([hidden]) { display: none; }
  div { all: initial; display: block; box-sizing: border-box; position: relative; overflow: hidden; visibility: inherit;
    width: 100%; aspect-ratio: 4 / 3; min-height: 100%; max-height: 100%; border: 1px solid #8886; border-radius: 12px; }
  iframe { position: absolute; inset: 0; width: 100%; height: 100%; border: 0; }`;
const borders = 2;

class ClewMaze extends HTMLElement {
  #box = document.createElement("div");
  /** @type {Frame | undefined} */
  #frame;
  #changes = new MutationObserver((records) => this.#follow(records));
  #nearness = new IntersectionObserver((entries) => entries.some((entry) => entry.isIntersecting) && this.isConnected && this.#wake(), {
    rootMargin: "300px",
  });

  constructor() {
    super();
    const root = this.attachShadow({ mode: "open" });
    // Unlike a <style> element, a constructed sheet passes a strict content security policy.
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(css);
    root.adoptedStyleSheets = [sheet];
    root.append(this.#box);
    this.#box.part.add("box");
  }

  connectedCallback() {
    this.#nearness.observe(this);
  }

  disconnectedCallback() {
    this.#sleep();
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
    return this.#wake().call(method, plainArguments(method, args));
  }

  #wake() {
    if (this.#frame) return this.#frame;
    const address = new URL(this.getAttribute("src") ?? new URL("index.html", home), document.baseURI);
    address.hash = this.#settings(this.getAttributeNames());
    this.#frame = new Frame(address, {
      resize: (height) => Object.assign(this.#box.style, { height: `${height + borders}px`, aspectRatio: "auto" }),
      event: (type, detail) => this.dispatchEvent(new CustomEvent(type, { detail })),
      leave: () => this.closest(".reveal") && this.#frame?.iframe.blur(),
    });
    this.#name();
    this.#box.append(this.#frame.iframe);
    this.#nearness.disconnect();
    this.#changes.observe(this, { attributes: true });
    return this.#frame;
  }

  #sleep() {
    this.#nearness.disconnect();
    this.#changes.disconnect();
    this.#frame?.close();
    this.#frame = undefined;
  }

  #name() {
    if (this.#frame) this.#frame.iframe.title = this.title || "Clew maze";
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
    this.#name();
    if (names.includes("src")) {
      this.#sleep();
      this.#wake();
    } else if (names.some(isSetting)) {
      this.#frame?.call("set", [this.#settings(names)]).catch((error) => {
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
