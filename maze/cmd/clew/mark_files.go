package main

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"iter"
	"os"
	"path"
	"path/filepath"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"

	"clew/maze/class/intake"
	"clew/maze/class/marks"
	"clew/maze/class/submission"
)

// readClass returns a row for each student in a folder or a zip.
func readClass(name string) (rows []marks.Row, err error) {
	info, err := os.Stat(name)
	if err != nil {
		return nil, fileError("open", name, err)
	}
	whole, _ := filepath.Abs(name) // so that "." has a name
	top := diskEntry{place: name, path: filepath.Base(whole), info: info}
	if !info.IsDir() && !strings.EqualFold(filepath.Ext(name), ".zip") {
		return nil, fmt.Errorf("%s is not a folder or a zip", name)
	}
	files, err := intake.Read([]intake.Entry{top}, intake.MaxMegabytes*1e6, func(float64) {})
	if err == nil && files[0].Path == top.path {
		err = errors.New(files[0].Problem)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot mark %s: %w", name, err)
	}
	for _, s := range submission.Gather(files, nil) {
		rows = append(rows, marks.Row{Submission: s})
	}
	if rows == nil {
		return nil, fmt.Errorf("cannot mark %s: it has no student's work", name)
	}
	marks.Sort(rows)
	return rows, nil
}

// A link in a student's repository could lead to anyone's work, and reading a pipe could wait for ever.
var errLink = errors.New("it is a link, not a file")

// A diskEntry is a file or a folder, as an intake.Entry.
type diskEntry struct {
	place, path string
	info        os.FileInfo
}

func (e diskEntry) Path() string   { return e.path }
func (e diskEntry) Size() int      { return int(e.info.Size()) }
func (e diskEntry) IsFolder() bool { return e.info.IsDir() }

func (e diskEntry) Read() func() ([]byte, error) {
	return func() ([]byte, error) {
		if !e.info.Mode().IsRegular() {
			return nil, errLink
		}
		data, err := os.ReadFile(e.place)
		return data, fileError("read", "it", err)
	}
}

// open leaves a zip on the disk, and open until the command ends.
func (e diskEntry) open() (io.ReaderAt, int64, error) {
	if !e.info.Mode().IsRegular() {
		return nil, 0, errLink
	}
	f, err := os.Open(e.place)
	return f, e.info.Size(), fileError("read", "it", err)
}

func (e diskEntry) Inside() iter.Seq2[intake.Entry, error] {
	if !e.IsFolder() {
		return zipEntries(e.open)
	}
	return func(yield func(intake.Entry, error) bool) {
		inside, err := os.ReadDir(e.place)
		for _, one := range inside {
			info, gone := one.Info()
			if gone == nil && !yield(diskEntry{filepath.Join(e.place, one.Name()), path.Join(e.path, one.Name()), info}, nil) {
				return
			}
		}
		if err != nil {
			yield(nil, fileError("read", "it", err))
		}
	}
}

// A zipEntry is a file or a folder in a zip, as an intake.Entry.
type zipEntry struct{ file *zip.File }

func zipEntries(open func() (file io.ReaderAt, size int64, err error)) iter.Seq2[intake.Entry, error] {
	return func(yield func(intake.Entry, error) bool) {
		file, size, err := open()
		if err != nil {
			yield(nil, err)
			return
		}
		r, err := zip.NewReader(file, size)
		if err != nil && err != zip.ErrInsecurePath { // paths are made safe when they are sorted by student
			yield(nil, errors.New("it is not a zip, or is damaged or cut short"))
			return
		}
		for _, f := range r.File {
			if !yield(zipEntry{f}, nil) {
				return
			}
		}
	}
}

func (e zipEntry) Path() string {
	name := e.file.Name
	if !utf8.ValidString(name) {
		name, _ = charmap.CodePage437.NewDecoder().String(name) // the format's own default, in which any byte is a letter
	}
	return strings.ReplaceAll(name, `\`, "/")
}

func (e zipEntry) Size() int                              { return int(min(e.file.UncompressedSize64, 1<<40)) }
func (e zipEntry) IsFolder() bool                         { return strings.HasSuffix(e.Path(), "/") }
func (e zipEntry) Inside() iter.Seq2[intake.Entry, error] { return zipEntries(e.open) }

func (e zipEntry) open() (io.ReaderAt, int64, error) {
	data, err := e.Read()()
	return bytes.NewReader(data), int64(len(data)), err
}

func (e zipEntry) Read() func() ([]byte, error) {
	return func() (data []byte, err error) {
		const encrypted = 1
		if e.file.Flags&encrypted != 0 {
			return nil, errors.New("it is locked with a password")
		}
		r, err := e.file.Open()
		if err == nil {
			defer r.Close()
			data, err = io.ReadAll(r) // which fails at more than the stated size
		}
		if err != nil {
			return nil, errors.New("it is damaged in its zip, or packed in a way that Clew cannot read")
		}
		return data, nil
	}
}
