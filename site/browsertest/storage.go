package browsertest

import (
	"strings"

	"github.com/chromedp/cdproto/storage"
)

// StoredScript is JavaScript for every text in the library, by key, as the browser has stored it.
const StoredScript = `await (async () => {
	const ended = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
	const database = await ended(indexedDB.open("clew.library"));
	const store = database.transaction("work").objectStore("work");
	const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()].map(ended));
	database.close();
	return Object.fromEntries(keys.map((key, i) => [key, typeof values[i] === "string" ? values[i] : new TextDecoder().decode(values[i])]));
})()`

// Stored returns what the library has written so far.
func (p *Page) Stored() map[string]string {
	p.T.Helper()
	return Eval[map[string]string](p, StoredScript)
}

// StoredKey returns a key of the library that begins with a prefix, or "".
func (p *Page) StoredKey(prefix string) string {
	p.T.Helper()
	for key := range p.Stored() {
		if strings.HasPrefix(key, prefix) {
			return key
		}
	}
	return ""
}

// Store changes a key of the library behind the page's back. The page finds it when it is reloaded.
func (p *Page) Store(key, text string) *Page {
	p.T.Helper()
	p.Run("await clewGlue.storage.write([" + JS(key) + "], [" + JS(text) + "])")
	return p
}

// LimitStorage gives the shared site a quota, or its usual one if bytes is 0. Use it on a page from [NewCold], before
// anything is written: the browser asks for the quota only when what it was last told has run out.
func (p *Page) LimitStorage(bytes float64) *Page {
	p.T.Helper()
	quota := storage.OverrideQuotaForOriginParams{Origin: strings.TrimSuffix(SiteURL(), "/")}
	if bytes > 0 {
		quota.QuotaSize = &bytes
	}
	Send(p, storage.OverrideQuotaForOrigin, quota)
	return p
}

// RefuseWrites makes every write of this document fail as if storage were full, or lets them work again.
func (p *Page) RefuseWrites(refuse bool) {
	p.T.Helper()
	p.Run(RefuseWritesScript(refuse))
}

// RefuseWritesScript is [Page.RefuseWrites] as JavaScript statements.
func RefuseWritesScript(refuse bool) string {
	return `globalThis.realTransaction ??= IDBDatabase.prototype.transaction;
		IDBDatabase.prototype.transaction = function (store, mode) {
			if (` + JS(refuse) + ` && mode === "readwrite") throw new DOMException("", "QuotaExceededError");
			return realTransaction.call(this, store, mode);
		}`
}

// StoreAsReleaseScript is a JavaScript function that puts a sample from site/test/testdata where its release kept it.
const StoreAsReleaseScript = `async ({ localStorage: texts, pictures }) => {
	Object.assign(localStorage, texts);
	if (pictures.length === 0) return;
	const opening = indexedDB.open("clew.pictures", 1);
	opening.onupgradeneeded = () => {
		const store = opening.result.createObjectStore("pictures", { keyPath: "id" });
		for (const { file, ...rest } of pictures) store.put({ ...rest, file: new Blob([file.text], { type: file.type }) });
	};
	// WebKit under WebDriver is a private window, which stores no Blob.
	await new Promise((resolve) => (opening.onsuccess = opening.onerror = resolve));
	opening.result?.close();
}`
