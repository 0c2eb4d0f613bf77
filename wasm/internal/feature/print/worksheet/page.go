package worksheet

import (
	"strconv"
	"strings"

	"clew/maze"
	"clew/maze/draw"
	"clew/maze/settings"
	"clew/maze/shape"
	"clew/maze/words"
)

// A Page is one sheet of paper, all but its title, which the browser sets so
// that every script is shaped and wrapped properly.
type Page struct {
	// Label says what is on it, as in "Answers 5 to 8".
	Label string
	SVG   string
}

// A Worksheet is everything that decides a worksheet's pages.
type Worksheet struct {
	Settings settings.Settings
	Format
	Picks []Pick
	// Address is where Clew can be found, or "" if it was opened from a file.
	Address string
}

// PuzzlePages returns the number of pages before the answers.
func (s *Worksheet) PuzzlePages() int {
	return (len(s.Picks)-1)/(s.columns*s.rows) + 1
}

// Pages returns the number of pages in all.
func (s *Worksheet) Pages() int {
	if s.Settings.Get(settings.Answers) == "on" {
		return 2 * s.PuzzlePages()
	}
	return s.PuzzlePages()
}

// Write hands over each page in turn.
func (m *Maker) Write(s *Worksheet, add func(Page)) error {
	perPage := s.columns * s.rows
	for number := range s.Pages() {
		answers, first := number >= s.PuzzlePages(), number%s.PuzzlePages()*perPage
		picks := s.Picks[first:min(first+perPage, len(s.Picks))]
		noun, w := "Maze", s.begin()
		if answers {
			noun = "Answer"
		}
		for i, pick := range picks {
			plan, made, err := m.make(pick.Settings)
			if err != nil {
				return err
			}
			caption, route := noun+" "+strconv.Itoa(first+i+1), []maze.Cell(nil)
			if answers {
				route = answer(made, m.Pace)
				caption += " · " + describe(made, route)
			}
			if i == 0 {
				s.head(w, answers, instructions(plan.Layout, made))
			}
			picture := paperPicture(plan.Layout, made, route, m.Pace)
			s.slot(w, i, picture, paperPalette(), caption, smallPrint(pick.Settings, plan.Layout, made, m.Pace), m.Pace)
		}
		label := noun + " " + strconv.Itoa(first+1)
		if len(picks) > 1 {
			label = noun + "s " + strconv.Itoa(first+1) + " to " + strconv.Itoa(first+len(picks))
		}
		add(Page{label, s.end(w, "Page "+strconv.Itoa(number+1)+" of "+strconv.Itoa(s.Pages()))})
		m.report(1, number+1, s.Pages())
	}
	return nil
}

// Snapshot returns a page with a picture as it stands, for printing from the other views.
func (s *Worksheet) Snapshot(picture draw.Picture, palette *draw.Palette, caption string) Page {
	w := s.begin()
	if picture.Maze != nil {
		s.head(w, false, instructions(picture.Layout, picture.Maze))
	}
	s.slot(w, 0, &picture, palette, caption, smallPrint(s.Settings, picture.Layout, picture.Maze, nil), nil)
	return Page{caption, s.end(w, "")}
}

func instructions(l *shape.Layout, m *maze.Maze) string {
	text := "Find a way from S to F."
	if len(m.Goals) > 1 {
		text = "Find a way from S to any F."
	}
	if l.Graph.Portals() > 0 {
		text += " Jump between matching numbers."
	}
	if l.IsWoven() {
		text += " Paths run under bridges."
	}
	if len(l.Seams()) > 0 {
		text += " Edges with the same letter are joined."
	}
	if m.Mud != nil {
		text += " Spotted mud costs 5 moves."
	}
	return text
}

func describe(m *maze.Maze, route []maze.Cell) string {
	if route == nil {
		return "there is no way through"
	}
	text := words.Count(len(route)-1, "move", "moves")
	if m.Mud == nil {
		return text
	}
	return text + ", costing " + words.Number(int(m.RouteCost(route).Whole()))
}

func (s *Worksheet) begin() *writer {
	w := &writer{}
	w.put(draw.SVGRoot(s.Width, s.Height-Trim, `aria-hidden="true"`))
	return w
}

func (s *Worksheet) head(w *writer, answers bool, instructions string) {
	w.text(margin, margin+TitleHeight+40, 32, "", instructions)
	left, right, y := margin, s.Width-margin, s.top-50
	if s.Width > s.Height {
		left, y = margin+s.TitleWidth+gutter, margin+TitleHeight-30
	}
	switch {
	case answers:
		w.text(right, margin+TitleHeight+40, 40, bold+atEnd, "Answers")
	case s.Settings.Get(settings.NameLine) == "on":
		date := right - (right-left)/3
		w.text(left, y, 36, "", "Name")
		w.text(date, y, 36, "", "Date")
		w.put(`<path d="M# #H#M# #H#" stroke="black" stroke-width="2"/>`, left+120, y+5, date-40, date+100, y+5, right)
	}
}

// slot draws a maze with its caption and small print, in the middle of a page's nth place.
func (s *Worksheet) slot(w *writer, n int, picture *draw.Picture, palette *draw.Palette, caption, link string, pace maze.Pace) {
	cell := s.cellFor(picture.Layout)
	picture.Layout = picture.Layout.InColumns(s.floorColumns)
	b := draw.Bounds(picture.Layout)
	width, height := int((b.Max.X-b.Min.X)*cell), int((b.Max.Y-b.Min.Y)*cell)
	left := margin + n%s.columns*(s.slotWidth+gutter)
	top := s.top + n/s.columns*(s.slotHeight+gutter/2) + (s.slotHeight-s.underMaze()-height)/2
	figure{w, picture, b, left + (s.slotWidth-width)/2, top, cell}.draw(palette, pace)

	middle, y := left+s.slotWidth/2, top+height+labelRoom+captionHeight-10
	w.text(middle, y, 36, bold+centred, caption)
	lines := []string{"Settings too long to print: keep the link."}
	if s.Unabridged {
		lines = wrapped(link, s.slotWidth/smallAdvance)
	}
	w.put(`<g class="small-print">`)
	for i, line := range lines {
		w.text(middle, y+5+(i+1)*smallLine, smallSize, centred, line)
	}
	w.put("</g>")
}

func (s *Worksheet) end(w *writer, pageNumber string) string {
	credit := "Made with Clew"
	if s.Address != "" && len(s.Address) <= 70 && s.Unabridged {
		credit += ". To open a maze, add its small print to " + s.Address + "#"
	}
	w.text(margin, s.Height-margin, 24, "", credit)
	w.text(s.Width-margin, s.Height-margin, 24, atEnd, pageNumber)
	w.put("</svg>")
	return w.String()
}

// Attributes of text.
const (
	bold    = ` font-weight="700"`
	centred = ` text-anchor="middle"`
	atEnd   = ` text-anchor="end"`
)

// A writer builds SVG.
type writer struct{ strings.Builder }

// put writes markup with a number in place of each #.
//
//go:noinline
func (w *writer) put(markup string, numbers ...int) {
	for _, n := range numbers {
		before, after, _ := strings.Cut(markup, "#")
		w.put(before + strconv.Itoa(n))
		markup = after
	}
	w.WriteString(markup)
}

func (w *writer) text(x, y, size int, attributes, text string) {
	w.put(`<text x="#" y="#" font-size="#"`+attributes+">", x, y, size)
	w.put(strings.ReplaceAll(strings.ReplaceAll(text, "&", "&amp;"), "<", "&lt;") + "</text>")
}
