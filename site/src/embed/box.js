// What a <clew-maze> shows: its frame and, until that has drawn, a picture and the button that starts it.
import { element } from "../element.js";

// The box is as tall as its poster or as Clew asks, unless the page gives the element a height:
// only then do the percentages apply. `all` stops inherited styles. Posters are light, as paper is.
const night = "invert(0.88) hue-rotate(180deg)";
const css = `
  :host { display: block; break-inside: avoid; }
  :host([hidden]) { display: none; }
  .box { all: initial; display: flex; flex-direction: column; box-sizing: border-box; position: relative; isolation: isolate; overflow: hidden;
    visibility: inherit; width: 100%; min-height: 100%; max-height: 100%; border: 1px solid #8886; border-radius: 12px; }
  .box:not(.has-poster) { aspect-ratio: 4 / 3; }
  iframe { position: absolute; inset: 0; width: 100%; height: 100%; border: 0; }
  .cover { position: relative; z-index: 1; display: flex; flex: auto; flex-direction: column; min-height: 0; margin: -1px;
    background: #fffdf8; color: #1f2430; font: 16px/1.4 system-ui, sans-serif; }
  .live .cover, .has-picture slot { visibility: hidden; }
  ::slotted(*) { width: 100%; height: auto; min-height: 0; margin: 0 !important; object-fit: contain; }
  .picture { position: absolute; inset: 0; box-sizing: border-box; width: 100%; height: 100%; object-fit: contain; }
  .box:not(.has-picture) .picture, .live button, .note { display: none; }
  button { all: unset; position: absolute; inset: 0; display: grid; grid-template-rows: min(100%, 90vw); place-items: end center;
    padding: 20px; border-radius: 12px; cursor: pointer; }
  button:focus-visible { outline: 3px solid #1d5fc2; outline-offset: -5px; }
  span { padding: 10px 20px; border: 1px solid transparent; border-radius: 22px; background: #c8372d; color: #fff; font-weight: 600; box-shadow: 0 2px 10px #0003; }
  .box:not(.asks) button:not(:focus-visible) span { opacity: 0; }
  @media screen {
    :host([theme="dark" i]) .cover { filter: ${night}; }
    .box:not(.has-poster, .has-picture, .asks) .cover { opacity: 0; }
  }
  @media screen and (prefers-color-scheme: dark) { :host(:not([theme="light" i])) .cover { filter: ${night}; } }
  @media print {
    button { display: none; }
    /* Paper needs no room for controls. */
    .box:not(.live), .box.has-poster { height: auto !important; aspect-ratio: auto; }
    .cover { background: none; }
    .has-picture slot { display: none; }
    ::slotted(img), .picture { position: static; box-sizing: border-box !important; width: 100% !important; height: auto; min-height: 0 !important;
      max-height: 520px; padding: 8px !important; }
    .box:not(.has-poster, .has-picture) .note { display: block; margin: auto; padding: 16px; }
  }`;
const borders = 2;

/** @typedef {{src: string, alt: string, padding: string}} Picture */

export class Box {
  /** Set once a script has changed what the poster shows. */
  mayOutgrowPoster = false;
  #box = Object.assign(element("div"), { className: "box" });
  #picture = Object.assign(document.createElement("img"), { className: "picture" });
  #note = Object.assign(element("p"), { className: "note" });
  #button = element("button");
  #label = element("span");
  /** @type {HTMLElement | undefined} */
  #poster;
  #measured = { width: 0, height: 0 };
  #root;

  /**
   * @param {HTMLElement} host
   * @param {() => void} start
   */
  constructor(host, start) {
    this.#root = host.attachShadow({ mode: "open" });
    // Unlike a <style> element, a constructed sheet passes a strict content security policy.
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(css);
    this.#root.adoptedStyleSheets = [sheet];
    const cover = Object.assign(element("div"), { className: "cover" });
    // The slot has a name so that only the poster shows, and not any text that is there for browsers without scripts.
    cover.append(Object.assign(element("slot"), { name: "poster" }), this.#picture, this.#note, this.#button);
    this.#button.append(this.#label);
    this.#button.addEventListener("click", start);
    this.#box.append(cover);
    this.#box.part.add("box");
    this.#root.append(this.#box);
  }

  get hasPoster() {
    return Boolean(this.#poster);
  }

  get hasFocus() {
    return Boolean(this.#root.activeElement);
  }

  /** Markdown may have put the image in a paragraph. */
  findPoster() {
    this.#poster = /** @type {HTMLElement[]} */ ([...this.#root.host.children]).find((child) => child.matches("img") || child.querySelector("img"));
    if (this.#poster) this.#poster.slot = "poster";
    this.#box.classList.toggle("has-poster", this.hasPoster);
  }

  /**
   * @param {string} name of the maze
   * @param {string} label of the button
   * @param {boolean} asks whether the button is in sight. Otherwise it is there for the Tab key to stop at.
   */
  describe(name, label, asks) {
    this.#label.textContent = label;
    this.#button.setAttribute("aria-label", `${label}: ${name}`);
    this.#note.textContent = `${name}. This figure had not loaded. Look at it on screen, then print again.`;
    this.#box.classList.toggle("asks", asks);
  }

  /**
   * Puts a frame in the box, under the picture if there is one.
   * @param {HTMLIFrameElement} iframe
   */
  add(iframe) {
    this.#box.append(iframe);
    iframe.inert = true;
    if (!this.#box.matches(".has-poster, .has-picture")) this.uncover(iframe);
  }

  /** @param {HTMLIFrameElement} iframe */
  uncover(iframe) {
    iframe.inert = false;
    if (this.#root.activeElement === this.#button) iframe.focus({ preventScroll: true });
    this.#box.classList.add("live");
    this.#box.classList.remove("has-picture");
    this.#picture.removeAttribute("src");
  }

  /** @param {Picture} [picture] takes the poster's place */
  cover(picture) {
    this.#box.classList.remove("live");
    this.#box.classList.toggle("has-picture", Boolean(picture));
    if (!picture) return;
    Object.assign(this.#picture, { src: picture.src, alt: picture.alt });
    this.#picture.style.padding = picture.padding;
  }

  /**
   * The box keeps its poster's height, so that the page below stays still, and what does not fit scrolls within it.
   * But someone's own image has no padding for the controls, so there Clew gets the least that it can do with.
   * @param {number} wanted
   * @param {number} least
   */
  resize(wanted, least) {
    const image = this.#poster?.querySelector("img") ?? this.#poster;
    if (image?.style.padding && !this.mayOutgrowPoster) return;
    const height = (this.#poster ? least : wanted) + borders;
    const needsMore = !this.#poster || height > this.#posterHeight();
    Object.assign(this.#box.style, { height: needsMore ? `${height}px` : "", aspectRatio: "auto" });
  }

  /** The poster follows the box's height, so that is taken off to measure it. Doing so may scroll the page, hence only once for a width. */
  #posterHeight() {
    const width = this.#box.offsetWidth;
    if (width !== this.#measured.width) {
      this.#box.style.height = "";
      this.#measured = { width, height: this.#box.offsetHeight };
    }
    return this.#measured.height;
  }
}
