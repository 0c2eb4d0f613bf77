//go:build js && wasm

package widget

import (
	"errors"
	"strconv"
	"strings"
	"syscall/js"

	"github.com/hexops/vecty"

	"clew/maze/settings"
	"clew/maze/shape"
	"clew/maze/words"
	"clew/wasm/internal/widget/h"
)

// A TextField shows a setting, or else what was typed in its place and why that was refused.
type TextField struct {
	h.Core
	Form *Form `vecty:"prop"`
	// Fields with one label share their refusal.
	Label    string `vecty:"prop"`
	Value    string `vecty:"prop"`
	Commit   Commit `vecty:"prop"`
	Disabled bool   `vecty:"prop"`
	// Parts go on the input element.
	Parts []any `vecty:"prop"`
}

// Render is part of vecty.Component.
func (f *TextField) Render() vecty.ComponentOrHTML {
	var r *refusal
	if !f.Disabled {
		r = f.Form.refusalOf(f.Label, f.Value)
	}
	commit := h.OnCommit(func(typed []string) {
		take := f.Commit // by the time of a retry, Vecty may have given f to another field
		f.Form.submit(f.Label, f.Value, typed, func(refuse func(error)) { take(typed[0], refuse) })
	})
	return f.Show(h.El(".text-field", commit,
		Labelled(f.Label, r.input(f.Label, 0, f.Value, f.Parts, h.Disabled(f.Disabled))), r.render(f.Label)))
}

// A SelectField is a drop-down list with a visible label.
type SelectField struct {
	h.Core
	Label    string             `vecty:"prop"`
	Value    string             `vecty:"prop"`
	Options  []h.Option         `vecty:"prop"`
	OnChange func(value string) `vecty:"prop"`
	Disabled bool               `vecty:"prop"`
}

// Render is part of vecty.Component.
func (f *SelectField) Render() vecty.ComponentOrHTML {
	return f.Show(Labelled(f.Label, h.Select(f.Value, f.Options, f.OnChange, h.Disabled(f.Disabled))))
}

// Select returns a [SelectField] that is enabled.
func Select(label, value string, options []h.Option, change func(value string)) h.Node {
	return h.Of(&SelectField{Label: label, Value: value, Options: options, OnChange: change})
}

// A SizeField is a shape's one measure, or a width and a height that count as one value.
type SizeField struct {
	h.Core
	Form  *Form        `vecty:"prop"`
	Shape *shape.Shape `vecty:"prop"`
	Size  shape.Size   `vecty:"prop"`
	// Commit is given the size as its setting takes it.
	Commit Commit `vecty:"prop"`
}

// Render is part of vecty.Component.
func (f *SizeField) Render() vecty.ComponentOrHTML {
	const name = "size"
	value := f.Shape.Name + settings.SizeText(f.Shape, f.Size)
	r := f.Form.refusalOf(name, value)
	commit := h.OnCommit(func(typed []string) {
		// A box that is taken away while it has the focus commits, and what was typed there was for another shape.
		if (len(typed) == 1) == (f.Shape.Measure != "") {
			take := f.Commit
			f.Form.submit(name, value, typed, func(refuse func(error)) { commitSize(typed, take, refuse) })
		}
	})
	first := func(parts ...any) h.Node { return r.input(name, 0, strconv.Itoa(f.Size.W), h.Numeric, parts) }
	if f.Shape.Measure != "" {
		return f.Show(h.El(".text-field", commit, h.El("label.measure", strings.ToLower(f.Shape.Measure), first()), r.render(name)))
	}
	return f.Show(h.El(".text-field", commit, first(h.Label("Width"), h.Class("width", true)), h.El("span", h.A("aria-hidden", "true"), "×"),
		r.input(name, 1, strconv.Itoa(f.Size.H), h.Numeric, h.Label("Height"), h.Class("height", true)), r.render(name)))
}

func commitSize(typed []string, take Commit, refuse func(error)) {
	names := []string{"width", "height"}
	if len(typed) == 1 {
		names[0] = "size"
	}
	var sides []string
	for i, text := range typed {
		text = strings.TrimSpace(text)
		if strings.Trim(text, "0123456789") != "" || strings.Trim(text, "0") == "" {
			refuse(errors.New("the " + names[i] + " cannot be " + words.Quote(text) + ": it takes a whole number, from 1"))
			return
		}
		sides = append(sides, text)
	}
	take(strings.Join(sides, "x"), refuse)
}

// Labelled puts a visible label on a control.
func Labelled(label string, control h.Node) h.Node {
	return h.El("label.field", h.El("span", label), control)
}

// Tool is an item of a list: a control, and what it is for. It is nil if the control is.
func Tool(control h.Node, purpose string) h.Node {
	return h.If(control != nil, h.El("li", control, h.El("p", purpose)))
}

// FileButton returns a button that asks for a file of the types in accept.
func FileButton(label, accept string, chosen func(file js.Value), parts ...any) h.Node {
	return h.El("label.button.chooser", parts, label,
		h.El("input", h.A("type", "file"), h.A("accept", accept), h.On("change", func(event js.Value) {
			if file := event.Get("target").Get("files").Index(0); file.Truthy() {
				chosen(file)
			}
			event.Get("target").Set("value", "") // so that the same file can be chosen again
		})))
}
