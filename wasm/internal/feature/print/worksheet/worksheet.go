// Package worksheet turns settings into pages to print: it picks a set of
// mazes, fits them to the paper, and writes each page as one SVG, which no
// browser can split. All lengths are in tenths of a millimetre.
package worksheet

import (
	"clew/maze/draw"
	"clew/maze/settings"
	"clew/wasm/internal/feature/print/art"
	"clew/wasm/internal/feature/print/trail"
	"clew/wasm/internal/feature/print/wording"
	"clew/wasm/internal/model/photo"
)

// A Worksheet is everything that decides a worksheet's pages.
type Worksheet struct {
	Settings settings.Settings
	Words    *wording.Phrasebook
	// Trail is nil for a plain maze.
	Trail *trail.Trail
	// Theme has the drawings that were asked for, and the colours of the page.
	Theme art.Theme

	// Names are the class list. They are no setting, so that no link can hold them.
	Names []string
	// Home is Clew's address, or "" if it was opened from a file.
	Home string
	// Encode is needed for smallprint=qr.
	Encode func(text string) QRCode

	// Photo is nil unless it is printed in place of a maze. [Worksheet.FitPhoto] sets it.
	Photo *photo.Photo

	// Format is set by [Worksheet.Fit], and Picks from [Maker.Choose].
	Format
	Picks []Pick
}

// A Problem is why good settings make no worksheet. The view shows it in place of the pages.
type Problem string

func (p Problem) Error() string { return string(p) }

// New returns the worksheet of some settings, or refuses one of them.
func New(s settings.Settings) (sheet *Worksheet, err error) {
	sheet = &Worksheet{Settings: s, Theme: art.Named(s.Get(settings.Pictures))}
	if !sheet.InColour() {
		sheet.Theme.Wall, sheet.Theme.Frame, sheet.Theme.Floor = black, black, white
	}
	if s.Has(settings.Trail) {
		sheet.Trail, err = trail.Parse(s.Get(settings.Trail))
		if err != nil {
			return nil, settings.Trail.Refuse(s.Get(settings.Trail), err.Error())
		}
	}
	sheet.Words, err = wording.For(s)
	return sheet, err
}

// InColour reports whether the pages use coloured ink.
func (s *Worksheet) InColour() bool { return s.Settings.Get(settings.Ink) == "colour" }

// Illustrated reports whether drawings were asked for and have room.
func (s *Worksheet) Illustrated() bool {
	return s.Theme.Traveller != "" && s.signRoom >= leastPictureRoom
}

// Title returns what heads every page.
func (s *Worksheet) Title() string {
	switch {
	case s.Settings.Has(settings.Heading):
		return s.Settings.Get(settings.Heading)
	case min(Count(s.Settings), s.Settings.Int(settings.PerPage)) == 1:
		return s.Words.Say("title")
	}
	return s.Words.Say("titles")
}

// SetPages returns the number of pages that the mazes fill.
func (s *Worksheet) SetPages() int { return (len(s.Picks)-1)/(s.columns*s.rows) + 1 }

// PuzzlePages returns the number of pages before the answers. With more names than pages, the pages are dealt out again.
func (s *Worksheet) PuzzlePages() int { return max(s.SetPages(), len(s.Names)) }

// Pages returns the number of pages in all.
func (s *Worksheet) Pages() int {
	if s.Settings.Get(settings.Answers) == "on" {
		return s.PuzzlePages() + s.SetPages()
	}
	return s.PuzzlePages()
}

const black, white draw.Colour = 0x000000, 0xffffff
