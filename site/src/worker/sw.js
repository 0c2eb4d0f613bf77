// The service worker: keeps one whole release of Clew for use offline.
//
// It never takes over from an older release by itself, and never stores a file
// of another release, so a page cannot get a mixture of old and new.
import { unpack, unpackedHeader } from "../unpack.js";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const scope = worker.registration.scope;
// Caches are shared by the whole origin. No address holds a space, so no other
// copy of Clew has this prefix, not even one in a folder below.
const prefix = `clew ${scope} `;
const cacheName = prefix + RELEASE.id;
const names = [...RELEASE.hashed, ...RELEASE.stamped];

worker.addEventListener("install", (event) => event.waitUntil(install()));

worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim().then(() => tidy())));

worker.addEventListener("message", (event) => {
  if (event.data === "take over") event.waitUntil(worker.skipWaiting());
  if (event.data?.running === RELEASE.id && event.source instanceof Client) event.waitUntil(tidy(event.source.id));
});

worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  if (event.request.method !== "GET" || !(origin + pathname).startsWith(scope)) return;
  const asked = (origin + pathname).slice(scope.length) || "index.html";
  // Some hosts redirect lesson.html to lesson.
  const name = names.find((name) => name === asked || name === `${asked}.html`);
  if (name) {
    event.respondWith(caches.match(scope + name, { cacheName }).then((kept) => kept ?? fetch(event.request)));
  } else if (/^[\w-]+-[0-9a-f]{10}\.[\w.]+$/.test(asked)) {
    // A script's plain copy, or a file of an older release for a tab left open on it.
    event.respondWith(caches.match(scope + asked).then((kept) => kept ?? fetch(event.request)));
  }
});

/** Stores every file, or none when the host is in the middle of an upload. */
async function install() {
  const files = (await Promise.all(names.map(download))).flat();
  const cache = await caches.open(cacheName);
  await Promise.all(files.map(({ name, response }) => cache.put(scope + name, response)));
}

/** @param {string} name */
async function download(name) {
  const stamped = RELEASE.stamped.includes(name);
  // A hashed name never changes its content, so the copy that the page has just fetched will do.
  const response = await fetch(scope + name, { cache: stamped ? "reload" : "force-cache" });
  try {
    const body = await response.blob();
    // Some hosts answer for a missing file with their front page.
    const ours = stamped ? (await body.text()).includes(RELEASE.id) : !(await body.slice(0, 15).text()).match(/^\s*<!doctype/i);
    if (!response.ok || !ours) throw new Error(`${name} is missing or belongs to another release (${response.status})`);
    return await copiesToKeep(name, body, response.headers);
  } catch (error) {
    // Do not let the HTTP cache repeat the bad answer at the next try.
    if (!stamped) await fetch(scope + name, { cache: "reload" });
    throw error;
  }
}

/**
 * @param {string} name
 * @param {Blob} body
 * @param {Headers} headers
 */
async function copiesToKeep(name, body, headers) {
  // Made afresh, because a response that was redirected cannot answer a navigation.
  const asSent = { name, response: new Response(body, { headers }) };
  if (!(name in RELEASE.sizes)) return [asSent];
  // This also keeps a damaged file from being stored.
  const bytes = await unpack(name, body.stream(), RELEASE.sizes[name]);
  if (name.endsWith(".wasm.bin")) {
    // Kept unpacked, so that later visits start sooner.
    return [{ name, response: new Response(bytes, { headers: { "content-type": "application/wasm", [unpackedHeader]: "1" } }) }];
  }
  if (!name.endsWith(".js.bin")) return [asSent];
  // The plain copy, which a page under a content security policy asks for, need not be downloaded.
  const plain = new Response(bytes, { headers: { "content-type": "text/javascript" } });
  return [asSent, { name: name.replace(/\.bin$/, ""), response: plain }];
}

/**
 * Deletes this copy's other releases, unless a page or a coming update may need one.
 * @param {string} [current] a page known to run this release
 */
async function tidy(current) {
  const pages = await worker.clients.matchAll();
  const kept = await caches.keys();
  if (worker.registration.installing || worker.registration.waiting) return;
  if (pages.some((page) => page.id !== current)) return;
  await Promise.all(kept.filter((name) => name.startsWith(prefix) && name !== cacheName).map((name) => caches.delete(name)));
}
