package worksheet

import (
	"slices"

	"clew/maze"
	"clew/maze/solve"
)

// wrongTurnMoves is what a wrong turn adds to a score: about the moves of a short look down it and back.
// Links depend on it.
const wrongTurnMoves = 4

// thirds are the challenges that pick from the easiest, middle and hardest third of the mazes made.
var thirds = [...]string{"easy", "medium", "hard"}

// answer returns the shortest route, or the cheapest where there is mud, or nil.
func answer(m *maze.Maze, pace maze.Pace) (route []maze.Cell) {
	if m.Mud == nil {
		return m.Route(pace)
	}
	state, turn := m.State(), 0
	solve.Named("dijkstra").Solve(m, state, maze.NewRandom("", ""), pace)(func(maze.Step, bool) bool {
		turn++
		pace.At(turn)
		return true
	})
	for i := 0; i < state.ThreadLen() && m.SolvedBy(state); i++ {
		route = append(route, state.ThreadCell(i))
	}
	return route
}

// rate scores a maze. The challenge "length" counts moves alone, which is what links with no challenge rely on.
func (p *Pick) rate(m *maze.Maze, route []maze.Cell, challenge string) {
	g := m.Graph
	onRoute := make([]bool, g.Cells())
	for _, c := range route {
		onRoute[c] = true
	}
	p.Moves = len(route) - 1
	for _, c := range route[:max(p.Moves, 0)] {
		for _, l := range g.Links(c) {
			if m.Open[l.Edge()] && !onRoute[g.To(l)] {
				p.WrongTurns++
			}
		}
	}
	p.score = p.Moves
	if challenge != "length" {
		p.score += wrongTurnMoves * p.WrongTurns
	}
}

// third returns the part of a pool that a challenge picks count mazes from.
func third(pool []Pick, challenge string, count int) []Pick {
	which := slices.Index(thirds[:], challenge)
	if which < 0 {
		return pool
	}
	length := min(max(len(pool)/3, count), len(pool))
	return pool[(len(pool)-length)*which/2:][:length]
}
