package minimap

import (
	"clew/maze"
	"clew/maze/draw"
	"clew/wasm/internal/feature/play/dungeon"
	"clew/wasm/internal/model/viewport"
)

// A Replay shows a walk over the whole maze: its thread, and every cell it entered.
type Replay struct {
	game    *dungeon.Game
	walk    []maze.Link
	shown   int
	painter draw.Painter
	picture *draw.Picture
	// chase plays the walk again, where there is a Minotaur to follow it.
	chase *dungeon.Game
}

// NewReplay returns the replay of a walk from the start of a game's maze.
func NewReplay(g *dungeon.Game, walk []maze.Link) *Replay {
	r := &Replay{game: g, walk: walk, picture: draw.NewPicture(g.Layout, g.Maze.State())}
	r.picture.Maze = g.Maze
	r.picture.State.StartThread(g.Maze.Start)
	r.picture.State.SetMark(g.Maze.Start, maze.Visited)
	if g.HasMinotaur() {
		r.chase = g.Fresh()
	}
	return r
}

// Draw shows the walk up to some move, which must not be before the last one drawn.
// It works until over reports that time is up, and reports whether the picture is final.
func (r *Replay) Draw(on Target, palette *draw.Palette, moves int, over func() bool) (final bool) {
	state, before := r.picture.State, r.shown
	for ; r.shown < min(moves, len(r.walk)); r.shown++ {
		dungeon.Spool(state, r.walk[r.shown])
		state.SetMark(state.Tip(), maze.Visited)
		if r.chase != nil {
			r.chase.Move(r.walk[r.shown])
		}
	}
	r.picture.Focus = state.Tip()
	if r.shown == len(r.walk) {
		r.picture.Focus = maze.NoCell
	}
	view := viewport.Viewport{Bounds: draw.Bounds(r.picture.Layout)}
	return r.painter.Paint(on.Screen, r.picture, palette, view.Camera(on.Width, on.Height, on.Ratio), r.shown != before, over, r.annotate)
}

func (r *Replay) annotate(d *draw.Drawing, camera draw.Camera) {
	markLocks(d, camera, r.game.Layout, r.game, func(int) bool { return false })
	if r.chase != nil {
		markMinotaur(d, camera, r.game, r.chase.Minotaur())
	}
}
