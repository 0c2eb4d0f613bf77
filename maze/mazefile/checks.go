package mazefile

import (
	"bytes"
	"fmt"
	"slices"

	"clew/maze"
	"clew/maze/words"
)

// A Check says whether a file agrees with itself in one way: in its walls, or in its own route.
type Check struct {
	Text   string
	Failed bool
	// Cell is where the first fault is, and Next the cell beyond the wall at fault. Either may be maze.NoCell.
	Cell, Next maze.Cell
}

var sideNames = [...]string{north: "north", east: "east", south: "south", west: "west"}

func (r *reader) pass(text string) {
	r.result.Checks = append(r.result.Checks, Check{text, false, maze.NoCell, maze.NoCell})
}

func (r *reader) fail(text string, c, next maze.Cell) {
	r.result.Checks = append(r.result.Checks, Check{text, true, c, next})
}

func (r *reader) place(c maze.Cell) string { return r.result.Layout.Name(c) }

// checkWalls finds the first two rooms that disagree about the wall between them.
func (r *reader) checkWalls(p *rooms) {
	var has, lacks maze.Cell
	faults, way := 0, 0
	for c := range maze.Cell(len(p.walls)) {
		r.pace.At(int(c))
		for _, side := range [...]int{east, south} {
			n := p.beyond(c, side)
			if n == maze.NoCell || p.walls[c]>>side&1 == p.walls[n]>>(side^2)&1 {
				continue
			}
			faults++
			if faults == 1 {
				has, lacks, way = c, n, side
				if p.walls[c]>>side&1 == 0 {
					has, lacks, way = n, c, side^2
				}
			}
		}
	}
	if faults == 0 {
		r.pass("Neighbouring rooms agree about every wall.")
		return
	}
	text := "Room " + r.place(has) + " has a wall to the " + sideNames[way] + ", but " + r.place(lacks) + " has none to the " + sideNames[way^2] + "."
	if faults > 1 {
		text += " Rooms disagree about " + words.Number(faults) + " walls in all."
	}
	r.fail(text+" A wall that either room has was kept.", has, lacks)
}

// stepsIn returns the moves of a line such as "SEEN", "path: D, R, R" or "down right", as sides.
func stepsIn(text []byte) (sides []byte) {
	if at := bytes.IndexAny(text[:min(len(text), 30)], ":="); at >= 0 {
		text = text[at+1:]
	}
	for _, names := range [...][4]string{sideNames, {"up", "right", "down", "left"}} {
		sides = sides[:0]
		rest := bytes.TrimLeft(text, stepSeparators)
		for len(rest) > 0 {
			side := slices.IndexFunc(names[:], func(name string) bool { return name[0] == rest[0]|0x20 })
			if side < 0 {
				break
			}
			length := len(names[side])
			if len(rest) < length || !bytes.EqualFold(rest[:length], []byte(names[side])) {
				length = 1
			}
			sides, rest = append(sides, byte(side)), bytes.TrimLeft(rest[length:], stepSeparators)
		}
		if len(rest) == 0 {
			return sides
		}
	}
	return nil
}

const stepSeparators = " \t,;->'\"[]()"

// placesIn returns the numbers of a line such as "path: (0, 1), (1, 1), (2, 1)".
func placesIn(text []byte) (values []int) {
	if at := bytes.IndexAny(text[:min(len(text), 30)], ":="); at >= 0 {
		text = text[at+1:]
	}
	for i, b := range text {
		switch {
		case !isDigit(b):
			if !among(b, stepSeparators) {
				return nil
			}
		case i > 0 && isDigit(text[i-1]):
			values[len(values)-1] = min(values[len(values)-1], 1e8)*10 + int(b-'0')
		default:
			values = append(values, int(b-'0'))
		}
	}
	if len(values) < 6 || len(values)%2 == 1 || bytes.Count(text, []byte("("))+bytes.Count(text, []byte("["))+bytes.Count(text, []byte(">"))+1 < len(values)/2 {
		return nil
	}
	return values
}

// takeSteps removes a route that is written out under the maze, to be checked later.
func (r *reader) takeSteps() {
	for i := len(r.lines) - 1; i >= max(2, len(r.lines)-4); i-- {
		l := r.lines[i]
		r.did(len(l.text))
		sides := stepsIn(l.text)
		labelled := slices.Contains([]string{"path", "route", "solution", "moves", "steps", "shortest"}, label(l.text))
		// A row of a maze may be all W, S and E too, but is then as long as the others.
		differsFromRows := len(l.text) != len(r.lines[i-1].text) || !bytes.ContainsAny(r.lines[i-1].text, "WwLlDdRrUuNn")
		hasDirections := len(sides) > 2 && bytes.ContainsAny(l.text, "ESDRUN") && !bytes.ContainsAny(l.text, ":=")
		hasDashedWall := len(bytes.Trim(l.text, "-> ")) != len(bytes.TrimSpace(l.text)) || bytes.Contains(l.text, []byte("--"))
		unlabelled := hasDirections && differsFromRows && !hasDashedWall
		listsMoves := labelled && len(sides) > 0 || unlabelled
		if listsMoves || placesIn(l.text) != nil {
			r.steps, r.lines = l, slices.Concat(r.lines[:i], r.lines[i+1:])
			return
		}
	}
}

// checkSteps follows a route that the file writes out, as far as its first fault.
func (r *reader) checkSteps() {
	if r.steps.text == nil {
		return
	}
	if values := placesIn(r.steps.text); values != nil {
		r.checkPlaces(values)
		return
	}
	sides := stepsIn(r.steps.text)
	if at := slices.IndexFunc(r.steps.text, func(b byte) bool { return !among(b, "NESW"+stepSeparators) }); sides == nil && at >= 0 {
		r.fail(fmt.Sprintf("The file's route, on line %d, has %s, which is not N, E, S or W.", r.steps.number, r.quote(r.steps.text[at])), maze.NoCell, maze.NoCell)
		return
	}
	r.follow(r.result.Maze.Start, sides)
}

// checkPlaces follows a list of cells, in whichever order of x and y goes further.
func (r *reader) checkPlaces(values []int) {
	size, m := r.result.Layout.Size, r.result.Maze
	var best []maze.Cell
	order := 0
	for swap := range 2 {
		var route []maze.Cell
		for i := 0; i < len(values); i += 2 {
			r.did(0)
			x, y := values[i+swap], values[i+1-swap]
			c := maze.Cell(y*size.W + x)
			if !isWithin(x, y, size.W, size.H) {
				break
			}
			follows := i == 0 && c == m.Start || i > 0 && isPassage(m, route[len(route)-1], c)
			if !follows {
				break
			}
			route = append(route, c)
		}
		if len(route) > len(best) {
			best, order = route, swap
		}
	}
	at := 2 * len(best)
	if at == len(values) {
		r.judgeRoute(best, "The file's route")
		return
	}
	written := fmt.Sprintf("(%d, %d)", values[at], values[at+1])
	r.result.Route = best
	if best == nil {
		r.fail("The file's route begins at "+written+", which is not the start.", m.Start, maze.NoCell)
		return
	}
	tip, next := best[len(best)-1], maze.NoCell
	x, y := values[at+order], values[at+1-order]
	if x < size.W && y < size.H {
		next = maze.Cell(y*size.W + x)
	}
	r.fail("Move "+words.Number(len(best))+" of the file's route goes to "+written+", but there is no passage to there from "+r.place(tip)+".", tip, next)
}

func isPassage(m *maze.Maze, a, b maze.Cell) bool {
	l := m.Graph.Between(a, b)
	return l != maze.NoLink && m.Open[l.Edge()]
}

// follow walks some moves from a cell.
func (r *reader) follow(from maze.Cell, sides []byte) {
	size, route := r.result.Layout.Size, []maze.Cell{from}
	grid := &rooms{w: size.W, h: size.H}
	for i, side := range sides {
		r.pace.At(i)
		c := route[i]
		next := grid.beyond(c, int(side))
		if next == maze.NoCell && i == len(sides)-1 && r.result.Maze.IsGoal(c) {
			break // out by the door
		}
		if next == maze.NoCell || !isPassage(r.result.Maze, c, next) {
			into := "into a wall"
			if next == maze.NoCell {
				into = "out of the maze"
			}
			r.result.Route = route
			r.fail("Move "+words.Number(i+1)+" of the file's route goes "+sideNames[side]+" from "+r.place(c)+", "+into+".", c, next)
			return
		}
		route = append(route, next)
	}
	r.judgeRoute(route, "The file's route")
}

// judgeRoute says whether a route along passages ends at a goal, and whether it is the shortest.
func (r *reader) judgeRoute(route []maze.Cell, subject string) {
	m, tip := r.result.Maze, route[len(route)-1]
	r.result.Route = route
	moves := words.Count(len(route)-1, "move", "moves")
	if !m.IsGoal(tip) {
		r.fail(subject+" stops at "+r.place(tip)+" after "+moves+", and that is not the goal.", tip, maze.NoCell)
	} else if shortest := len(m.Route(r.pace)) - 1; shortest < len(route)-1 {
		r.pass(subject + " reaches the goal in " + moves + ", but the shortest takes " + words.Number(shortest) + ".")
	} else {
		r.pass(subject + " reaches the goal in " + moves + ", and none is shorter.")
	}
}
