//go:build js && wasm

package h

import (
	"fmt"
	"strconv"
	"strings"
	"syscall/js"

	"clew/maze/markup"
)

// Button returns a button with a label. More parts may add a class, such as Primary.
func Button(label string, click func(), parts ...any) Node {
	return El("button", A("type", "button"), OnClick(click), parts, label)
}

// Primary marks the button that most people want next.
var Primary = Class("primary", true)

// Disabled greys a control out.
func Disabled(disabled bool) Attr { return Flag("disabled", disabled) }

// Icon returns a line drawing from SVG path data on a 24×24 grid.
func Icon(path string) Node {
	return El("svg:svg.icon", A("viewBox", "0 0 24 24"), A("aria-hidden", "true"), El("svg:path", A("d", path)))
}

// IconButton returns a button that shows an icon, and its label as a tooltip.
func IconButton(label, path string, click func(), parts ...any) Node {
	return El("button.icon-button", A("type", "button"), A("aria-label", label), A("title", label), OnClick(click), parts, Icon(path))
}

// An Option is one choice of a Select.
type Option struct {
	Value, Text string
	// Group, if not empty, heads the options that share it.
	Group string
	// Unfit, if not empty, disables the option and says why.
	Unfit string
}

// Options returns options from values and texts in turn.
func Options(valuesAndTexts ...string) (options []Option) {
	for i := 0; i < len(valuesAndTexts); i += 2 {
		options = append(options, Option{Value: valuesAndTexts[i], Text: valuesAndTexts[i+1]})
	}
	return options
}

// NumberOptions returns the whole numbers from 1 as options.
func NumberOptions(most int) (options []Option) {
	for n := 1; n <= most; n++ {
		options = append(options, Option{Value: strconv.Itoa(n), Text: strconv.Itoa(n)})
	}
	return options
}

// Select returns a drop-down list. Put it in a Field, or give it a Label.
func Select(value string, options []Option, change func(value string), parts ...any) Node {
	list := El("select", Value(value), OnChange(change), parts)
	list.markup = optionsMarkup(options)
	return list
}

// optionsMarkup writes options as HTML, because Vecty would take a quarter of the first render to make them one by one.
func optionsMarkup(options []Option) string {
	var out strings.Builder
	group := ""
	for _, option := range options {
		if option.Group != group && group != "" {
			out.WriteString("</optgroup>")
		}
		if option.Group != group && option.Group != "" {
			fmt.Fprintf(&out, `<optgroup label="%s">`, markup.Escape(option.Group))
		}
		group = option.Group
		text, disabled := option.Text, ""
		if option.Unfit != "" {
			text, disabled = text+" ("+option.Unfit+")", " disabled"
		}
		fmt.Fprintf(&out, `<option value="%s"%s>%s</option>`, markup.Escape(option.Value), disabled, markup.Escape(text))
	}
	return out.String()
}

// Numeric asks a phone for its number pad.
var Numeric = A("inputmode", "numeric")

// Label names a control that has no visible label.
func Label(text string) Attr { return A("aria-label", text) }

// Switch returns a labelled checkbox.
func Switch(label string, on bool, change func(on bool), parts ...any) Node {
	return El("label.switch", El("input", A("type", "checkbox"), Bool("data-checked", on), parts,
		On("change", func(event js.Value) {
			change(event.Get("target").Get("checked").Bool())
		})), label)
}

// Card returns a titled panel.
func Card(title string, parts ...any) Node { return El("section.card", El("h2", title), parts) }

// Fold returns a part of the page that starts folded away.
func Fold(summary string, parts ...any) Node {
	return El("details.fold", El("summary", summary), parts)
}

// Progress returns a bar for a share from 0 to 1, or a restless one if share is negative.
func Progress(label string, share float64) Node {
	value := Attr{}
	if share >= 0 {
		value = A("value", strconv.Itoa(int(share*100)))
	}
	return El("progress", Label(label), A("max", "100"), value)
}

// SVGText returns SVG's text element, in which the element that [El] puts round text would not show.
func SVGText(text string) Node { return &node{tag: "svg:text", text: text} }
