package mazegrid

import (
	"fmt"
	"iter"
	"slices"

	"clew/maze"
	"clew/maze/internal/mazetext"
	"clew/maze/internal/reading"
)

// Rooms are a maze with thin walls, as its file describes it.
type Rooms struct {
	reading.Grid
	// Walls has, by cell, a bit for each side that is a wall.
	Walls []byte
	// IsMouse is set by signs of a micromouse maze.
	IsMouse bool

	legend
	draft              *reading.Draft
	absent, mud, drawn []bool
	starts, goals      []maze.Cell
	// entrances and exits are the doors, by which way they face or point.
	entrances, exits []maze.Cell
	// otherBits is the guess about a file whose numbers have their bits in another order.
	otherBits string
}

// NewRooms returns rooms with no walls.
func NewRooms(d *reading.Draft, w, h int) (*Rooms, error) {
	grid := reading.Grid{W: w, H: h}
	if grid.IsTooLarge() {
		return nil, reading.ErrTooManyCells
	}
	p := &Rooms{Grid: grid, Walls: make([]byte, w*h), draft: d}
	for role, marks := range [...]string{reading.Wall: "#", reading.Start: mazetext.StartMarks, reading.Goal: mazetext.GoalMarks + "X", reading.Mud: "~"} {
		for _, mark := range []byte(marks) {
			p.role[mark] = reading.Role(role)
		}
	}
	return p, nil
}

// ReadMarks decides what the characters that stand in the rooms mean, and marks the rooms. It goes through them twice.
func (p *Rooms) ReadMarks(alphabet *mazetext.Alphabet, marks iter.Seq2[maze.Cell, byte]) {
	p.alphabet, p.chosen = alphabet, p.draft.Choices.Roles
	var last [256]maze.Cell
	for c, b := range marks {
		if p.count[b] == 0 {
			p.first[b] = c
		}
		if p.count[b] == 0 || last[b] != c {
			p.count[b], last[b] = p.count[b]+1, c
		}
	}
	var unknown []byte
	for _, b := range p.kinds(func(b byte) bool { return !p.isWall(b) && p.role[b] != reading.Mud }) {
		isRouteMark := mazetext.Among(b, "*"+mazetext.RouteMarks) && p.count[b] > 1 || b == '.'
		isRouteLetter := mazetext.Among(b, "xXo") && p.count[b] > 2
		p.role[b], p.isRoute[b] = reading.Floor, isRouteMark || isRouteLetter
		if isRouteLetter {
			p.ask(b, drawnRoute)
		} else if !isRouteMark {
			unknown = append(unknown, b)
		}
	}
	for _, b := range p.findMarks(unknown, true) {
		p.ask(b, " was read as floor.")
	}
	p.overrule()
	p.report(p.draft)
	marks(func(c maze.Cell, b byte) bool {
		p.Mark(c, b)
		return true
	})
}

// Mark records what a character in c, or in its door, says about it.
func (p *Rooms) Mark(c maze.Cell, b byte) {
	flag := func(flags *[]bool) {
		if *flags == nil {
			*flags = make([]bool, len(p.Walls))
		}
		(*flags)[c] = true
	}
	switch role := p.role[b]; {
	case role == reading.Start:
		p.starts = append(p.starts, c)
	case role == reading.Goal:
		p.goals = append(p.goals, c)
	case role == reading.Mud:
		flag(&p.mud)
	case role == reading.Wall:
		flag(&p.absent)
	case p.isRoute[b]:
		flag(&p.drawn)
	}
}

// Door records a gap in the border. sign is the character in it.
func (p *Rooms) Door(c maze.Cell, side int, sign byte) {
	inward, outward := "v<^>"[side], "^>v<"[side]
	switch {
	case p.role[sign] == reading.Start || p.role[sign] == reading.Goal:
		p.Mark(c, sign)
	case sign == inward:
		p.entrances = append(p.entrances, c)
		last := len(p.entrances) - 1
		p.entrances[0], p.entrances[last] = c, p.entrances[0]
	case sign != outward && (side == reading.North || side == reading.West):
		p.entrances = append(p.entrances, c)
	default:
		p.exits = append(p.exits, c)
	}
}

// centre returns the one, two or four cells in the middle.
func (p *Rooms) centre() (cells []maze.Cell) {
	for y := (p.H - 1) / 2; y <= p.H/2; y++ {
		for x := (p.W - 1) / 2; x <= p.W/2; x++ {
			cells = append(cells, p.Cell(x, y))
		}
	}
	return cells
}

func (p *Rooms) mouseEnds() ends { return ends{start: p.Cell(0, p.H-1), goals: p.centre()} }

// build makes the maze, without its ends. A wall that either room has stands.
func (p *Rooms) build() error {
	if err := p.draft.Build(p.Spec(p.absent)); err != nil {
		return err
	}
	m := p.draft.Maze
	m.Open, m.Mud = make([]bool, m.Graph.Edges()), p.mud
	for e := range maze.Edge(len(m.Open)) {
		p.draft.Pace.At(int(e))
		from, to := m.Graph.From(e.Link()), m.Graph.To(e.Link())
		a, b, side := min(from, to), max(from, to), reading.East
		if int(b-a) == p.W {
			side = reading.South
		}
		m.Open[e] = p.Walls[a]&(1<<side)|p.Walls[b]&(1<<(side^2)) == 0
	}
	for c := range min(len(p.absent), len(p.mud)) {
		p.mud[c] = p.mud[c] && !p.absent[c]
	}
	return nil
}

// Read makes the maze and finds its ends: marks, else doors, else the micromouse's, else opposite corners.
func (p *Rooms) Read() error {
	if err := p.build(); err != nil {
		return err
	}
	d := p.draft
	present := func(cells []maze.Cell) []maze.Cell {
		return slices.DeleteFunc(cells, func(c maze.Cell) bool { return !d.Maze.Graph.Has(c) })
	}
	slices.Sort(p.goals)
	p.starts, p.goals = present(p.starts), present(slices.Compact(p.goals)) // a wide room may have its mark twice
	doors := present(slices.Concat(p.entrances, p.exits))
	d.Form = "thin walls"
	found, drawn := p.findEnds(doors), trail{d, func(c maze.Cell) bool { return p.drawn[c] }}
	if p.drawn == nil {
		found.set(d)
		return nil
	}
	drawn.moveGoal(found, len(doors) > 0).set(d)
	drawn.check(p.isRoute['.'])
	return nil
}

func (p *Rooms) findEnds(doors []maze.Cell) ends {
	d, mouse := p.draft, p.mouseEnds()
	first, last := d.Layout.Corners()
	isContestSize := p.W == p.H && (p.W == 16 || p.W == 32) && p.absent == nil
	couldBeContest := isContestSize && p.Walls[mouse.start] == AllWalls&^(1<<reading.North)
	hasMouseEnds := len(p.goals) > 1 || slices.Contains(p.starts, mouse.start)
	isMouse := p.IsMouse && len(p.starts) > 0 || couldBeContest && hasMouseEnds
	if isMouse {
		d.Form = "micromouse"
	}
	switch {
	case len(p.starts) > 0 || len(p.goals) > 0:
		couldStart := append(slices.Clip(doors), first)
		isClosed := p.absent == nil && len(doors) == 0
		if isClosed && (p.IsMouse || isContestSize) {
			couldStart[0] = mouse.start
		}
		found := marked(d, p.starts, p.goals, couldStart, append(doors, last, first))
		if !found.hasGoal && isMouse && p.absent == nil {
			found.goals, found.isFixed, found.guess = mouse.goals, true, "No goal is marked, so it was put in the centre."
		}
		return found
	case len(doors) == 1 && doors[0] == last:
		return marked(d, nil, doors, []maze.Cell{first}, nil)
	case len(doors) == 1:
		return marked(d, doors, nil, nil, []maze.Cell{last})
	case len(doors) == 2:
		return between(doors[0], doors[1]).noting("The ends are the two doors in the border.")
	case len(doors) > 2:
		return between(doors[0], doors[len(doors)-1]).guessing(fmt.Sprintf("The border has %d gaps. The first and last were taken as the ends.", len(doors)))
	case couldBeContest && hasLoop(d.Maze):
		d.Form = "micromouse"
		return mouse.guessing("No ends are marked, but this looks like a micromouse maze: bottom left to the centre.")
	}
	return between(first, last).guessing("There are no marks or doors, so the route runs from the top left to the bottom right.")
}

func hasLoop(m *maze.Maze) bool {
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
