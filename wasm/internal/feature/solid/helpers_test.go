package solid

import (
	"strconv"
	"testing"

	"clew/maze"
	"clew/maze/generate"
	"clew/maze/mesh"
	"clew/maze/shape"
)

// carved returns a solid with a maze in it, stopped after some steps if that is not negative.
func carved(t testing.TB, name string, w, h, steps int) (*mesh.Mesh, *maze.State) {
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
	return mesh.New(layout, nil), state
}
func eachSolid(t *testing.T, check func(t *testing.T, m *mesh.Mesh, state *maze.State)) {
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
