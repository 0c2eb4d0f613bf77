// The debugger's hold on the editors and the layout of the Code view.

/**
 * Reports each click on a line's number, in either kind of editor.
 * @param {HTMLElement} editor
 * @param {(line: number, back: boolean) => void} clicked
 */
export function watchLines(editor, clicked) {
  editor.addEventListener("click", ({ target, offsetY, shiftKey }) => {
    if (!(target instanceof Element)) return;
    if (target.matches(".cm-lineNumbers .cm-gutterElement")) clicked(Number(target.textContent), shiftKey);
    if (!target.matches(".plain-editor > pre")) return;
    const { paddingTop, lineHeight } = getComputedStyle(target);
    clicked(Math.max(Math.ceil((offsetY - parseFloat(paddingTop)) / parseFloat(lineHeight)), 1), shiftKey);
  });
}

/**
 * @param {HTMLElement} editor
 * @param {string} lines
 */
export function markSteps(editor, lines) {
  // Go may be inside one of the editor's own updates.
  queueMicrotask(() => globalThis.clewLazy?.editor?.markSteps?.(editor, lines));
}

/** Reports whether the editor and the maze are side by side, with height to spare. */
export function hasRoom() {
  return matchMedia("(min-width: 821px) and (min-height: 601px)").matches;
}

/** Folds the reference away, so that the editor keeps its height. */
export function makeRoom() {
  if (hasRoom()) document.querySelector(".workspace > details.reference")?.removeAttribute("open");
}
