package settings

import (
	"strconv"

	"clew/maze"
	"clew/maze/shape"
)

// A level supplies the defaults of view=play. Links depend on these numbers: a
// change to them needs a new version.
type level struct {
	name                   string
	grid                   shape.Size
	rings                  int
	solidPercent           int // of a solid's default size
	floors, regions, light int
	mapHelp                string
	// second is what version 2 changes and adds.
	second secondVersion
	// puzzle is the size with a Minotaur.
	puzzle shape.Size
}

type secondVersion struct {
	grid        shape.Size
	loops, keys int
}

var levels = [...]level{
	{"easy", shape.Size{W: 12, H: 9}, 6, 45, 1, 1, 4, "marked", secondVersion{shape.Size{W: 12, H: 9}, 30, 0}, shape.Size{W: 5, H: 5}},
	{"normal", shape.Size{W: 13, H: 10}, 7, 70, 2, 1, 3, "marked", secondVersion{shape.Size{W: 15, H: 11}, 10, 0}, shape.Size{W: 7, H: 7}},
	{"hard", shape.Size{W: 16, H: 12}, 8, 95, 3, 2, 3, "plain", secondVersion{shape.Size{W: 16, H: 12}, 0, 2}, shape.Size{W: 9, H: 9}},
	{"nightmare", shape.Size{W: 22, H: 16}, 10, 130, 4, 3, 2, "folded", secondVersion{shape.Size{W: 22, H: 16}, 0, 4}, shape.Size{W: 11, H: 11}},
}

// cellsPerLevelKey is the room in which a level puts one key.
const cellsPerLevelKey = 40

// level returns the one that s names. Custom starts from normal.
func (s Settings) level() level {
	for _, l := range levels {
		if l.name == s.values[Level] {
			return l
		}
	}
	return levels[1]
}

// fillLevelDefaults writes what the level supplies. Each default may depend on those above it.
func (s Settings) fillLevelDefaults() {
	l := s.level()
	// Only a typed link lacks a version. Other views stay at 1, which the ids of Predict tests hold.
	s.defaults[Version] = "2"
	s.defaults[Gen] = "kruskal"
	s.defaults[Light] = strconv.Itoa(l.light)
	s.defaults[Map] = l.mapHelp
	if s.HasMinotaur() {
		s.defaults[Size] = SizeText(s.Shape(), l.puzzle)
		s.defaults[Loops] = "50"
		return
	}

	// An opened maze has ends of its own, and may have no room for doors.
	secondVersion := s.Get(Version) == "2" && !s.Has(Maze)
	if secondVersion {
		l.grid = l.second.grid
	}
	s.defaults[Size] = SizeText(s.Shape(), l.size(s.Shape()))
	if !s.Shape().Solid && !s.MakesMap() {
		s.defaults[Floors] = strconv.Itoa(l.floors)
	}
	s.defaults[Regions] = strconv.Itoa(min(l.regions, s.roomForRegions()))
	if !secondVersion {
		return
	}

	s.defaults[Ends] = "apart"
	s.defaults[Keys] = strconv.Itoa(min(l.second.keys, s.Int(Floors)*s.cellsOnFloor()/cellsPerLevelKey))
	if s.Int(Keys) == 0 { // loops would lead round the doors
		s.defaults[Loops] = strconv.Itoa(l.second.loops)
	}
}

func (l level) size(of *shape.Shape) shape.Size {
	switch {
	case of.Solid:
		return shape.Size{W: (of.Default.W*l.solidPercent + 99) / 100, H: (of.Default.H*l.solidPercent + 99) / 100}
	case of.Measure != "":
		return shape.Size{W: l.rings, H: l.rings}
	}
	return l.grid
}

// roomForRegions returns how many regions the other settings allow. A level's
// regions give way to them, rather than refuse a maze over a key that nobody set.
func (s Settings) roomForRegions() int {
	const cellsPerRegion = 12
	needsRows := s.Generator() != nil && s.Generator().Needs != maze.NoRows
	if s.Shape().Solid || s.Has(Mask) || needsRows {
		return 1
	}
	return max(1, s.cellsOnFloor()/cellsPerRegion)
}

// cellsOnFloor counts them without overflowing, so it is too low for a large maze.
func (s Settings) cellsOnFloor() int {
	size := s.Size()
	return s.Shape().Cells(shape.Size{W: min(size.W, 100), H: min(size.H, 100)})
}
