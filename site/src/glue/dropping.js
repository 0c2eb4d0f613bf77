// What Open takes without being asked: a file that is dropped or pasted.

/**
 * Hands over each file that is dropped on the page, and each file or text that is pasted outside a field.
 * @param {(file: Blob, name: string) => void} receive
 * @param {() => boolean} wanted
 */
export function listen(receive, wanted) {
  const hint = (/** @type {boolean} */ on) => document.documentElement.classList.toggle("dropping", on);
  const inField = (/** @type {Event} */ event) =>
    event.target instanceof Element && event.target.closest("input:not([type=file],[type=radio],[type=checkbox]), textarea, [contenteditable]");

  /**
   * @param {Event} event
   * @param {DataTransfer | null} data
   */
  function take(event, data) {
    hint(false);
    const file = data?.files[0];
    const text = data?.getData("text/plain");
    const elsewhere = inField(event) || document.querySelector("dialog[open]:not(.open-dialog)");
    if (event.defaultPrevented || !wanted() || (!file && (!text || elsewhere))) return;
    event.preventDefault();
    receive(file ?? new Blob([text ?? ""]), file?.name ?? "");
  }

  document.addEventListener("dragover", (event) => {
    if (!wanted() || !event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    hint(true);
  });
  document.addEventListener("dragleave", (event) => event.relatedTarget || hint(false));
  document.addEventListener("drop", (event) => take(event, event.dataTransfer));
  document.addEventListener("paste", (event) => take(event, event.clipboardData));
}
