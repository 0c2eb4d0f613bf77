import { bringIntoView } from "../scroll.js";

/**
 * @typedef {object} Options
 * @property {string} label
 * @property {string} hint The id of the text that describes the keys.
 * @property {(text: string) => void} changed Called for the user's edits only.
 * @property {() => void} run
 */

/**
 * @typedef {object} Editor
 * @property {HTMLElement} element
 * @property {(draft: number, text: string, language?: string) => void} show Undo never crosses from one draft to another.
 * @property {(line: number, faulty: boolean) => void} highlight Line 0 is none.
 * @property {(line: number) => void} goTo Takes the focus.
 */

/**
 * Scrolls a box, and never the page, until a stretch of its content is in view.
 * @param {Element} box
 * @param {number} top
 * @param {number} height
 */
export function reveal(box, top, height) {
  if (top < box.scrollTop || top + height > box.scrollTop + box.clientHeight) box.scrollTop = top - box.clientHeight / 2;
}

/**
 * A text area with line numbers beside it and a bar behind the current line.
 * @param {Options} options
 * @returns {Editor & {area: HTMLTextAreaElement}}
 */
export function plainEditor({ label, hint, changed, run }) {
  const element = Object.assign(document.createElement("div"), { className: "plain-editor" });
  const numbers = Object.assign(document.createElement("pre"), { ariaHidden: "true" });
  const bar = Object.assign(document.createElement("div"), { hidden: true });
  const area = Object.assign(document.createElement("textarea"), { ariaLabel: label, wrap: "off", spellcheck: false, autocapitalize: "off" });
  area.setAttribute("aria-describedby", hint);
  element.append(bar, numbers, area);

  function fit() {
    const lines = area.value.split("\n");
    area.rows = lines.length + 1;
    numbers.textContent = lines.map((_, i) => i + 1).join("\n");
  }
  area.addEventListener("input", () => {
    fit();
    changed(area.value);
  });
  area.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    run();
  });

  return {
    element,
    area,
    show(_, text) {
      if (area.value !== text) area.value = text;
      fit();
    },
    highlight(line, faulty) {
      bar.hidden = line === 0;
      bar.className = faulty ? "fault-line" : "step-line";
      bar.style.setProperty("--line-number", String(line));
      if (line && document.activeElement !== area) reveal(element, bar.offsetTop, bar.offsetHeight);
    },
    goTo(line) {
      const at = area.value.split("\n", line - 1).reduce((sum, text) => sum + text.length + 1, 0);
      const lineHeight = area.offsetHeight / area.rows;
      area.focus({ preventScroll: true });
      area.setSelectionRange(at, at);
      reveal(element, (line - 1) * lineHeight, lineHeight);
      bringIntoView(element);
    },
  };
}
