// Package storage is how features keep texts between visits.
package storage

import (
	"errors"
	"hash/fnv"
	"strconv"
	"strings"
)

// A Store keeps texts by key. It may be blocked, and then holds nothing, or full.
type Store interface {
	// Get returns "" for a key that holds nothing.
	Get(key string) string
	// Set removes the key if text is "". Its error says why the text was not kept.
	Set(key, text string) error
	// Keys lists the keys that begin with a prefix, in no order.
	Keys(prefix string) []string
}

// Memory is a store that lasts as long as the program. A nil one is blocked.
type Memory map[string]string

// Get is part of Store.
func (m Memory) Get(key string) string { return m[key] }

// Set is part of Store.
func (m Memory) Set(key, text string) error {
	switch {
	case m == nil:
		return errors.New("storage is blocked")
	case text == "":
		delete(m, key)
	default:
		m[key] = text
	}
	return nil
}

// Keys is part of Store.
func (m Memory) Keys(prefix string) (keys []string) {
	for key := range m {
		if strings.HasPrefix(key, prefix) {
			keys = append(keys, key)
		}
	}
	return keys
}

// Digest returns a short name for a text, the same in every release. It is no defence against a forger.
func Digest(text string) string {
	hash := fnv.New64a()
	hash.Write([]byte(text))
	return strconv.FormatUint(hash.Sum64(), 36)
}
