// Opening a picture of a maze: its pixels for Go, and another program's SVG.
import { bitmapOf, drawingOf, rest, scratch } from "./files.js";

/**
 * Decodes a picture, and hands it out a strip at a time, which keeps every task short and every canvas small.
 * @param {Blob} file
 */
export async function open(file) {
  const bitmap = await bitmapOf(file);
  const { width, height } = bitmap;
  const across = Math.min(width, 4096);
  const down = Math.min(height, 4096, Math.ceil(2 ** 18 / width));
  const context = scratch(across, down);
  return {
    width,
    height,
    close: () => bitmap.close(),
    /** @param {number} top */
    async rows(top) {
      await rest(file);
      const h = Math.min(down, height - top);
      const strip = new Uint8Array(4 * width * h);
      for (let left = 0; left < width; left += across) {
        const w = Math.min(across, width - left);
        context.clearRect(0, 0, across, down);
        context.drawImage(bitmap, left, top, w, h, 0, 0, w, h);
        const { data } = context.getImageData(0, 0, w, h);
        for (let y = 0; y < h; y++) strip.set(data.subarray(4 * w * y, 4 * w * (y + 1)), 4 * (y * width + left));
      }
      return strip;
    },
  };
}

/**
 * Gives an SVG's first tag what an image element needs: the namespace, and a size that is not a percentage.
 * @param {string} tag
 */
function asImage(tag) {
  const has = (/** @type {string} */ name) => new RegExp(`\\s${name}\\s*=\\s*["'][^"'%]+["']`).test(tag);
  let added = has("xmlns") ? "" : ` xmlns="http://www.w3.org/2000/svg"`;
  if (has("width") && has("height")) return tag.replace("<svg", `<svg${added}`);
  const box = /\sviewBox\s*=\s*["']([^"']*)/.exec(tag)?.[1].trim().split(/[\s,]+/).map(Number) ?? [];
  const [width, height] = box[2] > 0 && box[3] > 0 ? [1000, (1000 * box[3]) / box[2]] : [1500, 1500];
  added += ` width="${width}" height="${height}"`;
  return tag.replace(/\s(width|height)\s*=\s*("[^"]*"|'[^']*')/g, "").replace("<svg", `<svg${added}`);
}

/** @param {HTMLCanvasElement} canvas */
async function pngOf(canvas) {
  /** @type {Blob | null} */
  const png = await new Promise((resolve) => canvas.toBlob(resolve));
  canvas.width = 0;
  if (!png) throw new Error("this browser cannot make so large a picture");
  return png;
}

/**
 * Returns a PNG of an SVG. Only that is shown or kept, so the SVG is never more than an image, which runs and fetches nothing.
 * @param {string} svg
 */
export async function flatten(svg) {
  const image = await drawingOf(svg.trimStart().replace(/<svg\b[^>]*>/, asImage));
  // A long file has many walls, which need more pixels.
  const scale = Math.min(Math.max(1400, 3 * Math.sqrt(svg.length)), 4000) / Math.max(image.width, image.height, 1);
  const context = scratch(Math.ceil(image.width * scale) || 1, Math.ceil(image.height * scale) || 1);
  try {
    context.drawImage(image, 0, 0, image.width * scale, image.height * scale);
    return await pngOf(context.canvas);
  } catch {
    throw new Error("this browser will not let the drawing be read; export it as a PNG and open that");
  }
}

/**
 * Returns a PNG of a picture with a line over it.
 * @param {Blob} file
 * @param {string} path in the picture's pixels
 * @param {number} width of the line
 * @param {string} background
 */
export async function withRoute(file, path, width, background) {
  const bitmap = await bitmapOf(file);
  const longer = Math.max(bitmap.width, bitmap.height);
  const scale = Math.min(Math.max(longer, 800), 2400) / longer;
  const context = scratch(Math.ceil(bitmap.width * scale), Math.ceil(bitmap.height * scale));
  Object.assign(context, { fillStyle: background, lineCap: "round", lineJoin: "round", imageSmoothingEnabled: longer > 200 });
  context.fillRect(0, 0, context.canvas.width, context.canvas.height);
  context.scale(scale, scale);
  context.drawImage(bitmap, 0, 0);
  bitmap.close();
  Object.assign(context, { strokeStyle: "#d92b1f", lineWidth: width }).stroke(new Path2D(path));
  return new Uint8Array(await (await pngOf(context.canvas)).arrayBuffer());
}

/**
 * Returns the address of a small copy of a picture.
 * @param {Blob} file
 * @param {number} width
 * @param {number} height
 */
export async function thumbnail(file, width, height) {
  const bitmap = await bitmapOf(file);
  const scale = Math.min(width / bitmap.width, height / bitmap.height);
  const context = scratch(Math.ceil(bitmap.width * scale), Math.ceil(bitmap.height * scale));
  context.drawImage(bitmap, 0, 0, context.canvas.width, context.canvas.height);
  bitmap.close();
  return context.canvas.toDataURL();
}

/** As little-endian RGBA, for scan.Mask's floor, wall, floor that the start reaches, and outside. */
const tints = [0, 0xb0_ff_6a_14, 0x90_20_c8_ff, 0x48_1c_16_14];

/**
 * Paints what each pixel was taken for. What the start reaches is striped, so that it is told by more than its colour.
 * @param {HTMLCanvasElement} canvas
 * @param {Uint8Array} kinds
 * @param {number} width
 * @param {number} height
 */
export function paintMask(canvas, kinds, width, height) {
  const image = new ImageData(width, height);
  const pixels = new Uint32Array(image.data.buffer);
  const stripe = Math.ceil(Math.max(width, height) / 120);
  for (let y = 0, i = 0; y < height; y++) {
    for (let x = 0; x < width; x++, i++) {
      if (kinds[i] !== 2 || (x + y) % (2 * stripe) < stripe) pixels[i] = tints[kinds[i]];
    }
  }
  Object.assign(canvas, { width, height }).getContext("2d")?.putImageData(image, 0, 0);
}

/**
 * Scrolls to a handle once a key has moved it.
 * @param {Element} handle
 */
export function keepInView(handle) {
  requestAnimationFrame(() => requestAnimationFrame(() => handle.scrollIntoView({ block: "nearest", inline: "nearest" })));
}

/** Keeps the middle of the picture's window where it is through the zoom that is about to be rendered. */
export function keepCentred() {
  const view = document.querySelector(".picture-window");
  if (!view) return;
  const across = (view.scrollLeft + view.clientWidth / 2) / view.scrollWidth;
  const down = (view.scrollTop + view.clientHeight / 2) / view.scrollHeight;
  const resizes = new ResizeObserver(() => view.scrollTo(across * view.scrollWidth - view.clientWidth / 2, down * view.scrollHeight - view.clientHeight / 2));
  resizes.observe(view.children[0]);
  setTimeout(() => resizes.disconnect(), 500);
}
