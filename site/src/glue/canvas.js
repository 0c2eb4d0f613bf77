// Canvases: their size, their pointer events, and the replaying of drawing commands.

/** iOS draws nothing on a canvas of more pixels than this. */
const mostPixels = 4096 * 4096;
/** @type {WeakMap<HTMLCanvasElement, HTMLCanvasElement>} */
const backings = new WeakMap();

/**
 * @param {string} label
 * @param {(width: number, height: number, ratio: number) => void} resized
 * @param {(x: number, y: number, phase: number, id: number, touch: boolean) => boolean} pointed Returns whether it claims a drag.
 * @param {(x: number, y: number) => void} hovered Both are -1 once the mouse has left.
 * @param {(x: number, y: number, zoom: number) => boolean} wheeled
 */
export function create(label, resized, pointed, hovered, wheeled) {
  const canvas = document.createElement("canvas");
  canvas.tabIndex = 0;
  canvas.setAttribute("role", "img");
  canvas.setAttribute("aria-label", label);
  followSize(canvas, resized);
  let claimed = false;

  /**
   * @param {MouseEvent} event
   * @returns {[number, number]}
   */
  const place = (event) => {
    const box = canvas.getBoundingClientRect();
    const ratio = canvas.width / (box.width || 1);
    return [(event.clientX - box.left) * ratio, (event.clientY - box.top) * ratio];
  };
  /** @type {const} */ (["pointerdown", "pointermove", "pointerup", "pointercancel"]).forEach((type, phase) => {
    canvas.addEventListener(type, (event) => {
      if (type === "pointermove" && !event.buttons) return hovered(...place(event));
      if (type === "pointerdown" && event.button > 1) return;
      if (type === "pointerdown" && event.isTrusted) {
        canvas.setPointerCapture(event.pointerId);
        holdSize(canvas);
      }
      claimed = pointed(...place(event), phase, event.pointerId, event.pointerType === "touch");
    });
  });
  canvas.addEventListener("pointerleave", () => hovered(-1, -1));
  // A finger that has taken hold of something must not scroll the page.
  canvas.addEventListener("touchstart", (event) => claimed && event.cancelable && event.preventDefault(), { passive: false });
  canvas.addEventListener(
    "wheel",
    (event) => {
      if (window.parent !== window && !event.ctrlKey && !event.metaKey) return;
      // A trackpad's pinch comes as small turns of the wheel with Ctrl held.
      const turned = event.deltaY * (event.deltaMode ? 30 : 1) * (event.ctrlKey ? 4 : 1);
      if (wheeled(...place(event), 2 ** (-Math.max(-150, Math.min(turned, 150)) / 300)) || event.ctrlKey) event.preventDefault();
    },
    { passive: false },
  );
  // One finger may scroll the page, but two are a pinch of the maze.
  // eslint-disable-next-line oldest/scripts -- Safari has touches wherever it sends this event
  canvas.addEventListener("touchmove", (event) => event.touches.length > 1 && event.cancelable && event.preventDefault(), { passive: false });
  return canvas;
}

/**
 * Keeps a canvas at its size until the pointer lifts. A drag changes the text around it, which would move the maze under the pointer.
 * @param {HTMLCanvasElement} canvas
 */
function holdSize(canvas) {
  const { width, height } = canvas.getBoundingClientRect();
  Object.assign(canvas.style, { width: `${width}px`, height: `${height}px` });
  const lifted = new AbortController();
  const release = () => {
    lifted.abort();
    Object.assign(canvas.style, { width: "", height: "" });
  };
  // On the window, since a canvas may leave the page while it is held.
  for (const type of ["pointerup", "pointercancel"]) addEventListener(type, release, { signal: lifted.signal });
}

/**
 * Gives the canvas one pixel for each of the display's.
 * @param {HTMLCanvasElement} canvas
 * @param {(width: number, height: number, ratio: number) => void} resized
 */
function followSize(canvas, resized) {
  const observer = new ResizeObserver(([entry]) => {
    const { width, height } = entry.contentRect;
    const ratio = Math.min(devicePixelRatio, Math.sqrt(mostPixels / (width * height || 1)));
    // The exact size is missing in Safari, and ignores the ratio in an emulated device.
    // eslint-disable-next-line oldest/scripts
    const exact = entry.devicePixelContentBoxSize?.[0];
    const trusted = exact && Math.abs(exact.inlineSize - width * ratio) < 2;
    canvas.width = trusted ? exact.inlineSize : Math.floor(width * ratio);
    canvas.height = trusted ? exact.blockSize : Math.floor(height * ratio);
    resized(canvas.width, canvas.height, ratio);
  });
  const observe = () => {
    observer.disconnect();
    observer.observe(canvas);
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", observe, { once: true });
  };
  observe();
}

/** @param {HTMLCanvasElement} canvas */
function contextOf(canvas) {
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
}

/** @param {number} colour */
function css(colour) {
  return `#${colour.toString(16).padStart(6, "0")}`;
}

/**
 * Returns a canvas's hidden layer, at a size.
 * @param {HTMLCanvasElement} canvas
 * @param {number} width
 * @param {number} height
 */
export function backing(canvas, width, height) {
  const layer = backings.get(canvas) ?? document.createElement("canvas");
  backings.set(canvas, layer);
  if (layer.width !== width || layer.height !== height) Object.assign(layer, { width, height });
  return layer;
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Uint8Array<ArrayBuffer>} rows RGBA
 * @param {number} length
 * @param {number} top
 */
export function put(canvas, rows, length, top) {
  contextOf(canvas).putImageData(new ImageData(new Uint8ClampedArray(rows.buffer, 0, length), canvas.width), 0, top);
}

/**
 * Clears a canvas and stretches its hidden layer over a rectangle.
 * @param {HTMLCanvasElement} canvas
 * @param {number} background
 * @param {number} x
 * @param {number} y
 * @param {number} width
 * @param {number} height
 */
export function show(canvas, background, x, y, width, height) {
  const context = contextOf(canvas);
  const layer = backings.get(canvas);
  context.fillStyle = css(background);
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.imageSmoothingEnabled = false;
  if (layer && width > 0) context.drawImage(layer, x, y, width, height);
}

/**
 * Adds the shorter arc of radius |bend| from one point to another, clockwise if bend is positive.
 * @param {CanvasRenderingContext2D} context
 * @param {number} fromX
 * @param {number} fromY
 * @param {number} x
 * @param {number} y
 * @param {number} bend
 */
function arc(context, fromX, fromY, x, y, bend) {
  const dx = x - fromX;
  const dy = y - fromY;
  const inward = Math.sign(bend) * Math.sqrt(Math.max(0, (bend * bend) / (dx * dx + dy * dy) - 0.25));
  const centreX = fromX + dx / 2 - dy * inward;
  const centreY = fromY + dy / 2 + dx * inward;
  if (!Number.isFinite(inward)) return;
  context.arc(centreX, centreY, Math.abs(bend), Math.atan2(fromY - centreY, fromX - centreX), Math.atan2(y - centreY, x - centreX), bend < 0);
}

/**
 * Runs the commands listed in wasm/internal/browser/commands.go.
 * @param {HTMLCanvasElement} canvas
 * @param {Uint8Array} bytes
 * @param {number} length
 * @param {string[]} texts
 */
export function draw(canvas, bytes, length, texts) {
  const context = contextOf(canvas);
  const ops = new Float32Array(bytes.buffer, 0, length);
  let at = 0;
  let x = 0;
  let y = 0;
  let filling = -1;
  const next = () => ops[at++];
  /** @param {number} colour */
  const fillWith = (colour) => {
    if (colour !== filling) context.fillStyle = css(colour);
    filling = colour;
  };
  Object.assign(context, { lineJoin: "round", textAlign: "center", textBaseline: "middle" });
  context.beginPath();
  while (at < length) {
    switch (next()) {
      case 0: // move
        context.moveTo((x = next()), (y = next()));
        break;
      case 1: // line
        context.lineTo((x = next()), (y = next()));
        break;
      case 2: // quad
        context.quadraticCurveTo(next(), next(), (x = next()), (y = next()));
        break;
      case 3: // arc
        arc(context, x, y, (x = next()), (y = next()), next());
        break;
      case 4: // close
        context.closePath();
        break;
      case 5: // circle
        context.moveTo(ops[at] + ops[at + 2], ops[at + 1]);
        context.arc(next(), next(), next(), 0, 2 * Math.PI);
        break;
      case 6: // fill
        fillWith(next());
        context.fill();
        context.beginPath();
        break;
      case 7: // stroke
        context.strokeStyle = css(next());
        context.lineWidth = next();
        context.lineCap = next() ? "round" : "square";
        context.stroke();
        context.beginPath();
        break;
      case 8: // box
        fillWith(ops[at + 4]);
        context.fillRect(next(), next(), next(), next());
        at++;
        break;
      case 9: // text
        context.font = `600 ${ops[at + 2]}px system-ui, sans-serif`;
        fillWith(ops[at + 3]);
        context.fillText(texts[ops[at + 4]], ops[at], ops[at + 1]);
        at += 5;
        break;
      case 10: // clip
        context.save();
        context.rect(next(), next(), next(), next());
        context.clip();
        context.beginPath();
        break;
      default: // unclip
        context.restore();
        filling = -1;
    }
  }
}
