package daily

import (
	"strings"

	"clew/maze/words"
	"clew/wasm/internal/feature/play/dungeon"
)

// Legend explains the marks of a result.
const Legend = "Each mark is a tenth of your walk: ● mostly new places, ○ mostly places where you had been before, ◐ some of each."

// A Result is a won daily game, to tell others of.
type Result struct {
	Date, Level string
	Streak      int
	// Again is set if the player had won this dungeon before.
	Again bool
	Game  *dungeon.Game
}

// Text returns the result in a few lines, with no word of where anything is or which way to go.
func (r Result) Text() string {
	score, title := r.Game.Score(), "Clew "+r.Date+" · "+r.Level
	if r.Again {
		title += " · played again"
	}
	hints := "no hints"
	if score.Hints > 0 {
		hints = words.Count(score.Hints, "hint", "hints")
	}
	text := title + "\n" + marks(r.Game) + "\n" + words.Count(score.Moves, "move", "moves") + " · " + dungeon.Clock(score.Elapsed) + " · " + hints
	if r.Streak > 1 {
		text += "\n" + words.Number(r.Streak) + " days in a row"
	}
	return text
}

// marks says, for each tenth of a walk, how much of it was on cells not trodden before.
// They are not emoji, which some machines have no font for.
func marks(g *dungeon.Game) string {
	var text strings.Builder
	walk, trodden := g.Walk(), make([]bool, g.Maze.Graph.Cells())
	trodden[g.Maze.Start] = true
	for parts, part := min(10, len(walk)), 0; part < parts; part++ {
		moves, fresh := walk[part*len(walk)/parts:(part+1)*len(walk)/parts], 0
		for _, l := range moves {
			if l != dungeon.Wait && !trodden[g.Maze.Graph.To(l)] {
				trodden[g.Maze.Graph.To(l)] = true
				fresh++
			}
		}
		switch {
		case 4*fresh >= 3*len(moves):
			text.WriteString("●")
		case 4*fresh > len(moves):
			text.WriteString("◐")
		default:
			text.WriteString("○")
		}
	}
	return text.String()
}
