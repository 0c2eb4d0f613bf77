// Marks the numbers of the lines that made a step, since a click on one goes to that step.
import { RangeSet, StateEffect, StateField } from "@codemirror/state";
import { EditorView, GutterMarker, gutterLineClass } from "@codemirror/view";

const marker = new (class extends GutterMarker {
  elementClass = "makes-steps";
})();

/** @type {import("@codemirror/state").StateEffectType<string>} */
const setLines = StateEffect.define();
const stepLines = StateField.define({
  create: () => "",
  update: (lines, change) => change.effects.find((effect) => effect.is(setLines))?.value ?? (change.docChanged ? "" : lines),
  provide: (field) =>
    gutterLineClass.compute([field], (state) => {
      const lines = state.field(field).split(" ").map(Number).filter((line) => line > 0 && line <= state.doc.lines);
      return RangeSet.of(lines.map((line) => marker.range(state.doc.line(line).from)));
    }),
});

/**
 * @param {HTMLElement} holder An element with an editor in it.
 * @param {string} lines Rising numbers, with spaces between.
 */
export function markSteps(holder, lines) {
  const view = EditorView.findFromDOM(holder);
  if (!view || (view.state.field(stepLines, false) ?? "") === lines) return;
  if (view.state.field(stepLines, false) === undefined) view.dispatch({ effects: StateEffect.appendConfig.of(stepLines) });
  view.dispatch({ effects: setLines.of(lines) });
}
