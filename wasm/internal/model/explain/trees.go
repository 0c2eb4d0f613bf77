package explain

import (
	"math"
	"slices"

	"clew/maze"
	"clew/maze/shape"
	"clew/wasm/internal/model/unionfind"
)

// This file lays out the trees of a union-find.

// foldedForest shows as many children of each node as leave the trees narrow enough to read.
func (v forestView) foldedForest(pointed maze.Cell) (diagrams []Diagram) {
	var kept []maze.Cell
	if pointed != maze.NoCell {
		kept = unionfind.Climb(pointed, beforeTurn(v.turn, v.after))
	}
	isWide := func(d Diagram) bool { return d.Width > widestTree }
	most := mostChildren
	for most > 2 && slices.ContainsFunc(v.forest(most, nil), isWide) {
		most--
	}
	return v.forest(most, kept)
}

// fold leaves each node some number of its children, besides those in play or kept, and one node that counts the rest.
func fold(b *branch, most int, kept []maze.Cell) {
	var shown []*branch
	hidden := 0
	for i, child := range b.children {
		if len(b.children) <= most || i < most-1 || child.Kind == Climbed || slices.Contains(kept, child.Cell) {
			fold(child, most, kept)
			shown = append(shown, child)
		} else {
			hidden += child.size()
		}
	}
	b.children = shown
	b.addRest(hidden)
}

// forest gives the trees in play, then the other trees, then the cells that are alone.
func (v forestView) forest(mostChildren int, kept []maze.Cell) (diagrams []Diagram) {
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
	for c, b := range branches {
		if before(maze.Cell(c)) == b.Cell {
			fold(b, mostChildren, kept)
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
		branches[root].addRest(count)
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
	hasShortCuts := len(v.turn.Was) > 1 || len(v.turn.Was) == 1 && v.turn.Linked == maze.NoCell
	if hasShortCuts {
		for _, root := range roots {
			v.climbOutside(root)
		}
	}
	d := layOut(v.style(1.6), linkToParent, slices.Compact(roots)...)
	for _, node := range d.Nodes {
		if _, changed := v.turn.Was[node.Cell]; !changed {
			continue
		}
		root := branchAt(v.after(node.Cell)).At
		bow := 0.0
		if node.Cell != v.turn.Linked { // a short cut goes round the links that it replaces
			// Each level below the second bows further, to clear the one above it.
			levels := (node.At.Y - root.Y) / v.style(0).levelHeight
			bow = -float64(v.side(node.Cell)) * (d.NodeWidth + 1.5 + 5*math.Sqrt(max(levels-2, 0)))
		}
		d.arrow(node.At, root, bow, New)
	}
	d.takeInCurves()
	return d
}

// side is -1 for a cell of the first climb, 1 for any other of the second, and 0 for the rest.
func (v forestView) side(c maze.Cell) int {
	switch {
	case slices.Contains(v.turn.Climbs[0], c):
		return -1
	case slices.Contains(v.turn.Climbs[1], c):
		return 1
	}
	return 0
}

// climbOutside moves the first climb to the left edge of a tree and the second to its right, where their short cuts have room.
func (v forestView) climbOutside(b *branch) {
	slices.SortStableFunc(b.children, func(x, y *branch) int { return v.side(x.Cell) - v.side(y.Cell) })
	for _, child := range b.children {
		v.climbOutside(child)
	}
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
