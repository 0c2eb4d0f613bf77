package intake

import (
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"

	"clew/maze/words"
)

const (
	deepestZip = 4
	// For each file, a zip from a Mac or from Moodle also has folders and hidden files.
	mostEntries = 10 * MaxFiles
)

var errTooMany = fmt.Errorf("there are more than %s files, the most allowed", words.Number(MaxFiles))

// An item is a file to read or, with a problem, a folder or zip that could not be listed.
type item struct {
	Entry
	path    string
	problem error
}

// A listing collects items. Its methods fail only at a limit.
type listing struct {
	report         func(share float64)
	items          []item
	entries, bytes int
}

// add lists an entry that lies within some zips, whose paths are in prefix.
func (l *listing) add(entry Entry, prefix string, zips int) error {
	l.report(-1)
	l.entries++
	if l.entries > mostEntries {
		return errTooMany
	}
	it := item{Entry: entry, path: prefix + entry.Path()}
	isZip := strings.EqualFold(path.Ext(it.path), ".zip")
	switch {
	case isJunk(it.path), entry.IsFolder() && zips > 0:
		return nil
	case entry.IsFolder():
		return l.addInside(it, prefix, zips)
	}
	// An outer zip is never held in memory, so only what is in it counts.
	if zips > 0 || !isZip {
		if err := l.count(it); err != nil {
			return err
		}
	}
	if isZip {
		return l.addZip(it, zips)
	}
	return l.keep(it)
}

func (l *listing) addZip(zip item, within int) error {
	if within == deepestZip {
		zip.problem = fmt.Errorf("it is a zip inside %d others, which is too deep", within)
		return l.keep(zip)
	}
	before := len(l.items)
	if err := l.addInside(zip, zip.path+"/", within+1); err != nil || len(l.items) > before {
		return err
	}
	zip.problem = errors.New("the zip has no files in it")
	return l.keep(zip)
}

func (l *listing) addInside(outer item, prefix string, zips int) error {
	for entry, err := range outer.Inside() {
		if err != nil {
			outer.problem = err
			return l.keep(outer)
		}
		if err := l.add(entry, prefix, zips); err != nil {
			return err
		}
	}
	return nil
}

func (l *listing) keep(it item) error {
	l.items = append(l.items, it)
	if len(l.items) > MaxFiles {
		return errTooMany
	}
	return nil
}

func (l *listing) count(it item) error {
	const megabyte, longestPath = 1_000_000, 200
	l.bytes += it.Size()
	if l.bytes <= MaxMegabytes*megabyte {
		return nil
	}
	largest := slices.MaxFunc(append(l.items, it), func(a, b item) int { return a.Size() - b.Size() })
	return fmt.Errorf("the files come to more than %s MB unpacked, the most allowed. The largest so far is %s, at %s MB",
		words.Number(MaxMegabytes), largest.path[max(0, len(largest.path)-longestPath):], words.Number((largest.Size()+megabyte-1)/megabyte))
}

var junk = []string{"__macosx", "__pycache__", "node_modules", "site-packages", "venv", "thumbs.db", "desktop.ini"}

// isJunk reports whether a path is of something that a system or a tool leaves beside a student's work.
func isJunk(name string) bool {
	for part := range strings.SplitSeq(strings.ToLower(name), "/") {
		isHidden := strings.HasPrefix(part, ".") && part != "." && part != ".."
		if isHidden || slices.Contains(junk, part) {
			return true
		}
	}
	return false
}
