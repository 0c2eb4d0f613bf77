package link

import (
	"slices"

	"clew/maze"
)

// makeMap runs the maker of a map at once, since its wall tiles decide the layout.
func (p *Plan) makeMap(previous *Plan, pace maze.Pace) {
	p.ground = p.Layout
	if p.hasMapOf(previous) {
		p.made = previous.made
	} else {
		state := p.Generation().Finish(pace)
		rock := make([]bool, p.ground.Graph.Cells())
		for c := range rock {
			rock[c] = state.Mark(maze.Cell(c)) == maze.Rock
		}
		p.made = p.ground.WithTiles(rock, pace)
	}
	p.Layout = p.made
	for _, end := range append([]maze.Cell{p.start}, p.goals...) {
		if end != maze.NoCell && !p.Layout.Graph.Has(end) {
			p.Layout = p.ground.WithTiles(digOut(p.ground.Graph, p.Layout.Mask, end, pace), pace)
		}
	}
	m := &maze.Maze{Graph: p.Layout.Graph, Open: slices.Repeat([]bool{true}, p.Layout.Graph.Edges())}
	p.addMudAndEnds(m, pace)
	p.finished = m
}

func (p *Plan) hasMapOf(other *Plan) bool {
	return other != nil && other.ground == p.ground &&
		other.Generator == p.Generator && other.described.Seed == p.described.Seed
}

// digOut returns the wall tiles less a tunnel from an end that the settings put in the rock to the nearest floor.
func digOut(g *maze.Graph, rock []bool, end maze.Cell, pace maze.Pace) []bool {
	tunnel := maze.Maze{Graph: g, Open: slices.Repeat([]bool{true}, g.Edges()), Start: end}
	for c, isRock := range rock {
		if !isRock {
			tunnel.Goals = append(tunnel.Goals, maze.Cell(c))
		}
	}
	dug := slices.Clone(rock)
	for _, c := range tunnel.Route(pace) {
		dug[c] = false
	}
	return dug
}
