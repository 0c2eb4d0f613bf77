// What Vecty cannot do for itself; wasm/internal/widget/h says why.
import { bringIntoView } from "../scroll.js";
import { isBeingTypedIn } from "../typing.js";

/** @type {Element[]} */
const slotted = [];
/** The value that each text field was last given. @type {WeakMap<Element, string>} */
const given = new WeakMap();
let scheduled = false;
let focusNext = "";

/**
 * Returns the name by which a slot asks for an element.
 * @param {Element} element
 */
export function slot(element) {
  if (!slotted.includes(element)) slotted.push(element);
  return String(slotted.indexOf(element));
}

/**
 * @param {string} tag
 * @param {boolean} isSVG
 * @param {string} textContent
 */
export function inertElement(tag, isSVG, textContent) {
  return Object.assign(isSVG ? document.createElementNS("http://www.w3.org/2000/svg", tag) : document.createElement(tag), { textContent });
}

/** @param {HTMLElement} holder which may be no slot */
export function copySlotted(holder) {
  if (holder.dataset.slot) holder.append(slotted[Number(holder.dataset.slot)].cloneNode(true));
}

/**
 * Passes each event of a type to the nearest element that has a handler for it.
 * @param {string} type
 * @param {(handler: string, event: Event) => void} dispatch
 */
export function listen(type, dispatch) {
  const attribute = `data-on-${type}`;
  // Capturing also catches the events that do not bubble.
  document.addEventListener(
    type,
    (event) => {
      const handler = event.target instanceof Element && event.target.closest(`[${attribute}]`)?.getAttribute(attribute);
      if (handler) dispatch(handler, event);
    },
    true,
  );
}

/** @param {string} selector */
export function fieldValue(selector) {
  return /** @type {HTMLInputElement | null} */ (document.querySelector(selector))?.value ?? "";
}

/** @param {string} selector */
export function focusAfterRender(selector) {
  focusNext = selector;
}

/** Called during a render; the work waits until Vecty has finished. */
export function afterRender() {
  if (!scheduled) queueMicrotask(finishRender);
  scheduled = true;
}

/** @param {string} selector */
function all(selector) {
  return /** @type {NodeListOf<HTMLInputElement>} */ (document.querySelectorAll(selector));
}

function finishRender() {
  scheduled = false;
  for (const holder of all("clew-slot")) {
    const element = slotted[Number(holder.dataset.slot)];
    if (holder.firstChild !== element) holder.replaceChildren(element);
  }
  for (const field of all("[data-value]")) {
    const value = field.dataset.value ?? "";
    const keepsTyping = field.matches("textarea, [type=text]") && isBeingTypedIn(field) && given.get(field) === value;
    if (field.value !== value && !keepsTyping) {
      field.value = value;
      // Text that is there to be copied stays selected.
      if (field.readOnly && field === document.activeElement) field.select();
    }
    given.set(field, value);
  }
  for (const box of all("[data-reveal]")) {
    const asked = box.dataset.reveal ?? "";
    const [top, bottom] = asked.split(" ").map(Number);
    if (asked && given.get(box) !== asked) box.scrollTop = Math.min(Math.max(box.scrollTop, bottom - box.clientHeight), top);
    given.set(box, asked);
  }
  for (const box of all("[data-checked]")) box.checked = box.dataset.checked === "true";
  for (const dialog of document.querySelectorAll("dialog")) {
    if (dialog.dataset.open === "true") showModal(dialog);
    if (dialog.dataset.open === "false" && dialog.open) {
      shown.delete(dialog);
      dialog.close();
    }
  }
  const target = focusNext && all(focusNext)[0];
  if (target) {
    focusNext = "";
    for (let fold = target.closest("details"); fold; fold = fold.parentElement?.closest("details") ?? null) fold.open = true;
    target.focus({ preventScroll: true });
    if (target.matches("[aria-invalid=true]")) bringIntoView(target);
  }
}

/** @type {WeakSet<HTMLDialogElement>} Dialogs that are open, or whose close event is still on its way. */
const shown = new WeakSet();

/**
 * A dialog that the user has just closed must stay closed through a render that comes before Go hears of it.
 * @param {HTMLDialogElement} dialog
 */
function showModal(dialog) {
  if (dialog.open || shown.has(dialog)) return;
  shown.add(dialog);
  dialog.addEventListener("close", () => shown.delete(dialog), { once: true, capture: true });
  dialog.showModal();
}
