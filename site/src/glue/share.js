// The Share dialog's preview and clipboard.
import { element } from "../element.js";
import { Frame } from "../embed/frame.js";
import { focusInView } from "../scroll.js";
import { previewName } from "./storage.js";

export { isSingleFile } from "../files.js";

const box = element("div");
box.className = "share-preview";
/** @type {Frame | undefined} */
let frame;
const size = { width: 760, height: 560 };

export function previewBox() {
  return box;
}

export function pageAddress() {
  return location.href.split(/[?#]/)[0];
}

/** Whether nobody else could open this page's address. */
export function isLocal() {
  return !location.protocol.startsWith("http") || /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);
}

/** The frame has its real size and is drawn smaller, so that it asks for the height that the embed will need. */
function fit() {
  const scale = Math.min(box.clientWidth / size.width, box.clientHeight / size.height, 1);
  if (frame) Object.assign(frame.iframe.style, { width: `${size.width}px`, height: `${size.height}px`, scale });
}
new ResizeObserver(fit).observe(box);

/**
 * @param {string} link
 * @param {number} width
 * @param {(height: number) => void} resized
 */
export function showPreview(link, width, resized) {
  size.width = width;
  if (frame) {
    // A refusal means that a later change took over, or that the dialog closed.
    frame.call("load", [link]).catch(() => {});
  } else {
    const resize = (/** @type {number} */ height) => {
      size.height = height;
      fit();
      resized(height);
    };
    frame = new Frame(new URL(`${pageAddress()}#${link}`), { resize, event() {}, leave() {} });
    Object.assign(frame.iframe, { title: "Preview", name: previewName });
    box.append(frame.iframe);
  }
  fit();
}

export function closePreview() {
  frame?.close();
  frame = undefined;
}

/**
 * Copies the text of a field. It stays selected, for the user to copy if this fails.
 * @param {string} name
 * @param {string} text which the field may not show until the next frame
 * @param {(copied: boolean) => void} done
 */
export async function copy(name, text, done) {
  const field = /** @type {HTMLTextAreaElement} */ (document.querySelector(`.share [name="${name}"]`));
  field.value = text;
  focusInView(field);
  field.select();
  try {
    // The old command comes first: unlike the clipboard API it works in any frame, and on plain http.
    await (document.execCommand("copy") || navigator.clipboard.writeText(field.value));
  } catch {
    queueMicrotask(() => done(false));
    return;
  }
  done(true);
}
