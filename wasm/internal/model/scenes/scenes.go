// Package scenes holds ready-made maps, each of which shows one thing about searching.
package scenes

import (
	"slices"
	"strings"
	"sync"

	"clew/maze"
	"clew/maze/mazefile"
	"clew/maze/settings"
	"clew/maze/shape"
)

// A Scene is a map of wall tiles, with ~ for mud.
type Scene struct{ Title, rows string }

// All are in the order they are offered.
var All = [...]Scene{
	{"A trap", `
.............
.............
...#####.....
.......#.....
.S.....#...G.
.......#.....
...#####.....
.............`},
	{"A wall with a gap", `
.......#.......
...............
.......#.......
.......#.......
.......#.......
..S....#....G..
.......#.......
.......#.......
.......#.......`},
	{"A swamp beside a road", `
...............
...#########...
....~~~~~~~....
...~~~~~~~~~...
.S.~~~~~~~~~.G.
...~~~~~~~~~...
..~~~~~~~~~~~..
..~~~~~~~~~~~..
.~~~~~~~~~~~~~.`},
}

// In returns settings that hold the scene.
func (scene Scene) In(s settings.Settings) settings.Settings {
	rows := strings.Fields(scene.rows)
	tiles := strings.Join(rows, "")
	spec := shape.Spec{Shape: shape.Named("square"), Size: shape.Size{W: len(rows[0]), H: len(rows)}, Mask: make([]bool, len(tiles)), KeepIslands: true}
	for c := range tiles {
		spec.Mask[c] = tiles[c] == '#'
	}
	l, _ := spec.Build(nil) // the scenes are fixed, and tested
	m := &maze.Maze{Graph: l.Graph, Open: slices.Repeat([]bool{true}, l.Graph.Edges())}
	m.Start, m.Goals = maze.Cell(strings.IndexByte(tiles, 'S')), []maze.Cell{maze.Cell(strings.IndexByte(tiles, 'G'))}
	for c := range tiles {
		if tiles[c] == '~' {
			m.SetCost(maze.Cell(c), maze.MudCost)
		}
	}
	return s.Without(settings.Mask, settings.Loops, settings.Mud).With(settings.Gen, "open").WithPacked(mazefile.Pack(l, m, nil), l.Spec)
}

var packed = sync.OnceValue(func() (texts []string) {
	for _, scene := range All {
		texts = append(texts, scene.In(settings.Settings{}).Get(settings.Maze))
	}
	return texts
})

// Held returns the index of the scene that settings hold, or -1.
func Held(s settings.Settings) int {
	if !s.Has(settings.Maze) {
		return -1
	}
	return slices.Index(packed(), s.Get(settings.Maze))
}
