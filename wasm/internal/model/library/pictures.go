package library

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"

	"clew/maze/words"
)

// PictureKind is the kind of item whose text is a picture's file. Its Keys are its readings.
const PictureKind = "picture"

const readingPrefix = "reading.2."

// A Picture is one that mazes were read from.
type Picture struct {
	// Name and Type are its file's.
	Name, Type string
	File       string
	// Time is when it was last read, in milliseconds since 1970.
	Time int64
	// Readings has the options that gave each maze, by the digest of that maze packed.
	Readings map[string]string
}

// A Reading says how a maze came from a kept picture.
type Reading struct {
	// Picture is the ID of its item.
	Picture string `json:"picture"`
	Name    string `json:"name"`
	Type    string `json:"type"`
	Options string `json:"options"`
}

// Entries returns the picture as [Library.Merge] takes it.
func (p Picture) Entries() Entries {
	item, readings := p.item()
	entries := EntriesOf(item, p.File)
	maps.Copy(entries, readings)
	return entries
}

func (p Picture) item() (item Item, readings Entries) {
	item = Item{ID: IDOf(PictureKind, p.File), Kind: PictureKind, Title: cmp.Or(p.Name, "Pasted picture"), Time: p.Time}
	readings = Entries{}
	for digest, options := range p.Readings {
		record, _ := json.Marshal(Reading{item.ID, p.Name, p.Type, options}) // it has only texts
		readings[readingPrefix+digest] = string(record)
	}
	item.Keys = slices.Sorted(maps.Keys(readings))
	return item, readings
}

// KeepPicture keeps a picture, or adds readings to one that is kept. It returns the ID of its item.
func (l *Library) KeepPicture(p Picture) (id string) {
	item, readings := p.item()
	before, _ := l.Item(item.ID)
	item.Keys = append(slices.DeleteFunc(before.Keys, func(key string) bool { return readings[key] != "" }), item.Keys...)
	l.store(item, p.File)
	for key, record := range readings {
		l.Set(key, record)
	}
	return item.ID
}

// ReadingOf returns how a packed maze came from a kept picture, if it did.
func (l *Library) ReadingOf(packed string) (r Reading, found bool) {
	return l.reading(readingPrefix + words.Digest(packed))
}

// LastReading returns how a picture's item was last read.
func (l *Library) LastReading(item Item) (r Reading, found bool) {
	if len(item.Keys) == 0 {
		return r, false
	}
	return l.reading(item.Keys[len(item.Keys)-1])
}

func (l *Library) reading(key string) (r Reading, found bool) {
	err := json.Unmarshal([]byte(l.Get(key)), &r)
	return r, err == nil
}
