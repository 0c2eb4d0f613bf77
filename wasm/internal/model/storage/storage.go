// Package storage is how features keep texts between visits.
package storage

import (
	"slices"
	"strings"
)

// A Store keeps texts by key. A change counts at once. If it cannot be made to outlast the page, the library tells the user.
type Store interface {
	// Get returns "" for a key that holds nothing.
	Get(key string) string
	// Set removes the key if text is "".
	Set(key, text string)
	// Keys lists the keys that begin with a prefix, in order.
	Keys(prefix string) []string
}

// Memory is a store that lasts as long as the program.
type Memory map[string]string

// Get is part of Store.
func (m Memory) Get(key string) string { return m[key] }

// Set is part of Store.
func (m Memory) Set(key, text string) {
	if text == "" {
		delete(m, key)
	} else {
		m[key] = text
	}
}

// Keys is part of Store.
func (m Memory) Keys(prefix string) (keys []string) {
	for key := range m {
		if strings.HasPrefix(key, prefix) {
			keys = append(keys, key)
		}
	}
	slices.Sort(keys)
	return keys
}

// A Folder is the part of a store whose keys begin with a prefix, which it leaves out.
type Folder struct {
	Store  Store
	Prefix string
}

// Get is part of Store.
func (f Folder) Get(key string) string { return f.Store.Get(f.Prefix + key) }

// Set is part of Store.
func (f Folder) Set(key, text string) { f.Store.Set(f.Prefix+key, text) }

// Keys is part of Store.
func (f Folder) Keys(prefix string) (keys []string) {
	for _, key := range f.Store.Keys(f.Prefix + prefix) {
		keys = append(keys, key[len(f.Prefix):])
	}
	return keys
}
