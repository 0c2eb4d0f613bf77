package worksheet

import (
	"fmt"
	"strings"

	"clew/maze"
	"clew/maze/draw"
	"clew/maze/draw/svg"
	"clew/maze/settings"
	"clew/maze/shape"
)

// A Page is one sheet of paper, all but its title.
type Page struct {
	// Label says what is on it, as in "Answers 5 to 8".
	Label        string
	Instructions string
	SVG          string
}

// Write hands over each page in turn.
func (m *Maker) Write(s *Worksheet, add func(Page)) error {
	for number := range s.Pages() {
		page, err := m.page(s, number)
		if err != nil {
			return err
		}
		add(page)
		m.report(1, number+1, s.Pages())
	}
	return nil
}

func (m *Maker) page(s *Worksheet, number int) (page Page, err error) {
	answers, place, noun := number >= s.PuzzlePages(), number, "Maze"
	if answers {
		place, noun = number-s.PuzzlePages(), "Answer"
	}
	perPage := s.columns * s.rows
	first := place % s.SetPages() * perPage
	picks := s.Picks[first:min(first+perPage, len(s.Picks))]
	page.Label = fmt.Sprintf("%s %d", noun, first+1)
	if len(picks) > 1 {
		page.Label = fmt.Sprintf("%ss %d to %d", noun, first+1, first+len(picks))
	}
	name := ""
	// Answers that several children share are nobody's.
	if place < len(s.Names) && (!answers || place+s.SetPages() >= len(s.Names)) {
		name = s.Names[place]
		page.Label += ", for " + name
	}

	w := s.begin()
	s.writeNameLine(w, name, answers)
	if s.Photo != nil {
		s.drawPhoto(w, answers)
		picks, page.Instructions = nil, s.Words.Say("way")
		if answers {
			page.Instructions = s.Words.Say("answers")
		}
	}
	for i, pick := range picks {
		plan, made, err := m.make(pick.Settings)
		if err != nil {
			return page, err
		}
		f, route := s.newFigure(w, i, plan.Layout, made, m.Pace), answer(made, m.Pace)
		f.labels, err = s.layTrail(made, route, pick.Settings, m.Pace)
		if err != nil {
			return page, err
		}
		caption := s.Words.Say("maze", first+i+1)
		page.Instructions = s.instructions(plan.Layout, made)
		if answers {
			f.route, caption = route, s.Words.Say("answer", first+i+1)+" · "+s.describe(made, route)
			page.Instructions = s.Words.Say("answers")
		}
		f.draw(maze.NewRandom(pick.Settings.Get(settings.Seed), "doodles"))
		f.caption(caption, s.smallPrint(pick.Settings, plan.Layout, made, m.Pace))
	}
	page.SVG = s.end(w, s.Words.Say("page", number+1, s.Pages()))
	return page, nil
}

// Snapshot returns a page with a picture as it stands, for printing from the other views.
func (s *Worksheet) Snapshot(picture draw.Picture, palette *draw.Palette, caption string) (page Page) {
	w := s.begin()
	f := s.newFigure(w, 0, picture.Layout, picture.Maze, nil)
	f.drawPicture(picture, palette)
	f.caption(caption, s.smallPrint(s.Settings, f.layout, picture.Maze, nil))
	if picture.Maze != nil {
		page.Instructions = s.instructions(f.layout, picture.Maze)
	}
	page.Label, page.SVG = "The maze", s.end(w, "")
	return page
}

// layTrail returns the label of each cell, or nil if there is no trail.
func (s *Worksheet) layTrail(m *maze.Maze, route []maze.Cell, of settings.Settings, pace maze.Pace) ([]string, error) {
	switch {
	case s.Trail == nil:
		return nil, nil
	case m.Graph.Portals() > 0:
		return nil, Problem("a trail needs one floor and one region, because the numbers on portals would look like part of the trail")
	case m.Mud != nil:
		return nil, Problem("a maze cannot have both mud and a trail, because they may lead different ways. Take away the mud or the trail")
	case len(m.Goals) > 1:
		return nil, Problem("a trail needs a maze with one finish")
	}
	labels, err := s.Trail.Lay(m, route, maze.NewRandom(of.Get(settings.Seed), "trail"), pace)
	if err != nil {
		return nil, Problem(err.Error())
	}
	return labels, nil
}

func (s *Worksheet) instructions(l *shape.Layout, m *maze.Maze) string {
	var sentences []string
	say := func(when bool, name string, values ...any) {
		if when {
			sentences = append(sentences, s.Words.Say(name, values...))
		}
	}
	say(s.net, "net")
	say(s.Illustrated(), s.Theme.Name)
	say(!s.Illustrated(), "way")
	if t := s.Trail; t != nil {
		say(t.Table > 0, "multiples", t.Table)
		say(t.Table == 0, "spell", t.Word)
	}
	say(len(m.Goals) > 1, "goals")
	say(l.Graph.Portals() > 0, "portals")
	say(l.IsWoven(), "bridges")
	say(len(l.Seams()) > 0 && !s.net, "seams")
	say(m.Mud != nil && m.Costs == nil, "mud", maze.MudCost)
	say(m.Mud != nil && m.Costs != nil, "costs")
	return strings.Join(sentences, " ")
}

func (s *Worksheet) describe(m *maze.Maze, route []maze.Cell) string {
	if route == nil {
		return s.Words.Say("stuck")
	}
	text := s.Words.Say("moves", len(route)-1)
	if m.Mud == nil {
		return text
	}
	return text + " · " + s.Words.Say("cost", int(m.RouteCost(route).Whole()))
}

func (s *Worksheet) begin() *writer {
	w := &writer{rightToLeft: s.Words.RightToLeft, inColour: s.InColour()}
	var direction svg.Attribute
	if w.rightToLeft {
		direction = svg.A("direction", "rtl")
	}
	w.OpenRoot(s.Width, s.Height-Trim, svg.A("aria-hidden", true), svg.A("stroke-linecap", "round"), svg.A("stroke-linejoin", "round"), direction)
	if s.Illustrated() {
		// Clear of the 5 mm that printers leave blank.
		const inset = 62
		width := 14
		if !w.inColour {
			width = 4
		}
		w.frame(Box{inset, inset, s.Width - 2*inset, s.Height - 2*inset - 10}, 70, width, s.Theme.Frame)
	}
	return w
}

// writeNameLine draws a box for the name and one for the date. An answer page has only a name from the class list.
func (s *Worksheet) writeNameLine(w *writer, name string, answers bool) {
	if !s.hasNameLine() || answers && name == "" {
		return
	}
	const gap, inset, labelRoom = 30, 30, 170
	b, side := s.nameBox, 1
	if w.rightToLeft {
		side = -1
	}
	// field returns where the writing in a box begins. from is measured in the direction of reading.
	field := func(from, width int, label string) int {
		left := b.Left + from
		start := left + inset
		if side < 0 {
			left = b.Left + b.Width - from - width
			start = left + width - inset
		}
		w.frame(Box{left, b.Top, width, b.Height}, 30, 3, s.Theme.Wall)
		w.text(label, start, b.Top+b.Height/2+12, 36, labelRoom-15, filled(s.Theme.Wall))
		return start + side*labelRoom
	}
	nameWidth := b.Width * 16 / 25
	x := field(0, nameWidth, s.Words.Say("name"))
	if name != "" {
		w.text(name, x, b.Top+b.Height/2+21, 62, nameWidth-labelRoom-2*inset, bold, svg.A("class", "name"))
	}
	if !answers {
		field(nameWidth+gap, b.Width-nameWidth-gap, s.Words.Say("date"))
	}
}

func (s *Worksheet) end(w *writer, pageNumber string) string {
	const size, pageRoom, longestAddress = 24, 300, 70
	kind := s.Settings.Get(settings.SmallPrint)
	credit := ""
	if kind != "off" {
		credit = s.Words.Say("credit")
	}
	_, address, _ := strings.Cut(s.Home, "://")
	addressFits := address != "" && len(address) <= longestAddress
	if kind == "text" && s.Unabridged && addressFits {
		address += "#"
		if w.rightToLeft {
			address = "\u200e" + address + "\u200e" // or the # would go to the other end
		}
		credit += " · " + s.Words.Say("reopen", address)
	}
	first, last, side := margin, s.Width-margin, 1
	if w.rightToLeft {
		first, last, side = last, first, -1
	}
	w.text(credit, first, s.Height-margin, size, s.Width-2*margin-pageRoom-gutter, w.toward(side))
	w.text(pageNumber, last, s.Height-margin, size, pageRoom, w.toward(-side))
	w.Close()
	return w.String()
}
