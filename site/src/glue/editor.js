// An editor that is a text area at first, and CodeMirror once that has loaded.
/** @import { Editor } from "../editor/plain.js" */
import { plainEditor } from "../editor/plain.js";
import { load } from "./lazy.js";

/** What each editor holds. CodeMirror keeps only the lines in view on the page. @type {Map<Element | null, string>} */
const texts = new Map();

/** Returns the program in the editor that is showing, for printing. */
export function text() {
  return texts.get(document.querySelector(".pane.showing .editor")) ?? "";
}

/**
 * @param {string} label
 * @param {string} hint
 * @param {(text: string) => void} changed
 * @param {() => void} run
 * @param {(full: boolean) => void} settled Told which editor there will be.
 * @returns {Editor}
 */
export function create(label, hint, changed, run, settled) {
  /** @param {string} typed */
  function edited(typed) {
    texts.set(element, typed);
    changed(typed);
  }
  const options = { label, hint, changed: edited, run };
  const plain = plainEditor(options);
  const element = Object.assign(document.createElement("div"), { className: "editor" });
  element.append(plain.element);
  /** @type {Editor} */
  let editor = plain;
  let draft = 0, line = 0, faulty = false;
  /** @type {string | undefined} */
  let language;

  /** @param {typeof import("../editor/codemirror.js") | undefined} script */
  function enhance(script) {
    if (!script?.fullEditor) return settled(false);
    const typing = document.activeElement === plain.area;
    const { value, selectionStart } = plain.area;
    editor = script.fullEditor(options);
    element.replaceChildren(editor.element);
    editor.show(draft, value, language);
    editor.highlight(line, faulty);
    if (typing) editor.goTo(value.slice(0, selectionStart).split("\n").length);
    settled(true);
  }
  load("editor").then(enhance, () => settled(false));

  return {
    element,
    show(newDraft, source, newLanguage) {
      texts.set(element, source);
      editor.show((draft = newDraft), source, (language = newLanguage));
    },
    highlight: (newLine, newFaulty) => editor.highlight((line = newLine), (faulty = newFaulty)),
    goTo: (to) => editor.goTo(to),
  };
}
