// Reads gamepads, which have no events for their buttons.

/** The standard layout's number for the first of its four direction buttons. */
const up = 12;

/**
 * Returns a bit for each button held on any gamepad, by its number in the standard
 * layout. The left stick counts as the direction buttons. Returns -1 if there is no gamepad.
 */
export function held() {
  let bits = -1;
  try {
    for (const pad of navigator.getGamepads()) {
      // On any other device the numbers mean nothing, and a pedal at rest is a stick held over.
      if (pad?.mapping !== "standard") continue;
      bits = Math.max(bits, 0);
      pad.buttons.slice(0, 16).forEach((button, i) => (bits |= Number(button.pressed) << i));
      const [x = 0, y = 0] = pad.axes;
      [-y, y, -x, x].forEach((tilt, i) => (bits |= Number(tilt > 0.55) << (up + i)));
    }
  } catch {
    // An embedding page may forbid gamepads.
  }
  return bits;
}
