package dungeon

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
