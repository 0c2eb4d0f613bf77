//go:build js && wasm

package player

import (
	"errors"
	"strings"

	"github.com/hexops/vecty"

	"clew/maze/settings"
	"clew/wasm/internal/controller"
	"clew/wasm/internal/model/places"
	"clew/wasm/internal/shell"
	"clew/wasm/internal/widget"
	"clew/wasm/internal/widget/h"
)

// Extras shows the settings that shape the maze but have no control in a view, each as a button that removes it.
type Extras struct {
	h.Core
	Controller *controller.Controller `vecty:"prop"`
	Keys       []settings.Key         `vecty:"prop"`
	Then       controller.Change      `vecty:"prop"`
}

// Render is part of vecty.Component.
func (e *Extras) Render() vecty.ComponentOrHTML {
	s := e.Controller.Pending()
	var buttons []h.Node
	for _, k := range e.Keys {
		applies := !s.Has(settings.Maze) || k == settings.Diagonal
		if applies && s.Get(k) != k.Default() {
			text := describe(k, s.Get(k))
			buttons = append(buttons, h.El("button", h.A("type", "button"), h.Label("Remove "+text), text, h.Icon(widget.CloseIcon),
				h.OnClick(func() { e.Controller.Ask(controller.SetThen(k, "", e.Then)) })))
		}
	}
	return e.Show(h.If(buttons != nil, h.El(".extras", h.A("role", "group"), h.Label("Other settings of this maze"), buttons)))
}

func describe(k settings.Key, value string) string {
	switch k {
	case settings.Diagonal:
		return "diagonal moves"
	case settings.Mask:
		return "outline"
	case settings.Loops, settings.Mud:
		return value + "% " + string(k)
	case settings.Start, settings.Goal:
		first, _, more := strings.Cut(places.ToField(value), ";")
		if more {
			first += " and others"
		}
		return string(k) + " at " + first
	}
	return value + " " + string(k)
}

// PlaceField returns the field of the start or the goal. value is as that setting takes it.
func PlaceField(controls *shell.Controls, label string, k settings.Key, value string, then controller.Change) *widget.TextField {
	hint := "cell id"
	if controls.Controller.Pending().Shape().Grid {
		hint = "x,y"
	}
	field := controls.Field(label, k, then, h.A("placeholder", hint))
	field.Value, field.Commit = places.ToField(value), func(text string, refuse func(error)) {
		setting, err := places.FromField(k, text)
		if err != nil {
			refuse(err)
			return
		}
		controls.Commit(k, then)(setting, func(err error) {
			if refusal, ok := errors.AsType[*settings.Error](err); ok && refusal.Key == k {
				refusal.Value = places.ToField(refusal.Value)
			}
			refuse(err)
		})
	}
	return field
}
