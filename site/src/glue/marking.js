// Takes the files that a teacher chooses or drops, and lets Go look into their folders and zips.
import { load } from "./lazy.js";

/** @typedef {File | FileSystemEntry} Chosen */
/** @typedef {{path: string, size: number, isFolder: boolean, read: () => Promise<Uint8Array>, inside: () => AsyncGenerator<Entry>}} Entry */

/**
 * Hands over what is dropped or pasted while a dialog is open, before the page's own Open can take it.
 * @param {string} dialog A selector.
 * @param {(chosen: Chosen[]) => void} receive
 */
export function listen(dialog, receive) {
  /** @param {Event & {dataTransfer?: DataTransfer | null, clipboardData?: DataTransfer | null}} event */
  function take(event) {
    const data = event.dataTransfer ?? event.clipboardData;
    if (!data?.types.includes("Files") || !document.querySelector(dialog)) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.type === "dragover") return;
    // A folder can be had only during the event.
    receive([...data.items].flatMap((item) => {
      const entry = item.webkitGetAsEntry();
      return (entry?.isDirectory ? entry : item.getAsFile()) ?? [];
    }));
  }
  for (const type of ["dragover", "drop", "paste"]) addEventListener(type, take, true);
}

/** @param {HTMLInputElement} input */
export function chosenIn(input) {
  const files = [...(input.files ?? [])];
  input.value = ""; // so that the same files can be chosen again
  return files;
}

/**
 * @param {string} path
 * @param {number} size
 * @param {() => Promise<Blob>} open
 * @returns {Entry}
 */
function fileEntry(path, size, open) {
  return {
    path,
    size,
    isFolder: false,
    read: async () => new Uint8Array(await (await open()).arrayBuffer().catch(unreadable)),
    inside: () => zipEntries(open),
  };
}

/** @returns {never} */
function unreadable() {
  throw new Error("it could not be read; it may have been moved");
}

/**
 * @param {() => Promise<Blob>} open
 * @returns {AsyncGenerator<Entry>}
 */
async function* zipEntries(open) {
  const { entriesOf } = await load("zip");
  for await (const file of entriesOf(await open())) {
    yield { ...fileEntry(file.path, file.size, file.open), isFolder: file.isFolder };
  }
}

/**
 * @param {FileSystemDirectoryEntry} folder
 * @returns {AsyncGenerator<Entry>}
 */
async function* folderEntries(folder) {
  // They come a hundred at a time.
  const reader = folder.createReader();
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const entries = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (entries.length === 0) return;
    yield* await Promise.all(entries.map(entryOf));
  }
}

/**
 * @param {Chosen} chosen
 * @returns {Promise<Entry>}
 */
export async function entryOf(chosen) {
  if (chosen instanceof File) return fileEntry(chosen.webkitRelativePath || chosen.name, chosen.size, async () => chosen);
  const path = chosen.fullPath.slice(1);
  if (chosen.isDirectory) {
    return { ...fileEntry(path, 0, unreadable), isFolder: true, inside: () => folderEntries(/** @type {FileSystemDirectoryEntry} */ (chosen)) };
  }
  /** @type {File | undefined} */
  const file = await new Promise((resolve) => /** @type {FileSystemFileEntry} */ (chosen).file(resolve, () => resolve(undefined)));
  return fileEntry(path, file?.size ?? 0, async () => file ?? unreadable());
}

/**
 * Scrolls to an element that the next render will make.
 * @param {string} selector
 */
export function reveal(selector) {
  requestAnimationFrame(() => setTimeout(() => document.querySelector(selector)?.scrollIntoView({ block: "center" })));
}
