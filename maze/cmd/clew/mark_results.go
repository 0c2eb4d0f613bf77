package main

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"time"

	"clew/maze/class/gradebook"
	"clew/maze/class/marks"
)

// markResults are where the marks go. book and feedback may be nil.
type markResults struct {
	*marking
	table, feedback *output
	book            *gradebook.Book
}

func (m *marking) openResults() (r markResults, err error) {
	r.marking = m
	for _, name := range []string{m.outputName, m.feedbackName} {
		if isSameFile(name, m.submissions) {
			return r, fmt.Errorf("writing %s would replace the submissions", name)
		}
	}
	if isSameFile(m.feedbackName, m.outputName) || isSameFile(m.feedbackName, m.sheetName) {
		return r, usageError("--feedback needs a file of its own")
	}
	if m.sheetName != "" {
		r.book, err = readBook(m.sheetName, m.column)
	}
	if err == nil && m.feedbackName != "" {
		r.feedback, err = openOutput(m.console, m.feedbackName)
	}
	if err == nil {
		r.table, err = openOutput(m.console, m.outputName)
	}
	return r, err
}

func isSameFile(a, b string) bool {
	first, _ := os.Stat(a)
	second, _ := os.Stat(b)
	return a != "" && filepath.Clean(a) == filepath.Clean(b) || os.SameFile(first, second)
}

func readBook(name, column string) (*gradebook.Book, error) {
	f, err := os.Open(name)
	if err != nil {
		return nil, fileError("open", name, err)
	}
	defer f.Close()
	file, err := io.ReadAll(io.LimitReader(f, gradebook.MaxBytes+1))
	if err != nil {
		return nil, fileError("read", name, err)
	}
	book, err := gradebook.Read(file)
	if err != nil {
		return nil, fmt.Errorf("cannot fill in %s: %w", name, err)
	}
	if err := book.Check(column); err != nil {
		if column == "" && len(book.Columns()) > 1 {
			err = fmt.Errorf("%w (with --column)", err)
		}
		return nil, fmt.Errorf("cannot fill in %s: %w", name, err)
	}
	return book, nil
}

func (r markResults) write(rows []marks.Row) error {
	result := r.scheme.CSV(rows)
	if r.book != nil {
		filled, err := r.book.Fill(r.column, rows)
		if err != nil {
			return err
		}
		result = filled.File
		r.note("%s", filled.Summary())
		for _, list := range filled.Lists {
			r.note("%s: %s", list.Title, strings.Join(list.Names, "; "))
		}
	}
	if err := r.table.write(result); err != nil || r.feedback == nil {
		return err
	}
	return r.feedback.write(zipOf(r.scheme.Feedback(rows)))
}

func zipOf(letters []marks.Letter) []byte {
	var packed bytes.Buffer // which takes every write
	w := zip.NewWriter(&packed)
	for _, l := range letters {
		data := []byte(l.Text)
		if l.Inside != "" {
			data = zipOf([]marks.Letter{{Path: l.Inside, Text: l.Text}})
		}
		f, _ := w.CreateHeader(&zip.FileHeader{Name: l.Path, Method: zip.Deflate, Modified: time.Now()})
		_, _ = f.Write(data)
	}
	_ = w.Close()
	return packed.Bytes()
}
