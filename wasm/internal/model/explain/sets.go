package explain

import (
	"slices"
	"strings"

	"clew/maze"
	"clew/maze/words"
	"clew/wasm/internal/model/playback"
	"clew/wasm/internal/model/unionfind"
)

// mostClimbShown is how many cells of a climb are named, where the forest is not shown whole.
const mostClimbShown = 5

// A tree is folded if a node has more than mostChildren, or it is wider than widestTree, in ems.
const mostChildren, widestTree = 16, 36

// Sets are the union-find of Kruskal's algorithm.
type Sets struct {
	Title string
	// Story tells the step's two finds and its union, a line each. It is nil if the step tried no wall.
	Story []Line
	// Trees are to be set in rows, like words. The first has the one or two trees in play, as the finds met
	// them, with arrows for the links that the step made. On a large maze there is only that one.
	Trees []Diagram
	// climbs has only the cells that the finds passed. It is empty if the step tried no wall.
	climbs Diagram
	// Parents is the array after the step. It is nil on a large maze.
	Parents []Parent
	// Hops are those so far by each of unionfind.Methods, and nil beyond [MostReplayed] cells.
	Hops []int
}

// A Line is a call, such as "find(6)", and what it did.
type Line struct{ Call, Did string }

// A Parent is one entry of the parent array. Its Text names the parent of its Cell, and Index that cell.
type Parent struct {
	Entry
	Index string
}

// Sets describes a run whose structure is maze.UnionFind. A maze of more than mostWhole cells is large.
// pointed, unless it is maze.NoCell, is never folded out of a small forest.
func (e *Explainer) Sets(t *playback.Timeline, names words.Names, method unionfind.Method, pointed maze.Cell, mostWhole int) Sets {
	s, g := t.State(), t.State().Graph()
	sets := Sets{Title: title(t.Algorithm(), s.SetCount())}
	v := forestView{state: s, names: names, after: s.Above}
	if g.Cells() <= MostReplayed {
		forests, chosen := e.forestsAt(t), slices.Index(unionfind.Methods[:], method)
		v.turn, v.after = forests.turns[chosen], func(c maze.Cell) maze.Cell { return forests.each[chosen].Parent[c] }
		for _, forest := range forests.each {
			sets.Hops = append(sets.Hops, forest.Hops)
		}
	} else {
		v.turn = lastTurn(t)
	}
	if v.turn == nil {
		v.turn = &unionfind.Turn{Linked: maze.NoCell}
	} else {
		sets.Story, sets.climbs = v.story(), v.inPlay(v.climbedBranches())
	}
	switch {
	case g.Cells() <= mostWhole:
		sets.Title = "Union-find" // the sets can be counted, and a teacher may ask for that
		sets.Trees, sets.Parents = v.foldedForest(pointed), v.parents()
		if sets.Story != nil {
			sets.Title += " · " + words.Count(v.turn.Hops(), "hop", "hops") + " this step"
		}
	case sets.Story != nil:
		sets.Trees = []Diagram{sets.climbs}
	}
	return sets
}

// Abridged returns less and less of a whole forest, for where it has no room: all but the lone cells,
// then the trees in play, then only their climbs. It returns nil if no trees are in play.
func (s Sets) Abridged() [][]Diagram {
	if s.Parents == nil || s.Story == nil {
		return nil
	}
	isAlone := func(tree Diagram) bool { return len(tree.Nodes) == 1 }
	joined := slices.DeleteFunc(slices.Clone(s.Trees), isAlone)
	return [][]Diagram{s.countingRest(joined...), s.countingRest(s.Trees[0]), s.countingRest(s.climbs)}
}

// countingRest follows some of the trees with the number of those left out.
func (s Sets) countingRest(shown ...Diagram) []Diagram {
	if len(shown) == len(s.Trees) {
		return shown
	}
	rest := Node{Cell: maze.NoCell, Text: "+" + words.Count(len(s.Trees)-len(shown), "set", "sets"), Kind: Omitted}
	return append(shown, layOut(style{nodeWidth: nodeWidth(rest.Text)}, nil, &branch{Node: rest}))
}

// A forestView is a forest after a turn.
type forestView struct {
	state *maze.State
	names words.Names
	after func(maze.Cell) maze.Cell
	turn  *unionfind.Turn
}

func (v forestView) story() (lines []Line) {
	name := v.names.Short
	var roots []maze.Cell
	for _, climb := range v.turn.Climbs {
		did := "is already at the root."
		if len(climb) > 1 {
			did = "climbs " + v.climbText(climb) + "."
		}
		lines, roots = append(lines, Line{"find(" + name(climb[0]) + ")", did}), append(roots, climb[len(climb)-1])
	}
	if linked := v.turn.Linked; linked != maze.NoCell {
		call := "union(" + name(roots[0]) + v.names.Separator() + name(roots[1]) + ")"
		return append(lines, Line{call, "puts " + name(linked) + " under " + name(v.after(linked)) + "."})
	}
	return append(lines, Line{Did: "Same root, so no union."})
}

func (v forestView) climbText(climb []maze.Cell) string {
	if len(climb) > mostClimbShown {
		return words.Count(len(climb)-1, "hop", "hops") + " to " + v.names.Short(climb[len(climb)-1])
	}
	var steps []string
	for _, c := range climb {
		steps = append(steps, v.names.Short(c))
	}
	return strings.Join(steps, " → ")
}

func (v forestView) isClimbed(c maze.Cell) bool {
	return slices.Contains(v.turn.Climbs[0], c) || slices.Contains(v.turn.Climbs[1], c)
}

func (v forestView) branchOf(c maze.Cell) *branch {
	b := &branch{Node: Node{Cell: c, Text: v.names.Short(c), Kind: Plain}}
	if v.isClimbed(c) {
		b.Kind = Climbed
	}
	return b
}

func (v forestView) parents() (entries []Parent) {
	for c := range maze.Cell(v.state.Graph().Cells()) {
		if !v.state.Graph().Has(c) {
			continue
		}
		entry := Entry{c, v.names.Short(v.after(c)), v.branchOf(c).Kind}
		if _, changed := v.turn.Was[c]; changed {
			entry.Kind = New
		}
		entries = append(entries, Parent{entry, v.names.Short(c)})
	}
	return entries
}

// DescribeParent says where a cell is in the forest of a small maze.
func (e *Explainer) DescribeParent(t *playback.Timeline, names words.Names, method unionfind.Method, c maze.Cell) string {
	forest := e.forestsAt(t).each[slices.Index(unionfind.Methods[:], method)]
	climb := unionfind.Climb(c, func(c maze.Cell) maze.Cell { return forest.Parent[c] })
	size := words.Count(t.State().SetSize(t.State().SetOf(c)), "cell", "cells")
	if len(climb) == 1 {
		return names.Of(c) + " is the root of a set of " + size + "."
	}
	return "The parent of " + names.Of(c) + " is " + names.Of(climb[1]) + ". Its root is " + names.Of(climb[len(climb)-1]) + ", in a set of " + size + "."
}
