package library

import (
	"maps"
	"slices"
)

// Flush writes the changes so far as one batch. It takes along any unsaved batch that has one of
// its keys: written alone, new code could overwrite the old while the copy of that was refused.
// Other batches stay apart, so that a picture too large to keep holds nothing else up.
func (l *Library) Flush() {
	if len(l.open) == 0 {
		return
	}
	next := &batch{changes: Entries{}}
	for key := range l.open {
		if earlier := l.batchOf(key); earlier != nil {
			maps.Copy(next.changes, earlier.changes)
			if earlier.err != nil {
				next.err = earlier.err
			}
			l.drop(earlier)
		}
	}
	maps.Copy(next.changes, l.open)
	l.open = Entries{}
	l.unsaved = append(l.unsaved, next)
	l.write(next)
}

func (l *Library) write(b *batch) {
	b.writing = true
	l.disk.Write(b.changes, func(err error) {
		b.writing, b.err = false, err
		if err == nil {
			l.drop(b)
		}
		if err == nil && b.removes() {
			l.Retry() // there may be room now
		}
		l.OnWritten()
	})
}

func (l *Library) drop(b *batch) {
	l.unsaved = slices.DeleteFunc(l.unsaved, func(other *batch) bool { return other == b })
}

func (b *batch) removes() bool { return slices.Contains(slices.Collect(maps.Values(b.changes)), "") }

// Retry writes again whatever was refused.
func (l *Library) Retry() {
	for _, b := range slices.Clone(l.unsaved) {
		if !b.writing {
			l.write(b)
		}
	}
}

// Problem says why some work is not saved, or returns nil. It lasts until that work is.
func (l *Library) Problem() error {
	for _, b := range l.unsaved {
		if b.err != nil {
			return b.err
		}
	}
	return nil
}

// IsRefused reports whether the last change of any of some keys could not be written.
func (l *Library) IsRefused(keys ...string) bool {
	return slices.ContainsFunc(keys, func(key string) bool {
		b := l.batchOf(key)
		return b != nil && b.err != nil
	})
}

// Writing reports whether any change has yet to be written or refused.
func (l *Library) Writing() bool {
	return len(l.open) > 0 || slices.ContainsFunc(l.unsaved, func(b *batch) bool { return b.writing })
}

// Receive takes in what another tab has written, as just read from the disk. Where this tab has
// a change that was refused, the two are merged, so that writing it later undoes nothing.
func (l *Library) Receive(changes Entries) (isNews bool) {
	clashes := Entries{}
	for key, text := range changes {
		if text == l.Get(key) {
			continue
		}
		isNews = true
		_, isOpen := l.open[key]
		switch b := l.batchOf(key); {
		case b == nil && !isOpen:
			l.remember(key, text)
		case l.IsRefused(key) && text != "":
			clashes[key] = text
		}
	}
	if len(clashes) > 0 {
		l.runMergers(clashes)
	}
	return isNews
}
