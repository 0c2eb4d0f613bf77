// Package intake reads the files, folders and zips that a teacher gives for marking.
// All are listed first, so that too much is refused before it is unpacked.
package intake

import (
	"bytes"
	"errors"
	"fmt"
	"iter"
	"slices"

	"clew/maze/textfile"
	"clew/maze/words"
	"clew/wasm/internal/feature/code/marking"
	"clew/wasm/internal/jobs"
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

// readTogether is how many files are read at once, since each read is mostly waiting.
const readTogether = 16

// Read returns the texts in what was chosen. A file that cannot be read costs only its own row; one past a limit refuses them all.
func Read(job *jobs.Job, chosen []Entry) ([]marking.File, error) {
	l := listing{job: job}
	for _, entry := range chosen {
		if err := l.add(entry, "", 0); err != nil {
			return nil, err
		}
	}
	var files []marking.File
	for batch := range slices.Chunk(l.items, readTogether) {
		job.Report(float64(len(files)) / float64(len(l.items)))
		var waits []func() (string, error)
		for _, item := range batch {
			waits = append(waits, item.read())
		}
		for i, wait := range waits {
			text, err := wait()
			file := marking.File{Path: batch[i].path, Text: text}
			if err != nil {
				file.Problem = err.Error()
			}
			files = append(files, file)
		}
	}
	return files, nil
}

func (it item) read() (wait func() (string, error)) {
	problem := it.problem
	if problem == nil && it.Size() > marking.MaxFileBytes {
		problem = fmt.Errorf("it is too large to be a hand-in: %s bytes, where the most is %s", words.Number(it.Size()), words.Number(marking.MaxFileBytes))
	}
	if problem != nil {
		return func() (string, error) { return "", problem }
	}
	reading := it.Read()
	return func() (string, error) {
		data, err := reading()
		if err != nil {
			return "", err
		}
		text := textfile.Decode(data)
		if bytes.ContainsRune(text, 0) {
			return "", errors.New("it is not a text file")
		}
		return string(text), nil
	}
}
