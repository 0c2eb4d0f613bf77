// Getting files in and out of the page, and the picture codecs that the browser already has.

/**
 * Ends the task without a timer, which a hidden tab would slow down.
 * @param {Blob} file
 */
export function rest(file) {
  return file.slice(0, 1).arrayBuffer();
}

/**
 * Converts text or bytes a piece at a time, since a saved maze may be hundreds of megabytes.
 * @param {unknown} data
 * @param {string} [type]
 */
export async function toBlob(data, type) {
  if (data instanceof Blob) return data;
  if (typeof data !== "string" && !(data instanceof Uint8Array)) throw new Error("it must be a string or a Uint8Array");
  const pieces = [];
  for (let at = 0; at < data.length; ) {
    let end = at + 2 ** 21;
    if (typeof data === "string" && (data.codePointAt(end - 1) ?? 0) > 0xffff) end++;
    pieces.push(new Blob([data.slice(at, end)]));
    at = end;
    if (at < data.length) await rest(pieces[0]);
  }
  return new Blob(pieces, { type });
}

/**
 * @param {Blob} file
 * @param {number} from
 * @param {number} to
 */
export async function read(file, from, to) {
  try {
    return new Uint8Array(await file.slice(from, to).arrayBuffer());
  } catch {
    throw new Error("the file could not be read; it may be a folder, or have been moved");
  }
}

/**
 * @param {number} width
 * @param {number} height
 */
export function scratch(width, height) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));
}

/** @param {Blob} file */
export async function bitmapOf(file) {
  try {
    return await createImageBitmap(file);
  } catch {
    throw new Error("the picture is damaged, or of a kind that this browser cannot read");
  }
}

/**
 * An SVG can only be decoded as an image element, in which it runs no script and fetches nothing.
 * @param {Blob | string} svg
 */
export async function drawingOf(svg) {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" })) });
  try {
    await image.decode();
    return image;
  } catch {
    throw new Error("the drawing is damaged");
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

/** @param {CanvasRenderingContext2D} context */
function pixelsOf(context) {
  return context.getImageData(0, 0, context.canvas.width, context.canvas.height);
}

/**
 * Returns a picture made small enough to trace.
 * @param {Blob} file
 * @param {boolean} isSVG
 */
export async function smallCopy(file, isSVG) {
  const image = await (isSVG ? drawingOf(file) : bitmapOf(file));
  const scale = 800 / Math.max(image.width, image.height, 1);
  const context = scratch(Math.ceil(image.width * scale) || 1, Math.ceil(image.height * scale) || 1);
  context.drawImage(image, 0, 0, context.canvas.width, context.canvas.height);
  return pixelsOf(context);
}

/**
 * Returns lines of text in fat letters, which leave room for passages.
 * @param {string} text
 * @param {number} size
 * @param {number} lineHeight
 */
export function lettering(text, size, lineHeight) {
  const lines = text.split("\n");
  const context = scratch(1, 1);
  const style = { font: `900 ${size}px system-ui, sans-serif`, letterSpacing: "8px", textAlign: "center", textBaseline: "middle" };
  Object.assign(context, style);
  const width = Math.ceil(Math.max(...lines.map((line) => context.measureText(line).width))) + size;
  Object.assign(context.canvas, { width, height: lineHeight * (lines.length + 1) });
  Object.assign(context, style);
  lines.forEach((line, i) => {
    // Fattened sideways only: a stroke all round would join the dot of an i to its stem.
    for (const aside of [-2, 0, 2]) context.fillText(line, width / 2 + aside, lineHeight * (i + 1));
  });
  return pixelsOf(context);
}
