package main

import (
	"bytes"
	"io"
	"os"

	"clew/maze/link"
	"clew/maze/mazefile"
)

// openMaze reads a maze file, or standard input for "-", and notes what the reader had to guess.
func openMaze(c *console, name string) (*mazefile.Reading, error) {
	f := os.Stdin
	if name == "-" {
		name = "standard input"
	} else {
		var err error
		if f, err = os.Open(name); err != nil {
			return nil, fileError("open", name, err)
		}
		defer f.Close()
	}
	data, err := load(f)
	if err != nil {
		return nil, fileError("open", name, err)
	}
	// Not before: whatever feeds a pipe may be showing progress of its own.
	c.progress.begin("Reading the maze")
	reading, err := read(data)
	if err != nil {
		return nil, fileError("open", name, err)
	}
	for _, guess := range reading.Guesses {
		c.note("guess: %s", guess)
	}
	return reading, nil
}

func read(data []byte) (*mazefile.Reading, error) {
	if isForeignPicture(data) {
		return nil, errPictureKind
	}
	options := mazefile.Options{SpecOf: link.SpecOf}
	reading, err := mazefile.Read(data, options, nil)
	if err != mazefile.ErrPicture {
		return reading, err
	}
	picture, err := decodePicture(data)
	if err != nil {
		return nil, err
	}
	return picture.Read(options, nil)
}

// load returns as much of a file as the reader needs, and stops as soon as it is known to be too large.
func load(f *os.File) ([]byte, error) {
	var size int64 // a pipe's is known only as it is read
	if info, err := f.Stat(); err == nil && info.Mode().IsRegular() {
		size = info.Size()
	}
	var data bytes.Buffer
	for {
		_, readErr := io.CopyN(&data, f, mazefile.HeadBytes)
		if readErr != nil && readErr != io.EOF {
			return nil, readErr
		}
		head := data.Bytes()[:min(data.Len(), mazefile.HeadBytes)]
		need, err := mazefile.Admit(head, max(size, int64(data.Len())))
		switch {
		case err != nil:
			return nil, err
		case readErr == io.EOF:
			return data.Bytes(), nil
		case need < data.Len():
			if size == 0 {
				io.Copy(io.Discard, f) // or whatever feeds the pipe would fail
			}
			return data.Bytes()[:need], nil
		}
		data.Grow(need - data.Len() + mazefile.HeadBytes + bytes.MinRead)
	}
}
