package main

import (
	"bytes"
	"fmt"
	"io"
	"maps"
	"os"
	"slices"
	"strings"

	"clew/maze/link"
	"clew/maze/mazefile"
	"clew/maze/textfile"
	"clew/maze/words"
)

// loadNamed loads a file, or standard input for "-", and returns what to call it.
func loadNamed(name string) (data []byte, called string, err error) {
	f := os.Stdin
	if name == "-" {
		name = "standard input"
	} else {
		f, err = os.Open(name)
		if err != nil {
			return nil, name, fileError("open", name, err)
		}
		defer f.Close()
	}
	data, err = load(f)
	return data, name, fileError("open", name, err)
}

// openMaze reads a maze, and notes what the reader had to guess or leave out, and what it checked.
func openMaze(c *console, name string, data []byte, options mazefile.Options, strict bool) (*mazefile.Reading, error) {
	// Not before it is loaded: whatever feeds a pipe may be showing progress of its own.
	c.progress.begin("Reading the maze")
	reading, err := read(data, options)
	if err != nil {
		return nil, fileError("open", name, err)
	}
	for _, text := range slices.Sorted(maps.Keys(options.Roles)) {
		if !slices.ContainsFunc(reading.Legend, func(e mazefile.Entry) bool { return e.Text == text }) {
			return nil, fmt.Errorf("%s has no %s among its tiles", name, words.Quote(text))
		}
	}
	for _, guess := range reading.Guesses {
		c.note("guess: %s", guess)
	}
	if slices.ContainsFunc(reading.Legend, func(e mazefile.Entry) bool { return e.Guessed }) {
		c.note("to say what a character is, add --as with CHARACTER=wall, floor, start, goal or mud")
	}
	if reading.Mazes > 0 && options.Maze == 0 {
		c.note("to solve another of them, add --maze with its number")
	}
	if reading.LeftOut != "" && !slices.Contains(reading.Guesses, reading.LeftOut) {
		c.note("%s", reading.LeftOut)
	}
	for _, check := range reading.Checks {
		if check.Failed {
			c.note("fault: %s", check.Text)
		} else if strict || reading.Route != nil && reading.Legend == nil { // a route that is only drawn is seldom there to be checked
			c.note("checked: %s", check.Text)
		}
	}
	return reading, nil
}

// parseRoles reads the values of --as, such as "x=floor".
func parseRoles(values []string) (roles map[string]mazefile.Role, err error) {
	names := []string{"floor", "wall", "start", "goal", "mud", "water"}
	for _, value := range values {
		at := strings.LastIndex(value, "=")
		role := slices.Index(names, strings.ToLower(value[at+1:]))
		if at < 1 || role < 0 {
			return nil, usageError("--as takes a character, = and " + words.Either(names) + ", not " + words.Quote(value))
		}
		if roles == nil {
			roles = map[string]mazefile.Role{}
		}
		roles[value[:at]] = mazefile.Role(role)
	}
	return roles, nil
}

func read(data []byte, options mazefile.Options) (*mazefile.Reading, error) {
	if isPDF(data) {
		return nil, errPictureKind
	}
	options.SpecOf = link.SpecOf
	reading, err := mazefile.ReadDecoded(data, options, nil)
	if err != mazefile.ErrPicture {
		return reading, err
	}
	picture, err := decodePicture(data)
	if err != nil {
		return nil, err
	}
	return picture.read(options)
}

// load returns as much of a file as the reader needs, decoded, and stops as soon as it is known to be too large.
func load(f *os.File) ([]byte, error) {
	var size int64 // a pipe's is known only as it is read
	if info, err := f.Stat(); err == nil && info.Mode().IsRegular() {
		size = info.Size()
	}
	decoded := textfile.NewReader(f)
	var data bytes.Buffer
	for {
		_, readErr := io.CopyN(&data, decoded, mazefile.HeadBytes)
		if readErr != nil && readErr != io.EOF {
			return nil, readErr
		}
		head := data.Bytes()[:min(data.Len(), mazefile.HeadBytes)]
		need, err := mazefile.CheckLimits(head, max(size, int64(data.Len())))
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
