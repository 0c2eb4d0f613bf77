package link

import (
	"clew/maze"
)

// finish applies loops, mud and ends with the generator's last step. Each draws
// on its own random numbers, so changing one leaves the others as they were.
func (p *Plan) finish(s *maze.State, pace maze.Pace) {
	openLoops(s, p.described.Loops, p.random("loops"), pace)
	if p.finished != nil {
		return
	}
	m := p.Unfinished(s)
	p.addMudAndEnds(m, pace)
	if p.finished == nil { // a run that scouts ahead may have got here first
		p.finished = m
	}
}

func (p *Plan) addMudAndEnds(m *maze.Maze, pace maze.Pace) {
	m.Mud = spreadMud(m.Graph, p.described.Mud, p.random("mud"), pace)
	p.chooseEnds(m, pace)
	p.placeNamedEnds(m)
}

func share(count, percent int) int { return (count*percent + 50) / 100 }

// openLoops opens walls at dead ends until the given share of them is gone.
func openLoops(s *maze.State, percent int, random *maze.Random, pace maze.Pace) {
	if percent == 0 {
		return
	}
	g := s.Graph()
	var walls []maze.Link
	// isDeadEnd leaves the cell's walls in walls.
	isDeadEnd := func(c maze.Cell) bool {
		walls = walls[:0]
		for _, l := range g.Links(c) {
			if !s.IsOpen(l.Edge()) {
				walls = append(walls, l)
			}
		}
		return len(g.Links(c))-len(walls) == 1
	}
	var deadEnds []maze.Cell
	for c := range maze.Cell(g.Cells()) {
		pace.At(int(c))
		if isDeadEnd(c) {
			deadEnds = append(deadEnds, c)
		}
	}
	maze.Shuffle(random, deadEnds, pace)
	wanted := share(len(deadEnds), percent)
	for i, c := range deadEnds {
		pace.At(i)
		if wanted <= 0 || !isDeadEnd(c) || len(walls) == 0 {
			continue
		}
		wall := walls[random.Below(len(walls))]
		wanted--
		if isDeadEnd(g.To(wall)) {
			wanted--
		}
		s.Open(wall.Edge())
	}
}

func spreadMud(g *maze.Graph, percent int, random *maze.Random, pace maze.Pace) []bool {
	wanted, left := share(g.Present(), percent), g.Present()
	if wanted == 0 {
		return nil
	}
	mud := make([]bool, g.Cells())
	for c := range maze.Cell(g.Cells()) {
		pace.At(int(c))
		if !g.Has(c) {
			continue
		}
		mud[c] = random.Below(left) < wanted
		if mud[c] {
			wanted--
		}
		left--
	}
	return mud
}
