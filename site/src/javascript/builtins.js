/**
 * Makes the built-in functions that go through a whole array, or make one, count as that much work.
 * Those that take a function are counted by its calls. It is copied into the worker as text, so it may use nothing outside itself.
 * @param {ReturnType<typeof import("./meter.js").meter>} meter
 */
export function countBuiltIns({ spend, made, copied }) {
  const { apply } = Reflect;

  /**
   * @param {any} owner
   * @param {string} names
   * @param {(original: Function) => (this: any, ...given: any[]) => unknown} counted
   */
  function replace(owner, names, counted) {
    for (const name of names.split(" ")) owner[name] &&= counted(owner[name]);
  }

  const lengthOf = (/** @type {any} */ list) => Math.max(Number(list?.length) || 0, 0);

  /** @type {Parameters<typeof replace>[2]} */
  const searching = (original) => function (...given) {
    spend(lengthOf(this));
    return apply(original, this, given);
  };
  /** @type {Parameters<typeof replace>[2]} */
  const making = (original) => function (...given) {
    return made(apply(original, this, given));
  };

  // A collection of many more items than a maze has cells no longer fits the processor's cache.
  /** @type {Parameters<typeof replace>[2]} */
  const growing = (original) => function (key, value) {
    if (this.size > 200_000) spend(500);
    return original.call(this, key, value);
  };

  replace(Map.prototype, "set", growing);
  replace(Set.prototype, "add", growing);
  replace(Array.prototype, "includes indexOf lastIndexOf reverse shift splice unshift", searching);
  replace(Array.prototype, "concat fill flat join slice sort toReversed toSorted toSpliced with", making);
  replace(Object, "entries keys values", making);
  replace(JSON, "stringify", making);
  replace(globalThis, "structuredClone", making);
  replace(String.prototype, "padEnd padStart repeat split", making);
  replace(Object, "assign", (original) => function (...given) {
    for (const object of given.slice(1)) copied(object);
    return apply(original, this, given);
  });
  // This one pays first, since {length: n} can ask for any amount of memory.
  replace(Array, "from", (original) => function (...given) {
    spend(8 * lengthOf(given[0]));
    return made(apply(original, this, given));
  });
}
