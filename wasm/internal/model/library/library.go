// Package library keeps all of the user's work, and never deletes any to make room.
//
// It is one store of texts by key. Small ones are held in memory too, so reading them is
// immediate; large ones are read when they are wanted. A change counts at once and is written
// behind. One that cannot be written stays in memory, and [Library.Problem] says why.
package library

import (
	"maps"
	"strings"

	"clew/wasm/internal/jobs"
	"clew/wasm/internal/model/storage"
)

// LargePrefix begins the keys that are not read at the start. It sorts after every other key.
const LargePrefix = "~"

func isLarge(key string) bool { return strings.HasPrefix(key, LargePrefix) }

// Entries are texts by key. Among changes, an empty text removes its key.
type Entries = map[string]string

// A Disk is what outlasts the page. It does what it is asked in order.
type Disk interface {
	// Write makes all of the changes or none, and calls done later.
	Write(changes Entries, done func(error))
	// Read waits for the texts of some keys. One that holds nothing gives "".
	Read(job *jobs.Job, keys []string) (Entries, error)
}

// A Library is one tab's view of the user's work. It is a storage.Store.
type Library struct {
	// OnChange is called at the first change of a batch. It must have [Library.Flush] called once the present event is over.
	OnChange func()
	// OnWritten is called when a write has ended, well or badly.
	OnWritten func()

	disk  Disk
	small storage.Memory
	// open collects the changes of the present event, and unsaved are the earlier batches that the disk may lack.
	open    Entries
	unsaved []*batch
	mergers []Merger
}

// A batch is changes that belong together, such as new code and the copy of the code that it replaces.
type batch struct {
	changes Entries
	// err is why it was last refused, and writing is set while it is with the disk.
	err     error
	writing bool
}

// New returns the library on a disk, given all of its small entries.
func New(disk Disk, small Entries) *Library {
	return &Library{disk: disk, small: small, open: Entries{}, OnChange: func() {}, OnWritten: func() {}}
}

// Get returns the text of a small key, or "".
func (l *Library) Get(key string) string { return l.small[key] }

// Keys lists the small keys that begin with a prefix, in order.
func (l *Library) Keys(prefix string) []string { return l.small.Keys(prefix) }

// Set changes a key, or removes it if text is "".
func (l *Library) Set(key, text string) {
	if !isLarge(key) && l.small[key] == text {
		return
	}
	l.remember(key, text)
	if len(l.open) == 0 {
		l.OnChange()
	}
	l.open[key] = text
}

func (l *Library) remember(key, text string) {
	if !isLarge(key) {
		l.small.Set(key, text)
	}
}

// Read returns the texts of any keys, saved or not.
func (l *Library) Read(job *jobs.Job, keys ...string) (Entries, error) {
	found := Entries{}
	var onDisk []string
	for _, key := range keys {
		if text, known := l.inMemory(key); known {
			found[key] = text
		} else {
			onDisk = append(onDisk, key)
		}
	}
	if onDisk == nil {
		return found, nil
	}
	read, err := l.disk.Read(job, onDisk)
	maps.Copy(found, read)
	return found, err
}

func (l *Library) inMemory(key string) (text string, known bool) {
	if !isLarge(key) {
		return l.small[key], true
	}
	if text, known := l.open[key]; known {
		return text, true
	}
	if b := l.batchOf(key); b != nil {
		return b.changes[key], true
	}
	return "", false
}

// batchOf returns the unsaved batch that changes a key, or nil. No two change the same one.
func (l *Library) batchOf(key string) *batch {
	for _, b := range l.unsaved {
		if _, changes := b.changes[key]; changes {
			return b
		}
	}
	return nil
}
