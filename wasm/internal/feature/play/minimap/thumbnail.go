package minimap

import (
	"clew/maze/draw"
	"clew/wasm/internal/feature/play/dungeon"
)

// DrawThumbnail shows a game in the list of earlier work: the player's map, or the whole walk if the maze is no secret.
func DrawThumbnail(on Target, g *dungeon.Game, palette *draw.Palette) {
	if !g.Won() && !g.HasMinotaur() {
		NewMap(g).Draw(on, g.Floor())
		return
	}
	replay := NewReplay(g, g.Walk())
	for !replay.Draw(on, palette, g.Moves(), never) {
	}
}
