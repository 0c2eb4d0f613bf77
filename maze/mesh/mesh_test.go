package mesh

import (
	"strconv"
	"testing"

	"clew/maze"
	"clew/maze/generate"
	"clew/maze/shape"
)

// carved returns a solid with a maze in it, stopped after some steps if that is not negative.
func carved(t testing.TB, name string, w, h, steps int) (*Mesh, *maze.State) {
	t.Helper()
	layout, err := shape.Spec{Shape: shape.Named(name), Size: shape.Size{W: w, H: h}, Floors: 1}.Build(nil)
	if err != nil {
		t.Fatal(err)
	}
	state := maze.NewState(layout.Graph)
	for range generate.Named("kruskal", "").Generate(state, maze.NewRandom(name, "generate"), nil) {
		steps--
		if steps == -1 {
			break
		}
	}
	return New(layout, nil), state
}

func eachSolid(t *testing.T, check func(t *testing.T, m *Mesh, state *maze.State)) {
	for _, c := range []struct {
		name string
		w, h int
	}{
		{"cube", 1, 1}, {"cube", 3, 3}, {"sphere", 1, 1}, {"sphere", 3, 3}, {"cylinder", 3, 1}, {"cylinder", 9, 4},
		{"torus", 3, 3}, {"torus", 12, 5}, {"mobius", 3, 1}, {"mobius", 3, 4}, {"mobius", 20, 3},
	} {
		t.Run(c.name+strconv.Itoa(c.w)+"x"+strconv.Itoa(c.h), func(t *testing.T) {
			m, state := carved(t, c.name, c.w, c.h, -1)
			check(t, m, state)
		})
	}
}

func TestMeshKnowsItsBackAndItsCorners(t *testing.T) {
	want := map[string]struct {
		backing Backing
		holed   bool
		euler   int
	}{
		"cube": {Closed, false, 2}, "sphere": {Closed, false, 2}, "cylinder": {Lined, false, 0},
		"torus": {Closed, true, 0}, "mobius": {TwoSided, true, 0},
	}
	eachSolid(t, func(t *testing.T, m *Mesh, _ *maze.State) {
		euler := m.Cells() - m.Layout.Graph.Edges()
		for w, post := range m.Posts {
			if post == Wedge(w) {
				euler++
			}
			if m.Twins[w] == Rim {
				euler--
			}
		}
		if want := want[m.Layout.Shape.Name]; m.Backing != want.backing || m.Holed != want.holed || euler != want.euler {
			t.Errorf("backing %d, holed %v, V − E + F = %d; want %+v", m.Backing, m.Holed, euler, want)
		}
	})
}
