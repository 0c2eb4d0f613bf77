// Package intake reads the files, folders and zips that a teacher gives for marking.
// All are listed first, so that too much is refused before it is unpacked.
package intake

import (
	"errors"
	"fmt"
	"iter"
	"slices"

	"clew/maze/class/submission"
	"clew/maze/words"
)

// An Entry is a file or a folder, on a disk or in a zip.
type Entry interface {
	// Path is from the top of what was chosen, or of its zip.
	Path() string
	Size() int
	IsFolder() bool
	// Inside lists a folder, or a file as a zip. A zip lists all its depths at once.
	Inside() iter.Seq2[Entry, error]
	// Read begins reading a file, and returns the function that waits for it.
	Read() (wait func() ([]byte, error))
}

// The limits of what is read at once.
const (
	MaxFiles     = 20_000
	MaxMegabytes = 200
)

// readTogether is how many files are read at once, since each read is mostly waiting.
const readTogether = 16

// Read returns the files in what was chosen. One that is damaged, or has more than largest bytes, comes with its problem.
// Too many or too much refuses them all. report is often told the share that is done, or -1 until that is known.
func Read(chosen []Entry, largest int, report func(share float64)) ([]submission.File, error) {
	l := listing{report: report}
	for _, entry := range chosen {
		if err := l.add(entry, "", 0); err != nil {
			return nil, err
		}
	}
	if len(l.items) == 0 {
		return nil, errors.New("there are no files in that, apart from any hidden ones")
	}
	var files []submission.File
	for batch := range slices.Chunk(l.items, readTogether) {
		report(float64(len(files)) / float64(len(l.items)))
		var waits []func() ([]byte, error)
		for _, item := range batch {
			waits = append(waits, item.read(largest))
		}
		for i, wait := range waits {
			data, err := wait()
			file := submission.File{Path: batch[i].path, Data: data}
			if err != nil {
				file.Data, file.Problem = nil, err.Error()
			}
			files = append(files, file)
		}
	}
	return files, nil
}

func (it item) read(largest int) (wait func() ([]byte, error)) {
	problem := it.problem
	if problem == nil && it.Size() > largest {
		problem = fmt.Errorf("it is too large to be a hand-in: %s bytes, where the most is %s", words.Number(it.Size()), words.Number(largest))
	}
	if problem != nil {
		return func() ([]byte, error) { return nil, problem }
	}
	return it.Read()
}
