package playback

import (
	"clew/maze"
	"clew/maze/draw"
	"clew/maze/scene"
	"clew/maze/settings"
)

// Scene returns the run at its present step.
func (t *Timeline) Scene() *scene.Scene {
	last, _ := t.Step()
	return &scene.Scene{Run: t.source, State: t.state, Steps: t.position, Last: last, Done: t.Done(), MidStep: t.midStep, SetColours: t.setColours}
}

// Moment returns the present step with its state. There is none at position 0, or if time ran out in the middle of the next step.
func (t *Timeline) Moment() (at maze.Moment, made bool) { return t.Scene().Moment() }

// Picture returns the picture of the run at its present step, as some settings show it.
func (t *Timeline) Picture(s settings.Settings) *draw.Picture {
	at := t.Scene()
	picture := at.Picture(s)
	t.setColours = at.SetColours
	return picture
}
