// What releases before the library stored: texts in localStorage, and pictures in a database of their own.
import { deleteDB, openDB } from "idb";
import * as scorm from "./scorm.js";
import { isPreview } from "./storage.js";

const prefix = "clew.";
const picturesName = "clew.pictures";

/** @typedef {{id: string, time: number, name: string, file: Blob, readings: Record<string, string>}} Picture */

/** @returns {[key: string, text: string][]} */
function readTexts() {
  try {
    return Object.entries(localStorage).flatMap(([key, text]) => (key.startsWith(prefix) ? [[key.slice(prefix.length), text]] : []));
  } catch {
    return []; // it is blocked, so it holds nothing
  }
}

async function readPictures() {
  const database = await openDB(picturesName, undefined, {
    // It does not exist, and is not to be made.
    upgrade(_database, _from, _to, transaction) {
      transaction.done.catch(() => {});
      transaction.abort();
    },
  });
  /** @type {Picture[]} */
  const pictures = await database.getAll("pictures");
  database.close();
  return Promise.all(pictures.map(async ({ id, time, name, file, readings }) => {
    return { id, time, name, type: file.type, bytes: new Uint8Array(await file.arrayBuffer()), readings: Object.entries(readings) };
  }));
}

/** What this browser stored is not the work of a stranger, or of whoever has opened a SCORM package. */
const isSomeoneElse = isPreview || scorm.link !== undefined;

export const texts = isSomeoneElse ? [] : readTexts();
export const pictures = isSomeoneElse ? Promise.resolve([]) : readPictures().catch(() => []);

/** Removes what the library now holds. A text that an older tab has changed meanwhile stays for the next visit. */
export async function forget() {
  for (const [key, text] of texts.splice(0)) {
    if (localStorage.getItem(prefix + key) === text) localStorage.removeItem(prefix + key);
  }
  if ((await pictures).splice(0).length > 0) await deleteDB(picturesName);
}
