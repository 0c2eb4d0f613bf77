//go:build js && wasm

package playview

import (
	"strconv"

	"github.com/hexops/vecty"

	"clew/maze/generate"
	"clew/maze/settings"
	"clew/maze/shape"
	"clew/wasm/internal/browser"
	"clew/wasm/internal/feature/play/dungeon"
	"clew/wasm/internal/player"
	"clew/wasm/internal/shell"
	"clew/wasm/internal/widget"
	"clew/wasm/internal/widget/h"
)

// A customDungeon holds the settings of a dungeon until it is played.
type customDungeon struct {
	view  *View
	draft settings.Settings
	form  widget.Form
}

// A CustomForm is the fields of a custom dungeon.
type CustomForm struct {
	h.Core
	Dungeon *customDungeon `vecty:"prop"`
}

// Render is part of vecty.Component.
func (f *CustomForm) Render() vecty.ComponentOrHTML {
	d := f.Dungeon
	d.draft = dungeon.ByNewestRules(d.draft)
	choose := func(label string, k settings.Key, options []h.Option) h.Node {
		return widget.Select(label, d.draft.Get(k), options, func(value string) {
			if k == settings.Shape {
				d.draft = d.draft.Without(settings.Size, settings.Floors, settings.Regions)
			}
			if k == settings.Minotaur { // little that suits one kind of game suits the other
				d.draft = dungeon.AtLevel(d.draft.Without(settings.Shape), namedLevel(d.draft))
				d.form.Clear()
			}
			d.draft = d.draft.With(k, value)
		})
	}
	field := func(label string, k settings.Key, parts ...any) *widget.TextField {
		return &widget.TextField{Form: &d.form, Label: label, Value: d.draft.Get(k), Parts: parts, Commit: func(text string, refuse func(error)) {
			refuse(d.set(k, text))
		}}
	}
	upTo := func(most int) (options []h.Option) {
		for n := 1; n <= most; n++ {
			options = append(options, h.Option{Value: strconv.Itoa(n), Text: strconv.Itoa(n)})
		}
		return options
	}
	var shapes, generators []h.Option
	for _, s := range shape.All() {
		shapes = append(shapes, h.Option{Value: s.Name, Text: s.Title})
	}
	for _, generator := range generate.All() {
		generators = append(generators, h.Option{Value: generator.Name, Text: generator.Title})
	}
	game := choose("Game", settings.Minotaur, h.Options("off", "Find the chest", "on", "The Minotaur"))
	generator, loops := choose("Generator", settings.Gen, generators), field("Loops %", settings.Loops, h.Numeric)
	play := h.Button("Play this dungeon", d.play, h.Primary)
	if d.draft.HasMinotaur() {
		return f.Show(h.El(".play-custom", game, field("Size", settings.Size), generator, loops, play))
	}
	return f.Show(h.El(".play-custom",
		game, field("Size", settings.Size), generator, loops,
		choose("Shape", settings.Shape, shapes), choose("Keys and doors", settings.Keys, append(h.Options("0", "None"), upTo(len(dungeon.KeyNames))...)),
		choose("Floors", settings.Floors, player.FloorOptions(d.draft.Shape())), choose("Regions on a floor", settings.Regions, upTo(6)),
		choose("Light, in cells", settings.Light, upTo(5)),
		choose("Map", settings.Map, h.Options("marked", "Marks openings", "plain", "Plain", "folded", "Folded away")),
		play))
}

func (d *customDungeon) set(k settings.Key, text string) error {
	s, err := d.draft.Set(k, text)
	if err != nil {
		return err
	}
	if _, err := s.Shape().Tile(s.Size()); err != nil && k == settings.Size {
		return k.Refuse(text, err.Error())
	}
	d.draft = s
	return nil
}

// play keeps the dialog open if the dungeon cannot be made, so that nothing typed is lost.
func (d *customDungeon) play() {
	app := d.view.app
	if d.form.Blocks() {
		return
	}
	browser.Go(func(job *browser.Job) {
		if !app.Complain(app.Apply(job, shell.Request{Settings: d.draft, Restart: true, NewEntry: true})) {
			app.Dismiss("error")
			app.CloseDialog()
			d.view.focus()
		}
	})
}
