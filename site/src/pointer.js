// Remembers what the mouse or a finger last did, so that what follows goes where it was meant to.

// Two presses within these limits are a double click. A finger's click follows its lifting within the same time.
const CLICK_MS = 400;
const CLICK_PIXELS = 12;
const STILL_PIXELS = 3;

/** The controls that have been clicked since Tab was last used. @type {WeakSet<Element>} */
let clicked = new WeakSet();
/** @type {PointerEvent | undefined} */
let lastPress;
let isSecondPress = false;
/** Whether the latest press is the second half of a double click, on something that the first half uncovered. */
let isStrayPress = false;
/** The lifting of a finger whose touch has been acted on already. @type {PointerEvent | undefined} */
let spent;

/**
 * Whether a control has the focus only because it was clicked.
 * @param {Element} control
 */
export function wasClicked(control) {
  return clicked.has(control);
}

/** Whether the latest input is the second half of a double click or tap. */
export function doubleClicked() {
  return isSecondPress;
}

/** @param {PointerEvent} press */
function notePress(press) {
  const { target, timeStamp, clientX, clientY } = press;
  const control = target instanceof Element && (target.closest("label")?.control ?? target.closest("a, button, input, select, summary"));
  if (control) clicked.add(control);
  isSecondPress = !isSecondPress && !!lastPress && timeStamp - lastPress.timeStamp < CLICK_MS &&
    Math.hypot(clientX - lastPress.clientX, clientY - lastPress.clientY) < CLICK_PIXELS;
  const layer = target instanceof Element && target.closest("canvas, [data-layer]");
  isStrayPress = isSecondPress && !!layer && !layer.contains(/** @type {Node} */ (lastPress?.target));
  if (isStrayPress) press.stopPropagation();
  lastPress = press;
  spent = undefined;
}

/** @param {PointerEvent} lift */
function noteLift(lift) {
  if (lift.pointerType !== "mouse" && lift.target instanceof Element && lift.target.closest("canvas, [data-on-pointerdown]")) spent = lift;
}

/**
 * Pressing a button commits the field before it, whose message may come or go and so move the button from under the mouse.
 * @param {PointerEvent} lift
 */
function finishClick({ pointerType, button, target, clientX, clientY }) {
  const pressed = lastPress?.target instanceof Element && lastPress.target.closest("button");
  if (!lastPress || !pressed || isStrayPress || pointerType !== "mouse" || button !== 0 || !(target instanceof Node) || pressed.contains(target)) return;
  if (Math.hypot(clientX - lastPress.clientX, clientY - lastPress.clientY) < STILL_PIXELS) pressed.click();
}

/**
 * A tap's click goes to whatever is under the finger afterwards, which may be a button that the tap itself brought up.
 * @param {MouseEvent} event
 */
function dropStrayClick(event) {
  const followsSpentTap = !!spent && event.timeStamp - spent.timeStamp <= CLICK_MS && event.target !== spent.target;
  const followsStrayPress = isStrayPress && event.detail > 0;
  if (!event.isTrusted || !(followsSpentTap || followsStrayPress)) return;
  event.preventDefault();
  event.stopPropagation();
}

/** @param {KeyboardEvent} event */
function noteKey({ key }) {
  isSecondPress = false;
  lastPress = undefined;
  spent = undefined;
  if (key === "Tab") clicked = new WeakSet();
}

// On the window, so that these come before the handlers on the document.
addEventListener("pointerdown", notePress, true);
addEventListener("pointerup", noteLift, true);
addEventListener("pointerup", finishClick, true);
addEventListener("mousedown", dropStrayClick, true);
addEventListener("click", dropStrayClick, true);
// A screen reader's click may come with no press before it.
addEventListener("click", ({ detail }) => (isSecondPress &&= detail > 0), true);
addEventListener("keydown", noteKey, true);
// Tabbing in from a host page brings only the release.
addEventListener("keyup", noteKey, true);
