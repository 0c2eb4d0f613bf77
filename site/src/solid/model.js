// One solid on the graphics card: its patches, sent once, and its pieces, sent when they change.

/** The values of solid.Backing in Go. */
const [closed, lined] = [0, 1];
const [patchesWidth, piecesWidth] = [4096, 1024];
/** How many pieces a frame can afford to round off. */
const mostFinePieces = 12_000;
/** On cells narrower than this, raised walls would only shimmer, so they are painted on the floor. */
const leastRaisedPixels = 7;

/**
 * @typedef {object} Form What does not change about a solid.
 * @property {number} rows of patches
 * @property {number} sides of each cell
 * @property {number} backing
 * @property {number} radius in cells
 * @property {number} bend as solid.Mesh.Bend gives it
 */

export class Model {
  #context;
  #form;
  /** @type {WebGLTexture} */
  #patches;
  /** @type {WebGLTexture} */
  #pieces;
  /** Where the floors, rims, other walls, thread and markers end among the pieces. */
  #ends = [0, 0, 0, 0, 0];
  /** As solid.Camera.AppendView writes it. */
  #view = new Float32Array(28);

  /**
   * @param {import("./context.js").Context} context
   * @param {Form} form
   */
  constructor(context, form) {
    const { gl } = context;
    this.#context = context;
    this.#form = form;
    [this.#pieces, this.#patches] = [0, 1].map(() => {
      const texture = gl.createTexture();
      gl.bindTexture(gl.TEXTURE_2D, texture);
      gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.NEAREST);
      gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, gl.NEAREST);
      return texture;
    });
    gl.texStorage2D(gl.TEXTURE_2D, 1, gl.RGBA32F, patchesWidth, form.rows);
    /** Go copies each view into this. */
    this.view = new Uint8Array(this.#view.buffer);
  }

  isLost() {
    return this.#context.gl.isContextLost();
  }

  /**
   * @param {number} row
   * @param {Uint8Array} bytes
   */
  setPatches(row, bytes) {
    const { gl } = this.#context;
    gl.bindTexture(gl.TEXTURE_2D, this.#patches);
    gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, row, patchesWidth, 1, gl.RGBA, gl.FLOAT, new Float32Array(bytes.buffer, 0, 4 * patchesWidth));
  }

  /**
   * @param {Uint8Array} bytes with room for a whole last row
   * @param {number[]} ends
   */
  setPieces(bytes, ...ends) {
    const { gl } = this.#context;
    const rows = Math.ceil(ends[4] / piecesWidth);
    const words = new Uint32Array(bytes.buffer, 0, 2 * piecesWidth * rows);
    gl.bindTexture(gl.TEXTURE_2D, this.#pieces);
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RG32UI, piecesWidth, rows, 0, gl.RG_INTEGER, gl.UNSIGNED_INT, words);
    this.#ends = ends;
  }

  /**
   * Draws in an element of the page, at a size in device pixels, and returns whether it could.
   * @param {HTMLElement} holder
   * @param {number} width
   * @param {number} height
   */
  show(holder, width, height) {
    const context = this.#context;
    if (this.isLost()) return false;
    if (context.canvas.parentNode !== holder) holder.append(context.canvas);
    context.restore = () => context.gl.isTexture(this.#patches) && this.#draw(width, height, false);
    this.#draw(width, height, false);
    return true;
  }

  /**
   * @param {number} width
   * @param {number} height
   * @param {boolean} opaque
   */
  #draw(width, height, opaque) {
    const { gl, canvas } = this.#context;
    const { sides, backing, radius, bend } = this.#form;
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    gl.viewport(0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight);
    const [red, green, blue] = opaque ? this.#view.subarray(15) : [0, 0, 0];
    gl.clearColor(red, green, blue, Number(opaque));
    gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT);
    gl.activeTexture(gl.TEXTURE1);
    gl.bindTexture(gl.TEXTURE_2D, this.#pieces);
    gl.activeTexture(gl.TEXTURE0);
    gl.bindTexture(gl.TEXTURE_2D, this.#patches);

    // Pieces are cut only as finely as can be seen: a chord may stray about half a pixel from its arc.
    const cellPixels = (this.#view[9] * width) / 2 / radius;
    const steps = (/** @type {number} */ size, /** @type {number} */ angle, /** @type {number} */ most) =>
      Math.max(1, Math.min(most, Math.round(Math.sqrt((size * angle * cellPixels) / 3.5))));
    const [floors, rims, walls, thread, markers] = this.#ends;
    const fine = floors < mostFinePieces;
    const cuts = steps(1, bend, fine ? 10 : 2);
    const cap = Math.max(2, steps(0.24, Math.PI, fine ? 7 : 3));
    const tube = Math.max(4, steps(0.5, 2 * Math.PI, fine ? 10 : 5));
    const bevelled = cellPixels > 24;
    const pixel = 1 / cellPixels;
    for (const face of backing === closed ? [1] : [1, -1]) {
      const lining = face < 0 && backing === lined;
      const pass = { face, lining, pixel };
      if (!lining) {
        this.#drawPieces("MARKER", thread, markers, [24, 16, 1], pass);
        this.#drawPieces("THREAD", walls, thread, [tube, steps(1, 1.6 + bend, 14), 1], pass);
      }
      if (cellPixels > leastRaisedPixels) this.#drawPieces("WALL", floors, lining ? rims : walls, [2 * (cap + cuts), bevelled ? 3 : 2, cuts], pass);
      this.#drawPieces("FLOOR", 0, floors, [sides * cuts, cuts, cuts], pass);
    }
  }

  /**
   * @param {import("./context.js").Kind} kind
   * @param {number} first
   * @param {number} end
   * @param {number[]} grid
   * @param {{face: number, lining: boolean, pixel: number}} pass
   */
  #drawPieces(kind, first, end, grid, { face, lining, pixel }) {
    if (first === end) return;
    const { gl } = this.#context;
    const view = this.#view;
    const uniform = this.#context.use(kind);
    gl.uniformMatrix3fv(uniform("turn"), false, view, 0, 9);
    gl.uniform4fv(uniform("lens"), view, 9, 4);
    gl.uniform2fv(uniform("eye"), view, 13, 2);
    ["ground", "ink", "mud", "accent"].forEach((name, i) => gl.uniform3fv(uniform(name), view, 15 + 3 * i, 3));
    gl.uniform1f(uniform("torch"), view[27]);
    gl.uniform1i(uniform("sides"), this.#form.sides);
    gl.uniform3iv(uniform("grid"), grid);
    gl.uniform1f(uniform("face"), face);
    gl.uniform1f(uniform("pixel"), pixel);
    gl.uniform1i(uniform("lining"), Number(lining));
    gl.uniform1i(uniform("painted"), Number(pixel >= 1 / leastRaisedPixels));
    gl.uniform1i(uniform("pieces"), 1);
    gl.frontFace(face > 0 ? gl.CCW : gl.CW);
    this.#context.drawGrids(grid[0], grid[1], kind === "FLOOR", first, end - first, uniform("batch"));
  }

  /**
   * Resolves with a drawing as a PNG, leaving the page as it was.
   * @param {number} width
   * @param {number} height
   */
  async photograph(width, height) {
    const context = this.#context;
    this.#draw(width, height, true);
    // The copy is taken at once, before the canvas is used again, and encoded later.
    /** @type {Promise<Blob | null>} */
    const encoding = new Promise((resolve) => context.canvas.toBlob(resolve, "image/png"));
    context.restore();
    const blob = await encoding;
    if (!blob || this.isLost()) throw new Error("the browser closed the 3D view before the picture was made");
    return new Uint8Array(await blob.arrayBuffer());
  }

  close() {
    const { gl } = this.#context;
    gl.deleteTexture(this.#patches);
    gl.deleteTexture(this.#pieces);
  }
}
