// Embeds on one page share a thread and a download, so they start one after another: the
// first then draws as soon as it would alone, and the rest find the files in the browser's cache.

/** How long, in milliseconds, an embed waits for the others at most, and they for it once it is running. */
const longestWait = 20_000, longestTurn = 3000;

/**
 * Runs `start` in this embed's turn, which lasts until `shown` settles.
 * @param {() => Promise<void>} start
 * @param {Promise<unknown>} shown
 */
export async function startInTurn(start, shown) {
  const endTurn = parent === window ? () => {} : await takeTurn();
  shown.then(endTurn, endTurn);
  await start().finally(() => setTimeout(endTurn, longestTurn));
}

/** @returns {Promise<() => void>} */
async function takeTurn() {
  return new Promise((granted, refused) => {
    navigator.locks.request("clew start", { signal: AbortSignal.timeout(longestWait) }, () => new Promise(granted)).catch(refused);
  }).catch(() => () => {}); // There are no locks on plain http or in a sandbox.
}
