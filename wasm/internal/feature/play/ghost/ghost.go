// Package ghost carries a won game in a link, for a friend to race. The ghost makes one
// move for each of the player's, and shows only where the player's own torch falls.
// Against the Minotaur its moves are the answer, so it hides until the puzzle is won.
package ghost

import (
	"strings"

	"clew/maze"
	"clew/maze/words"
	"clew/wasm/internal/feature/play/dungeon"
)

const (
	// version begins a ghost. The rest is the game as it is saved, with underscores for spaces.
	version = "1_"
	// mostMoves keeps a link short enough for mail and chat.
	mostMoves = 5000
)

// A Ghost is someone's winning walk through the dungeon of a game.
type Ghost struct {
	Score dungeon.Score
	walk  []maze.Link
	// cells are where it stands after each number of moves.
	cells []maze.Cell
}

// Pack returns a won game as the value of the ghost setting, or "" if it is too long.
func Pack(g *dungeon.Game) string {
	if g.Moves() > mostMoves {
		return ""
	}
	return version + strings.ReplaceAll(g.Record(), " ", "_")
}

// Unpack returns the ghost in a text, or nil unless it is whole and wins in g's dungeon.
func Unpack(text string, g *dungeon.Game, pace maze.Pace) *Ghost {
	const roomForTheRest = 100
	record, ok := strings.CutPrefix(text, version)
	if !ok || len(record) > mostMoves+roomForTheRest {
		return nil
	}
	won := g.Restored(strings.ReplaceAll(record, "_", " "), pace)
	if won == nil || !won.Won() {
		return nil
	}
	return &Ghost{Score: won.Score(), walk: won.Walk(), cells: g.CellsAlong(won.Walk())}
}

func (h *Ghost) cellAfter(moves int) maze.Cell { return h.cells[min(moves, len(h.walk))] }

// Pose returns the ghost at the moment of the hero's pose, and whether it can be seen.
// It is seen to move only between two lit cells.
func (h *Ghost) Pose(g *dungeon.Game, hero dungeon.Pose) (pose dungeon.Pose, visible bool) {
	done := g.Moves() - hero.Behind
	pose = dungeon.Pose{From: h.cellAfter(done), To: h.cellAfter(done), Link: maze.NoLink}
	if next := h.cellAfter(done + 1); hero.Behind > 0 && next != pose.From {
		switch l := h.walk[done]; {
		case g.Sight(pose.From) == dungeon.Lit && g.Sight(next) == dungeon.Lit && !g.Maze.Graph.IsPortal(l.Edge()):
			pose.To, pose.Link, pose.Along = next, l, hero.Along
		case hero.Along > 0.5:
			pose.From, pose.To = next, next
		}
	}
	return pose, g.Sight(pose.From) == dungeon.Lit && !isSecret(g)
}

func isSecret(g *dungeon.Game) bool { return g.HasMinotaur() && !g.Won() }

// Describe says what the player can tell of the ghost, for the status line.
func (h *Ghost) Describe(g *dungeon.Game) string {
	switch at := h.cellAfter(g.Moves()); {
	case isSecret(g):
		return ""
	case g.Won():
		return h.Outcome(g.Moves())
	case g.Moves() >= len(h.walk):
		return "The ghost has found the chest."
	case at == g.Cell():
		return "The ghost is with you."
	case g.Sight(at) != dungeon.Lit:
		return ""
	case g.Layout.Shape.Solid:
		return "The ghost is near."
	default:
		from, to := g.Layout.Centre(g.Cell()), g.Layout.Centre(at)
		return "You can see the ghost " + dungeon.Toward(to.X-from.X, to.Y-from.Y, 8).Place() + "."
	}
}

// Outcome says who won the race, if the player took some number of moves.
func (h *Ghost) Outcome(moves int) string {
	switch lead := len(h.walk) - moves; {
	case lead > 0:
		return "You beat the ghost by " + words.Count(lead, "move", "moves") + "."
	case lead < 0:
		return "The ghost won by " + words.Count(-lead, "move", "moves") + "."
	}
	return "You and the ghost took the same number of moves."
}
