//go:build js && wasm

package playview

import (
	"clew/maze/generate"
	"clew/maze/settings"
	"clew/maze/shape"
	"clew/wasm/internal/controller"
	"clew/wasm/internal/feature/play/dungeon"
	"clew/wasm/internal/player"
	"clew/wasm/internal/widget"
	"clew/wasm/internal/widget/h"
)

// A customDungeon holds the settings of a dungeon until it is played.
type customDungeon struct {
	view  *View
	draft settings.Settings
	form  widget.Form
}

func (d *customDungeon) render() h.Node {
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
			d.form.Retry()
		})
	}
	field := func(label string, k settings.Key, parts ...any) *widget.TextField {
		return &widget.TextField{Form: &d.form, Label: label, Value: d.draft.Get(k), Parts: parts, Commit: func(text string, refuse func(error)) {
			refuse(d.set(k, text))
		}}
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
		return h.El(".play-custom", game, field("Size", settings.Size), generator, loops, play)
	}
	return h.El(".play-custom",
		game, field("Size", settings.Size), generator, loops,
		choose("Shape", settings.Shape, shapes), choose("Keys and doors", settings.Keys, append(h.Options("0", "None"), h.NumberOptions(len(dungeon.KeyNames))...)),
		choose("Floors", settings.Floors, player.FloorOptions(d.draft)), choose("Regions on a floor", settings.Regions, h.NumberOptions(6)),
		choose("Torch reach, in cells", settings.Light, h.NumberOptions(5)),
		choose("Map", settings.Map, h.Options("marked", "Marks ways not tried", "plain", "Plain", "folded", "Hidden until opened")),
		play)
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
	if d.form.Blocks() {
		return
	}
	v := d.view
	v.Controller.Ask(controller.Exactly(controller.Request{Settings: d.draft, Restart: true, Done: func(err error) {
		if err == nil {
			v.Dialogs.Close()
			v.focus()
		}
	}}))
}
