package library_test

import (
	"errors"
	"maps"
	"strings"

	"clew/wasm/internal/jobs"
	"clew/wasm/internal/model/library"
)

var errFull = errors.New("full")

// A fakeDisk holds writes until the test says how each ends.
type fakeDisk struct {
	entries library.Entries
	waiting []write
}

type write struct {
	changes library.Entries
	done    func(error)
}

func newDisk() *fakeDisk { return &fakeDisk{entries: library.Entries{}} }

func (d *fakeDisk) Write(changes library.Entries, done func(error)) {
	d.waiting = append(d.waiting, write{maps.Clone(changes), done})
}

func (d *fakeDisk) Read(_ *jobs.Job, keys []string) (library.Entries, error) {
	found := library.Entries{}
	for _, key := range keys {
		found[key] = d.entries[key]
	}
	return found, nil
}

// end ends the oldest write, and returns what it changed.
func (d *fakeDisk) end(err error) (changed library.Entries) {
	if len(d.waiting) == 0 {
		return nil
	}
	w := d.waiting[0]
	d.waiting = d.waiting[1:]
	if err == nil {
		changed = w.changes
		maps.Copy(d.entries, changed)
		maps.DeleteFunc(d.entries, func(_, text string) bool { return text == "" })
	}
	w.done(err)
	return changed
}

func (d *fakeDisk) endAll(err error) {
	for len(d.waiting) > 0 {
		d.end(err)
	}
}

// open is a visit to the page.
func (d *fakeDisk) open() *library.Library {
	small := maps.Clone(d.entries)
	maps.DeleteFunc(small, func(key, _ string) bool { return strings.HasPrefix(key, library.LargePrefix) })
	return library.New(d, small)
}

func keep(l *library.Library, id, text string, keys ...string) {
	l.KeepWork(library.Work{ID: id, Kind: "code", Title: id, Text: text, Keys: keys})
}

// texts returns the text of every item, by ID.
func texts(l *library.Library) map[string]string {
	found := map[string]string{}
	for _, item := range l.Items() {
		found[item.ID], _ = l.Text(nil, item.ID)
	}
	return found
}

func backupOf(l *library.Library) string {
	var file strings.Builder
	if err := l.Backup(nil, &file); err != nil {
		panic(err)
	}
	return file.String()
}
