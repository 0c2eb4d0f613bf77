package maze_test

import (
	"encoding/binary"
	"flag"
	"hash/fnv"
	"iter"
	"os"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"clew/maze"
	"clew/maze/generate"
	"clew/maze/shape"
	"clew/maze/solve"
)

// The properties run from a fixed seed. To explore, pass -rapid.seed=0 and a
// larger -rapid.checks.
func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}

// generators returns every generator, with each of growing-tree's picks, by a name for messages.
func generators() iter.Seq2[string, *maze.Algorithm] {
	return func(yield func(string, *maze.Algorithm) bool) {
		for _, a := range generate.All() {
			if !yield(a.Name, a) {
				return
			}
		}
		for _, pick := range []string{"newest", "random", "oldest"} {
			if !yield("growing-tree:"+pick, generate.Named("growing-tree", pick)) {
				return
			}
		}
	}
}

func fits(a *maze.Algorithm, g *maze.Graph) bool { return a.Needs <= g.Rows().Kind }

func graphOf(t rapid.TB, name string, w, h int) *maze.Graph {
	t.Helper()
	layout, err := shape.Spec{Shape: shape.Named(name), Size: shape.Size{W: w, H: h}, Floors: 1}.Build(nil)
	if err != nil {
		t.Fatal(err)
	}
	return layout.Graph
}

// drawGraph draws a small graph of any shape, with floors, regions and a mask where it takes them.
func drawGraph(t *rapid.T) *maze.Graph {
	spec := shape.Spec{Shape: rapid.SampledFrom(shape.All()).Draw(t, "shape"), Floors: 1, Seed: drawSeed(t)}
	spec.Size = shape.Size{W: rapid.IntRange(1, 7).Draw(t, "width"), H: rapid.IntRange(1, 7).Draw(t, "height")}
	if spec.Shape.Measure != "" {
		spec.Size.W = (spec.Size.W + 1) / 2
		spec.Size.H = spec.Size.W
	}
	if !spec.Shape.Solid {
		spec.Floors = rapid.IntRange(1, 3).Draw(t, "floors")
		switch cells := spec.Shape.Cells(spec.Size); rapid.IntRange(0, 3).Draw(t, "extra") {
		case 2:
			spec.Mask = rapid.SliceOfN(rapid.Bool(), cells, cells).Draw(t, "mask")
		case 3:
			spec.Regions = 2
		}
	}
	layout, err := spec.Build(nil)
	if err != nil {
		t.Skip(err)
	}
	return layout.Graph
}

func drawSeed(t *rapid.T) string { return rapid.StringN(0, 4, -1).Draw(t, "seed") }

// drawMaze draws a maze that may have loops, mud, several goals, a goal at the start, or no route.
func drawMaze(t *rapid.T) *maze.Maze {
	g, seed := drawGraph(t), drawSeed(t)
	random := maze.NewRandom(seed, "test")
	m := &maze.Maze{Graph: g, Open: carve(generate.Named("kruskal", ""), g, seed).Passages()}
	opened, closed := rapid.SampledFrom([]int{0, 20, 60, 100}).Draw(t, "opened"), rapid.SampledFrom([]int{0, 0, 15}).Draw(t, "closed")
	for e := range m.Open {
		m.Open[e] = (m.Open[e] || random.Below(100) < opened) && random.Below(100) >= closed
	}
	cells := cellsOf(g)
	if rapid.Bool().Draw(t, "mud") {
		m.Mud = make([]bool, g.Cells())
		for _, c := range cells {
			m.Mud[c] = random.Below(3) == 0
		}
	}
	m.Start = cells[random.Below(len(cells))]
	for range rapid.IntRange(1, 3).Draw(t, "goals") {
		m.Goals = append(m.Goals, cells[random.Below(len(cells))])
	}
	return m
}

func cellsOf(g *maze.Graph) (cells []maze.Cell) {
	for c := range maze.Cell(g.Cells()) {
		if g.Has(c) {
			cells = append(cells, c)
		}
	}
	return cells
}

// A trial is one run that has not begun.
type trial struct {
	name      string
	algorithm *maze.Algorithm
	maze      *maze.Maze // nil for a generator
	state     *maze.State
	steps     iter.Seq2[maze.Step, bool]
}

func generating(name string, a *maze.Algorithm, g *maze.Graph, seed string, pace maze.Pace) trial {
	s := maze.NewState(g)
	return trial{name, a, nil, s, a.Generate(s, maze.NewRandom(seed, "generate"), pace)}
}

func solving(a *maze.Algorithm, m *maze.Maze, seed string, pace maze.Pace) trial {
	s := m.State()
	return trial{a.Name, a, m, s, a.Solve(m, s, maze.NewRandom(seed, "solve"), pace)}
}

// trials returns a run of every generator and map that fits m's graph, and of every solver on m.
func trials(m *maze.Maze, seed string, pace maze.Pace) (all []trial) {
	for name, a := range generators() {
		if fits(a, m.Graph) {
			all = append(all, generating(name, a, m.Graph, seed, pace))
		}
	}
	for _, a := range generate.Maps() {
		if m.Graph.Columns() > 0 && fits(a, m.Graph) {
			all = append(all, generating(a.Name, a, m.Graph, seed, pace))
		}
	}
	for _, a := range solversFor(m) {
		all = append(all, solving(a, m, seed, pace))
	}
	return all
}

// solversFor returns the solvers whose traits do not refuse m.
func solversFor(m *maze.Maze) []*maze.Algorithm {
	return slices.DeleteFunc(solve.All(), func(a *maze.Algorithm) bool {
		return a.Fits(m.Graph) != nil || a.Traits.Has(maze.NeedsEvenCosts) && slices.Contains(m.Mud, true)
	})
}

func (r trial) finish() (last maze.Step, count int) {
	for last = range r.steps {
		count++
	}
	return last, count
}

func carve(a *maze.Algorithm, g *maze.Graph, seed string) *maze.State {
	run := generating(a.Name, a, g, seed, nil)
	run.finish()
	return run.state
}

func cornerToCorner(s *maze.State) *maze.Maze {
	return &maze.Maze{Graph: s.Graph(), Open: s.Passages(), Goals: []maze.Cell{maze.Cell(s.Graph().Cells() - 1)}}
}

func threadOf(s *maze.State) (cells []maze.Cell) {
	for i := range s.ThreadLen() {
		cells = append(cells, s.ThreadCell(i))
	}
	return cells
}

// fingerprint sums up everything that can be read from a state.
func fingerprint(s *maze.State) uint64 {
	var data []byte
	add := func(numbers ...int) {
		for _, n := range numbers {
			data = binary.AppendVarint(data, int64(n))
		}
	}
	bit := func(b bool) int { return slices.Index([]bool{false, true}, b) }
	for e := range maze.Edge(s.Graph().Edges()) {
		add(bit(s.IsOpen(e)) | bit(s.IsThreaded(e))<<1 | bit(s.IsUnknown(e))<<2 | s.Chalk(e)<<3)
	}
	for c := range maze.Cell(s.Graph().Cells()) {
		add(int(s.Mark(c)), int(s.Distance(c)))
	}
	add(s.ThreadLen(), len(s.Waiting()), s.SetCount(), s.Peak(), s.Tally(), int(s.Farthest()))
	for i := range s.ThreadLen() {
		add(int(s.ThreadCell(i)))
	}
	for _, item := range s.Waiting() {
		add(int(item))
	}
	hash := fnv.New64a()
	hash.Write(data)
	return hash.Sum64()
}
