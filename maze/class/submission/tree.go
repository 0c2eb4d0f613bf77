package submission

import (
	"path"
	"slices"
	"strings"
)

// An entry is a file, or a folder or zip with other entries in it.
type entry struct {
	name string
	// path is from the top of what was chosen.
	path    string
	file    *File
	entries []*entry
}

func treeOf(files []File) *entry {
	top := new(entry)
	folders := map[string]*entry{}
	for i, f := range files {
		// No part may lead out of the student's folder.
		parts := slices.DeleteFunc(strings.Split(f.Path, "/"), func(part string) bool { return part == "" || part == "." || part == ".." })
		parent := top
		for depth, part := range parts {
			e := &entry{name: part, path: path.Join(parent.path, part)}
			switch {
			case depth == len(parts)-1:
				e.file = &files[i]
			case folders[e.path] != nil:
				parent = folders[e.path]
				continue
			default:
				folders[e.path] = e
			}
			parent.entries = append(parent.entries, e)
			parent = e
		}
	}
	top.sort()
	return top
}

// sort makes the result the same whichever order a disk or a zip lists its files in.
func (e *entry) sort() {
	slices.SortStableFunc(e.entries, func(a, b *entry) int { return strings.Compare(a.name, b.name) })
	for _, inner := range e.entries {
		inner.sort()
	}
}

func (e *entry) isFolder() bool { return e.file == nil }

// stem returns the name without a file's or a zip's ending, or the number of a copy.
func (e *entry) stem() string {
	if e.isFolder() && !isZip(e.name) {
		return e.name
	}
	original, _ := cutCopyNumber(e.name, false)
	return Stem(original)
}

// has reports whether the entry, or any inside it, passes a test.
func (e *entry) has(test func(*entry) bool) bool {
	return test(e) || slices.ContainsFunc(e.entries, func(inner *entry) bool { return inner.has(test) })
}

// filesAs returns the entry's files, as if it had another name. A zip is unpacked in place.
func (e *entry) filesAs(name string) (files []File) {
	if !e.isFolder() {
		f := *e.file
		f.Path = name
		if name == "" {
			f.Path = e.name
		}
		return []File{f}
	}
	if name == "" || isZip(name) {
		name, e = path.Dir(name), e.unwrapped()
	}
	for _, inner := range e.entries {
		files = append(files, inner.filesAs(path.Join(name, inner.name))...)
	}
	return files
}

// unwrapped goes into a folder that holds everything, as zipping a project makes. A build may well name src, so that stays.
func (e *entry) unwrapped() *entry {
	for len(e.entries) == 1 && e.entries[0].isFolder() && e.entries[0].name != "src" {
		e = e.entries[0]
	}
	return e
}
