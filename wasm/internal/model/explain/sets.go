package explain

import (
	"slices"
	"strings"

	"clew/maze"
	"clew/maze/shape"
	"clew/maze/words"
	"clew/wasm/internal/model/playback"
	"clew/wasm/internal/model/unionfind"
)

// mostClimbShown is how many cells of a climb are named, where the forest is not shown whole.
const mostClimbShown = 5

// Sets are the union-find of Kruskal's algorithm.
type Sets struct {
	Title string
	// Story tells the step's two finds and its union, a line each. It is nil if the step tried no wall.
	Story []Line
	// Trees are to be set in rows, like words. The first has the one or two trees in play, as the finds met
	// them, with arrows for the links that the step made. On a large maze there is only that one.
	Trees []Diagram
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

// Sets describes a run whose structure is maze.UnionFind.
func (e *Explainer) Sets(t *playback.Timeline, names words.Names, method unionfind.Method) Sets {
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
		sets.Story = v.story()
		sets.Title += " · " + words.Count(v.turn.Hops(), "hop", "hops") + " now"
	}
	switch {
	case g.Cells() <= MostShownWhole:
		sets.Trees, sets.Parents = v.wholeForest(), v.parents()
	case sets.Story != nil:
		sets.Trees = []Diagram{v.inPlay(v.climbedBranches())}
	}
	return sets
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
		did := "is at a root already."
		if len(climb) > 1 {
			did = "climbs " + v.climbText(climb) + "."
		}
		lines, roots = append(lines, Line{"find(" + name(climb[0]) + ")", did}), append(roots, climb[len(climb)-1])
	}
	if linked := v.turn.Linked; linked != maze.NoCell {
		call := "union(" + name(roots[0]) + v.names.Separator() + name(roots[1]) + ")"
		return append(lines, Line{call, "puts " + name(linked) + " under " + name(v.after(linked)) + "."})
	}
	return append(lines, Line{Did: "The root is the same, so there is no union."})
}

func (v forestView) climbText(climb []maze.Cell) string {
	if len(climb) > mostClimbShown {
		return words.Count(len(climb)-1, "link", "links") + " to " + v.names.Short(climb[len(climb)-1])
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

// wholeForest gives the trees in play, then the other trees, then the cells that are alone.
func (v forestView) wholeForest() (diagrams []Diagram) {
	g, before := v.state.Graph(), beforeTurn(v.turn, v.after)
	branches := make([]*branch, g.Cells())
	for c := range branches {
		branches[c] = v.branchOf(maze.Cell(c))
	}
	var roots []*branch
	for c, b := range branches {
		if parent := before(b.Cell); parent != b.Cell {
			branches[parent].children = append(branches[parent].children, b)
		} else if g.Has(maze.Cell(c)) && b.Kind == Plain {
			roots = append(roots, b)
		}
	}
	if v.turn.Climbs[0] != nil {
		diagrams = append(diagrams, v.inPlay(func(c maze.Cell) *branch { return branches[c] }))
	}
	slices.SortStableFunc(roots, func(a, b *branch) int { return min(len(b.children), 1) - min(len(a.children), 1) })
	for _, root := range roots {
		diagrams = append(diagrams, layOut(v.style(0), linkToParent, root))
	}
	return diagrams
}

// climbedBranches grows only the cells that the finds passed. One node stands for the middle of a long climb.
func (v forestView) climbedBranches() func(maze.Cell) *branch {
	branches, before := map[maze.Cell]*branch{}, beforeTurn(v.turn, v.after)
	for _, climb := range v.turn.Climbs {
		climb = unionfind.Climb(climb[0], before) // without any short cut that the first find made
		var above *branch
		add := func(b *branch) {
			if above != nil {
				above.children = append(above.children, b)
			}
			above = b
		}
		for i, c := range slices.Backward(climb) {
			isHidden := len(climb) > mostClimbShown && 1 < i && i < len(climb)-2
			switch {
			case branches[c] != nil:
				above = branches[c]
			case !isHidden:
				branches[c] = v.branchOf(c)
				add(branches[c])
			case i == 2:
				add(&branch{Node: Node{Cell: maze.NoCell, Text: "⋮", Kind: Climbed}})
			}
		}
	}
	v.addUnclimbed(branches)
	return func(c maze.Cell) *branch { return branches[c] }
}

// addUnclimbed hangs one node from each root in play, which counts the cells of its set that no find passed.
func (v forestView) addUnclimbed(branches map[maze.Cell]*branch) {
	before, left := beforeTurn(v.turn, v.after), map[maze.Cell]int{}
	for i, climb := range v.turn.Climbs {
		left[climb[len(climb)-1]] = v.turn.Sizes[i]
	}
	passed := map[maze.Cell]bool{}
	for _, climb := range v.turn.Climbs {
		for _, c := range unionfind.Climb(climb[0], before) {
			if !passed[c] {
				passed[c] = true
				left[climb[len(climb)-1]]--
			}
		}
	}
	for root, count := range left {
		if count > 0 {
			rest := &branch{Node: Node{Cell: maze.NoCell, Text: "+" + words.Number(count), Kind: Omitted}}
			branches[root].children = append(branches[root].children, rest)
		}
	}
}

func (v forestView) style(between float64) style {
	longest := v.names.Short(maze.Cell(v.state.Graph().Cells() - 1))
	return style{nodeWidth: nodeWidth(longest), levelHeight: nodeHeight + 1.2, between: between}
}

// inPlay draws the trees that the finds climbed, and the links that the turn made.
func (v forestView) inPlay(branchAt func(maze.Cell) *branch) Diagram {
	var roots []*branch
	for _, climb := range v.turn.Climbs {
		roots = append(roots, branchAt(climb[len(climb)-1]))
	}
	d := layOut(v.style(1.6), linkToParent, slices.Compact(roots)...)
	for _, node := range d.Nodes {
		if _, changed := v.turn.Was[node.Cell]; !changed {
			continue
		}
		root := branchAt(v.after(node.Cell)).At
		bow := 0.0
		if node.Cell != v.turn.Linked { // a short cut goes round the links that it replaces
			bow = d.NodeWidth + 0.7
			if node.At.X > root.X {
				bow = -bow
			}
		}
		d.arrow(node.At, root, bow, New)
	}
	d.takeInCurves()
	return d
}

func linkToParent(d *Diagram, child, parent Node) {
	// From its top, a link passes over the child's siblings however many they are.
	top := shape.Point{X: child.At.X, Y: child.At.Y - d.NodeHeight/2}
	if child.Kind == Climbed {
		d.arrow(top, parent.At, 0, Climbed)
	} else {
		d.line(top, parent.At, Plain)
	}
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
