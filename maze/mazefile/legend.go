package mazefile

import (
	"slices"

	"clew/maze"
	"clew/maze/words"
)

// A Role is what a character of a text file stands for.
type Role uint8

// The roles. In a thin-wall file, Wall is a room that is solid.
const (
	Floor Role = iota
	Wall
	Start
	Goal
	Mud
)

// String returns a role as one word in lower case.
func (role Role) String() string {
	return [...]string{"floor", "wall", "start", "goal", "mud"}[min(role, Mud)]
}

// An Entry of a legend is one character, number or word of a file.
type Entry struct {
	Text  string
	Role  Role
	Count int
	// Guessed is set if the character could well mean something else.
	Guessed bool
}

// isSet reports whether the user has said what a tile is.
func (r *reader) isSet(tile byte) bool {
	_, set := r.Roles[r.name(tile)]
	return set
}

// guessAbout records a guess about a tile, unless the user has said what it is.
func (r *reader) guessAbout(tile byte, rest string) {
	if r.isSet(tile) {
		return
	}
	// The legend shows the rest.
	r.guessed = append(r.guessed, tile)
	if len(r.guessed) <= 5 {
		r.guess(r.quote(tile) + rest)
	}
}

// listLegend lets the user's roles overrule the guesses, and lists the result, commonest first.
func (r *reader) listLegend(role *[256]Role, count *[256]int) {
	ownStart := false
	for tile, n := range count {
		ownStart = ownStart || n > 0 && r.Roles[r.name(byte(tile))] == Start
	}
	for i, n := range count {
		if n == 0 {
			continue
		}
		tile, text := byte(i), r.name(byte(i))
		if own, set := r.Roles[text]; set {
			role[tile] = min(own, Mud)
		} else if ownStart && role[tile] == Start {
			role[tile] = Floor
		}
		r.result.Legend = append(r.result.Legend, Entry{text, role[tile], n, slices.Contains(r.guessed, tile)})
	}
	slices.SortStableFunc(r.result.Legend, func(a, b Entry) int { return b.Count - a.Count })
	if more := len(r.guessed) - 5; more > 0 {
		r.guess(words.Count(more, "more character was", "more characters were") + " guessed at.")
	}
}

// applyRoles settles the legend, and returns the ends that it marks.
func (r *reader) applyRoles(g *tileGrid) (start maze.Cell, goals []maze.Cell) {
	r.listLegend(&g.role, &g.count)
	start = maze.NoCell
	starts := 0
	for i, n := range g.count {
		tile := byte(i)
		if n == 0 {
			g.role[tile] = Floor
			continue
		}
		g.wall[tile] = g.role[tile] == Wall
		switch g.role[tile] {
		case Start:
			starts += n
			if start == maze.NoCell || g.first(tile) < int(start) {
				start = maze.Cell(g.first(tile))
			}
		case Goal:
			goals = append(goals, g.find(tile, n)...)
		}
	}
	if starts > 1 {
		r.guess("More than one start is marked. The first was taken.")
	}
	slices.Sort(goals)
	return start, goals
}

// usualRoomRoles returns what characters mean inside a room or in its door.
func usualRoomRoles() (role [256]Role) {
	for end, marks := range [...]string{Wall: "#", Start: startMarks, Goal: goalMarks + "X", Mud: string(mudMark)} {
		for _, mark := range []byte(marks) {
			role[mark] = Role(end)
		}
	}
	return role
}

// markRooms reads the characters that stand inside the rooms of p. each visits them all, and is called twice.
func (r *reader) markRooms(p *rooms, each func(visit func(c maze.Cell, b byte))) {
	var count, first, last [256]int
	each(func(c maze.Cell, b byte) {
		if count[b] == 0 {
			first[b] = int(c)
		}
		if count[b] == 0 || last[b] != int(c) {
			count[b], last[b] = count[b]+1, int(c)
		}
	})
	p.role = usualRoomRoles()
	var unknown []byte
	for i, n := range count {
		b := byte(i)
		isRouteMark := among(b, ".*"+routeMarks) && (n > 1 || b == '.')
		isRouteLetter := among(b, "xXo") && n > 2
		switch {
		case n == 0 || p.role[b] == Wall || p.role[b] == Mud:
		case isRouteMark || isRouteLetter:
			p.role[b], p.trail[b] = Floor, true
			if among(b, "xXo") {
				r.guessAbout(b, " was read as floor with a route drawn on it.")
			}
		default:
			p.role[b], unknown = Floor, append(unknown, b)
		}
	}
	for _, b := range r.guessEnds(&p.role, &count, unknown, true, func(b byte) int { return first[b] }) {
		r.guessAbout(b, " was read as floor.")
	}
	r.listLegend(&p.role, &count)
	each(p.mark)
}
