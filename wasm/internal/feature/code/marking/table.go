// Package marking marks a class's hand-ins, and writes the results for a spreadsheet.
package marking

import (
	"errors"
	"slices"
	"strings"

	"clew/maze"
	"clew/maze/settings"
	"clew/maze/words"
	"clew/wasm/internal/feature/code/handin"
	"clew/wasm/internal/feature/code/student"
	"clew/wasm/internal/model/marks"
)

// The limits of a table.
const (
	MaxFiles     = 5000
	MaxMegabytes = 200
	// MaxFileBytes leaves room for a whole hand-in in UTF-16.
	MaxFileBytes = 2 * student.MaxFile
)

// A File is something that was handed in.
type File struct {
	// Path has a slash after each folder or zip.
	Path, Text string
	// Problem says why there is no text, if the file could not be read.
	Problem string
	// Set is what the teacher had set when they gave the file.
	Set settings.Settings

	owner string
	// rows keeps each result under the terms that it was marked on, so none can pass for another's.
	rows map[Terms]*Row
}

// A Table holds files and their marks.
type Table struct {
	Sandbox student.Sandbox
	// Markers are asked first, and code is what none of them claims.
	Markers []marks.Marker

	files []*File
}

// Len returns the number of files.
func (s *Table) Len() int { return len(s.files) }

// Clear forgets the files and their marks.
func (s *Table) Clear() { s.files = nil }

// Restore puts back the files and marks of a copy that was made before [Table.Clear].
func (s *Table) Restore(before Table) { s.files = before.files }

// Add takes all of some files, or none. One that is there already, with the same path and text, is marked afresh.
func (s *Table) Add(files []File) error {
	if len(files) == 0 {
		return errors.New("there are no files in that, apart from any hidden ones")
	}
	var paths []string
	given := map[string][]*File{}
	for i := range files {
		f := &files[i]
		paths, given[f.Path] = append(paths, f.Path), append(given[f.Path], f)
	}
	var all []*File
	for _, old := range s.files {
		if !slices.ContainsFunc(given[old.Path], func(f *File) bool { return f.Text == old.Text }) {
			all = append(all, old)
		}
	}
	for i, owner := range handin.NamesFrom(paths) {
		files[i].owner, files[i].rows = owner, map[Terms]*Row{}
		all = append(all, &files[i])
	}
	size := 0
	for _, f := range all {
		size += len(f.Text)
	}
	if len(all) > MaxFiles || size > MaxMegabytes*1e6 {
		return errors.New("the table holds at most " + words.Number(MaxFiles) + " files and " + words.Number(MaxMegabytes) + " MB. Save it and clear it first")
	}
	s.files = all
	return nil
}

// Mark marks the files that have no row on some terms yet, and after each says what share of them all have one.
// If pace ends the work, the finished rows stay.
func (s *Table) Mark(terms Terms, pace maze.Pace, progress func(share float64)) {
	terms = terms.effective()
	tasks := terms.tasks()
	done := len(s.Rows(terms))
	for _, f := range s.files {
		if f.rows[terms] == nil {
			f.rows[terms] = s.mark(f, terms, tasks, pace)
			done++
			progress(float64(done) / float64(len(s.files)))
		}
	}
}

// Rows returns the rows that have been marked on some terms, in the order of their names.
func (s *Table) Rows(terms Terms) []*Row {
	var names []string
	named := map[string][]*Row{}
	for _, f := range s.files {
		if row := f.rows[terms.effective()]; row != nil {
			name := strings.ToLower(row.Name)
			if named[name] == nil {
				names = append(names, name)
			}
			named[name] = append(named[name], row)
		}
	}
	slices.Sort(names)
	var rows []*Row
	for _, name := range names {
		for _, row := range named[name] {
			row.SharesName = len(named[name]) > 1
			rows = append(rows, row)
		}
	}
	return rows
}
