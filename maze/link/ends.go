package link

import (
	"slices"
	"strconv"
	"strings"

	"clew/maze"
	"clew/maze/settings"
	"clew/maze/words"
)

func (p *Plan) readEnds() (err error) {
	p.start = maze.NoCell
	if p.described.Start != "" {
		p.start, err = p.cellAt(settings.Start, p.described.Start)
		if err != nil {
			return err
		}
	}
	if p.described.Goal == "" {
		return nil
	}
	named := map[maze.Cell]bool{}
	for place := range strings.SplitSeq(p.described.Goal, ";") {
		goal, err := p.cellAt(settings.Goal, place)
		if err != nil {
			return err
		}
		if !named[goal] {
			named[goal], p.goals = true, append(p.goals, goal)
		}
	}
	return nil
}

// Points returns the cells that s rings. Its error names the first place that is not in the maze.
func (p *Plan) Points(s settings.Settings) (cells []maze.Cell, err error) {
	if !s.Has(settings.Point) {
		return nil, nil
	}
	for place := range strings.SplitSeq(s.Get(settings.Point), ";") {
		c, err := p.cellAt(settings.Point, place)
		if err != nil {
			return nil, err
		}
		cells = append(cells, c)
	}
	return cells, nil
}

// cellAt reads a place that the settings have already found well formed.
func (p *Plan) cellAt(k settings.Key, place string) (maze.Cell, error) {
	l, parts := p.Layout, strings.Split(place, ",")
	var numbers [3]int
	for i, part := range parts {
		numbers[i], _ = strconv.Atoi(part)
	}
	id, last := numbers[0], maze.Cell(l.Graph.Cells()-1)
	if len(parts) > 1 {
		x, y, floor := numbers[0], numbers[1], numbers[2]
		switch {
		case !l.Shape.Grid:
			return 0, k.Refuse(place, "the "+l.Shape.Title+" has no x,y, so it takes a cell id from 0 to "+words.Number(int(last)))
		case x >= l.Size.W || y >= l.Size.H || floor >= l.Floors:
			return 0, k.Refuse(place, "that is outside the maze, whose last cell is "+words.CellName(l, last))
		}
		id = (floor*l.Size.H+y)*l.Size.W + x
	}
	switch {
	case id > int(last):
		return 0, k.Refuse(place, "cell ids run from 0 to "+words.Number(int(last)))
	case !l.Graph.Has(maze.Cell(id)):
		return 0, k.Refuse(place, "that cell is not part of the maze")
	}
	return maze.Cell(id), nil
}

func (p *Plan) placeNamedEnds(m *maze.Maze) {
	if p.start != maze.NoCell {
		m.Start = p.start
	}
	if p.goals != nil {
		m.Goals = p.goals
	}
}

// chooseEnds follows the ends setting, measuring from any end that the settings name.
func (p *Plan) chooseEnds(m *maze.Maze, pace maze.Pace) {
	g := m.Graph
	start, goal := p.Layout.Corners()
	farthestFrom := func(cells ...maze.Cell) maze.Cell {
		distance := g.Distances(m.Open, cells, pace)
		return maze.Cell(slices.Index(distance, slices.Max(distance)))
	}
	switch p.described.Ends {
	case "farthest":
		switch {
		case p.start != maze.NoCell:
			start = p.start
		case p.goals != nil:
			start = farthestFrom(p.goals...)
		default:
			// In a perfect maze, the cell farthest from anywhere is one end of the longest path.
			start = farthestFrom(goal)
		}
		goal = farthestFrom(start)
	case "apart":
		random := p.random("ends")
		switch {
		case p.start != maze.NoCell:
			start = p.start
		case p.goals != nil:
			start = drawFarFrom(m, p.goals, 75, random, pace)
		default:
			anywhere := drawFarFrom(m, []maze.Cell{goal}, 0, random, pace)
			start = drawFarFrom(m, []maze.Cell{anywhere}, 50, random, pace)
		}
		goal = drawFarFrom(m, []maze.Cell{start}, 75, random, pace)
	case "random":
		random := p.random("ends")
		other := func(not maze.Cell) maze.Cell {
			for {
				if c := maze.Cell(random.Below(g.Cells())); g.Has(c) && (c != not || g.Present() == 1) {
					return c
				}
			}
		}
		start = other(maze.NoCell)
		goal = other(start)
	}
	m.Start, m.Goals = start, []maze.Cell{goal}
}

// drawFarFrom returns a random dead end with no portal, at some percentage or more of the
// greatest distance from others. If there is none, it returns the farthest cell.
func drawFarFrom(m *maze.Maze, others []maze.Cell, percent int, random *maze.Random, pace maze.Pace) maze.Cell {
	g := m.Graph
	distance := g.Distances(m.Open, others, pace)
	greatest := slices.Max(distance)
	drawn, count := maze.Cell(slices.Index(distance, greatest)), 0
	for c := range maze.Cell(g.Cells()) {
		pace.At(int(c))
		if distance[c] < 1 || 100*int(distance[c]) < percent*int(greatest) {
			continue
		}
		exits, links := 0, g.Links(c)
		for _, l := range links {
			if m.Open[l.Edge()] {
				exits++
			}
		}
		if exits == 1 && !g.IsPortal(links[len(links)-1].Edge()) {
			count++
			if random.Below(count) == 0 {
				drawn = c
			}
		}
	}
	return drawn
}
