package dungeon

import (
	"slices"
	"strings"

	"clew/wasm/internal/model/storage"
)

// A Record is a stored line that is kept as games and scores are: with a version and
// a checksum, and never written over if it is damaged.
type Record struct {
	// Damaged is true if an earlier record could not be read.
	Damaged bool
	slot    slot
}

// OpenRecord reads the record under a key, and offers its fields to accept.
func OpenRecord(store storage.Store, key string, accept func(version string, fields []string) bool) Record {
	r := Record{slot: slot{store: store, key: key}}
	r.Damaged = r.slot.open(accept)
	return r
}

// Write keeps fields, which have no spaces in them.
func (r *Record) Write(version string, fields ...string) { r.slot.write(seal(version, fields...)) }

// RecordName returns the name of the record under a key, which is longer if damaged ones came before it.
func RecordName(key string) string { return strings.TrimRight(key, "+") }

// RecordNames lists the records whose names begin with a prefix, in order.
func RecordNames(store storage.Store, prefix string) (names []string) {
	for _, key := range store.Keys(prefix) {
		names = append(names, RecordName(key))
	}
	return slices.Compact(names)
}
