// Decides when what has been typed counts. The browser's own change event misses a
// tap on a button in iOS, and cannot take a width and a height as one value.

/** The element whose fields have been typed in since its last commit. @type {Element | null} */
let typedIn = null;

/** @param {EventTarget | null} target */
function groupOf(target) {
  return target instanceof Element ? target.closest("[data-on-commit]") : null;
}

function commit() {
  const group = typedIn;
  typedIn = null;
  group?.dispatchEvent(new CustomEvent("commit", { detail: [...group.querySelectorAll("input")].map((field) => field.value) }));
}

/** @param {EventTarget | null} target */
function commitUnlessWithin(target) {
  if (groupOf(target) !== typedIn) commit();
}

/** @param {Event} event */
function noteTyping({ target }) {
  commitUnlessWithin(target);
  typedIn = groupOf(target);
}

// On the window, so that these come before the handlers on the document.
addEventListener("input", noteTyping, true);
addEventListener("focusout", (event) => commitUnlessWithin(event.relatedTarget), true);
addEventListener("click", (event) => commitUnlessWithin(event.target), true);
addEventListener("keydown", (event) => event.key === "Enter" && !event.isComposing && commit(), true);
addEventListener("change", (event) => {
  if (event.isTrusted) return;
  noteTyping(event); // a script has filled the field in
  commit();
}, true);

/**
 * Whether a field holds text that Go has not been told of.
 * @param {Element} field
 */
export function isBeingTypedIn(field) {
  const group = groupOf(field);
  return group ? group === typedIn : field === document.activeElement;
}
