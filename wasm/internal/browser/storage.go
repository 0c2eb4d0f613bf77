//go:build js && wasm

package browser

import (
	"errors"
	"syscall/js"
)

// Storage is the browser's local storage as a storage.Store. Its value goes before every key.
type Storage string

var storageGlue = Glue("storage")

// Get is part of storage.Store.
func (s Storage) Get(key string) string { return storageGlue.Call("get", string(s)+key).String() }

// Set is part of storage.Store.
func (s Storage) Set(key, text string) error {
	if problem := storageGlue.Call("set", string(s)+key, text).String(); problem != "" {
		return errors.New(problem)
	}
	return nil
}

// Keys is part of storage.Store.
func (s Storage) Keys(prefix string) (keys []string) {
	for _, key := range Strings(storageGlue.Call("keys", string(s)+prefix)) {
		keys = append(keys, key[len(s):])
	}
	return keys
}

// Watch reports that another tab may have changed a key that begins with a prefix.
func (s Storage) Watch(prefix string, changed func()) {
	storageGlue.Call("watch", string(s)+prefix, Handler(func([]js.Value) { changed() }))
}

// OnStorageRisk calls warn, once, when something has been stored in a browser that is known to clear its storage.
func OnStorageRisk(warn func()) { storageGlue.Call("onRisk", Handler(func([]js.Value) { warn() })) }

// StorageChanged tells those who watch the storage to read it again.
func StorageChanged() { storageGlue.Call("changed") }
