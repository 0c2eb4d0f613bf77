//go:build js && wasm

package player

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/hexops/vecty"

	"clew/maze/settings"
	"clew/maze/words"
	"clew/wasm/internal/browser"
	"clew/wasm/internal/controller"
	"clew/wasm/internal/model/playback"
	"clew/wasm/internal/shell"
	"clew/wasm/internal/widget/h"
)

func (t *Transport) isBusy() bool {
	return t.Clock.Seeking() && browser.Now() > t.seekBegan+shell.Patience
}

func (t *Transport) toggle() {
	if t.isMoving() || t.isBusy() {
		t.Pause()
	} else {
		t.Play()
	}
}

// A PlaybackBar is a transport's buttons, scrubber and speed.
type PlaybackBar struct {
	h.Core
	Transport *Transport `vecty:"prop"`
}

// Bar returns the playback bar or, where only the maze is wanted, the link to the whole app.
func (t *Transport) Bar() h.Node {
	if t.page.Controller.Shown().Get(settings.UI) == "none" {
		return h.Live(func() h.Node {
			if browser.ReducedMotion() { // nothing plays unless it is asked to
				return h.El(".maze-only-bar", t.renderToggle(), t.page.Links.OpenInClew())
			}
			return t.page.Links.OpenInClew()
		})
	}
	return h.Live(func() h.Node { return h.Of(&PlaybackBar{Transport: t}) })
}

// Render is part of vecty.Component.
func (b *PlaybackBar) Render() vecty.ComponentOrHTML {
	t := b.Transport
	var open h.Node
	if s := t.page.Controller.Shown(); !s.ShowsEverything() && !s.Presents() {
		open = t.page.Links.OpenInClew()
	}
	// The buttons stay enabled at the ends: disabling one would drop the keyboard's focus.
	return b.Show(h.El(".transport", h.A("role", "group"), h.Label("Playback"),
		h.El(".transport-buttons",
			h.IconButton("First step", "M6 6v12M18 6l-8 6 8 6z", func() { t.Seek(0) }, h.Class("far", true)),
			h.IconButton("Step back", "M16 6l-8 6 8 6z", func() { t.Skip(-1) }),
			t.renderToggle(),
			h.IconButton("Step forward", "M8 6l8 6-8 6z", func() { t.Skip(1) }),
			h.IconButton("Last step", "M18 6v12M6 6l8 6-8 6z", func() { t.Seek(playback.End) }, h.Class("far", true)),
			t.renderLandmarks()),
		t.renderScrubber(), t.renderSpeed(), open))
}

// renderLandmarks gives a lecturer's keys to a touch screen.
func (t *Transport) renderLandmarks() []h.Node {
	if !t.page.Controller.Shown().Presents() || len(t.Clock.Lanes) != 1 {
		return nil
	}
	return []h.Node{
		h.IconButton("Next step of this kind", "M3 7l7 5-7 5zM15 9.5h7M15 14.5h7", func() { t.goTo(playback.NextAlike) }),
		h.IconButton("Next step of another kind", "M3 7l7 5-7 5zM15 9.5h7M15 14.5h7M20.5 6l-4 12", func() { t.goTo(playback.NextUnlike) }),
	}
}

func (t *Transport) renderToggle() h.Node {
	label := "Go"
	switch {
	case t.isBusy():
		label = "Stop"
	case t.isMoving():
		label = "Pause"
	}
	return h.Button(label, t.toggle, h.Primary, h.Class("toggle", true))
}

func (t *Transport) renderScrubber() h.Node {
	total, known := t.Clock.Total()
	at := min(t.Clock.Target(), total)
	count := "step " + words.Number(t.Clock.Position())
	if known {
		count += " of " + words.Number(total)
	}
	var readout any = count
	if t.isBusy() {
		readout = h.Progress("Going to that step", t.Clock.Progress())
	}
	// Room for the longest count, so that the scrubber keeps its length as digits are added.
	room := fmt.Sprintf("%dch", 2*len(words.Number(total))+6)
	return h.El(".scrubber",
		h.El("input", h.A("type", "range"), h.Label("Step"), h.A("min", "0"), h.A("max", strconv.Itoa(total)),
			h.Value(strconv.Itoa(at)), h.Style{"--filled", strconv.Itoa(1000 * at / max(total, 1))},
			h.OnInput(func(value string) {
				step, _ := strconv.Atoi(value)
				if step >= total {
					step = playback.End
				}
				t.Seek(step)
			})),
		h.El("span.step-count", h.Style{"--room", room}, readout))
}

func (t *Transport) renderSpeed() h.Node {
	speed := t.page.Controller.Pending().Get(settings.Speed)
	options := h.Options("auto", "Auto speed")
	for _, rate := range playback.Rates {
		options = append(options, h.Option{Value: strconv.Itoa(rate), Text: words.Count(rate, "step/s", "steps/s")})
	}
	options = append(options, h.Option{Value: "max", Text: "Max speed"})
	if !slices.ContainsFunc(options, func(o h.Option) bool { return o.Value == speed }) {
		options = append(options, h.Option{Value: speed, Text: speed + " steps/s"})
	}
	return h.Select(speed, options, func(value string) { t.page.Controller.Ask(controller.Set(settings.Speed, value)) }, h.Label("Speed"), h.Class("speed", true))
}
