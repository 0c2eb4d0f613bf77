package library

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"clew/maze/words"
	"clew/wasm/internal/model/storage"
)

// A Merger brings into the library what other work has for one feature, where both have something:
// the best of two scores, or both versions of some code. It says what it gained, in phrases such as "3 stars".
// Merging the same work twice must change nothing more.
type Merger func(other storage.Store) (gained []string)

// AddMerger adds a feature's rule. Where none applies, the library keeps its own text.
func (l *Library) AddMerger(merge Merger) { l.mergers = append(l.mergers, merge) }

// A Report says what a merge added.
type Report struct {
	Items []Item
	// Gained are the mergers' phrases, and Others counts the other keys that were new.
	Gained []string
	Others int
}

// Merge takes in other work, such as a backup's. Nothing that is here is lost by it.
func (l *Library) Merge(other Entries) (report Report) {
	other = maps.Clone(other)
	maps.DeleteFunc(other, func(_, text string) bool { return text == "" })
	upgrade(other)
	before := l.Keys(itemPrefix)
	l.mergeItems(other)
	report.Gained = l.runMergers(other)
	for key, text := range other {
		if !isLarge(key) && l.Get(key) == "" {
			l.Set(key, text)
			report.Others++
		}
	}
	for _, item := range l.Items() {
		if _, wasHere := slices.BinarySearch(before, itemPrefix+item.ID); !wasHere {
			report.Items = append(report.Items, item)
		}
	}
	return report
}

func (l *Library) runMergers(other Entries) (gained []string) {
	for _, merge := range l.mergers {
		gained = append(gained, merge(storage.Memory(other))...)
	}
	return gained
}

// mergeItems keeps both versions of an item whose text differs. It takes the items out of other.
func (l *Library) mergeItems(other Entries) {
	for _, key := range storage.Memory(other).Keys(itemPrefix) {
		id := strings.TrimPrefix(key, itemPrefix)
		item, readable := readItem(id, other[key])
		text := other[textPrefix+id]
		delete(other, key)
		if !readable {
			continue
		}
		digest := words.Digest(text)
		if mine, found := l.Item(id); found && mine.Digest != digest {
			item.ID, item.Keys = words.Digest(id+digest), nil
		}
		if _, found := l.Item(item.ID); !found {
			l.store(item, text)
			l.takeLarge(item.Keys, other)
		} else {
			l.takeKeys(item, other)
		}
	}
}

// takeKeys adds to an item the parts that only another copy of it has.
func (l *Library) takeKeys(theirs Item, other Entries) {
	mine, _ := l.Item(theirs.ID)
	added := slices.DeleteFunc(theirs.Keys, func(key string) bool { return slices.Contains(mine.Keys, key) })
	if len(added) > 0 {
		mine.Keys, mine.LargeSize = append(added, mine.Keys...), max(mine.LargeSize, theirs.LargeSize)
		l.Update(mine)
		l.takeLarge(added, other)
	}
}

func (l *Library) takeLarge(keys []string, other Entries) {
	for _, key := range keys {
		if isLarge(key) {
			l.Set(key, other[key])
		}
	}
}

// upgrade turns version 1 of earlier work into items. It had a key with the time, size, kind and title
// on four lines, and a key with the text.
func upgrade(entries Entries) {
	const aboutPrefix, oldTextPrefix = "work.1.about.", "work.1.text."
	for _, key := range storage.Memory(entries).Keys(aboutPrefix) {
		id := strings.TrimPrefix(key, aboutPrefix)
		about := strings.SplitN(entries[key], "\n", 4)
		text := entries[oldTextPrefix+id]
		if len(about) < 4 || text == "" {
			continue
		}
		time, _ := strconv.ParseInt(about[0], 10, 64)
		maps.Copy(entries, EntriesOf(Item{ID: id, Kind: about[2], Title: about[3], Time: time}, text))
		delete(entries, key)
		delete(entries, oldTextPrefix+id)
	}
}

// EntriesOf returns an item as [Library.Merge] takes it.
func EntriesOf(item Item, text string) Entries {
	return Entries{itemPrefix + item.ID: item.record(), textPrefix + item.ID: text}
}
