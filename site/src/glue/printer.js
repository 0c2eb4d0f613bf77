// The browser's print dialog, and what is printed in place of the view.

/** It is in the document only while printing. */
export const standIn = Object.assign(document.createElement("div"), { className: "print-stand-in" });
/** What the next printing shows in place of the view. @type {HTMLElement | undefined} */
let only;
let fillStandIn = () => false;

/** @param {() => boolean} fill Called when the user prints the page. It returns false to print the view as it is. */
export function onPrint(fill) {
  fillStandIn = fill;
}

addEventListener("beforeprint", () => {
  if (only) standIn.replaceChildren(only);
  if (only || fillStandIn()) document.body.prepend(standIn); // first, since print.css hides what follows it
});

addEventListener("afterprint", () => {
  only = undefined;
  standIn.remove();
  standIn.replaceChildren();
});

/**
 * Resolves to whether the dialog opened: a sandboxed frame ignores the request.
 * @returns {Promise<boolean>}
 */
export function openDialog() {
  // Not from within Go, which the dialog calls back while it blocks.
  return new Promise((resolve) => {
    setTimeout(() => {
      const opened = () => resolve(true);
      addEventListener("beforeprint", opened);
      print();
      setTimeout(() => {
        removeEventListener("beforeprint", opened);
        resolve(window.parent === window);
      }, 1000);
    });
  });
}

/**
 * Prints an element and nothing else. Resolves as openDialog does.
 * @param {HTMLElement} content
 */
export async function printOnly(content) {
  only = content;
  const opened = await openDialog();
  if (!opened) only = undefined;
  return opened;
}
