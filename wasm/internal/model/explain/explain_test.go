package explain

import (
	"cmp"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"clew/maze"
	"clew/maze/draw"
	"clew/maze/link"
	"clew/maze/settings"
	"clew/maze/solve"
	"clew/maze/words"
	"clew/wasm/internal/model/playback"
	"clew/wasm/internal/model/unionfind"
)

// open returns a run at step 0, and its number of steps.
func open(t *testing.T, text string) (_ *playback.Timeline, _ words.Names, total int) {
	t.Helper()
	plan, err := link.Open(text)
	if err != nil {
		t.Fatal(err)
	}
	run := plan.Generation()
	if solver := solve.Named(plan.Settings.Get(settings.Solve)); solver != nil {
		if run, err = plan.Solving(solver, plan.Settings, nil); err != nil {
			t.Fatal(err)
		}
	}
	timeline := playback.NewTimeline(run)
	t.Cleanup(timeline.Close)
	timeline.Seek(playback.End, nil)
	total = timeline.Position()
	timeline.Seek(0, nil)
	return timeline, words.Names{Layout: plan.Layout, ByID: true}, total
}

// textbook is union-find as it is usually printed, with a recursive find.
type textbook struct {
	unionfind.Method
	parent map[maze.Cell]maze.Cell
	size   map[maze.Cell]int
	hops   int
}

func (b *textbook) find(c maze.Cell) maze.Cell {
	parent, hasParent := b.parent[c]
	if !hasParent {
		return c
	}
	b.hops++
	root := b.find(parent)
	if b.Compress {
		b.parent[c] = root
	}
	return root
}

func textbookAt(run link.PlannedRun, method unionfind.Method, position int) (parents []maze.Cell, hops int) {
	b := textbook{Method: method, parent: map[maze.Cell]maze.Cell{}, size: map[maze.Cell]int{}}
	for step, last := range run.Steps(run.NewState(), nil) {
		if position == 0 || last {
			break
		}
		position--
		switch x, y := b.find(step.Cell), b.find(step.Other); {
		case x == y:
		case !method.BySize || b.size[x] < b.size[y]:
			b.parent[x], b.size[y] = y, b.size[x]+b.size[y]+1
		default:
			b.parent[y], b.size[x] = x, b.size[x]+b.size[y]+1
		}
	}
	for c := range maze.Cell(run.Layout().Graph.Cells()) {
		parent, hasParent := b.parent[c]
		if !hasParent {
			parent = c
		}
		parents = append(parents, parent)
	}
	return parents, b.hops
}

func checkDiagram(t *testing.T, d Diagram) {
	t.Helper()
	for i, a := range d.Nodes {
		if a.At.X < d.NodeWidth/2 || a.At.X+d.NodeWidth/2 > d.Width || a.At.Y+d.NodeHeight/2 > d.Height {
			t.Fatalf("%+v is outside %v by %v", a, d.Width, d.Height)
		}
		for _, b := range d.Nodes[:i] {
			if math.Abs(a.At.X-b.At.X) < d.NodeWidth && math.Abs(a.At.Y-b.At.Y) < d.NodeHeight {
				t.Fatalf("%+v overlaps %+v", a, b)
			}
		}
	}
	if strings.Contains(fmt.Sprint(d.Links), "NaN") {
		t.Fatalf("a link is nowhere: %v", d.Links)
	}
}

func TestTheForestIsTheTextbooksWhereverTheRunGoes(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, layout := range []string{"size=1", "size=5x3", "size=10&loops=50", "shape=hex&size=4&floors=2", "shape=circle&size=4", "size=20x15"} {
		run, names, total := open(t, "gen=kruskal&seed=a&"+layout)
		var e Explainer
		for range 60 {
			run.Seek(random.IntN(total+1), nil)
			chosen := random.IntN(len(unionfind.Methods))
			method := unionfind.Methods[chosen]
			parents, hops := textbookAt(run.Run(), method, run.Position())
			forest, _ := e.Forest(run, method, nil)
			pointed := maze.Cell(random.IntN(len(parents)))
			mostWhole := []int{MostShownWhole, 20}[random.IntN(2)]
			sets := e.Sets(run, names, method, pointed, mostWhole)
			if !slices.Equal(forest.Parent, parents) || forest.Hops != hops || sets.Hops[chosen] != hops {
				t.Fatalf("%s, %+v, step %d: %v after %d hops, want %v after %d", layout, method, run.Position(), forest.Parent, forest.Hops, parents, hops)
			}
			nodes, counted, showsPointed := 0, 0, false
			for _, tree := range sets.Trees {
				checkDiagram(t, tree)
				for _, node := range tree.Nodes {
					cells := 1
					if node.Kind == Omitted {
						cells, _ = strconv.Atoi(node.Text)
					}
					nodes, counted, showsPointed = nodes+1, counted+cells, showsPointed || node.Cell == pointed
				}
			}
			if whole := len(parents) <= mostWhole; whole && (counted != len(parents) || len(sets.Parents) != counted || !showsPointed) || !whole && nodes > 2*mostClimbShown+4 {
				t.Fatalf("%s, step %d: %d nodes and %d entries", layout, run.Position(), nodes, len(sets.Parents))
			}
			for _, entry := range sets.Parents {
				if entry.Text != names.Of(parents[entry.Cell]) {
					t.Fatalf("%s: %+v, but the parent is %d", layout, entry, parents[entry.Cell])
				}
			}
		}
	}
}

func TestAnAbridgedForestKeepsTheWallAndCountsEverySet(t *testing.T) {
	run, names, total := open(t, "gen=kruskal&seed=a&size=6x5")
	var e Explainer
	for position := 1; position < total; position++ {
		run.Seek(position, nil)
		step, _ := run.Step()
		abridged := e.Sets(run, names, unionfind.Methods[position%4], maze.NoCell, MostShownWhole).Abridged()
		if len(abridged) == 0 {
			t.Fatalf("step %d is not abridged", position)
		}
		for _, trees := range abridged {
			for _, side := range []maze.Cell{step.Cell, step.Other} {
				if !slices.ContainsFunc(trees[0].Nodes, func(n Node) bool { return n.Cell == side }) {
					t.Fatalf("step %d lacks cell %d", position, side)
				}
			}
			sets := 0
			for _, tree := range trees {
				checkDiagram(t, tree)
				count := 1
				if root := tree.Nodes[0]; root.Kind == Omitted {
					count, _ = strconv.Atoi(strings.Fields(root.Text)[0])
				}
				sets += count
			}
			if sets != run.State().SetCount() {
				t.Fatalf("step %d shows %d sets of %d", position, sets, run.State().SetCount())
			}
		}
	}
}

func TestALargeMazeShowsItsOwnForest(t *testing.T) {
	run, names, total := open(t, "gen=kruskal&seed=a&size=101x100")
	bySize := unionfind.Method{BySize: true}
	for _, position := range []int{total / 2, total/2 - 1, total / 3, total - 2, total - 1} {
		run.Seek(position-1, nil)
		before, _ := new(Explainer).Forest(run, bySize, nil)
		run.Seek(position, nil)
		step, _ := run.Step()
		watched := before.Watch(step.Cell, step.Other)
		watched.Sizes = [2]int{}
		if got, want := fmt.Sprint(*lastTurn(run)), fmt.Sprint(watched); got != want {
			t.Errorf("step %d did %s, want %s", position, got, want)
		}
		if sets := new(Explainer).Sets(run, names, bySize, maze.NoCell, MostShownWhole); len(sets.Trees) != 1 || sets.Parents != nil {
			t.Errorf("step %d has %d diagrams", position, len(sets.Trees))
		}
	}
	if _, err := new(Explainer).Forest(run, unionfind.Method{}, nil); err == nil {
		t.Error("naive union was not refused")
	}
}

func TestSetsThatTouchDifferAndKeepTheirColours(t *testing.T) {
	palette := draw.PaperPalette()
	for _, text := range []string{"gen=kruskal&size=5x3", "gen=kruskal&size=24x16", "gen=kruskal&size=50", "gen=kruskal&shape=hex&size=20&floors=2", "gen=eller&size=20x12&floors=2", "gen=boruvka&size=24x16"} {
		run, _, total := open(t, "seed=a&"+text)
		colourOf := map[maze.Cell]draw.Colour{}
		for position := 0; position <= total; position += 1 + total/600 {
			run.Seek(position, nil)
			picture, s, g := run.Picture(settings.Settings{}), run.State(), run.State().Graph()
			for e := range maze.Edge(g.Edges()) {
				a, b := g.From(e.Link()), g.To(e.Link())
				if s.Mark(a) != maze.Visited {
					continue
				}
				colour := picture.CellColour(a, palette)
				if earlier, had := colourOf[s.SetOf(a)]; had && earlier != colour {
					t.Fatalf("%s, step %d: the set of %d changed colour", text, position, a)
				}
				colourOf[s.SetOf(a)] = colour
				if s.SetOf(a) != s.SetOf(b) && colour == picture.CellColour(b, palette) {
					t.Fatalf("%s, step %d: the sets of %d and %d share a colour", text, position, a, b)
				}
			}
		}
	}
}

// The frames and the tree are checked against a stack that is pushed and popped alongside.
func TestFramesFollowEveryCallAndReturn(t *testing.T) {
	for _, text := range []string{"size=1", "size=5x4&loops=50", "shape=hex&size=4&floors=2", "size=6x4&loops=40&solve=dfs&goal=2,3"} {
		run, names, total := open(t, "seed=a&"+text)
		var e Explainer
		var stack []maze.Cell
		called := map[maze.Cell]bool{}
		for position := 1; position <= total; position++ {
			run.Seek(position, nil)
			step, _ := run.Step()
			calls := e.Calls(run, names, 100)
			frames := calls.Frames
			switch {
			case step.Cell != maze.NoCell && !called[step.Cell]:
				stack, called[step.Cell] = append(stack, step.Cell), true
			case step.Cell != stack[len(stack)-1]:
				if frames[0].Kind != Leaving || frames[0].Cell != stack[len(stack)-1] {
					t.Fatalf("%s, step %d: the return is shown as %+v", text, position, frames[0])
				}
				stack, frames = stack[:len(stack)-1], frames[1:]
			}
			if len(frames) != len(stack) || len(calls.Tree.Nodes) != len(called) || len(calls.Tree.Links) != len(called)-1 {
				t.Fatalf("%s, step %d: %d frames and %d nodes, want %d and %d", text, position, len(frames), len(calls.Tree.Nodes), len(stack), len(called))
			}
			checkDiagram(t, *calls.Tree)
			for i, frame := range frames {
				var left []string
				for _, l := range run.State().Graph().Links(frame.Cell) {
					if next := run.State().Graph().To(l); !called[next] && (!run.Run().Solving() || run.State().IsOpen(l.Edge())) {
						left = append(left, names.Of(next))
					}
				}
				want := "unvisited: " + cmp.Or(strings.Join(left, ", "), "none")
				if frame.Cell != stack[len(stack)-1-i] || frame.Note != want && frame.Note != "the goal" {
					t.Fatalf("%s, step %d: %+v, want %s", text, position, frame, want)
				}
			}
		}
	}
}

func TestADeepeningSearchHasFramesAtEveryStep(t *testing.T) {
	for _, solver := range []string{"iddfs", "ida-star&diagonal=on"} {
		run, names, total := open(t, "seed=a&gen=scatter&size=6x5&mud=30&solve="+solver)
		for position := range total + 1 {
			run.Seek(position, nil)
			calls := new(Explainer).Calls(run, names, 3)
			onStack := slices.DeleteFunc(calls.Frames, func(f Frame) bool { return f.Kind == Leaving })
			if len(onStack)+calls.More != run.State().ThreadLen() {
				t.Fatalf("%s, step %d: %+v", solver, position, calls)
			}
		}
	}
}

func TestAQueueShowsBothOfItsEnds(t *testing.T) {
	run, names, _ := open(t, "gen=open&size=9&start=4,4&solve=bfs")
	for position, want := range map[int]string{1: " | 40*", 2: "40 | 31* 41* 49* 39*", 6: "39 | 22 32 30 +3 48 38*"} {
		run.Seek(position, nil)
		queue := QueueOf(run, names, 28)
		got := queue.Taken.Text + " |"
		for _, entry := range queue.Entries {
			got += " " + entry.Text + map[Kind]string{New: "*"}[entry.Kind]
		}
		if got != want {
			t.Errorf("step %d: %q, want %q", position, got, want)
		}
	}
}

func TestARunThatIsPausedWithinAStepCanBeExplained(t *testing.T) {
	for _, text := range []string{"size=200&solve=bfs", "size=10&solve=iddfs", "size=200&gen=kruskal&loops=50"} {
		run, names, _ := open(t, "seed=a&"+text)
		run, withinSteps := run.Again(), 0
		defer run.Close()
		var e Explainer
		for !run.Seek(playback.End, func() bool { return true }) {
			if run.NextStop() == run.Position() {
				continue
			}
			withinSteps++
			if step := StepOf(run, names); step.Lines != nil {
				t.Fatalf("%s: %+v is told of a state that has moved on", text, step)
			}
			if run.Algorithm().Recursion != nil {
				e.Calls(run, names, 10)
			} else if run.Algorithm().Structure == maze.UnionFind {
				e.Sets(run, names, unionfind.Method{}, maze.NoCell, MostShownWhole)
			}
		}
		if withinSteps == 0 {
			t.Errorf("%s never paused within a step", text)
		}
	}
}
