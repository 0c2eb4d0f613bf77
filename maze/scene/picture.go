package scene

import (
	"cmp"

	"clew/maze"
	"clew/maze/draw"
	"clew/maze/generate"
	"clew/maze/mazefile"
	"clew/maze/settings"
)

// longestTrail bounds the route to the current cell, which is traced afresh at every step.
const longestTrail = 4000

// Picture returns the picture of the scene, as some settings show it.
func (at *Scene) Picture(s settings.Settings) *draw.Picture {
	plan, algorithm, solving := at.Run.Plan, at.Run.Algorithm, at.Run.Solving()
	picture := draw.NewPicture(at.Run.Layout(), at.State)
	picture.Tint, picture.Carving = algorithm.Tint, !solving && !plan.Given
	picture.Plain = s.Get(settings.Colour) == "none"
	if solving || at.Done {
		picture.Maze = plan.Finished()
		if picture.Layout != plan.Layout { // a map is finished, and its wall tiles are no longer cells
			picture.Layout, picture.State, picture.Carving = plan.Layout, picture.Maze.State(), false
		}
	}
	picture.Grid = generate.IsMap(plan.Generator) || picture.Maze != nil && mazefile.IsTiled(plan.Layout, picture.Maze)
	solved := solving && at.Done && picture.Maze.SolvedBy(at.State)
	if step := at.Last; at.Steps > 0 && !solved {
		picture.Focus = step.Cell
		if algorithm.Events[step.Event].Wall && step.Cell != maze.NoCell {
			picture.FocusWall = plan.Layout.Graph.Between(step.Cell, step.Other)
		}
	}
	if labels := s.Get(settings.Labels); CanLabel(algorithm, labels) {
		picture.Labels = draw.Labels(labels)
	}
	at.addTeaching(picture, s)
	picture.Ringed, _ = plan.Points(s) // it has none if one is outside the maze
	picture.Tree = s.IsOn(settings.Tree) && algorithm.Traits.Has(maze.KeepsTree)
	if solving && (picture.Grid || picture.Tree || s.Get(settings.Labels) != "none") {
		addTrail(picture, algorithm)
	}
	return picture
}

// CanLabel reports whether an algorithm keeps the numbers of some labels.
func CanLabel(a *maze.Algorithm, labels string) bool {
	switch labels {
	case "order":
		return a.Traits.Has(maze.KeepsTree)
	case "g":
		return a.Traits.Has(maze.KeepsCost)
	case "h", "f", "ghf":
		return a.Traits.Has(maze.KeepsCost | maze.TakesHeuristic)
	}
	return true
}

// addTrail shows the thread or, until there is one, the route to the current cell.
func addTrail(p *draw.Picture, algorithm *maze.Algorithm) {
	var route []maze.Cell
	switch length := p.State.ThreadLen(); {
	case length > longestTrail:
	case length > 0:
		route = p.State.Thread()
	case p.Focus != maze.NoCell && algorithm.Traits.Has(maze.KeepsTree):
		route = []maze.Cell{p.Focus}
		for c := p.Focus; p.State.Parent(c) != maze.NoCell && len(route) < longestTrail; c = p.State.Parent(c) {
			route = appendWay(route, c, p.State.Parent(c), p.State.Graph())
		}
	}
	if route != nil {
		p.SetTrail(route)
	}
}

// appendWay appends the cells after from, up to to. They are more than one where a search jumps along a line.
func appendWay(route []maze.Cell, from, to maze.Cell, g *maze.Graph) []maze.Cell {
	if w := maze.Cell(g.Columns()); w > 0 {
		for from != to {
			from += maze.Cell(cmp.Compare(to%w, from%w)) + w*maze.Cell(cmp.Compare(to/w, from/w))
			route = append(route, from)
		}
		return route
	}
	return append(route, to)
}
