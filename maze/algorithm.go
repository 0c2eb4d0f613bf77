package maze

import (
	"errors"
	"iter"
)

// A Step is one decision of an algorithm. The state shows what it changed; the
// step says why.
type Step struct {
	// Event indexes the algorithm's Events.
	Event int32
	// Cell is where the algorithm now is, or NoCell. Other is a second cell
	// that the event speaks of.
	Cell, Other Cell
	// N and M are numbers that the event speaks of.
	N, M int32
}

// A Structure says which part of the state is an algorithm's working memory.
type Structure uint8

const (
	// NoStructure is for algorithms that remember at most their tally.
	NoStructure Structure = iota
	// Stack is the thread, newest cell first.
	Stack
	// Queue is the work list of cells, oldest first.
	Queue
	// Bag is the work list of cells, newest first.
	Bag
	// Heap is the work list of cells, least priority first.
	Heap
	// WallHeap is the work list of edges, least priority first.
	WallHeap
	// Sets are the sets of the cells on the work list, or all sets if it is empty.
	Sets
	// UnionFind is all the sets, where each step finds those of its two cells, and joins them if they differ.
	UnionFind
)

// A Tint says what colours an algorithm's cells.
type Tint uint8

const (
	// ByMark colours each cell by its mark.
	ByMark Tint = iota
	// BySet gives the Visited cells of a set one colour, which other sets may have too.
	BySet
	// ByDistance shades Visited cells by their distance.
	ByDistance
	// ByEstimate shades every cell by its distance, and writes it in the cell.
	// A negative distance means that the cell is cut off.
	ByEstimate
)

// A Meaning is one entry of a legend.
type Meaning struct {
	Mark Mark
	Text string
}

// A Note introduces an algorithm. Texture is for generators only.
type Note struct{ Idea, Cost, Texture, Source string }

// An Algorithm is a generator or a solver, with the words that explain it.
type Algorithm struct {
	// Name is its name in links; Title is its name on screen.
	Name, Title string
	// Needs is the regularity that it needs of a graph.
	Needs RowKind
	// Optimal is what a solver's route has least of: "moves", "cost" or "".
	Optimal string
	// Traits are a solver's.
	Traits Traits

	Note       Note
	Pseudocode []string
	Events     []Event
	Legend     []Meaning
	Tint       Tint
	Structure  Structure
	// StructureTitle heads the structure's panel, or names the tally. {n} is its size.
	StructureTitle string
	// Progress, if not nil, guesses how far an unfinished run has got, from 0 to 1. It is
	// for algorithms that take many more steps than there are cells.
	Progress func(s *State) float64
	// Recursion is nil unless the thread is a call stack.
	Recursion *Recursion
	// Quiz is nil unless a student can be asked to predict its choices.
	Quiz *Quiz

	// Run is the algorithm itself, as straight-line code. It reports each step
	// but the last with [Run.Step], and returns the last. A solver that finds a
	// route leaves it as the thread.
	Run func(r *Run) Step
}

// A Run is one execution of an algorithm.
type Run struct {
	*State
	Graph  *Graph
	Random *Random
	// Pace is for helpers that go through the whole maze within one step.
	Pace Pace
	// Maze is what a solver is solving. It is nil for a generator.
	Maze *Maze

	goals []bool
	ticks int
	yield func(Step, bool) bool
}

// stopped unwinds an algorithm whose consumer has seen enough, which spares
// every algorithm a check after every step.
type stopped struct{}

// Step reports a step. It does not return if no more steps are wanted.
func (r *Run) Step(step Step) {
	r.passing--
	if r.passing < 0 {
		r.report(step)
	}
}

//go:noinline
func (r *Run) report(step Step) {
	r.passing = 0
	if !r.yield(step, false) {
		panic(stopped{})
	}
}

// PassOver has the algorithm at work in s make its next n steps without reporting them, which spares a long
// jump two calls a step. The last step is always reported. It returns how many it had still to pass over.
func (s *State) PassOver(n int) (left int) {
	left, s.passing = s.passing, n
	return left
}

// Tick counts one turn of a loop inside a step, and keeps the pace. The count
// runs on from step to step, so that many shortish loops add up too.
func (r *Run) Tick() {
	r.ticks++
	r.Pace.At(r.ticks)
}

// IsGoal reports whether c is a goal of the maze being solved.
func (r *Run) IsGoal(c Cell) bool { return r.goals[c] }

// Fits returns the reason why the algorithm cannot run on g, or nil if it can.
func (a *Algorithm) Fits(g *Graph) error {
	switch {
	case a.Traits.Has(NeedsSquares) && g.columns == 0:
		return errors.New(a.Name + " needs one floor of square cells")
	case a.Needs <= g.rows.Kind:
		return nil
	case a.Needs == SquareRows:
		return errors.New(a.Name + " needs square cells in whole rows")
	}
	return errors.New(a.Name + " needs cells in whole rows")
}

// Generate returns the steps that carve a maze into s, a fresh state of a
// connected graph. Each comes with whether it is the last. Like Solve, it panics
// with the error of [Algorithm.Fits] if the graph lacks what the algorithm needs.
func (a *Algorithm) Generate(s *State, random *Random, pace Pace) iter.Seq2[Step, bool] {
	return a.steps(&Run{State: s, Graph: s.graph, Random: random, Pace: pace})
}

// Solve returns the steps that solve m in s, which must be a fresh m.State().
// Each comes with whether it is the last.
func (a *Algorithm) Solve(m *Maze, s *State, random *Random, pace Pace) iter.Seq2[Step, bool] {
	return a.steps(&Run{State: s, Graph: s.graph, Random: random, Pace: pace, Maze: m, goals: m.GoalFlags()})
}

func (a *Algorithm) steps(r *Run) iter.Seq2[Step, bool] {
	if err := a.Fits(r.Graph); err != nil {
		panic(err)
	}
	return func(yield func(Step, bool) bool) {
		defer func() {
			if cause := recover(); cause != nil && cause != (stopped{}) {
				panic(cause)
			}
		}()
		r.yield = yield
		yield(a.Run(r), true)
	}
}
