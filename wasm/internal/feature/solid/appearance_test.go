package solid

import (
	"encoding/binary"
	"math"
	"testing"

	"clew/maze"
	"clew/maze/draw"
	"clew/maze/mesh"
)

// pieces returns what each piece of a list says, and its colour.
func pieces(list []byte) (whats []uint32, colours []draw.Colour) {
	for ; len(list) > 0; list = list[8:] {
		whats, colours = append(whats, binary.LittleEndian.Uint32(list)), append(colours, draw.Colour(binary.BigEndian.Uint32(list[4:])>>8))
	}
	return whats, colours
}

func TestAnOutfitShowsThePicture(t *testing.T) {
	eachSolid(t, func(t *testing.T, m *mesh.Mesh, state *maze.State) {
		start, goal := m.Layout.Corners()
		finished := &maze.Maze{Graph: m.Layout.Graph, Open: state.Passages(), Start: start, Goals: []maze.Cell{goal}}
		route, palette := finished.Route(nil), draw.PaperPalette()
		state.LayThread(route, nil)
		p := draw.NewPicture(m.Layout, state)
		p.Maze, p.Tint = finished, maze.BySet
		o := NewAppearance(m)
		if o.Update(p, palette, 1) {
			t.Error("walls are still moving after a second")
		}

		walls, _ := pieces(o.Walls)
		for i, what := range walls {
			if w := m.Wedge(maze.Cell(what>>12), int(what>>4&15)); !m.IsWall(w, state) || (m.Twins[w] == mesh.Rim) != (i < o.Rims) {
				t.Fatalf("wall %d stands at wedge %d", i, w)
			}
		}
		if want := m.Layout.Graph.Edges() - (m.Cells() - 1); len(walls)-o.Rims != want {
			t.Errorf("%d walls, want %d", len(walls)-o.Rims, want)
		}
		if len(o.Thread)/8 != len(route) || len(o.Markers)/8 != 2 {
			t.Errorf("%d pieces of thread for %d cells, and %d markers", len(o.Thread)/8, len(route), len(o.Markers)/8)
		}
		_, colours := pieces(o.Floors)
		for c := range maze.Cell(m.Cells()) {
			if colours[c] != p.CellColour(c, palette) {
				t.Fatalf("cell %d is %v, but %v when flat", c, colours[c], p.CellColour(c, palette))
			}
		}
	})
}

func TestAWallSinksBeforeItGoes(t *testing.T) {
	m, _ := carved(t, "cube", 2, 2, 0)
	state := maze.NewState(m.Layout.Graph)
	p, palette, o := draw.NewPicture(m.Layout, state), draw.PaperPalette(), NewAppearance(m)
	o.Update(p, palette, 1)
	state.Open(0)
	if moving := o.Update(p, palette, sinkSeconds/2); !moving || len(o.Walls)/8 != 48 || o.Walls[7] > 140 {
		t.Errorf("half-way: moving %v, %d walls, the first %d high", moving, len(o.Walls)/8, o.Walls[7])
	}
	if moving := o.Update(p, palette, sinkSeconds/2); moving || len(o.Walls)/8 != 47 {
		t.Errorf("at the end: moving %v, %d walls", moving, len(o.Walls)/8)
	}
}

func TestNothingHiddenIsDrawn(t *testing.T) {
	eachSolid(t, func(t *testing.T, m *mesh.Mesh, state *maze.State) {
		p, o := draw.NewPicture(m.Layout, state), NewAppearance(m)
		p.Maze = &maze.Maze{Start: 0, Goals: []maze.Cell{2}}
		p.Veil = func(c maze.Cell) uint8 { return uint8(255 * max(0, 1-c)) }
		o.Update(p, draw.PaperPalette(), 1)
		walls, _ := pieces(o.Walls)
		for _, what := range walls {
			if w := m.Wedge(maze.Cell(what>>12), int(what>>4&15)); m.Cell(w) != 0 {
				t.Errorf("cell %d is hidden but has a wall", m.Cell(w))
			}
		}
		floors, _ := pieces(o.Floors)
		for c, bits := range floors[1:] {
			if bits != 0 {
				t.Errorf("cell %d is hidden but has the shadows %b", c+1, bits)
			}
		}
		if len(o.Markers) != 8 {
			t.Errorf("%d markers, want only the start", len(o.Markers)/8)
		}
	})
}

func TestPatchesHoldEveryCellWhereTheShadersLook(t *testing.T) {
	m, _ := carved(t, "sphere", 5, 5, 0)
	var texture []byte
	Patches(m, func(row []byte) { texture = append(texture, row...) })
	if len(texture) != PatchRows(m)*PatchRowBytes || PatchRows(m) < 2 {
		t.Fatalf("%d bytes in %d rows", len(texture), PatchRows(m))
	}
	for w := range mesh.Wedge(len(m.Twins)) {
		index := int(m.Cell(w))*(1+3*m.Sides) + 2 + 3*(int(w)%m.Sides)
		if at, _ := m.Point(w, 0.5, 0.5); math.Float32frombits(binary.LittleEndian.Uint32(texture[32*index+4:])) != float32(at.Y) {
			t.Fatalf("the middle of wedge %d is not point %d", w, index)
		}
	}
}

func TestChalkMarkedWallsAndUnlaidThread(t *testing.T) {
	m, _ := carved(t, "cube", 2, 2, 0)
	g := m.Layout.Graph
	state, door, wall := maze.NewState(g), g.Links(0)[0], g.Links(0)[1]
	state.Open(door.Edge())
	state.SetChalk(door.Edge(), 2)
	state.StartThread(0)
	state.Advance(door)
	p, o := draw.NewPicture(m.Layout, state), NewAppearance(m)
	p.FlaggedWalls = []maze.Link{wall.Back()}
	o.Update(p, draw.PaperPalette(), 1)
	walls, _ := pieces(o.Walls)
	for _, what := range walls {
		if e := m.Edges[m.Wedge(maze.Cell(what>>12), int(what>>4&15))]; (what>>8&15 == markedWall) != (e == wall.Edge()) {
			t.Errorf("edge %d is a wall of kind %d", e, what>>8&15)
		}
	}
	if len(o.Markers)/8 != 2 || len(o.Thread)/8 != 2 {
		t.Errorf("%d beads of chalk and %d pieces of thread", len(o.Markers)/8, len(o.Thread)/8)
	}
	o.Unlaid = []maze.Link{door}
	o.Update(p, draw.PaperPalette(), 1)
	if len(o.Thread) != 0 {
		t.Error("the thread runs ahead of the walker")
	}
}
