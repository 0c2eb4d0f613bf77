// Package submission sorts a class's files by student, as learning platforms and teachers name them.
package submission

import (
	"bytes"
	"encoding/hex"
	"errors"
	"fmt"
	"hash/fnv"
	"path"
	"slices"
	"strings"

	"clew/maze/textfile"
	"clew/maze/words"
)

// A File is something that was handed in.
type File struct {
	// Path has a slash after each folder or zip.
	Path string `json:"path"`
	Data []byte `json:"data,omitempty"`
	// Problem says why there is no data, if the file could not be read.
	Problem string `json:"problem,omitempty"`
}

// Text returns the file as UTF-8 with plain line ends, or "" if it is not text.
func (f File) Text() string {
	text := textfile.Decode(f.Data)
	if bytes.IndexByte(text, 0) >= 0 {
		return ""
	}
	return textfile.NormaliseNewlines(string(text))
}

// A Submission is all that one student sent.
type Submission struct {
	// Key is the same when the same student sends again.
	Key      string   `json:"key"`
	Platform Platform `json:"platform,omitempty"`
	Name     string   `json:"name"`
	ID       string   `json:"id,omitempty"`
	// Origin is the folder or file that the name came from.
	Origin string `json:"origin"`
	// ReturnTo is the path at which the platform takes feedback back, if it does.
	ReturnTo string `json:"returnTo,omitempty"`
	// Files have the paths that the student gave them. Where it is known which came later, that is later here.
	Files []File `json:"files"`
	// IsLoose is set if the files had no folder of their own, so that more may follow.
	IsLoose bool     `json:"isLoose,omitempty"`
	Notes   []string `json:"notes,omitempty"`
}

// Digest changes whenever the files do.
func (s Submission) Digest() string {
	hash := fnv.New128a() // package crypto would add to the page's download
	for _, f := range s.Files {
		fmt.Fprintf(hash, "%q %q %d\n", f.Path, f.Problem, len(f.Data))
		hash.Write(f.Data)
	}
	return hex.EncodeToString(hash.Sum(nil)[:12])
}

// After returns the submission as it stands once it has followed an earlier one of the same student.
func (s Submission) After(earlier Submission) Submission {
	if s.ID == "" && earlier.ID != "" {
		s.Name, s.ID = earlier.Name, earlier.ID // a repository that comes alone does not show which part is the user's name
	}
	if s.IsLoose {
		s.Files = withLatest(slices.Concat(earlier.Files, s.Files))
	}
	return s
}

// withLatest leaves, of the files at one path, only the last.
func withLatest(files []File) (latest []File) {
	seen := map[string]bool{}
	for _, f := range slices.Backward(files) {
		if !seen[f.Path] {
			latest = append(latest, f)
		}
		seen[f.Path] = true
	}
	slices.Reverse(latest)
	return latest
}

// Exercises returns the IDs of the exercises that the student's hand-ins name.
func (s Submission) Exercises() (ids []string) {
	for _, f := range s.Files {
		header, _, _ := CutHeader(f.Text())
		if header.Exercise != "" && !slices.Contains(ids, header.Exercise) {
			ids = append(ids, header.Exercise)
		}
	}
	return ids
}

// CheckFiles returns why the work cannot be marked whole: there is none, or some of the code could not be read.
func (s Submission) CheckFiles() error {
	if len(s.Files) == 0 {
		return errors.New("it has no files")
	}
	for _, f := range s.Files {
		if f.Problem != "" && (CommentIn(f.Path) != "" || isZip(f.Path) || len(s.Files) == 1) {
			return s.FaultIn(f, errors.New(f.Problem))
		}
	}
	return nil
}

// FaultIn returns what is wrong with a file, with its name if there are others.
func (s Submission) FaultIn(f File, cause error) error {
	if len(s.Files) == 1 {
		return cause
	}
	return fmt.Errorf("%s: %w", words.Quote(OneLine(f.Path)), cause)
}

// Stem returns a file's name, without its folders or its ending.
func Stem(name string) string { return strings.TrimSuffix(path.Base(name), path.Ext(name)) }

func isZip(name string) bool { return strings.EqualFold(path.Ext(name), ".zip") }
