package mazefile

import (
	"fmt"
	"slices"

	"clew/maze"
)

// The sides of a room, in the order of an mms file.
const (
	north = iota
	east
	south
	west
)

// rooms is a thin-wall maze as its file describes it.
type rooms struct {
	w, h int
	// walls has, by cell, a bit for each side that is a wall.
	walls       []byte
	absent, mud []bool
	// role says what each character in a cell means. Those of trail draw a route, through the cells of drawn.
	role   [256]Role
	trail  [256]bool
	drawn  []bool
	starts []maze.Cell
	goals  []maze.Cell
	isGoal []bool
	// entrances and exits are the doors, by which way they face or point.
	entrances, exits []maze.Cell
	// mouse is set by signs of a micromouse maze.
	mouse bool
}

func newRooms(w, h int) (*rooms, error) {
	if tooManyCells(w, h) {
		return nil, errTooManyCells
	}
	return &rooms{w: w, h: h, walls: make([]byte, w*h)}, nil
}

// beyond returns the cell past a side of c, or NoCell at the border.
func (p *rooms) beyond(c maze.Cell, side int) maze.Cell {
	x, y := int(c)%p.w+[...]int{0, 1, 0, -1}[side], int(c)/p.w+[...]int{-1, 0, 1, 0}[side]
	if !isWithin(x, y, p.w, p.h) {
		return maze.NoCell
	}
	return maze.Cell(y*p.w + x)
}

// mark records what a character in c, or in its door, says about it.
func (p *rooms) mark(c maze.Cell, b byte) {
	flag := func(flags *[]bool) {
		if *flags == nil {
			*flags = make([]bool, len(p.walls))
		}
		(*flags)[c] = true
	}
	switch p.role[b] {
	case Start:
		p.starts = append(p.starts, c)
	case Goal:
		if p.isGoal == nil || !p.isGoal[c] { // a wide room may have its mark twice
			flag(&p.isGoal)
			p.goals = append(p.goals, c)
		}
	case Mud:
		flag(&p.mud)
	case Wall:
		flag(&p.absent)
	default:
		if p.trail[b] {
			flag(&p.drawn)
		}
	}
}

// door records a gap in the border. sign is the character in it.
func (p *rooms) door(c maze.Cell, side int, sign byte) {
	inward, outward := "v<^>"[side], "^>v<"[side]
	switch {
	case p.role[sign] == Start || p.role[sign] == Goal:
		p.mark(c, sign)
	case sign == inward:
		p.entrances = append(p.entrances, c)
		last := len(p.entrances) - 1
		p.entrances[0], p.entrances[last] = c, p.entrances[0]
	case sign != outward && (side == north || side == west):
		p.entrances = append(p.entrances, c)
	default:
		p.exits = append(p.exits, c)
	}
}

// centre returns the one, two or four cells in the middle.
func (p *rooms) centre() (cells []maze.Cell) {
	for y := (p.h - 1) / 2; y <= p.h/2; y++ {
		for x := (p.w - 1) / 2; x <= p.w/2; x++ {
			cells = append(cells, maze.Cell(y*p.w+x))
		}
	}
	return cells
}

func (p *rooms) bottomLeft() maze.Cell { return maze.Cell((p.h - 1) * p.w) }

// buildRooms makes the result the maze of p, without its ends.
func (r *reader) buildRooms(p *rooms) error {
	spec := squareSpec(p.w, p.h)
	spec.Mask, spec.KeepIslands = p.absent, p.absent != nil
	m, err := r.build(spec)
	if err != nil {
		return err
	}
	for e := range maze.Edge(len(m.Open)) {
		r.pace.At(int(e))
		a, b := m.Graph.From(e.Link()), m.Graph.To(e.Link())
		a, b = min(a, b), max(a, b)
		if int(b-a) == p.w {
			m.Open[e] = p.walls[a]&(1<<south)|p.walls[b]&(1<<north) == 0
		} else {
			m.Open[e] = p.walls[a]&(1<<east)|p.walls[b]&(1<<west) == 0
		}
	}
	m.Mud = p.mud
	for c := range p.absent {
		if p.absent[c] && p.mud != nil {
			p.mud[c] = false
		}
	}
	return nil
}

// finishRooms builds p and finds its ends: marks, else doors, else the
// micromouse's, else opposite corners.
func (r *reader) finishRooms(p *rooms) error {
	if err := r.buildRooms(p); err != nil {
		return err
	}
	m := r.result.Maze
	present := func(cells []maze.Cell) []maze.Cell {
		cells = slices.DeleteFunc(cells, func(c maze.Cell) bool { return !m.Graph.Has(c) })
		if len(cells) > 0 {
			return cells
		}
		return nil
	}
	starts, goals, doors := present(p.starts), present(p.goals), present(slices.Concat(p.entrances, p.exits))
	first, last := r.result.Layout.Corners()
	contest := p.w == p.h && (p.w == 16 || p.w == 32) && p.absent == nil
	mouseStart := p.walls[p.bottomLeft()] == 1<<east|1<<south|1<<west
	r.result.Form = "thin walls"
	hasMouseEnds := mouseStart && (len(goals) > 1 || slices.Contains(starts, p.bottomLeft()))
	isContestMaze := contest && hasMouseEnds
	if p.mouse && starts != nil || isContestMaze {
		r.result.Form = "micromouse"
	}

	switch {
	case starts != nil || goals != nil:
		start, candidates := maze.NoCell, append(slices.Clip(doors), first)
		isClosed := p.absent == nil && doors == nil
		if starts != nil {
			start = starts[0]
			if starts[len(starts)-1] != start {
				r.guess("More than one start is marked. The first was taken.")
			}
		} else if isClosed && (p.mouse || contest) {
			candidates = []maze.Cell{p.bottomLeft()}
		}
		if goals == nil && r.result.Form == "micromouse" && p.absent == nil {
			goals = p.centre()
			r.guess("No goal is marked, so it was put in the centre.")
		}
		r.completeEnds(start, goals, candidates, append(doors, last, first))
	case len(doors) == 1 && doors[0] == last:
		r.completeEnds(maze.NoCell, doors, []maze.Cell{first}, nil)
	case len(doors) == 1:
		r.completeEnds(doors[0], nil, nil, []maze.Cell{last})
	case doors != nil:
		m.Start, m.Goals = doors[0], []maze.Cell{doors[len(doors)-1]}
		if len(doors) == 2 {
			r.note("The ends are the two doors in the border.")
		} else {
			r.guess(fmt.Sprintf("The border has %d gaps. The first and last were taken as the ends.", len(doors)))
		}
	case contest && mouseStart && r.hasLoop():
		r.result.Form = "micromouse"
		m.Start, m.Goals = p.bottomLeft(), p.centre()
		r.guess("No ends are marked, but this looks like a micromouse maze: bottom left to the centre.")
	default:
		m.Start, m.Goals = first, []maze.Cell{last}
		r.guess("There are no marks or doors, so the route runs from the top left to the bottom right.")
	}
	if p.drawn != nil {
		drawn := func(c maze.Cell) bool { return p.drawn[c] }
		r.endsOfTrail(drawn, starts != nil, goals != nil, doors != nil)
		r.checkTrail(drawn, p.trail['.'])
	}
	return nil
}

func (r *reader) hasLoop() bool {
	m := r.result.Maze
	sets := maze.NewState(m.Graph)
	for e := range maze.Edge(len(m.Open)) {
		if m.Open[e] {
			a, b := sets.SetOf(m.Graph.From(e.Link())), sets.SetOf(m.Graph.To(e.Link()))
			if a == b {
				return true
			}
			sets.Union(a, b)
		}
	}
	return false
}
