package dungeon

import (
	"strconv"
	"strings"

	"clew/maze"
)

// Report returns the game as the page's API gives it.
func (g *Game) Report() map[string]any {
	keys := []any{}
	for key := range g.keys {
		if g.Holds(key) {
			keys = append(keys, key)
		}
	}
	report := map[string]any{
		"cell": int(g.Cell()), "floor": g.Floor(), "facing": g.Facing.String(), "moves": g.Moves(), "won": g.Won(),
		"par": nil, "keys": keys, "gems": g.gemsFound, "minotaur": nil, "caught": g.Caught(),
	}
	if g.Shortest() >= 0 {
		report["par"] = g.Shortest()
	}
	if g.HasMinotaur() {
		report["minotaur"] = int(g.Minotaur())
	}
	return report
}

// SavedFields returns what Play adds to the JSON of a saved maze, each field after a comma.
func (g *Game) SavedFields() string {
	name := func(c maze.Cell) string { return strconv.Itoa(int(c)) }
	var doors, keys []string
	for i, l := range g.doors {
		a, b := g.Maze.Graph.From(l), g.Maze.Graph.To(l)
		doors = append(doors, "["+name(min(a, b))+","+name(max(a, b))+","+strconv.Itoa(i)+"]")
		keys = append(keys, name(g.keys[i]))
	}
	minotaur := "null"
	if g.HasMinotaur() {
		minotaur = name(g.lair)
	}
	return ",\n \"doors\": [" + strings.Join(doors, ",") + "],\n \"keys\": [" + strings.Join(keys, ",") + "],\n \"minotaur\": " + minotaur
}
