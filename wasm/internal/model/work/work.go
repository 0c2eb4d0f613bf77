// Package work keeps what the user has made and no seed could bring back: mazes that
// they opened or edited, code and games that were replaced. It is the way back that outlasts any notice.
package work

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"clew/wasm/internal/model/storage"
)

// An Item is one piece of work.
type Item struct {
	// ID names it. Keeping another item of that ID replaces it.
	ID string
	// Kind says which feature can bring it back, from its text.
	Kind, Title string
	// Time is when it was last kept, in milliseconds since 1970.
	Time int64

	size int
}

const (
	// MostOfAKind is how many items of each kind are kept.
	MostOfAKind = 30
	// mostBytes leaves over half of a browser's storage for code and saved games.
	mostBytes = 2_000_000

	// Each item has keys of its own, so two tabs cannot undo each other's. They have the format's version.
	aboutKey, textKey = "work.1.about.", "work.1.text."
)

// A Store holds the latest items. What the browser will not store lasts as long as the page.
type Store struct {
	lasting storage.Store
	spare   storage.Memory
}

// NewStore returns the work that is kept in a browser's storage.
func NewStore(lasting storage.Store) *Store { return &Store{lasting, storage.Memory{}} }

// Keep adds an item, dropping the oldest if need be. It reports whether the item will outlast the page.
func (s *Store) Keep(item Item, text string) (lasts bool) {
	s.Forget(item.ID)
	item.size = len(text)
	if item.size <= mostBytes {
		trim(s.lasting, item, mostBytes)
		lasts = write(s.lasting, item, text) == nil
	}
	if !lasts {
		remove(s.lasting, item.ID)
		trim(s.spare, item, 32*mostBytes)
		_ = write(s.spare, item, text) // memory never refuses
	}
	return lasts
}

// Text returns an item's text, or "" if there is no such item.
func (s *Store) Text(id string) string {
	return cmp.Or(s.spare.Get(textKey+id), s.lasting.Get(textKey+id))
}

// Forget removes an item.
func (s *Store) Forget(id string) {
	remove(s.lasting, id)
	remove(s.spare, id)
}

// List returns the items, newest first.
func (s *Store) List() []Item { return list(s.lasting, s.spare) }

func write(to storage.Store, item Item, text string) error {
	if err := to.Set(textKey+item.ID, text); err != nil {
		return err
	}
	return to.Set(aboutKey+item.ID, fmt.Sprintf("%d\n%d\n%s\n%s", item.Time, item.size, item.Kind, item.Title))
}

func remove(from storage.Store, id string) {
	_, _ = from.Set(aboutKey+id, ""), from.Set(textKey+id, "") // a blocked store holds nothing anyway
}

func list(stores ...storage.Store) (items []Item) {
	for _, store := range stores {
		for _, key := range store.Keys(aboutKey) {
			about := strings.SplitN(store.Get(key), "\n", 4)
			if len(about) < 4 {
				continue
			}
			item := Item{ID: key[len(aboutKey):], Kind: about[2], Title: about[3]}
			item.Time, _ = strconv.ParseInt(about[0], 10, 64)
			item.size, _ = strconv.Atoi(about[1])
			items = append(items, item)
		}
	}
	slices.SortStableFunc(items, func(a, b Item) int { return cmp.Compare(b.Time, a.Time) })
	return items
}

// trim makes room for an item. Bytes are taken from large items only, so that a big maze costs nobody their code.
func trim(store storage.Store, coming Item, room int) {
	const small = mostBytes / 20
	items, alike := list(store), 1
	room -= coming.size
	for _, item := range items {
		if item.size <= small {
			room -= item.size
		}
	}
	for _, item := range items {
		if item.Kind == coming.Kind {
			alike++
		}
		switch {
		case item.Kind == coming.Kind && alike > MostOfAKind, item.size > max(small, room):
			remove(store, item.ID)
		case item.size > small:
			room -= item.size
		}
	}
}
