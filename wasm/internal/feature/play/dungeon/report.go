package dungeon

import (
	"encoding/json"
	"fmt"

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
	doors, keys := [][3]int{}, []maze.Cell{}
	for i, l := range g.doors {
		a, b := int(g.Maze.Graph.From(l)), int(g.Maze.Graph.To(l))
		doors = append(doors, [3]int{min(a, b), max(a, b), i})
		keys = append(keys, g.keys[i])
	}
	var minotaur *maze.Cell
	if g.HasMinotaur() {
		minotaur = &g.lair
	}
	field := func(key string, value any) string {
		text, _ := json.Marshal(value) // numbers can always be written
		return fmt.Sprintf(",\n %q: %s", key, text)
	}
	return field("doors", doors) + field("keys", keys) + field("minotaur", minotaur)
}
