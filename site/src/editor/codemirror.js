// The full editor. It is a script of its own, loaded only by the Code view.
/** @import { CompletionSource } from "@codemirror/autocomplete" */
/** @import { Editor, Options } from "./plain.js" */
import { autocompletion, closeBrackets, closeBracketsKeymap, closeCompletion, ifNotIn, selectedCompletion } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { javascriptLanguage, localCompletionSource } from "@codemirror/lang-javascript";
import { localCompletionSource as localPythonNames, pythonLanguage } from "@codemirror/lang-python";
import { HighlightStyle, bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Compartment, EditorState, Prec, StateEffect, StateField, Transaction } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { reveal } from "./plain.js";

export { markSteps } from "./gutter.js";

const CALLS = [
  "cells", "start", "goals", "isGoal(c)", "position(c)", "neighbours(c)", "exits(c)", "cost(a, b)", "carve(a, b)", "advance(c)",
  "retreat()", "route(cells)", "mark(c, kind)", "say(text)", "random(n)", "shuffle(array)",
];

/**
 * Offers the members of `maze` as they are typed, and the program's own names when asked.
 * @param {string[]} calls
 * @param {CompletionSource} localNames
 */
function completion(calls, localNames) {
  const options = calls.map((call) => ({ label: call.split("(")[0], detail: call.match(/\(.*/)?.[0] }));
  /** @type {CompletionSource} */
  function members(context) {
    const typed = context.matchBefore(/\bmaze\.\w*/);
    return typed && { from: typed.from + "maze.".length, options, validFor: /^\w*$/ };
  }
  const inCode = ifNotIn(["Comment", "LineComment", "BlockComment", "String"], members);
  return [
    Prec.highest(keymap.of([{ key: "Enter", run: closeIfTypedInFull }])),
    autocompletion({ override: [inCode, (context) => (context.explicit ? localNames(context) : null)], icons: false }),
  ];
}

/**
 * Enter takes the offered name. If that is there already, the list gives way, and Enter goes on to make a line.
 * @param {EditorView} view
 */
function closeIfTypedInFull(view) {
  const word = view.state.wordAt(view.state.selection.main.head);
  if (word && selectedCompletion(view.state)?.label === view.state.sliceDoc(word.from, word.to)) closeCompletion(view);
  return false;
}

/** @type {Record<string, import("@codemirror/state").Extension>} */
const LANGUAGES = {
  javascript: [javascriptLanguage, completion(CALLS, localCompletionSource)],
  python: [
    pythonLanguage,
    indentUnit.of("    "),
    completion(CALLS.map((call) => call.replace("isGoal", "is_goal").replace("array", "list")), localPythonNames),
  ],
};

// The colours are in code.css, with the themes.
const colours = HighlightStyle.define([
  { tag: tags.keyword, class: "syntax-keyword" },
  { tag: tags.comment, class: "syntax-comment" },
  { tag: [tags.string, tags.number, tags.bool, tags.null], class: "syntax-value" },
  { tag: [tags.function(tags.variableName), tags.function(tags.propertyName)], class: "syntax-call" },
]);

/** @type {import("@codemirror/state").StateEffectType<import("@codemirror/view").DecorationSet>} */
const setHighlight = StateEffect.define();
const highlighted = StateField.define({
  create: () => Decoration.none,
  update: (lines, change) => change.effects.find((effect) => effect.is(setHighlight))?.value ?? lines.map(change.changes),
  provide: (field) => EditorView.decorations.from(field),
});

// CodeMirror's own way out lasts two seconds, and is missed when Escape has closed a list or ended a selection.
const tabLeavesAfterEscape = [
  EditorView.domEventObservers({ keydown: ({ key }, view) => key === "Escape" && view.setTabFocusMode(600_000) }),
  keymap.of([{ key: "Escape", run: () => true }]),
];

/**
 * @param {Options} options
 * @returns {Editor}
 */
export function fullEditor({ label, hint, changed, run }) {
  const language = new Compartment();
  const extensions = [
    lineNumbers(),
    history(),
    indentOnInput(),
    bracketMatching(),
    closeBrackets(),
    language.of([]),
    syntaxHighlighting(colours),
    highlighted,
    keymap.of([{ key: "Mod-Enter", run: () => (run(), true) }, ...closeBracketsKeymap, ...defaultKeymap, ...historyKeymap, indentWithTab]),
    tabLeavesAfterEscape,
    EditorView.contentAttributes.of({ "aria-label": label, "aria-describedby": hint, tabindex: "0" }),
    EditorView.updateListener.of(({ docChanged, transactions, state }) => {
      if (docChanged && !transactions.some((change) => change.annotation(Transaction.remote))) changed(state.doc.toString());
    }),
  ];
  const view = new EditorView();
  /** The drafts that are not showing, with their cursors and undo histories. @type {Map<number, EditorState>} */
  const shelved = new Map();
  let showing = -1;
  const lineAt = (/** @type {number} */ line) => view.state.doc.line(Math.min(line, view.state.doc.lines));

  return {
    element: view.dom,
    show(draft, text, languageName = "javascript") {
      if (draft !== showing) {
        shelved.set(showing, view.state);
        view.setState(shelved.get(draft) ?? EditorState.create({ doc: text, extensions }));
        showing = draft;
      }
      const wanted = LANGUAGES[languageName];
      if (language.get(view.state) !== wanted) view.dispatch({ effects: language.reconfigure(wanted) });
      if (view.state.doc.toString() === text) return;
      view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: text }, annotations: Transaction.remote.of(true) });
    },
    highlight(line, faulty) {
      const from = line && lineAt(line).from;
      const lines = line ? [Decoration.line({ class: faulty ? "fault-line" : "step-line" }).range(from)] : [];
      view.dispatch({ effects: setHighlight.of(Decoration.set(lines)) });
      if (!line || view.hasFocus) return;
      const { top, height } = view.lineBlockAt(from);
      reveal(view.scrollDOM, top, height);
    },
    goTo(line) {
      view.dispatch({ selection: { anchor: lineAt(line).to }, scrollIntoView: true });
      view.focus();
    },
  };
}
