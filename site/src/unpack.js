// Unpacks the app's files, which are shipped as gzip because many hosts compress nothing.
import { joinCode } from "./join.js";

/** Marks a response that the service worker has unpacked. A content type could be a host's guess. */
export const unpackedHeader = "clew-unpacked";

/** @typedef {ReadableStream<Uint8Array<ArrayBuffer>>} Bytes */

/**
 * Unpacks a file as it arrives.
 * @param {string} name
 * @param {Bytes} stream
 * @param {number} size of the file once unpacked
 * @param {(share: number) => void} [onProgress]
 */
export async function unpack(name, stream, size, onProgress) {
  const file = new Uint8Array(size);
  let filled = 0;
  try {
    const reader = (await gunzip(stream)).getReader();
    /** Reading on to the end also checks gzip's checksum. @param {number} bytes */
    const arrived = async (bytes) => {
      if (filled >= bytes) await nextTask();
      while (filled < bytes || bytes === size) {
        const { done, value } = await reader.read();
        if (done) break;
        file.set(value, filled);
        filled += value.length;
        onProgress?.(filled / size);
      }
      if (filled < bytes) throw new RangeError(`${filled} of ${size} bytes`);
    };
    if (name.includes("wasm")) return await joinCode(file, arrived);
    await arrived(size);
    return file;
  } catch (cause) {
    throw new Error(`The download of ${name} is damaged or incomplete.`, { cause });
  }
}

/**
 * Goes by the first byte, because some hosts unpack gzip on the way.
 * @param {Bytes} stream
 * @returns {Promise<Bytes>}
 */
async function gunzip(stream) {
  const [start, whole] = stream.tee();
  const reader = start.getReader();
  const { value } = await reader.read();
  // Not awaited: it settles only once the other branch has ended.
  reader.cancel().catch(() => {});
  return value?.[0] === 0x1f ? whole.pipeThrough(new DecompressionStream("gzip")) : whole;
}

/** Lets the page breathe. A timer would be slowed to one a second in a hidden tab. */
function nextTask() {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}
