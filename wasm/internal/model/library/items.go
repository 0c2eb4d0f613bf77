package library

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"time"

	"clew/maze/words"
	"clew/wasm/internal/jobs"
)

// Each item has keys of its own, so two tabs cannot undo each other's. They have the format's version.
const (
	itemPrefix = "item.2."
	textPrefix = LargePrefix + "text.2."
)

// An Item is one piece of work in the user's list.
type Item struct {
	// ID names it. Keeping another item of that ID replaces it.
	ID string `json:"-"`
	// Kind says which feature can bring it back, from its text.
	Kind  string `json:"kind"`
	Title string `json:"title"`
	// Name is what the user has renamed it to, if they have.
	Name string `json:"name,omitempty"`
	// Time is when it was last kept, in milliseconds since 1970.
	Time int64 `json:"time"`
	// Size and Digest are those of its text.
	Size   int    `json:"size"`
	Digest string `json:"digest"`
	// Keys hold the rest of it, such as a game's moves. They are deleted with it.
	Keys []string `json:"keys,omitempty"`
	// LargeSize is the bytes under those of its Keys that are large.
	LargeSize int `json:"largeSize,omitempty"`
}

// IDOf returns the ID of the item of a kind and name. Links to long mazes hold it, so it never changes.
func IDOf(kind, name string) string { return words.Digest(kind + " " + name) }

// OwnKeys returns every key that holds a part of the item.
func (item Item) OwnKeys() []string {
	return append([]string{itemPrefix + item.ID, textPrefix + item.ID}, item.Keys...)
}

func (item Item) largeKeys() []string {
	return slices.DeleteFunc(item.OwnKeys(), func(key string) bool { return !isLarge(key) })
}

func (item Item) record() string {
	text, _ := json.Marshal(item) // it has only texts and numbers
	return string(text)
}

func readItem(id, record string) (item Item, found bool) {
	err := json.Unmarshal([]byte(record), &item)
	item.ID = id
	return item, err == nil
}

// Item returns the item of an ID.
func (l *Library) Item(id string) (item Item, found bool) { return readItem(id, l.Get(itemPrefix+id)) }

// store adds an item with its text, or brings it up to date. It keeps any name that the user gave it.
func (l *Library) store(item Item, text string) {
	before, _ := l.Item(item.ID)
	item.Name = cmp.Or(item.Name, before.Name)
	item.Size, item.Digest = len(text), words.Digest(text)
	l.Update(item)
	if item.Digest != before.Digest {
		l.Set(textPrefix+item.ID, text)
	}
}

// Work is an item as a feature gives it.
type Work struct {
	// ID comes from [IDOf]. Keeping other work of that ID replaces it.
	ID, Kind    string
	Title, Text string
	// Keys hold the rest of it, and are deleted with it.
	Keys      []string
	LargeSize int
}

// KeepWork lists some work that has just changed, or brings its item up to date.
func (l *Library) KeepWork(w Work) {
	l.store(Item{ID: w.ID, Kind: w.Kind, Title: w.Title, Time: time.Now().UnixMilli(), Keys: w.Keys, LargeSize: w.LargeSize}, w.Text)
}

// Has reports whether some work is listed.
func (l *Library) Has(w Work) bool {
	_, found := l.Item(w.ID)
	return found
}

// Update changes what is said of an item, and leaves its text.
func (l *Library) Update(item Item) { l.Set(itemPrefix+item.ID, item.record()) }

// Text returns an item's text, or "" if there is no such item.
func (l *Library) Text(job *jobs.Job, id string) (string, error) {
	if _, found := l.Item(id); !found {
		return "", nil
	}
	found, err := l.Read(job, textPrefix+id)
	return found[textPrefix+id], err
}

// Unlist removes an item that newer work has made needless, such as an unfinished game that is now won. Its Keys stay.
func (l *Library) Unlist(id string) {
	if _, found := l.Item(id); found {
		l.Set(itemPrefix+id, "")
		l.Set(textPrefix+id, "")
	}
}

// Delete removes an item whole, for the user. Giving what it returns to [Library.Merge] undoes that.
func (l *Library) Delete(job *jobs.Job, item Item) (Entries, error) {
	removed, err := l.Read(job, item.OwnKeys()...)
	if err != nil {
		return nil, err
	}
	for key := range removed {
		l.Set(key, "")
	}
	return removed, nil
}

// Items returns every item, newest first.
func (l *Library) Items() (items []Item) {
	for _, key := range l.Keys(itemPrefix) {
		if item, found := l.Item(strings.TrimPrefix(key, itemPrefix)); found {
			items = append(items, item)
		}
	}
	slices.SortStableFunc(items, func(a, b Item) int { return cmp.Compare(b.Time, a.Time) })
	return items
}

// SizeOf returns the bytes of an item, with those of its keys.
func (l *Library) SizeOf(item Item) int {
	size := item.Size + item.LargeSize
	for _, key := range item.Keys {
		size += len(l.Get(key))
	}
	return size
}

// Size returns the bytes of everything in the library.
func (l *Library) Size() (size int) {
	for _, text := range l.small {
		size += len(text)
	}
	for _, item := range l.Items() {
		size += item.Size + item.LargeSize
	}
	return size
}

// Names returns a name for each of some items, newest first. Those that would be alike are numbered from the oldest.
func Names(items []Item) []string {
	names := make([]string, len(items))
	uses := map[string]int{}
	for i, item := range slices.Backward(items) {
		name := cmp.Or(item.Name, item.Title)
		uses[name]++
		names[i] = name
		if uses[name] > 1 {
			names[i] = fmt.Sprintf("%s (%d)", name, uses[name])
		}
	}
	return names
}
