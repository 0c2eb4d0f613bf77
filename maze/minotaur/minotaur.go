// Package minotaur holds the rules of a chase, after Robert Abbott's puzzle Theseus
// and the Minotaur. The hero moves one cell or waits, and then the Minotaur takes
// two steps, each by [Board.Step]. To share his cell is to be caught. The hero wins
// on reaching a goal, before he moves.
package minotaur

import (
	"slices"

	"clew/maze"
)

// A Board is a maze in which every position of the chase has been solved.
type Board struct {
	maze  *maze.Maze
	width maze.Cell
	exits [][]maze.Cell // by cell
	rooms []room        // by cell
	// toWin is, by position, the fewest moves that win, or -1.
	toWin []int32
}

// A room is a cell as the Minotaur sees it.
type room struct {
	x, y                  maze.Cell
	left, right, up, down bool // whether that way is open
}

// NewBoard solves a maze, which must be one floor of squares. Time and memory grow
// with the square of its cells.
func NewBoard(m *maze.Maze, pace maze.Pace) *Board {
	g := m.Graph
	b := &Board{maze: m, width: maze.Cell(g.Columns()), exits: make([][]maze.Cell, g.Cells())}
	for c := range b.exits {
		for _, l := range g.Links(maze.Cell(c)) {
			if m.Open[l.Edge()] {
				b.exits[c] = append(b.exits[c], g.To(l))
			}
		}
		at := maze.Cell(c)
		open := func(to maze.Cell) bool { return slices.Contains(b.exits[c], to) }
		b.rooms = append(b.rooms, room{at % b.width, at / b.width, open(at - 1), open(at + 1), open(at - b.width), open(at + b.width)})
	}
	b.toWin = b.search(false, pace)
	return b
}

// Step returns where one step takes the Minotaur: sideways towards the hero if that
// is open, otherwise up or down towards the hero if that is open, otherwise nowhere.
func (b *Board) Step(minotaur, hero maze.Cell) maze.Cell {
	switch his, target := &b.rooms[minotaur], &b.rooms[hero]; {
	case his.left && target.x < his.x:
		return minotaur - 1
	case his.right && target.x > his.x:
		return minotaur + 1
	case his.up && target.y < his.y:
		return minotaur - b.width
	case his.down && target.y > his.y:
		return minotaur + b.width
	}
	return minotaur
}

// MovesToWin returns the fewest moves and waits that win when it is the hero's turn, or -1 if none do.
func (b *Board) MovesToWin(hero, minotaur maze.Cell) int {
	return int(b.toWin[b.position(hero, minotaur)])
}

func (b *Board) position(hero, minotaur maze.Cell) int { return int(hero)*len(b.exits) + int(minotaur) }

// search is a breadth-first search over both positions, backwards from the wins.
// With safeGoal, the hero wins even by entering a goal on which the Minotaur stands.
func (b *Board) search(safeGoal bool, pace maze.Pace) []int32 {
	cells := maze.Cell(len(b.exits))
	toWin := slices.Repeat([]int32{-1}, int(cells*cells))
	// The cells from which his turn leads to a position are a linked list: first, then each one's next.
	first, next := slices.Repeat([]maze.Cell{maze.NoCell}, len(toWin)), make([]maze.Cell, len(toWin))
	queue, step := make([]int, 0, len(toWin)), make([]maze.Cell, cells)
	for hero := range cells {
		won := b.maze.IsGoal(hero)
		for from := range cells {
			step[from] = b.Step(from, hero)
		}
		for from := range cells {
			pace.At(b.position(hero, from))
			to := from
			if !won {
				to = step[step[from]]
			}
			after := b.position(hero, to)
			first[after], next[b.position(hero, from)] = from, first[after]
			if won && (from != hero || safeGoal) {
				toWin[after], queue = 0, append(queue, after)
			}
		}
	}
	for i := 0; i < len(queue); i++ {
		pace.At(i)
		after := queue[i]
		hero := maze.Cell(after) / cells
		for minotaur := first[after]; minotaur != maze.NoCell; minotaur = next[b.position(hero, minotaur)] {
			reach := func(heroBefore maze.Cell) {
				if before := b.position(heroBefore, minotaur); heroBefore != minotaur && toWin[before] < 0 {
					toWin[before], queue = toWin[after]+1, append(queue, before)
				}
			}
			reach(hero) // by waiting
			for _, from := range b.exits[hero] {
				reach(from)
			}
		}
	}
	return toWin
}

// Hardest returns the opening position that takes most moves to win, among those that take
// more than toBeat and at least twice the plain route. If there is none, par is 0.
func (b *Board) Hardest(toBeat int, pace maze.Pace) (hero, minotaur maze.Cell, par int) {
	const shortestRoute = 3
	plain := b.maze.Graph.Distances(b.maze.Open, b.maze.Goals, pace)
	var ifSafe []int32
	for at, moves := range b.toWin {
		if int(moves) <= max(par, toBeat) {
			continue
		}
		h, m := maze.Cell(at/len(plain)), maze.Cell(at%len(plain))
		if plain[h] < shortestRoute || plain[m] == 0 || moves < 2*plain[h] {
			continue
		}
		if ifSafe == nil {
			ifSafe = b.search(true, pace)
		}
		// Players differ over a goal on which he stands, so no puzzle's par hangs on that.
		if moves == ifSafe[at] {
			hero, minotaur, par = h, m, int(moves)
		}
	}
	return hero, minotaur, par
}
