/**
 * Makes everything that could differ from run to run follow the maze's seed: random numbers, and the clock.
 * Python gets its own from these too. It is copied into the worker as text, so it may use nothing outside itself.
 * @param {() => void} [onDraw] Called for each random number.
 */
export function chance(onDraw) {
  // The clock moves only when it is read or waited for, so a loop that watches it does end.
  const millisPerReading = 0.01;
  const RealDate = Date, firstDay = Date.UTC(2026, 0, 1);
  let state = 0n, began = firstDay;

  // The same sequence as maze.Random, so a program carves the same maze in Go.
  function next() {
    onDraw?.();
    state = BigInt.asUintN(64, state + 0x9e3779b97f4a7c15n);
    const z = BigInt.asUintN(64, (state ^ (state >> 30n)) * 0xbf58476d1ce4e5b9n);
    return BigInt.asUintN(64, (z ^ (z >> 27n)) * 0x94d049bb133111ebn);
  }

  const source = {
    /** In milliseconds. */
    elapsed: 0,
    below: (/** @type {number} */ n) => Number(((next() >> 32n) * BigInt(n)) >> 32n),
    /** @param {string} seed The first state of the random numbers. */
    begin(seed) {
      state = BigInt(seed);
      // A program that takes its seed from the time still makes another maze for each of Clew's.
      began = firstDay + Number(state % 30_000_000_000n);
      source.elapsed = 0;
    },
  };

  Math.random = () => Number(next() >> 11n) / 2 ** 53;
  crypto.getRandomValues = (/** @type {any} */ array) => {
    const bytes = new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
    for (let i = 0; i < bytes.length; i++) bytes[i] = source.below(256);
    return array;
  };

  const read = () => (source.elapsed += millisPerReading);
  const now = () => Math.floor(began + read());
  performance.now = read;
  globalThis.Date = new Proxy(RealDate, {
    get: (_, key) => (key === "now" ? now : Reflect.get(RealDate, key)),
    apply: () => String(new RealDate(now())),
    construct: (_, given, maker) => Reflect.construct(RealDate, given.length ? given : [now()], maker),
  });
  return source;
}
