package worksheet

import (
	"fmt"
	"strings"

	"clew/maze"
	"clew/maze/draw/svg"
	"clew/maze/mazefile"
	"clew/maze/settings"
	"clew/maze/shape"
)

// byStudent reports whether only a student's code can make the maze of s.
func byStudent(s settings.Settings) bool {
	return s.Get(settings.Gen) == settings.Custom && !s.Has(settings.Maze)
}

// smallPrint returns settings text that gives m again, where of describes it. The reader will not have a
// student's code, so its maze is spelt out. m is nil if it is unfinished.
func (s *Worksheet) smallPrint(of settings.Settings, l *shape.Layout, m *maze.Maze, pace maze.Pace) string {
	if !byStudent(of) || m == nil {
		return s.withTrail(onlyMaze(of)).Link()
	}
	spelt := settings.Settings{}.With(settings.Maze, mazefile.Pack(l, m, pace))
	if s.Trail != nil {
		// The seed lays the trail, and a packed maze has one only for random ends. Named ends then overrule those.
		spelt = spelt.WithKeysOf(of, settings.Seed).With(settings.Ends, "random").With(settings.Start, l.Name(m.Start)).With(settings.Goal, l.Name(m.Goals[0]))
	}
	return s.withTrail(spelt).Link()
}

// longestSmallPrint returns text as long as any that a maze of the set can have.
func (s *Worksheet) longestSmallPrint(l *shape.Layout) string {
	if byStudent(s.Settings) {
		// A bit for each wall and two for each cell, at six bits a character.
		const heading = 50
		length := heading + 2*len(s.Settings.Get(settings.Seed)) + (l.Graph.Edges()+2*l.Graph.Cells())/6
		if s.Trail != nil {
			length += heading + len(s.withTrail(withSuffix(settings.Settings{}.WithKeysOf(s.Settings, settings.Seed), longestSuffix)).Link())
		}
		return strings.Repeat("x", length)
	}
	own, other := s.withTrail(onlyMaze(s.Settings)).Link(), s.withTrail(onlyMaze(withSuffix(s.Settings, longestSuffix))).Link()
	if len(own) > len(other) {
		return own
	}
	return other
}

// lookKeys decide how a sheet looks, and nothing of its maze.
var lookKeys = [...]settings.Key{
	settings.Paper, settings.Orientation, settings.NameLine, settings.Answers, settings.Walls,
	settings.Pictures, settings.Ink, settings.Wording, settings.Net,
}

// longestOwnWords is the characters of a link that a title and phrases may take. More would crowd a QR code off a small sheet.
const longestOwnWords = 150

// withTrail makes the settings of a maze into those of its sheet if that has a trail, since the walls
// alone are then another puzzle. Small print is typed by hand, so only a QR code has the look too.
func (s *Worksheet) withTrail(link settings.Settings) settings.Settings {
	if s.Trail == nil {
		return link
	}
	link = link.With(settings.View, settings.PrintView).WithKeysOf(s.Settings, settings.Trail)
	if s.Settings.Get(settings.SmallPrint) != "qr" {
		return link
	}
	for _, k := range lookKeys {
		if value := s.Settings.Get(k); value != k.Default() {
			link = link.With(k, value)
		}
	}
	room := len(link.Link()) + longestOwnWords
	for _, k := range [...]settings.Key{settings.Heading, settings.Phrases} {
		if longer := link.WithKeysOf(s.Settings, k); len(longer.Link()) <= room {
			link = longer
		}
	}
	return link
}

// A QRCode is a square of modules, with the dark ones as SVG path data. It has no modules if its text was too long.
type QRCode struct {
	Modules int
	Path    string
}

// In tenths of a millimetre, the smallest module that a phone reads from a photocopy; and, in modules, the blank round a code.
const qrModule, qrQuiet = 5, 4

// qrCode returns a code that opens a trail's sheet, or any other maze finished.
func (s *Worksheet) qrCode(link string) QRCode {
	switch {
	case s.Home == "":
		return s.Encode(link)
	case s.Trail == nil:
		link += "&step=end"
	}
	return s.Encode(s.Home + "#" + link)
}

// writeCaption fills the band under a slot's maze, from its top left, with a caption and the small print.
func (s *Worksheet) writeCaption(w *writer, left, top int, caption, link string) {
	const captionSize = 34
	colour, class := filled(s.Theme.Wall), svg.A("class", "caption")
	kind := s.Settings.Get(settings.SmallPrint)
	if kind == "qr" && s.Unabridged {
		code := s.qrCode(link)
		side := code.Modules * qrModule
		bottom := top + s.underMaze
		transform := fmt.Sprintf("translate(%d %d)scale(%d)", left, bottom-side, qrModule)
		w.Element("path", svg.A("class", "qr"), svg.A("transform", transform), svg.A("shape-rendering", "crispEdges"), svg.A("d", code.Path))
		beside := side + (qrQuiet+1)*qrModule
		w.text(caption, left+beside, bottom-captionHeight, captionSize, s.slotWidth-beside, bold, colour, class, w.toward(1))
		w.text(s.Words.Say("scan"), left+beside, bottom-5, smallSize+4, s.slotWidth-beside, w.toward(1))
		return
	}
	middle := left + s.slotWidth/2
	firstLine := top + captionHeight + smallLine - 5
	w.text(caption, middle, top+captionHeight-10, captionSize, s.slotWidth, bold, colour, class, centred)
	switch {
	case kind == "off":
	case !s.Unabridged:
		w.text(s.Words.Say("long"), middle, firstLine, smallSize, s.slotWidth, centred)
	default:
		w.Open("g", svg.A("class", "small-print"), leftToRight)
		for i, line := range wrapped(link, s.slotWidth/smallAdvance) {
			w.text(line, middle, firstLine+i*smallLine, smallSize, 0, centred)
		}
		w.Close()
	}
}

// wrapped breaks a link into lines, before an & where it can. No line ends in a
// hyphen, which a reader, or a copy from a PDF, would take for a broken word.
func wrapped(link string, width int) (lines []string) {
	for len(link) > width {
		cut := strings.LastIndexByte(link[:width+1], '&')
		if cut < width/2 {
			cut = max(len(strings.TrimRight(link[:width], "-")), width/2)
		}
		lines, link = append(lines, link[:cut]), link[cut:]
	}
	return append(lines, link)
}

// onlyMaze returns the fewest settings that give the same maze in Watch, but
// always with its size and generator, which a reader wants to know.
func onlyMaze(s settings.Settings) (only settings.Settings) {
	if s.Has(settings.Maze) {
		if s.Get(settings.Ends) == "random" {
			only = only.WithKeysOf(s, settings.Seed)
		}
		return only.WithKeysOf(s, settings.Maze, settings.Ends, settings.Start, settings.Goal)
	}
	for _, k := range settings.MazeKeys() {
		if k == settings.Gen || k == settings.Size || s.Get(k) != k.Default() {
			only = only.With(k, s.Get(k))
		}
	}
	return only
}
