// Package tour is the rules of following and editing a tour. Package tourfile reads and writes one.
package tour

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
	"time"
	"unicode"

	"clew/maze"
	"clew/maze/tourfile"
	"clew/maze/words"
	"clew/wasm/internal/model/library"
)

// Kind is what the library calls a tour.
const Kind = "tour"

// A Tour is one that is open, in each of its forms.
type Tour struct {
	*tourfile.Tour
	// Text is its Markdown, and Packed its setting.
	Text, Packed string
	// ID is that of the item that it is kept as, or "" if it has never been.
	ID string
	// kept is the digest of its text as it was last kept, or as it came.
	kept string
}

// Read opens a tour's file, and refuses one with a stop that cannot be shown.
func Read(markdown string, pace maze.Pace) (*Tour, error) {
	file, err := tourfile.Parse(markdown)
	if err == nil {
		err = file.Check(pace)
	}
	if err != nil {
		return nil, err
	}
	t := &Tour{Tour: file}
	t.Rewrite()
	t.kept = words.Digest(t.Text)
	return t, nil
}

// Unpack opens the tour setting.
func Unpack(packed string, pace maze.Pace) (*Tour, error) {
	var t *Tour
	markdown, err := tourfile.Unpack(packed)
	if err == nil {
		t, err = Read(markdown, pace)
	}
	if err != nil {
		return nil, fmt.Errorf("the tour setting cannot be read: %v", err)
	}
	t.Packed = packed
	return t, nil
}

// ErrLacking is for a link that names a tour which this browser does not have.
var ErrLacking = errors.New("this link lacks its tour, which was too long for a link. Ask its sender for the tour as a file")

// Rewrite brings Text and Packed up to date, after an edit.
func (t *Tour) Rewrite() {
	t.Text = t.Markdown()
	t.Packed = tourfile.Pack(t.Text)
}

// Keep puts the tour in the library, in place of the version that it was made from and of no other.
// So a reload goes on with the same item, and two tabs cannot undo each other's work.
func (t *Tour) Keep(l *library.Library) {
	digest := words.Digest(t.Text)
	if item, found := l.Item(t.ID); !found || item.Digest != t.kept {
		t.ID = library.IDOf(Kind, fmt.Sprint(digest, time.Now().UnixMilli()))
		for _, item := range l.Items() {
			if item.Kind == Kind && item.Digest == t.kept {
				t.ID = item.ID
			}
		}
	}
	l.KeepWork(library.Work{ID: t.ID, Kind: Kind, Title: t.Name(), Text: t.Text})
	t.kept = digest
}

// FileName returns a heading as the name of a file, less its extension.
func FileName(heading string) string {
	const longest = 60
	parts := strings.FieldsFunc(strings.ToLower(heading), func(r rune) bool {
		return !unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mark)
	})
	return cmp.Or(fmt.Sprintf("%.*s", longest, strings.Join(parts, "-")), "tour")
}
