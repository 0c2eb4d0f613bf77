// Reads the texts in files, folders and zips. All are listed first, so that too much is refused before it is unpacked.

/** @typedef {File | FileSystemEntry} Chosen */
/** @typedef {{files: number, megabytes: number, fileBytes: number}} Limits */
/** @typedef {{path: string, text: string, problem: string}} Text */
/** @typedef {{files: Text[], progress: number, refusal: string, done: boolean, stopped: boolean}} Reading What Go watches, and stops. */
/** @typedef {{path: string, size: number, open: () => Promise<Blob>}} Item */

const DEEPEST_ZIP = 4;
// For each file, a zip from a Mac or from Moodle also has folders and hidden files.
const ENTRIES_PER_FILE = 10;
const JUNK = /(^|\/)(\.(?!\.?\/)|(__MACOSX|__pycache__|node_modules)(\/|$)|(Thumbs\.db|desktop\.ini)$)/i;

/** What ends the whole reading, where any other error costs only its own file. */
class Refusal extends Error {}

const count = (/** @type {number} */ n) => n.toLocaleString("en");

/** Lists files, within the limits. */
class Listing {
  /** @type {Item[]} */
  items = [];
  entries = 0;
  bytes = 0;

  /**
   * @param {Limits} limits
   * @param {Reading} reading
   */
  constructor(limits, reading) {
    this.limits = limits;
    this.reading = reading;
  }

  countEntry() {
    if (this.reading.stopped) throw new Refusal("cancelled");
    if (++this.entries > ENTRIES_PER_FILE * this.limits.files) throw this.tooMany();
  }

  tooMany() {
    return new Refusal(`there are more than ${count(this.limits.files)} files, the most allowed`);
  }

  /** @param {Item} item */
  keep(item) {
    if (this.items.push(item) > this.limits.files) throw this.tooMany();
  }

  /**
   * Runs what lists the inside of something. If that fails, the thing itself is listed, with the reason.
   * @param {string} path
   * @param {() => Promise<void>} list
   */
  async within(path, list) {
    try {
      await list();
    } catch (error) {
      if (error instanceof Refusal) throw error;
      this.keep({ path, size: 0, open: () => Promise.reject(error) });
    }
  }

  /** @param {Chosen} chosen */
  async addChosen(chosen) {
    this.countEntry();
    if (chosen instanceof File) return this.add({ path: chosen.webkitRelativePath || chosen.name, size: chosen.size, open: async () => chosen }, 0);
    const path = chosen.fullPath.slice(1);
    if (JUNK.test(path)) return;
    await this.within(path, async () => {
      if (chosen.isFile) {
        /** @type {File} */
        const file = await new Promise((resolve, reject) => /** @type {FileSystemFileEntry} */ (chosen).file(resolve, reject));
        return this.add({ path, size: file.size, open: async () => file }, 0);
      }
      // A folder comes a hundred entries at a time.
      const folder = /** @type {FileSystemDirectoryEntry} */ (chosen).createReader();
      for (;;) {
        /** @type {FileSystemEntry[]} */
        const entries = await new Promise((resolve, reject) => folder.readEntries(resolve, reject));
        if (entries.length === 0) return;
        for (const entry of entries) await this.addChosen(entry);
      }
    });
  }

  /**
   * @param {Item} item
   * @param {number} depth How many zips it is in.
   */
  async add(item, depth) {
    if (JUNK.test(item.path)) return;
    const isZip = /\.zip$/i.test(item.path);
    // An outer zip is never held in memory, so only what is in it counts.
    if ((depth > 0 || !isZip) && (this.bytes += item.size) > this.limits.megabytes * 1e6) {
      const largest = this.items.reduce((a, b) => (b.size > a.size ? b : a), item);
      throw new Refusal(`the files come to more than ${count(this.limits.megabytes)} MB unpacked, the most allowed. ` +
        `The largest so far is ${largest.path.slice(-200)}, at ${count(Math.ceil(largest.size / 1e6))} MB`);
    }
    if (!isZip) return this.keep(item);
    await this.within(item.path, async () => {
      if (depth === DEEPEST_ZIP) throw new Error(`it is a zip inside ${depth} others, which is too deep`);
      const { entriesOf } = await globalThis.clewGlue.lazy.load("unzip");
      if (!entriesOf) throw new Error("this build of Clew cannot open a zip. Unpack it, and choose the folder");
      const before = this.items.length;
      for await (const { isFolder, path, size, open } of entriesOf(await item.open())) {
        this.countEntry();
        if (!isFolder) await this.add({ path: `${item.path}/${path}`, size, open }, depth + 1);
      }
      if (this.items.length === before) throw new Error("the zip has no files in it");
    });
  }
}

/**
 * Unlike Blob.text, a FileReader follows the byte order mark of UTF-16.
 * @param {Blob} blob
 * @returns {Promise<string>}
 */
function textOf(blob) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(new Error("it could not be read; it may have been moved"));
    reader.readAsText(blob);
  });
}

/**
 * @param {Item} item
 * @param {number} mostBytes
 * @returns {Promise<Text>}
 */
async function readItem({ path, size, open }, mostBytes) {
  try {
    if (size > mostBytes) throw new Error(`it is too large to be a hand-in: ${count(size)} bytes, where the most is ${count(mostBytes)}`);
    const text = await textOf(await open());
    if (text.includes("\0")) throw new Error("it is not a text file");
    return { path, text, problem: "" };
  } catch (error) {
    return { path, text: "", problem: (error instanceof Error && error.message) || "it could not be read" };
  }
}

/**
 * Fills in a reading. It rejects if the files are past a limit.
 * @param {Chosen[]} chosen
 * @param {Limits} limits
 * @param {Reading} reading
 */
export async function read(chosen, limits, reading) {
  const listing = new Listing(limits, reading);
  for (const one of chosen) await listing.addChosen(one);
  // Several at once, because each read is mostly waiting.
  const { items } = listing, together = 16;
  for (let at = 0; at < items.length && !reading.stopped; at += together) {
    reading.progress = at / items.length;
    reading.files.push(...(await Promise.all(items.slice(at, at + together).map((item) => readItem(item, limits.fileBytes)))));
  }
}
