// The Code view's file chooser.

export function chooseFile() {
  /** @type {HTMLElement | null} */ (document.querySelector(".code-file"))?.click();
}
