/**
 * Makes timers ring in their order, but with no wait, so that a program that pauses is as quick and as sure as any.
 * It is copied into the worker as text, so it may use nothing outside itself.
 * @param {{elapsed: number}} clock
 * @param {(cost: number) => void} spend
 * @returns {() => void} Stops them all.
 */
export function hurryTimers(clock, spend) {
  // Each timer takes a turn of the event loop, so that promises settle between one and the next.
  const turnCost = 20_000;
  const { port1, port2 } = new MessageChannel();
  /** @type {Map<number, {due: number, ring: () => void}>} */
  const timers = new Map();
  let lastID = 0;

  /** @type {(id: number, delay: unknown, ring: () => void) => number} */
  function set(id, delay, ring) {
    spend(turnCost + 10 * timers.size);
    timers.set(id, { due: clock.elapsed + Math.max(Number(delay) || 0, 0), ring });
    port2.postMessage(0);
    return id;
  }

  port1.onmessage = () => {
    if (!timers.size) return;
    const [id, { due, ring }] = [...timers].reduce((first, other) => (other[1].due < first[1].due ? other : first));
    timers.delete(id);
    clock.elapsed = Math.max(clock.elapsed, due);
    ring();
  };

  /** @type {(act: Function, delay?: number, ...given: unknown[]) => number} */
  const setTimeout = (act, delay, ...given) => set(++lastID, delay, () => act(...given));

  /** @type {typeof setTimeout} */
  function setInterval(act, delay, ...given) {
    const id = ++lastID;
    return set(id, delay, function ring() {
      set(id, delay, ring);
      act(...given);
    });
  }

  const clear = (/** @type {number} */ id) => void timers.delete(id);
  const requestAnimationFrame = (/** @type {Function} */ act) => setTimeout(() => act(clock.elapsed), 16);
  Object.assign(globalThis, { setTimeout, setInterval, requestAnimationFrame, clearTimeout: clear, clearInterval: clear, cancelAnimationFrame: clear });
  return () => (port1.onmessage = null);
}
