package dungeon

import (
	"iter"
	"slices"

	"clew/maze"
)

// hintLength is how many cells a hint shows. With a Minotaur it shows one move.
const hintLength = 5

// A position is all that decides how a game can be won.
type position struct {
	hero, minotaur maze.Cell
	held           keySet
}

func (g *Game) position() position { return position{g.Cell(), g.Minotaur(), g.held} }

func (g *Game) opening() position { return position{hero: g.Maze.Start, minotaur: g.MinotaurAfter(0)} }

// allows reports whether a move can be made from a position.
func (g *Game) allows(p position, l maze.Link) bool {
	if l == Wait {
		return g.HasMinotaur()
	}
	return l != maze.NoLink && g.Maze.Graph.From(l) == p.hero && g.Maze.Open[l.Edge()] && p.held.hasAll(g.keyFor(l.Edge()))
}

// after returns the position that a move leads to, once any Minotaur has had his turn.
func (g *Game) after(p position, l maze.Link) position {
	if l != Wait {
		p.hero = g.Maze.Graph.To(l)
		p.held |= g.keyOn(p.hero)
	}
	if g.HasMinotaur() {
		for _, step := range g.minotaurSteps(p.minotaur, p.hero) {
			p.minotaur = step
		}
	}
	return p
}

// movesToWin returns the fewest moves that win from a position, or -1.
func (g *Game) movesToWin(p position) int {
	if g.HasMinotaur() {
		return g.board.MovesToWin(p.hero, p.minotaur)
	}
	return int(g.toChest[int(p.held)*g.Maze.Graph.Cells()+int(p.hero)])
}

// bestMoves yields the moves of a quickest win from a position.
func (g *Game) bestMoves(p position) iter.Seq[maze.Link] {
	return func(yield func(maze.Link) bool) {
		for left := g.movesToWin(p); left > 0; left-- {
			best := Wait
			for _, l := range g.Maze.Graph.Links(p.hero) {
				if g.allows(p, l) && g.movesToWin(g.after(p, l)) == left-1 {
					best = l
					break
				}
			}
			p = g.after(p, best)
			if !yield(best) {
				return
			}
		}
	}
}

// Shortest returns the fewest moves that win, with keys fetched and waits counted, or -1 if none do.
func (g *Game) Shortest() int { return g.movesToWin(g.opening()) }

// BestWalk returns a walk that wins in the fewest moves. With a Minotaur, some may be Wait.
func (g *Game) BestWalk() []maze.Link { return slices.Collect(g.bestMoves(g.opening())) }

// AskHint shows the next few moves towards the chest. Asking to see the same again is not counted.
func (g *Game) AskHint() {
	hint := g.nextMoves(hintLength)
	// It stops at a portal, whose far end stays a secret, and at a key, where the way turns back on itself.
	if stop := slices.IndexFunc(hint, func(l maze.Link) bool {
		return g.HasMinotaur() || g.IsPortal(l) || g.ThingOn(g.Maze.Graph.To(l)).Kind == Key
	}); stop >= 0 {
		hint = hint[:stop+1]
	}
	if len(hint) > len(g.hint) {
		g.hint = hint
		g.hints++
	} else if g.UndosNeeded() > 0 && !g.toldLost {
		g.toldLost = true
		g.hints++
	}
}

// nextMoves returns the first of the best moves.
func (g *Game) nextMoves(most int) (moves []maze.Link) {
	for l := range g.bestMoves(g.position()) {
		if len(moves) == most {
			break
		}
		moves = append(moves, l)
	}
	return moves
}

// Hint returns what is left of the last hint. Leaving its trail ends it.
func (g *Game) Hint() []maze.Link { return g.hint }
