// Package worksheet turns settings into pages to print: it picks a set of
// mazes, fits them to the paper, and writes each page as one SVG, which no
// browser can split. All lengths are in tenths of a millimetre.
package worksheet

import (
	"errors"
	"strconv"
	"strings"

	"clew/maze/draw"
	"clew/maze/settings"
	"clew/maze/shape"
	"clew/maze/words"
)

// The limits of what is printed.
const (
	// SmallestCell is the narrowest cell whose walls stay apart on an office printer.
	SmallestCell = 10
	// SmallestPortalCell has room for a portal's number.
	SmallestPortalCell = 25
	// PencilCell is the narrowest cell that is easy to draw in.
	PencilCell  = 30
	largestCell = 200
	// MostCells bounds a whole set, which the browser must hold and print at once.
	MostCells = 500_000
)

const (
	margin = 120
	// Trim is left off the foot of each page, so that rounding never spills it onto a blank one.
	Trim        = 50
	TitleHeight = 130
	footHeight  = 60
	gutter      = 70
	// labelRoom is kept above and below a maze for the words Start and Finish.
	labelRoom     = 45
	captionHeight = 45
	// The small print is in a fixed-width font, so its lines can be counted here.
	smallSize, smallAdvance, smallLine = 22, 14, 27
)

// A Format is how mazes are set out on paper.
type Format struct {
	// Width and Height are the paper's, as it is held.
	Width, Height int
	// TitleWidth is the room for the title, whose top left is at Margin.
	Margin, TitleWidth int
	// Cell is the width of a cell of the largest maze.
	Cell int
	// Unabridged is set if the small print has room for all of a maze's settings.
	Unabridged bool

	columns, rows, floorColumns int
	top, slotWidth, slotHeight  int
	smallLines                  int
}

// Fit returns the format that gives the maze of s the largest cells, or why it cannot be printed.
func Fit(s settings.Settings, l *shape.Layout) (Format, error) {
	f, smallest := bestFormat(s, l), SmallestCell
	if l.Graph.Portals() > 0 {
		smallest = SmallestPortalCell
	}
	if f.Cell < smallest {
		advice := "Choose a smaller maze, or save this one as SVG for a poster"
		if bestFormat(s.Without(settings.PerPage, settings.Orientation), l).Cell >= smallest {
			advice = "Put fewer on a page, or choose a smaller maze"
		}
		return f, errors.New("this maze is too large to print clearly: its cells would be under " + Millimetres(smallest) + " wide. " + advice)
	}
	if cells := l.Graph.Cells(); Count(s)*cells > MostCells {
		return f, errors.New("a set can have at most " + words.Number(MostCells) + " cells in all, which is " + words.Number(MostCells/cells) + " mazes of this size")
	}
	return f, nil
}

// Millimetres writes a length, as in "2.5 mm".
func Millimetres(tenths int) string {
	return strings.TrimSuffix(strconv.Itoa(tenths/10)+"."+strconv.Itoa(tenths%10), ".0") + " mm"
}

func bestFormat(s settings.Settings, l *shape.Layout) (best Format) {
	width, height := 2100, 2970
	if s.Get(settings.Paper) == "letter" {
		width, height = 2159, 2794
	}
	perPage, bestScore := s.Int(settings.PerPage), -1.0
	longest := longestSmallPrint(s, l)
	for _, unwanted := range [...]string{"landscape", "portrait"} {
		for columns := 1; columns <= perPage && s.Get(settings.Orientation) != unwanted; columns++ {
			if perPage%columns != 0 || columns > 3 {
				continue
			}
			f := newFormat(s, width, height, columns, perPage/columns, longest)
			for f.floorColumns = 1; f.floorColumns <= l.Floors; f.floorColumns++ {
				score := f.cellFor(l)
				f.Cell = int(score)
				if width > height {
					score /= 1.15 // paper is turned only for a clear gain
				}
				if score > bestScore {
					best, bestScore = f, score
				}
			}
		}
		width, height = height, width
	}
	return best
}

func newFormat(s settings.Settings, width, height, columns, rows int, link string) Format {
	f := Format{Width: width, Height: height, Margin: margin, TitleWidth: width - 2*margin, columns: columns, rows: rows}
	f.top = margin + TitleHeight + 70
	if width > height {
		f.TitleWidth = f.TitleWidth * 11 / 20 // the name line is beside it
	} else if s.Get(settings.NameLine) == "on" {
		f.top += 130
	}
	f.slotWidth = (width-2*margin+gutter)/columns - gutter
	f.slotHeight = (height-margin-footHeight-f.top+gutter/2)/rows - gutter/2
	f.smallLines = len(wrapped(link, f.slotWidth/smallAdvance))
	f.Unabridged = f.smallLines*smallLine <= f.slotHeight/4
	if !f.Unabridged {
		f.smallLines = 1
	}
	return f
}

// underMaze is the height of a slot's caption and small print.
func (f *Format) underMaze() int { return captionHeight + f.smallLines*smallLine }

// cellFor returns the width of a cell when a layout fills a slot.
func (f *Format) cellFor(l *shape.Layout) float64 {
	b := draw.Bounds(l.InColumns(f.floorColumns))
	const outerWalls = 0.1
	across := float64(f.slotWidth) / (b.Max.X - b.Min.X + outerWalls)
	down := float64(f.slotHeight-f.underMaze()-2*labelRoom) / (b.Max.Y - b.Min.Y + outerWalls)
	return max(0, min(across, down, largestCell))
}
