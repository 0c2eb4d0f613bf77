// A looping GIF, a frame at a time. It is loaded on demand.
import { GIFEncoder, applyPalette, quantize } from "gifenc";

/** The disposal method that leaves a frame under the next. */
const keep = 1;

/** @param {() => Promise<unknown>} rest Gives the page a turn. */
export function start(rest) {
  const gif = GIFEncoder();
  /** @type {Uint32Array | undefined} */
  let before;
  return {
    /**
     * Only the pixels that changed are written, with a palette of their own. That keeps
     * the file small, and the colours of the rest from flickering.
     * @param {HTMLCanvasElement} canvas
     * @param {number} delay in milliseconds
     */
    async add(canvas, delay) {
      const { width, height } = canvas;
      const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
      const pixels = new Uint32Array(context.getImageData(0, 0, width, height).data.buffer);
      const places = changes(before, pixels);
      const changed = new Uint32Array(places.length);
      for (let i = 0; i < places.length; i++) changed[i] = pixels[places[i]];
      const rgba = new Uint8Array(changed.buffer);
      await rest();
      const palette = quantize(rgba, 255);
      await rest();
      const colours = applyPalette(rgba, palette);
      const indexes = new Uint8Array(pixels.length).fill(palette.length);
      for (let i = 0; i < places.length; i++) indexes[places[i]] = colours[i];
      await rest();
      gif.writeFrame(indexes, width, height, {
        palette: [...palette, [0, 0, 0]], transparent: !!before, transparentIndex: palette.length, dispose: keep, delay, repeat: 0,
      });
      before = pixels;
    },
    async finish() {
      gif.finish();
      return gif.bytes();
    },
  };
}

/**
 * Returns where two frames differ, and always the first pixel, since a palette needs a colour.
 * @param {Uint32Array | undefined} before
 * @param {Uint32Array} pixels
 */
function changes(before, pixels) {
  const places = new Uint32Array(pixels.length);
  let count = 1;
  for (let at = 1; at < pixels.length; at++) {
    if (!before || before[at] !== pixels[at]) places[count++] = at;
  }
  return places.subarray(0, count);
}
