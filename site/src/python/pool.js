/** @import { Image } from "./worker.js" */

/** @typedef {{script: string, core: Uint8Array<ArrayBuffer>, library: Uint8Array<ArrayBuffer>}} Runtime */

/**
 * Keeps the interpreters of a sandbox frame. Python is started once, in a worker that runs no student's code, and
 * its memory is copied. Each program gets a new worker with that copy, so none can leave anything behind for another.
 * It is copied into the frame as text, so it may use nothing outside itself.
 * @param {Runtime} runtime
 */
export function pool({ script, core, library }) {
  // A generator and a solver.
  const mostKept = 2;
  const url = URL.createObjectURL(new Blob([script], { type: "text/javascript;charset=utf-8" }));
  /** @type {Promise<Image> | undefined} */
  let image;
  /** A worker that has run nothing yet. @type {Worker | undefined} */
  let spare;
  /** Idle workers, each with the one program that it has run. @type {{program: string, worker: Worker}[]} */
  const kept = [];

  async function makeImage() {
    const module = await WebAssembly.compile(core);
    const maker = new Worker(url);
    try {
      const snapshot = await new Promise((resolve, reject) => {
        maker.onmessage = ({ data }) => (data.snapshot ? resolve(data.snapshot) : reject(data.failure));
        maker.onerror = (event) => reject(event.message ?? "its worker was refused");
        maker.postMessage({ module, library });
      });
      return { module, library, snapshot };
    } finally {
      maker.terminate();
    }
  }

  function fresh() {
    const worker = new Worker(url);
    (image ??= makeImage()).then((made) => worker.postMessage(made)).catch((failure) => {
      worker.postMessage({ failure: String(failure) });
      image = undefined;
      if (spare === worker) spare = void worker.terminate();
    });
    return worker;
  }

  /**
   * Lends a worker for one run of a program.
   * @param {string} program The text of all its files.
   */
  return (program) => {
    const at = kept.findIndex((idle) => idle.program === program);
    const worker = at >= 0 ? kept.splice(at, 1)[0].worker : spare ?? fresh();
    if (worker === spare) spare = undefined;
    function close(reusable = false) {
      worker.onmessage = worker.onerror = null;
      if (!reusable) worker.terminate();
      else if (kept.push({ program, worker }) > mostKept) kept.shift()?.worker.terminate();
      if (image) spare ??= fresh();
    }
    return { worker, close };
  };
}
