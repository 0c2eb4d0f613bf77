package explain

import (
	"slices"
	"strings"

	"clew/maze"
	"clew/maze/words"
	"clew/wasm/internal/model/playback"
)

const (
	// mostTreeCells is the largest maze whose tree of calls is drawn, and deepestNamed the deepest tree with names.
	mostTreeCells = 1024
	deepestNamed  = 30
)

// Calls are a recursive algorithm's call stack, and all its calls so far.
type Calls struct {
	Title string
	// Frames are the newest first. One that has just returned comes before them all.
	Frames []Frame
	// More is the number of frames left out below those.
	More int
	// Tree is nil on a large maze, and before the first call.
	Tree *Diagram
}

// A Frame is one call.
type Frame struct {
	Cell maze.Cell
	// Call is as "carve(12)". Note gives the choices that it has left, or says how it returned.
	Call, Note string
	Kind       Kind
}

// Calls describes at most limit frames of a run whose algorithm has a Recursion.
func (e *Explainer) Calls(t *playback.Timeline, names words.Names, limit int) Calls {
	recursion, s := t.Algorithm().Recursion, t.State()
	calls := Calls{Title: title(t.Algorithm(), s.ThreadLen())}
	at, made := t.Moment()
	if !made {
		return calls
	}
	add := func(c maze.Cell, kind Kind, note string) {
		arguments := names.Short(c)
		if recursion.TakesCost {
			arguments += names.Separator() + s.CostSoFar(c).Text(2)
		}
		calls.Frames = append(calls.Frames, Frame{c, recursion.Function + "(" + arguments + ")", note, kind})
	}
	returned, how := recursion.Returned(at)
	if returned != maze.NoCell {
		add(returned, Leaving, how)
	}
	calls.More = s.ThreadLen()
	for kind := Running; calls.More > 0 && len(calls.Frames) < limit; kind = Waiting {
		calls.More--
		c := s.ThreadCell(calls.More)
		add(c, kind, choicesLeft(recursion, at, c, names))
	}
	if s.Graph().Cells() <= mostTreeCells {
		calls.Tree = callTree(e.callsMade(t), s, returned, names)
	}
	return calls
}

func choicesLeft(recursion *maze.Recursion, at maze.Moment, c maze.Cell, names words.Names) string {
	if at.Maze != nil && at.Maze.IsGoal(c) {
		return "the goal"
	}
	var left []string
	for _, way := range recursion.Left(at, c) {
		left = append(left, names.Short(at.State.Graph().To(way)))
	}
	if left == nil {
		left = []string{"none"}
	}
	return recursion.Choices + ": " + strings.Join(left, names.Separator())
}

// A call is one for a cell, made by the call for another. The first has no caller.
type call struct{ cell, caller maze.Cell }

// callsMade lists the calls so far, each after its caller and after its caller's earlier calls.
func (e *Explainer) callsMade(t *playback.Timeline) (calls []call) {
	if t.Run().Solving() {
		return callsOfSearch(t.State(), t.Run().Maze.Start)
	}
	// A generator keeps no parents. A step that comes to a new cell is a call from the cell before.
	called, caller := make([]bool, t.State().Graph().Cells()), maze.NoCell
	for _, step := range e.stepsOf(t)[:t.Position()] {
		if step.Cell != maze.NoCell && !called[step.Cell] {
			calls, called[step.Cell] = append(calls, call{step.Cell, caller}), true
		}
		caller = step.Cell
	}
	return calls
}

// callsOfSearch relies on a search calling on its neighbours in the order of their links.
func callsOfSearch(s *maze.State, start maze.Cell) []call {
	calls := []call{{start, maze.NoCell}}
	for i := 0; i < len(calls); i++ {
		caller := calls[i].cell
		for _, exit := range s.Exits(caller, nil) {
			if s.Parent(exit.To) == caller {
				calls = append(calls, call{exit.To, caller})
			}
		}
	}
	return calls
}

func callTree(calls []call, s *maze.State, returned maze.Cell, names words.Names) *Diagram {
	branches, depths := make([]*branch, s.Graph().Cells()), make([]int, s.Graph().Cells())
	deepest := 0
	for _, c := range calls {
		b := &branch{Node: Node{Cell: c.cell, Kind: Plain}}
		branches[c.cell] = b
		if c.caller != maze.NoCell {
			branches[c.caller].children = append(branches[c.caller].children, b)
			depths[c.cell] = depths[c.caller] + 1
			deepest = max(deepest, depths[c.cell])
		}
	}
	for _, c := range s.Thread() {
		branches[c].Kind = Waiting
	}
	if s.ThreadLen() > 0 {
		branches[s.Tip()].Kind = Running
	}
	if returned != maze.NoCell {
		branches[returned].Kind = Leaving
	}

	root := branches[calls[0].cell]
	if s.Graph().Cells() > MostShownWhole || deepest >= deepestNamed {
		return silhouette(root, deepest)
	}
	width := nodeWidth(names.Short(maze.Cell(s.Graph().Cells() - 1)))
	d := layOut(style{nodeWidth: width, levelHeight: nodeHeight + 0.55}, linkCall, root)
	for i, node := range d.Nodes {
		d.Nodes[i].Text = names.Short(node.Cell)
	}
	return &d
}

func linkCall(d *Diagram, callee, caller Node) {
	switch callee.Kind {
	case Leaving:
		d.arrow(callee.At, caller.At, 0, Leaving)
	case Plain:
		d.line(callee.At, caller.At, Plain)
	default:
		d.line(callee.At, caller.At, Waiting)
	}
}

// silhouette draws a tree as lines alone. It is to be stretched over whatever room there is.
func silhouette(root *branch, deepest int) *Diagram {
	const leastWidth, leastLevels = 12, 40
	link := func(d *Diagram, callee, caller Node) {
		kind := Waiting
		if callee.Kind == Plain || callee.Kind == Leaving {
			kind = Plain
		}
		d.line(callee.At, caller.At, kind)
	}
	d := layOut(style{nodeWidth: 1, levelHeight: 20 / float64(max(deepest, leastLevels))}, link, root)
	margin := max(0, leastWidth-d.Width) / 2
	d.shiftRight(margin)
	d.Width, d.Height, d.Nodes = d.Width+margin, 20+nodeHeight+2*edgeRoom, nil
	return &d
}

// DescribeCall says where the call for a cell is in the tree.
func (e *Explainer) DescribeCall(t *playback.Timeline, names words.Names, c maze.Cell) string {
	name := t.Algorithm().Recursion.Function + "(" + names.Of(c) + ")"
	calls := e.callsMade(t)
	at := slices.IndexFunc(calls, func(made call) bool { return made.cell == c })
	if at < 0 || t.Position() == 0 {
		return name + " has not been called."
	}
	origin := " is the first call"
	if at > 0 {
		origin = " was called from " + names.Of(calls[at].caller)
	}
	if slices.Contains(t.State().Thread(), c) {
		return name + origin + ", and is on the stack."
	}
	return name + origin + ", and has returned."
}
