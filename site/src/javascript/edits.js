// Changes a file without adding or removing a line break, so that every line keeps its number.

/** Of two wrappings of the same text, the lower layer goes outside, and then the one that was made first. */
export const LAYER = { braces: 0, statements: 1, keyword: 2, answer: 3, expression: 4 };

/** @typedef {{start: number, end: number}} Span */

export class Edits {
  /** @param {string} source */
  constructor(source) {
    this.source = source;
    /** @type {(Span & {layer: number, before: string, after: string})[]} */
    this.wrappings = [];
    /** @type {Span[]} */
    this.erased = [];
  }

  /**
   * @param {Span} span
   * @param {number} layer
   * @param {string} before
   * @param {string} after
   */
  wrap({ start, end }, layer, before, after) {
    this.wrappings.push({ start, end, layer, before, after });
  }

  /**
   * @param {Span} span
   * @param {string} text
   */
  replace(span, text) {
    this.erased.push(span);
    this.wrap(span, LAYER.expression, text, "");
  }

  apply() {
    let source = this.source;
    for (const { start, end } of this.erased) {
      source = source.slice(0, start) + source.slice(start, end).replace(/./g, " ") + source.slice(end);
    }
    let text = "", copied = 0;
    const add = (/** @type {number} */ at, /** @type {string} */ addition) => {
      text += source.slice(copied, at) + addition;
      copied = at;
    };
    /** The innermost first. @type {typeof this.wrappings} */
    const open = [];
    const closeUpTo = (/** @type {number} */ at) => {
      for (; open.length && open[0].end <= at; open.shift()) add(open[0].end, open[0].after);
    };
    for (const wrapping of this.wrappings.sort((a, b) => a.start - b.start || b.end - a.end || a.layer - b.layer)) {
      // An empty span lies within whatever ends where it is.
      closeUpTo(wrapping.start === wrapping.end ? wrapping.start - 1 : wrapping.start);
      add(wrapping.start, wrapping.before);
      open.unshift(wrapping);
    }
    closeUpTo(Infinity);
    return text + source.slice(copied);
  }
}
