package mesh

import (
	"encoding/binary"
	"math"
	"strings"
	"testing"

	"clew/maze"
	"clew/maze/shape"
)

type stlCorner [3]float32

func (c stlCorner) vector() shape.Vector {
	return shape.Vector{X: float64(c[0]), Y: float64(c[1]), Z: float64(c[2])}
}

// checkWatertight reads an STL file, and returns its volume, its V − E + F and its width.
func checkWatertight(t *testing.T, m *Mesh, state *maze.State) (volume float64, euler int, width float64) {
	t.Helper()
	start, goal := m.Layout.Corners()
	var file []byte
	var promised int
	m.WriteSTL(state, start, []maze.Cell{goal}, func(part []byte, total int) { file, promised = append(file, part...), total }, nil)
	count := int(binary.LittleEndian.Uint32(file[80:]))
	if len(file) != 84+50*count || promised != len(file) {
		t.Fatalf("%d bytes of %d hold %d triangles", len(file), promised, count)
	}
	ids, edges := map[stlCorner]int32{}, map[[2]int32]int{}
	for i := range count {
		var v [4]stlCorner // the normal, then the corners
		var id [4]int32
		for j := range 12 {
			v[j/3][j%3] = math.Float32frombits(binary.LittleEndian.Uint32(file[84+50*i+4*j:]))
		}
		for j := 1; j < 4; j++ {
			if ids[v[j]] == 0 {
				ids[v[j]] = int32(len(ids) + 1)
			}
			id[j], width = ids[v[j]], max(width, 2*float64(v[j][0]))
		}
		for j := 1; j < 4; j++ {
			edges[[2]int32{id[j], id[j%3+1]}]++
		}
		a, b, c := v[1].vector(), v[2].vector(), v[3].vector()
		if area := b.Plus(-1, a).Cross(c.Plus(-1, a)); area.Unit().Dot(v[0].vector()) < 0.99 {
			t.Fatalf("triangle %d is flat or disagrees with its normal: %v", i, v)
		}
		volume += a.Dot(b.Cross(c)) / 6
	}
	for edge, uses := range edges {
		if back := edges[[2]int32{edge[1], edge[0]}]; uses != 1 || back != 1 {
			t.Fatalf("an edge is used %d times one way and %d the other", uses, back)
		}
	}
	return volume, len(ids) - len(edges)/2 + count, width
}

func TestEverySTLEdgeIsSharedByTwoTriangles(t *testing.T) {
	eachSolid(t, func(t *testing.T, m *Mesh, state *maze.State) {
		want := 0 // a ring
		if name := m.Layout.Shape.Name; name == "cube" || name == "sphere" {
			want = 2
		}
		volume, euler, _ := checkWatertight(t, m, state)
		if volume <= 0 || euler != want {
			t.Errorf("volume %.0f, V − E + F = %d, want %d", volume, euler, want)
		}
		// With no walls left there are bare corners too.
		for e := range maze.Edge(m.Layout.Graph.Edges()) {
			state.Open(e)
		}
		if bare, _, _ := checkWatertight(t, m, state); bare >= volume {
			t.Errorf("the volume is %.0f with walls and %.0f without", volume, bare)
		}
	})
}

func TestSTLIsInMillimetres(t *testing.T) {
	m, state := carved(t, "cube", 4, 4, 30)
	if _, _, width := checkWatertight(t, m, state); math.Abs(width-(4*8+2*3.2)) > 0.01 {
		t.Errorf("four 8 mm cells and two 3.2 mm walls measure %.2f", width)
	}
}

func TestSTLNamesItsLimit(t *testing.T) {
	m, _ := carved(t, "torus", 301, 200, 0)
	if err := CheckSTL(m.Layout); err == nil || !strings.Contains(err.Error(), "60,000") {
		t.Errorf("got %v", err)
	}
}
