//go:build js && wasm

package playview

import (
	"fmt"
	"math"
	"strconv"
	"syscall/js"

	"clew/maze/words"
	"clew/wasm/internal/browser"
	"clew/wasm/internal/feature/play/dungeon"
	"clew/wasm/internal/feature/play/journey"
	"clew/wasm/internal/feature/play/pixelart"
	"clew/wasm/internal/widget"
	"clew/wasm/internal/widget/h"
)

const (
	// The hero crosses the map at this many levels a second, or faster when far behind.
	mapPace = 3
	// waveInterval is the seconds between frames while only the sea moves.
	waveInterval = 1.0 / 8
	chosenStop   = ".journey-stop[aria-current=true]"
)

// A journeyMap is the map on which a level is chosen. It covers a paused game.
type journeyMap struct {
	view    *View
	canvas  *browser.Canvas
	islands *pixelart.Islands
	columns int
	// wanted is set when the map should open over the next game that is shown.
	wanted bool
	// over is the game that it is open over, if any.
	over   *session
	chosen int
	// heroAt is the hero's place along the journey, in levels. The others are in seconds.
	heroAt, clock, undrawn float64
}

func (m *journeyMap) isOpen() bool { return m.over != nil && m.over == m.view.session && m.over.paused }

func (m *journeyMap) open() {
	v := m.view
	if m.canvas == nil {
		m.canvas = browser.NewPassiveCanvas("Six islands, joined by a red thread")
		m.canvas.OnResize = func() {
			m.draw()
			h.Refresh()
		}
	}
	v.Dialogs.Close()
	v.readProgress()
	v.SetPaused(true)
	v.verdict.offered = v.game.Won() // or a celebration that was cut short would bring up its results later
	m.over, m.chosen = v.session, v.level
	if v.level < 0 {
		m.chosen = v.progress.Reached()
	}
	// After a win, the hero sets off for the next level.
	m.heroAt = float64(m.chosen)
	if v.level >= 0 && v.game.Won() {
		m.chosen = min(v.level+1, len(journey.Levels)-1)
	}
	m.choose(m.chosen)
}

func (m *journeyMap) close() {
	m.view.SetPaused(false)
	m.view.focus()
}

// hide is close for when Play itself goes.
func (m *journeyMap) hide() {
	if m.isOpen() {
		m.over.paused = false
	}
	m.over = nil
}

func (m *journeyMap) choose(level int) {
	m.chosen, m.undrawn = level, waveInterval
	h.Focus(chosenStop)
	m.view.Screen.Wake()
}

// steer chooses the nearest level that lies in a direction.
func (m *journeyMap) steer(d dungeon.Direction) {
	x, y := m.fit().Stop(m.chosen)
	dx, dy := d.Step()
	best, least := m.chosen, math.MaxInt
	for level := range journey.Levels {
		toX, toY := m.islands.Stop(level)
		ahead, aside := (toX-x)*dx+(toY-y)*dy, (toX-x)*dy-(toY-y)*dx
		aside = max(aside, -aside)
		if ahead > aside && ahead+2*aside < least {
			best, least = level, ahead+2*aside
		}
	}
	m.choose(best)
}

func (m *journeyMap) play() { m.view.playLevel(m.chosen) }

func (m *journeyMap) key(k browser.Key) (used bool) {
	if k.Released {
		return false
	}
	for d := dungeon.Up; d <= dungeon.Left; d += 2 {
		if codes := keyDirections[d]; k.Name == codes[0] || k.Code == codes[1] || k.Code == codes[2] {
			m.steer(d)
			return true
		}
	}
	switch {
	case k.Repeat:
		return false
	case k.Name == "Enter" || k.Name == " ":
		m.play()
	case k.Name == "Escape" || k.Name == "j":
		m.close()
	default:
		return false
	}
	return true
}

// press answers the gamepad buttons that have just gone down.
func (m *journeyMap) press(buttons int) {
	for i, d := range [...]dungeon.Direction{dungeon.Up, dungeon.Down, dungeon.Left, dungeon.Right} {
		if buttons&(upButton<<i) != 0 {
			m.steer(d)
		}
	}
	switch {
	case buttons&portalButton != 0:
		m.play()
	case buttons&hintButton != 0:
		m.view.playFreely()
	case buttons&mapButton != 0:
		m.view.playToday()
	case buttons&(runButton|journeyButton|pauseButton) != 0:
		m.close()
	}
}

// fit returns the islands, as many abreast as suits the stage.
func (m *journeyMap) fit() *pixelart.Islands {
	stage, columns := m.view.world.canvas, 3
	if width := stage.Width / stage.Ratio; width < 560 {
		columns = 1
	} else if width < 1000 && stage.Width < 1.3*stage.Height {
		columns = 2
	}
	if columns != m.columns {
		m.islands, m.columns = pixelart.NewIslands(columns), columns
	}
	return m.islands
}

// frame draws if need be, and reports whether there is more to draw.
func (m *journeyMap) frame(seconds float64) (again bool) {
	calm, left := browser.ReducedMotion(), float64(m.chosen)-m.heroAt
	if step := seconds * mapPace * max(1, math.Abs(left)); calm || step >= math.Abs(left) {
		m.heroAt = float64(m.chosen)
	} else {
		m.heroAt += math.Copysign(step, left)
	}
	if !calm {
		m.clock += seconds
	}
	m.undrawn += seconds
	if left != 0 || m.undrawn >= waveInterval {
		m.draw()
	}
	return !calm
}

func (m *journeyMap) draw() {
	if m.isOpen() && m.canvas.Width > 0 {
		m.undrawn = 0
		m.fit().Draw(m.view.progress.Reached(), m.heroAt, m.clock)
		m.view.world.present(m.canvas, &m.islands.Canvas, m.canvas.Width/float64(m.islands.Width), true)
	}
}

func (m *journeyMap) render() h.Node {
	v, islands, chosen := m.view, m.fit(), &journey.Levels[m.chosen]
	at := func(x, y int) []any {
		percent := func(part, whole int) string { return fmt.Sprintf("%.3f%%", 100*float64(part)/float64(whole)) }
		return []any{h.Style{"left", percent(x, islands.Width)}, h.Style{"top", percent(y, islands.Height)}}
	}
	var marks []h.Node
	for n := range journey.Levels {
		if n%journey.LevelsPerIsland == 0 {
			marks = append(marks, h.El("p.journey-island", at(islands.Caption(n/journey.LevelsPerIsland)), journey.Islands[n/journey.LevelsPerIsland]))
		}
		stars, tabStop := v.progress.Stars(n), "-1"
		if n == m.chosen {
			tabStop = "0"
		}
		marks = append(marks, h.El("button.journey-stop", h.A("type", "button"), at(islands.Stop(n)), h.A("tabindex", tabStop),
			h.Class("won", stars != 0), h.Class("next", stars == 0 && n == v.progress.Reached()), h.Bool("aria-current", n == m.chosen),
			h.Label(journey.Name(n)+", "+words.Number(stars.Count())+" of 3 stars"), h.A("title", journey.Levels[n].Title),
			h.On("click", func(js.Value) { v.playLevel(n) }), words.Number(n+1), h.If(stars != 0, renderStars(stars))))
	}
	_, y := islands.Stop(m.chosen)
	scale := m.canvas.Width / max(m.canvas.Ratio, 0.1) / float64(islands.Width)
	return h.El("section.journey", layer, h.Label("The journey"),
		h.El(".journey-head", h.El("h2", "The journey"),
			h.El("p.journey-total", renderStar(true), words.Number(v.progress.Total())+" of "+words.Number(3*len(journey.Levels)), h.El("span.visually-hidden", " stars")),
			h.El(".journey-others", h.Button("Free play", v.playFreely), h.Button("Today's dungeon", v.playToday), v.renderStreak()),
			h.IconButton("Close the journey", widget.CloseIcon, m.close)),
		h.El(".journey-sea", h.Reveal(int(float64(y-52)*scale), int(float64(y+42)*scale)),
			h.El(".journey-board", h.Class("whole", m.columns == 3), h.Style{"--wide", strconv.Itoa(islands.Width)}, h.Style{"--tall", strconv.Itoa(islands.Height)},
				h.Slot(m.canvas.Element()), marks)),
		h.El(".card.journey-bar", h.El("div", h.A("role", "status"), h.El("h3", journey.Name(m.chosen)), h.El("p", chosen.Lesson)),
			renderGoals(chosen, v.progress.Stars(m.chosen)), h.Button("Play level "+words.Number(m.chosen+1), m.play, h.Primary)))
}
