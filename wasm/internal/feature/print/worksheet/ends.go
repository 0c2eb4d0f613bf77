package worksheet

import (
	"math"

	"clew/maze"
	"clew/maze/draw"
)

// An end is the start or a goal. One on the border has a door. A sign, which is a drawing and a word,
// stands by a door in the top or bottom. Any other end is marked in its cell, and its sign is a key to the mark.
// A cell that is large enough holds the drawing itself, which needs no key.
type end struct {
	cell    maze.Cell
	isStart bool
	hasDoor bool
	door    draw.Door

	// sign is empty for all goals but the first. It is read toward side, 1 or -1, from its drawing.
	sign   rect
	side   float64
	byDoor bool
}

func (f *figure) endAt(c maze.Cell, isStart bool) end {
	for _, e := range f.ends {
		if e.cell == c && e.isStart == isStart {
			return e
		}
	}
	return end{}
}

// placeEnds finds the doors, and room for the signs.
func (f *figure) placeEnds() {
	if f.maze == nil {
		return
	}
	for floor := 0; floor < f.layout.Floors && f.layout.Floors > 1; floor++ {
		f.taken = append(f.taken, f.floorLabel(floor))
	}
	for _, seam := range f.layout.Seams() {
		f.taken = append(f.taken, around(f.at(seam.LabelAt), 0.7*(f.at(point{}).Y-f.box.Min.Y)))
		if f.sheet.net {
			f.taken = append(f.taken, grown(spanning(f.at(seam.Line[0]), f.at(seam.Line[1])), f.at(point{}).Y-f.box.Min.Y-1))
		}
	}
	f.ends = []end{f.findDoor(f.maze.Start, true)}
	for i, goal := range f.maze.Goals {
		f.pace.At(i)
		f.ends = append(f.ends, f.findDoor(goal, false))
	}
	for i := range f.ends {
		e := &f.ends[i]
		e.byDoor = (e.isStart || len(f.maze.Goals) == 1) && f.placeByDoor(e)
		if e.hasDoor && !e.byDoor {
			f.taken = append(f.taken, around(f.at(e.door.Middle()), f.shortArrow()))
		}
	}
	for i := range min(2, len(f.ends)) {
		if !f.ends[i].byDoor && !f.holdsDrawing(f.ends[i]) {
			f.placeAsKey(&f.ends[i])
		}
	}
}

func (f *figure) findDoor(c maze.Cell, isStart bool) end {
	e := end{cell: c, isStart: isStart}
	if !f.sheet.net {
		e.door, e.hasDoor = draw.FindDoor(f.layout, c, isStart)
	}
	return e
}

// A signSize has the size of a sign's drawing, which may be 0, of its word and of the whole.
type signSize struct{ picture, word, wordRoom, width, height float64 }

// A sign's drawing, and a key's mark, take this many times the size of the drawing or the word.
const pictureRoom, markRoom = 1.08, 1.2

func (f *figure) signSize() (s signSize) {
	s.height = f.box.Min.Y - f.area.Min.Y - f.wall/2 - 8
	s.word = min(0.85*s.height, 48)
	if f.sheet.Illustrated() {
		s.picture, s.word = 0.93*s.height, min(20+s.height/7, 64)
	}
	// Two keys fit side by side.
	s.wordRoom = min(4.6*s.word, 0.48*float64(f.sheet.slotWidth)-pictureRoom*s.picture-markRoom*s.word)
	s.width = pictureRoom*s.picture + s.wordRoom
	return s
}

// bend returns where a sign's arrow has cleared its door, and how far aside from there the sign begins.
func (f *figure) bend(e *end) (at point, aside float64) {
	height := f.signSize().height
	aside = min(max(0.45*height, min(0.8*height, 55), 24), 150)
	return along(f.at(e.door.Middle()), e.door.Out, 0.4*min(height, f.camera.Scale)), aside
}

// placeByDoor slides a sign away from a door in the top or bottom, until it is clear of the maze.
func (f *figure) placeByDoor(e *end) bool {
	if !e.door.IsExposed {
		return false
	}
	size := f.signSize()
	width, height := size.width, size.height
	door, way := f.at(e.door.Middle()), math.Copysign(1, e.door.Out.Y)
	bend, aside := f.bend(e)
	inward := math.Copysign(1, f.area.Min.X+f.area.Max.X-2*door.X)
	farthest := max(way*(f.area.Min.Y-door.Y), way*(f.area.Max.Y-door.Y)) - height - 1
	for away := f.wall/2 + 4; ; away += max(height/8, 8) {
		away = min(away, farthest)
		for _, side := range [...]float64{inward, -inward} {
			corner := point{X: bend.X + side*aside, Y: door.Y + way*away}
			sign := spanning(corner, shifted(corner, side*width, way*height))
			arrow := spanning(point{X: bend.X - side*10, Y: bend.Y}, shifted(corner, 0, way*height/2))
			if holds(f.area, sign) && f.isClear(sign) && !f.isTaken(arrow) {
				e.sign, e.side, f.taken = sign, side, append(f.taken, sign, arrow)
				return true
			}
		}
		if away >= farthest {
			return false
		}
	}
}

// placeAsKey puts a sign in a corner above or below the maze.
func (f *figure) placeAsKey(e *end) {
	size := f.signSize()
	width, height := size.width+markRoom*size.word, size.height
	spare := max(0, width-(f.box.Max.X-f.box.Min.X)/2)
	xs := [2]float64{max(f.box.Min.X-spare, f.area.Min.X), min(f.box.Max.X+spare, f.area.Max.X) - width}
	ys := [2]float64{f.area.Min.Y, f.area.Max.Y - height}
	for try := range 5 {
		// The start begins at the top left, and the finish at the bottom right. If all four are taken, that is where it stays.
		corner := try % 4
		if !e.isStart {
			corner = 3 - corner
		}
		at := point{X: xs[corner%2], Y: ys[corner/2]}
		e.sign, e.side = spanning(at, shifted(at, width, height)), float64(1-2*(corner%2))
		if !f.isTaken(e.sign) {
			break
		}
	}
	f.taken = append(f.taken, e.sign)
}
