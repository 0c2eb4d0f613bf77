package draw

import (
	"math"

	"clew/maze"
	"clew/maze/shape"
)

// tiles repaints the squares of the backing in which some cell looks different.
type tiles struct {
	looks   []uint32 // of the cells in view, in order
	dirty   []bool
	size    float64
	columns int
	drawing Drawing
}

func (t *tiles) forget() { t.looks = t.looks[:0] }

func (t *tiles) paint(screen Screen, s *sketch, inView []cellRun, everything bool) {
	camera := s.camera
	everything = everything || len(t.looks) == 0
	if everything {
		t.forget()
		t.size = math.Ceil(max(32*camera.Ratio, 2*camera.Scale))
		t.columns = int(camera.Width/t.size) + 1
		t.dirty = make([]bool, t.columns*(int(camera.Height/t.size)+1))
	}
	at, changed := 0, 0
	for _, run := range inView {
		for c := run.first; c <= run.last; c, at = c+1, at+1 {
			if look := s.lookOf(c); everything {
				t.looks = append(t.looks, look)
			} else if look != t.looks[at] {
				t.looks[at] = look
				changed++
				t.markDirty(s, c)
			}
		}
	}
	if !everything && changed == 0 {
		return
	}

	t.drawing.Reset()
	s.details.Reset()
	if everything || changed > at/3 {
		t.repaint(s, camera.frame())
	} else {
		t.repaintDirty(s)
	}
	clear(t.dirty)
	screen.DrawBacking(int(camera.Width), int(camera.Height), &t.drawing)
}

// lookOf sums up everything that decides how c is drawn.
func (s *sketch) lookOf(c maze.Cell) uint32 {
	look := uint32(s.CellColour(c, s.palette))<<8 | uint32(s.Light(c))
	mix := func(value uint32) { look = (look^value)*0x9e3779b1 + look>>15 }
	flag := func(set bool) uint32 {
		if set {
			return 1
		}
		return 0
	}
	state := s.State
	if s.Tree {
		mix(uint32(state.Parent(c)) + 2)
	}
	if others, onTrail := s.trail[c]; onTrail {
		mix(uint32(others[0]) + 1)
		mix(uint32(others[1]))
	}
	if s.isLabelled() {
		middle, left, right := s.textsOf(c)
		for _, b := range []byte(left + " " + right + " " + middle) {
			mix(uint32(b))
		}
	}
	for _, l := range state.Graph().Links(c) {
		e := l.Edge()
		mix(flag(state.IsOpen(e)) | flag(state.IsThreaded(e))<<1 | flag(state.IsUnknown(e))<<2 | uint32(state.Chalk(e))<<3)
	}
	mix(flag(s.Plain) | flag(s.IsMuddy(c))<<1 | flag(state.Mark(c) == maze.Fault)<<2 | flag(s.Grid)<<3 | flag(s.trail != nil)<<4 | flag(s.showsCost(c))<<5)
	mix(flag(s.labelsMiddles()) | flag(s.State.ThreadLen() > 0 && s.labelsCorners())<<1)
	if s.Tint == maze.ByEstimate {
		mix(uint32(state.Distance(c)))
	}
	return look
}

func (t *tiles) markDirty(s *sketch, c maze.Cell) {
	centre := s.Layout.Centre(c)
	box := shape.Rect{Min: centre, Max: centre}
	for _, side := range s.reader.Sides(c) {
		box.Min = Point{X: min(box.Min.X, side.From.X), Y: min(box.Min.Y, side.From.Y)}
		box.Max = Point{X: max(box.Max.X, side.From.X), Y: max(box.Max.Y, side.From.Y)}
	}
	box = grown(s.camera.rectToScreen(grown(box, reach)), 2)
	lastRow := len(t.dirty)/t.columns - 1
	for row := max(int(box.Min.Y/t.size), 0); row <= min(int(box.Max.Y/t.size), lastRow); row++ {
		for column := max(int(box.Min.X/t.size), 0); column <= min(int(box.Max.X/t.size), t.columns-1); column++ {
			t.dirty[row*t.columns+column] = true
		}
	}
}

func (t *tiles) repaintDirty(s *sketch) {
	for i := 0; i < len(t.dirty); i++ {
		if !t.dirty[i] {
			continue
		}
		first := i
		for (i+1)%t.columns != 0 && t.dirty[i+1] {
			i++
		}
		corner := Point{X: float64(first%t.columns) * t.size, Y: float64(first/t.columns) * t.size}
		t.repaint(s, shape.Rect{Min: corner, Max: shifted(corner, float64(i+1-first)*t.size, t.size)})
	}
}

func (t *tiles) repaint(s *sketch, area shape.Rect) {
	t.drawing.Clip(area)
	t.drawing.Box(area, s.Background(s.palette))
	s.Layout.Within(grown(s.camera.rectToPlane(grown(area, 2)), reach), s.addCells)
	s.flush(&t.drawing)
	t.drawing.Unclip()
}
