package minimap

import (
	"clew/maze"
	"clew/maze/draw"
	"clew/maze/shape"
	"clew/wasm/internal/feature/play/dungeon"
	"clew/wasm/internal/model/viewport"
)

// A Replay shows a walk over the whole maze. Its thread is never wound up, so that the line shows every move.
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
		if r.chase != nil {
			r.chase.Move(r.walk[r.shown])
		} else {
			state.Advance(r.walk[r.shown])
		}
		state.SetMark(r.cell(), maze.Visited)
	}
	r.picture.Focus = r.cell()
	if r.shown == len(r.walk) {
		r.picture.Focus = maze.NoCell
	}
	view := viewport.Viewport{Bounds: draw.Bounds(r.picture.Layout)}
	return r.painter.Paint(on.Screen, r.picture, palette, view.Camera(on.Width, on.Height, on.Ratio), r.shown != before, over, func(d *draw.Drawing, camera draw.Camera) {
		markLocks(d, camera, r.game.Layout, r.game, func(int) bool { return false })
		if r.chase != nil {
			markTurns(d, camera, lanes(r.game, r.walk)[:r.shown+1], palette.Accent)
			markMinotaur(d, camera, r.game, r.chase.Minotaur())
		}
	})
}

// cell returns where the walk has got to.
func (r *Replay) cell() maze.Cell {
	if r.chase != nil {
		return r.chase.Cell()
	}
	return r.picture.State.Tip()
}

// lanes returns the hero's place at the start and after each move. Outwitting the Minotaur is mostly
// going to and fro, so each visit to a cell has a place of its own, along the cell's diagonal.
func lanes(g *dungeon.Game, walk []maze.Link) (places []shape.Point) {
	const widestGap, span = 0.22, 0.6 // in cells
	cells := g.CellsAlong(walk)
	visits, made := map[maze.Cell]float64{}, map[maze.Cell]float64{}
	for _, c := range cells {
		visits[c]++
	}
	for _, c := range cells {
		aside := (made[c] - (visits[c]-1)/2) * min(widestGap, span/visits[c])
		made[c]++
		centre := g.Layout.Centre(c)
		places = append(places, shape.Point{X: centre.X + aside, Y: centre.Y + aside})
	}
	return places
}

// markTurns draws a line through some places, with a bead for each move or wait.
func markTurns(d *draw.Drawing, camera draw.Camera, places []shape.Point, colour draw.Colour) {
	width := max(camera.Ratio, 0.04*camera.Scale)
	d.Move(camera.ToScreen(places[0]))
	for _, place := range places[1:] {
		d.Line(camera.ToScreen(place))
	}
	d.Stroke(colour, width)
	for _, place := range places[1:] {
		d.Circle(camera.ToScreen(place), 1.5*width)
	}
	d.Fill(colour)
}
