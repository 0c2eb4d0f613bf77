// The library's disk: one IndexedDB store of texts by key. wasm/internal/model/library has its rules.
import { openDB } from "idb";
import * as scorm from "./scorm.js";
import { collect, leave, onLeft } from "./unwritten.js";

/** The name of Share's preview frame. It stands in for a stranger's browser, so it has nothing stored. */
export const previewName = "clew-preview";
export const isPreview = window.name === previewName;

/** In a SCORM package each student has a library of their own, since several may share a computer. */
const databaseName = scorm.link === undefined ? "clew.library" : `clew.library of ${scorm.student}`;
const storeName = "work";
/** Keys from here on are large. They hold bytes, and are read only when they are wanted. */
const large = "~";
const longestOpening = 20_000;

/** @type {import("idb").IDBPDatabase | undefined} */
let database;
/** Why nothing may be written: what is stored could not be read, and so could be overwritten. @type {Error | undefined} */
let unread;
/** The text of each small key, as this tab last read or wrote it. @type {Map<string, string>} */
const known = new Map();
/** The writes that have yet to end, in order. @type {Set<{keys: string[], values: (string | Uint8Array)[]}>} */
const writing = new Set();
/** A larger write cannot be left for the next page. */
const mostLeft = 1_000_000;
let hasRefused = false;
/** @type {BroadcastChannel | undefined} */
let otherTabs;
let askedToPersist = false;
let warnOfRisk = () => {};

async function connect() {
  const forget = () => {
    database?.close();
    database = undefined;
  };
  database = await openDB(databaseName, 1, { upgrade: (fresh) => void fresh.createObjectStore(storeName), blocking: forget, terminated: forget });
  return database;
}

/** @param {unknown} error */
function explained(error) {
  const name = error instanceof DOMException ? error.name : "";
  if (name === "QuotaExceededError") return new Error("this browser’s storage is full");
  return new Error(name === "SecurityError" ? "this browser does not let Clew store anything here" : "this browser’s storage is not working");
}

/**
 * Returns the small keys that are not as this tab knows them, and their texts. One that has gone has "".
 * @returns {Promise<[keys: string[], texts: string[]]>}
 */
async function readNews() {
  const { store } = (database ?? (await connect())).transaction(storeName);
  const small = IDBKeyRange.upperBound(large, true);
  const [keys, texts] = await Promise.all([store.getAllKeys(small), store.getAll(small)]);
  const stored = new Map(keys.map((key, i) => [String(key), texts[i]]));
  const changed = [...new Set([...known.keys(), ...stored.keys()])].filter((key) => (known.get(key) ?? "") !== (stored.get(key) ?? ""));
  for (const key of changed) known.set(key, stored.get(key) ?? "");
  return [changed, changed.map((key) => known.get(key) ?? "")];
}

/** Each is made only where nothing has changed since, so one that did end, or that another tab has followed, is skipped. */
async function finishEarlierWrites() {
  const open = database ?? (await connect());
  await collect(databaseName, async ({ keys, values, replaces }) => {
    const stored = await read(keys.filter((key) => key < large));
    if (replaces.filter((text) => text !== null).every((text, i) => text === (stored[i] ?? ""))) await transact(open, keys, values);
  }).catch(() => {}); // they stay for the next visit
}

/** @param {{values: (string | Uint8Array)[]}} write */
const canBeLeft = ({ values }) => values.reduce((sum, value) => sum + value.length, 0) <= mostLeft;

function leaveUnfinishedWrites() {
  const texts = new Map(known);
  leave(databaseName, [...writing].filter(canBeLeft).map(({ keys, values }) => {
    const replaces = keys.map((key) => (key < large ? (texts.get(key) ?? "") : null));
    keys.forEach((key, i) => key < large && texts.set(key, String(values[i])));
    return { keys, values, replaces };
  }));
}

async function readAtStart() {
  if (scorm.hasPlatform && !scorm.student) unread = new Error("the course site has not said who you are");
  if (isPreview || unread) return [[], []];
  try {
    otherTabs = new BroadcastChannel(databaseName); // which throws where storage is blocked
    return await Promise.race([finishEarlierWrites().then(readNews), new Promise((_, reject) => setTimeout(reject, longestOpening))]);
  } catch (error) {
    unread = explained(error);
    return [[], []];
  }
}

/** The small keys and their texts. They are read while the wasm is compiled. */
export const atStart = readAtStart();

/**
 * @param {string[]} keys
 * @returns {Promise<(string | Uint8Array | undefined)[]>}
 */
export async function read(keys) {
  try {
    const { store } = (database ?? (await connect())).transaction(storeName);
    return await Promise.all(keys.map((key) => store.get(key)));
  } catch (error) {
    throw explained(error);
  }
}

/**
 * Makes all of the changes or none.
 * @param {string[]} keys
 * @param {(string | Uint8Array)[]} values an empty one removes its key
 */
export async function write(keys, values) {
  if (isPreview) return;
  if (unread) throw unread;
  const unfinished = { keys, values };
  writing.add(unfinished);
  try {
    await transact(database ?? (await connect()), keys, values);
  } catch (error) {
    throw explained(error);
  } finally {
    writing.delete(unfinished);
  }
  keys.forEach((key, i) => key < large && known.set(key, String(values[i])));
  otherTabs?.postMessage("written");
  if (!askedToPersist) void askToPersist();
}

/**
 * @param {import("idb").IDBPDatabase} open
 * @param {string[]} keys
 * @param {(string | Uint8Array)[]} values
 */
function transact(open, keys, values) {
  const transaction = open.transaction(storeName, "readwrite");
  const { store } = transaction;
  const requests = keys.map((key, i) => (values[i].length > 0 ? store.put(values[i], key) : store.delete(key)));
  // Otherwise the browser waits for the page's word, which an instant reload would cut off.
  transaction.commit();
  return Promise.all([...requests, transaction.done]);
}

/** Not before there is something to keep, since Firefox asks the user. */
async function askToPersist() {
  askedToPersist = true;
  const granted = await Promise.resolve(navigator.storage?.persist?.()).catch(() => false);
  // Every browser on an iPhone is Safari inside.
  if (navigator.vendor?.startsWith("Apple") && (!granted || parent !== window)) warnOfRisk();
}

/** @param {() => void} callback told, once, that what has been stored may be cleared */
export function onRisk(callback) {
  warnOfRisk = callback;
}

/**
 * Reports what other tabs write.
 * @param {(keys: string[], texts: unknown[]) => void} changed
 */
export function watch(changed) {
  if (!otherTabs || unread) return;
  const reread = () => readNews().then((news) => changed(...news), () => {});
  otherTabs.onmessage = reread;
  // A tab that closes in the middle of a write sends no message.
  onLeft(databaseName, () => finishEarlierWrites().then(reread, () => {}));
  // Nor does one that crashes, and a page in the cache for Back receives none.
  addEventListener("focus", reread);
  addEventListener("pageshow", ({ persisted }) => persisted && reread());
}

/**
 * Has the browser ask before this page is left.
 * @param {boolean} unsaved
 */
export function guardLeaving(unsaved) {
  hasRefused = unsaved;
}

addEventListener("beforeunload", (event) => {
  // An embed does not hold up the page around it.
  if (parent === window && (hasRefused || ![...writing].every(canBeLeft))) event.preventDefault();
});
addEventListener("pagehide", leaveUnfinishedWrites);
addEventListener("pageshow", ({ persisted }) => persisted && leave(databaseName, []));
