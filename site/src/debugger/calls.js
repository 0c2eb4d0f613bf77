/** @import { Site } from "./instrument.js" */
/** @import { Call, Language } from "./inspector.js" */

/**
 * Makes the call stack that instrumented JavaScript keeps. It is copied into the
 * worker as text, so it may use nothing outside itself.
 * @param {Site[]} sites
 * @param {string} entry
 * @param {ReturnType<typeof import("./values.js").values>} values
 * @param {() => void} onLine Called at each line and return, while they are followed.
 * @returns {Language}
 */
export function calls(sites, entry, { describe }, onLine) {
  const RETURNED = 3;
  let following = false;
  /** @type {Frame | undefined} */
  let main;

  class Frame {
    /**
     * @param {string} name
     * @param {boolean} generator
     */
    constructor(name, generator) {
      this.name = name;
      this.generator = generator;
      /** What runs again when this stops. @type {Frame | undefined} */
      this.under = running();
      /** What is shown below it. After an await that is still the function that called it. @type {Frame | undefined} */
      this.caller = this.under;
      this.site = -1;
      /** @type {(index: number) => unknown} */
      this.read = () => undefined;
      this.done = this.suspended = this.delegating = false;
      /** The sites passed since this line began. To meet one again is to go round a loop within the line. @type {number[]} */
      this.passed = [];
      /** @type {{value: unknown, line: number} | undefined} */
      this.answer = undefined;
    }

    /**
     * @param {number} site
     * @param {(index: number) => unknown} read
     */
    at(site, read) {
      // An await that throws comes back without resuming.
      this.resume();
      const before = this.site;
      this.site = site;
      this.read = read;
      this.answer = undefined;
      if (!following) return;
      const isSameLine = before >= 0 && sites[site].line === sites[before].line && !this.passed.includes(site);
      if (isSameLine) return void this.passed.push(site);
      this.passed = [site];
      onLine();
    }

    /**
     * @param {unknown} [value]
     * @param {number} [line] That of a function's closing brace.
     */
    returns(value, line = sites[this.site].line) {
      this.answer = { value, line };
      if (following) onLine();
      return value;
    }

    /** @param {unknown} [value] */
    suspend(value) {
      this.suspended = true;
      stack.top = outermost(this).under;
      return value;
    }

    /** @param {unknown} value */
    delegate(value) {
      this.delegating = true;
      return value;
    }

    /** @param {unknown} [value] */
    resume(value) {
      if (this.suspended) {
        const first = outermost(this);
        first.under = running();
        if (first.generator && first.under) first.caller = first.under;
      }
      this.suspended = this.delegating = false;
      stack.top = this;
      return value;
    }
  }

  /**
   * Generators joined by yield* stop and go on together.
   * @param {Frame} frame
   */
  function outermost(frame) {
    while (frame.caller?.delegating) frame = frame.caller;
    return frame;
  }

  /** @returns {Frame | undefined} */
  const running = () => (stack.top?.done || stack.top?.suspended ? undefined : stack.top);

  const stack = {
    /** @type {Frame | undefined} */
    top: undefined,
    /** The innermost frame that the latest error came through. @type {Frame | undefined} */
    thrower: undefined,
    error: /** @type {unknown} */ (Symbol()),
    /**
     * @param {string} name
     * @param {boolean} generator
     */
    enter(name, generator) {
      const frame = new Frame(name, generator);
      if (!frame.caller && (name === entry || !main)) main = name === "top level" ? undefined : frame;
      return (stack.top = frame);
    },
  };

  /**
   * @param {Frame} frame
   * @returns {Call}
   */
  function look({ name, site, read, answer }) {
    /** @type {Call["variables"]} */
    const variables = answer && (following || answer.value !== undefined) ? [["returns", RETURNED, answer.value]] : [];
    sites[site].variables.forEach(([name, kind], i) => {
      try {
        const value = read(i);
        if (name !== "this" || (value && value !== globalThis)) variables.push([name, kind, value]);
      } catch {
        // Its declaration has not been reached.
      }
    });
    return { name, line: answer?.line ?? sites[site].line, variables };
  }

  return {
    argument: stack,
    describe,
    follow: (on) => void (following = on),
    stack(moment) {
      const first = moment === "returned" ? main : moment === "threw" ? running() ?? stack.thrower : running();
      const frames = new Set();
      for (let frame = first; frame && !frames.has(frame); frame = frame.caller) {
        if (frame.site >= 0 && (moment !== "running" || !frame.done)) frames.add(frame);
      }
      return [...frames].map(look);
    },
  };
}
