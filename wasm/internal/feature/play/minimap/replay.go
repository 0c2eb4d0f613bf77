package minimap

import (
	"clew/maze"
	"clew/maze/draw"
	"clew/wasm/internal/feature/play/dungeon"
	"clew/wasm/internal/model/viewport"
)

// A Replay shows a walk over the whole maze: its thread, and every cell it entered.
type Replay struct {
	walk    []maze.Link
	shown   int
	painter draw.Painter
	picture *draw.Picture
}

// NewReplay returns the replay of a walk from the start of a game's maze.
func NewReplay(g *dungeon.Game, walk []maze.Link) *Replay {
	r := &Replay{walk: walk, picture: draw.NewPicture(g.Layout, g.Maze.State())}
	r.picture.Maze = g.Maze
	r.picture.State.StartThread(g.Maze.Start)
	r.picture.State.SetMark(g.Maze.Start, maze.Visited)
	return r
}

// Draw shows the walk up to some move, which must not be before the last one drawn.
// It works until over reports that time is up, and reports whether the picture is final.
func (r *Replay) Draw(on Target, palette *draw.Palette, moves int, over func() bool) (final bool) {
	state, before := r.picture.State, r.shown
	for ; r.shown < min(moves, len(r.walk)); r.shown++ {
		dungeon.Spool(state, r.walk[r.shown])
		state.SetMark(state.Tip(), maze.Visited)
	}
	if r.picture.Focus = state.Tip(); r.shown == len(r.walk) {
		r.picture.Focus = maze.NoCell
	}
	view := viewport.Viewport{Bounds: draw.Bounds(r.picture.Layout)}
	return r.painter.Paint(on.Screen, r.picture, palette, view.Camera(on.Width, on.Height, on.Ratio), r.shown != before, over, nil)
}
