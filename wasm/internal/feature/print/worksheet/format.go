package worksheet

import (
	"fmt"

	"clew/maze/draw"
	"clew/maze/settings"
	"clew/maze/shape"
	"clew/maze/words"
)

// The limits of what is printed.
const (
	// smallestCell is the narrowest cell whose walls stay apart on an office printer.
	smallestCell = 10
	// smallestPortalCell has room for a portal's number, and smallestTrailCell for one that a child can read.
	smallestPortalCell, smallestTrailCell = 25, 55
	// pencilCell is the narrowest cell that is easy to draw in.
	pencilCell  = 30
	largestCell = 300
	// mostCells bounds a whole set, which the browser must hold and print at once.
	mostCells = 500_000
	// mostOnAPage is more of the smallest cells than would cover a sheet of either paper.
	mostOnAPage = 2159 * 2970 / (smallestCell * smallestCell)
)

const (
	margin = 120
	// Trim is left off the foot of each page, so that rounding never spills it onto a blank one.
	Trim          = 50
	footHeight    = 60
	gutter        = 70
	captionHeight = 45
	// The least room above and below a maze for the words Start and Finish, and for a drawing with them.
	leastSignRoom, leastPictureRoom = 45, 100
	// The small print is in a fixed-width font, so its lines can be counted here.
	smallSize, smallAdvance, smallLine = 22, 14, 27
)

// A Box is a part of a page.
type Box struct{ Left, Top, Width, Height int }

// A Format is how mazes are set out on paper.
type Format struct {
	// Width and Height are the paper's, as it is held.
	Width, Height int
	// The browser sets the title and the instructions, so that every script is shaped and wrapped properly.
	TitleBox, InstructionsBox Box
	// Cell is the width of a cell of the largest maze.
	Cell int
	// Unabridged is set unless the small print lacks room for all of a maze's settings.
	Unabridged bool

	nameBox                     Box
	columns, rows, floorColumns int
	top, slotWidth, slotHeight  int
	// signRoom is kept above and below each maze, and underMaze for its caption and small print.
	signRoom, underMaze int
	net                 bool
}

const smallerMaze = "Choose a smaller maze, or save this one as SVG for a poster"

func tooLarge(smallest int, advice string) error {
	return Problem("this maze is too large to print clearly: its cells would be under " + millimetres(smallest) + " wide. " + advice)
}

// CheckSize returns a [Problem] if s describes a maze that no page could hold, without building it.
func CheckSize(s settings.Settings) error {
	if !s.Has(settings.Maze) && s.Spec().CheckSize() == nil && s.Cells() > mostOnAPage {
		return tooLarge(smallestCell, smallerMaze)
	}
	return nil
}

// Fit chooses the format that gives a maze the largest cells, or returns the [Problem] with printing it.
func (s *Worksheet) Fit(l *shape.Layout) error {
	smallest, advice := smallestCell, smallerMaze
	if l.Graph.Portals() > 0 {
		smallest = smallestPortalCell
	}
	if s.Trail != nil {
		smallest, advice = smallestTrailCell, "A trail needs room for its numbers or letters, so choose a smaller maze"
	}
	// The drawings give way before the cells become hard to use.
	for _, percent := range [...]int{100, 65, 0} {
		s.Format = s.bestFormat(s.Settings, l, percent)
		if s.Cell >= max(smallest, pencilCell) {
			break
		}
	}
	if s.Cell < smallest {
		if s.bestFormat(s.Settings.Without(settings.PerPage, settings.Orientation), l, 0).Cell >= smallest {
			advice = "Put fewer on a page, or choose a smaller maze"
		}
		return tooLarge(smallest, advice)
	}
	count := Count(s.Settings)
	if cells := l.Graph.Cells(); max(count, len(s.Names)*min(count, s.columns*s.rows))*cells > mostCells {
		return Problem("a set can have at most " + words.Number(mostCells) + " cells in all, which is " + words.Number(mostCells/cells) + " mazes of this size")
	}
	return nil
}

// millimetres writes a length, as in "2.5 mm".
func millimetres(tenths int) string {
	return fmt.Sprintf("%g mm", float64(tenths)/10)
}

// bestFormat gives the signs at the ends a percentage of their usual room.
func (s *Worksheet) bestFormat(wanted settings.Settings, l *shape.Layout, signPercent int) (best Format) {
	width, height := 2100, 2970
	if wanted.Get(settings.Paper) == "letter" {
		width, height = 2159, 2794
	}
	perPage, bestScore := wanted.Int(settings.PerPage), -1.0
	link, code := s.longestSmallPrint(l), QRCode{}
	if wanted.Get(settings.SmallPrint) == "qr" {
		code = s.qrCode(link)
	}
	for _, unwanted := range [...]string{"landscape", "portrait"} {
		for columns := 1; columns <= perPage && wanted.Get(settings.Orientation) != unwanted; columns++ {
			if perPage%columns != 0 || columns > 3 {
				continue
			}
			f := Format{Width: width, Height: height, columns: columns, rows: perPage / columns}
			f.net = wanted.Get(settings.Net) == "on" && draw.HasNet(l.Shape)
			f.placeHead(s.hasNameLine(), s.Words.RightToLeft)
			f.placeSlots(wanted.Get(settings.SmallPrint), link, code)
			f.signRoom = leastPictureRoom
			if s.Theme.Traveller != "" {
				f.signRoom = max(min(f.slotHeight/7, f.slotWidth/5), leastPictureRoom)
			}
			f.signRoom = max(f.signRoom*signPercent/100, leastSignRoom)
			for f.floorColumns = 1; f.floorColumns <= l.Floors; f.floorColumns++ {
				score := f.cellFor(l)
				f.Cell = int(score)
				if width > height {
					score /= 1.15 // paper is turned only for a clear gain
				}
				if signPercent > 0 && f.slotHeight > 2*f.slotWidth {
					score /= 1.15 // nor are mazes put in narrow strips, which leave most of the page empty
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

func (s *Worksheet) hasNameLine() bool {
	return s.Settings.Get(settings.NameLine) == "on" || s.Names != nil
}

// placeHead puts the name line above the title or, on wide paper, beside it.
func (f *Format) placeHead(nameLine, mirrored bool) {
	const nameHeight, titleHeight, instructionsHeight = 115, 125, 80
	inner := f.Width - 2*margin
	f.nameBox, f.TitleBox = Box{margin, margin - 5, inner, nameHeight}, Box{margin, margin - 10, inner, titleHeight}
	switch {
	case !nameLine:
	case f.Width < f.Height:
		f.TitleBox.Top += nameHeight + 15
	default:
		f.TitleBox.Width, f.nameBox.Width = inner/2-gutter, inner/2
		if mirrored {
			f.TitleBox.Left += inner/2 + gutter
		} else {
			f.nameBox.Left += inner / 2
		}
	}
	f.InstructionsBox = Box{margin, f.TitleBox.Top + titleHeight, inner, instructionsHeight}
	f.top = f.InstructionsBox.Top + instructionsHeight + 5
}

// placeSlots shares out the rest of the page. link and code are the largest small print that a maze can have.
func (f *Format) placeSlots(smallPrint, link string, code QRCode) {
	f.slotWidth = (f.Width-2*margin+gutter)/f.columns - gutter
	f.slotHeight = (f.Height-margin-footHeight-f.top+gutter/2)/f.rows - gutter/2
	height := 0
	f.Unabridged = true
	switch smallPrint {
	case "text":
		height = len(wrapped(link, f.slotWidth/smallAdvance)) * smallLine
		f.Unabridged = height <= f.slotHeight/4
	case "qr":
		side := (code.Modules + qrQuiet) * qrModule
		f.Unabridged = code.Modules > 0 && side <= min(f.slotHeight, f.slotWidth)*2/5
		height = side - captionHeight // the caption stands beside it
	}
	if !f.Unabridged {
		height = smallLine
	}
	f.underMaze = captionHeight + height
}

// bounds returns the part of the plane that a layout's figure covers.
func (f *Format) bounds(l *shape.Layout) shape.Rect {
	if f.net {
		const tabRoom = 90
		return grown(l.Bounds(), tabRoom/draw.NetCamera(l).Scale)
	}
	return draw.Bounds(l)
}

// cellFor returns the width of a cell when a layout fills a slot.
func (f *Format) cellFor(l *shape.Layout) float64 {
	b := f.bounds(l.InColumns(f.floorColumns))
	const outerWalls = 0.1
	across := float64(f.slotWidth) / (b.Max.X - b.Min.X + outerWalls)
	down := float64(f.slotHeight-f.underMaze-2*f.signRoom) / (b.Max.Y - b.Min.Y + outerWalls)
	return max(0, min(across, down, largestCell))
}
