//go:build js && wasm

package widget

import (
	"strings"

	"clew/maze/words"
	"clew/wasm/internal/widget/h"
)

// A Form remembers which of its fields hold a refused value. The zero value has none.
type Form struct{ refusals map[string]*refusal }

type refusal struct {
	typed   []string
	message string
	// value is the setting that it failed to replace. Once that changes, the refusal is moot.
	value string
	// rendered is when its field was last on the page, as h.Renders counts.
	rendered int
}

// A Commit takes what was typed. It calls refuse, at once or later, if that cannot be used.
type Commit func(text string, refuse func(error))

// Clear puts every field back to its setting.
func (f *Form) Clear() { f.refusals = nil }

// Blocks reports whether some field holds a refused value, and if so takes the user to it.
func (f *Form) Blocks() bool {
	for _, r := range f.refusals {
		if r.rendered == h.Renders() {
			h.Focus(`:is(dialog[open], main) [aria-invalid="true"]`)
			return true
		}
	}
	return false
}

// refuser forgets a field's refusal, and returns the function that records another.
func (f *Form) refuser(name, value string, typed []string) func(error) {
	delete(f.refusals, name)
	return func(err error) {
		if err == nil {
			return
		}
		if f.refusals == nil {
			f.refusals = map[string]*refusal{}
		}
		f.refusals[name] = &refusal{typed, words.Sentence(err.Error()), value, h.Renders()}
	}
}

// refusalOf is for a field that is being rendered. It returns nil if the field shows its setting.
func (f *Form) refusalOf(name, value string) *refusal {
	r := f.refusals[name]
	if r == nil || r.value != value || r.rendered < h.Renders()-1 {
		delete(f.refusals, name)
		return nil
	}
	r.rendered = h.Renders()
	return r
}

func messageID(name string) string { return "refusal-" + strings.ReplaceAll(name, " ", "-") }

// input returns the i-th text box of a field, whose refusal r may be nil.
func (r *refusal) input(name string, i int, value string, parts ...any) h.Node {
	if r != nil {
		value, parts = r.typed[i], append(parts, h.Bool("aria-invalid", true), h.A("aria-describedby", messageID(name)))
	}
	return h.El("input", h.A("type", "text"), h.A("autocomplete", "off"), h.A("spellcheck", "false"), h.Value(value), parts)
}

func (r *refusal) render(name string) h.Node {
	if r == nil {
		return nil
	}
	return h.El("p.refusal", h.A("id", messageID(name)), h.A("role", "alert"), h.Icon(WarningIcon), r.message)
}

// WarningIcon is a triangle with an exclamation mark.
const WarningIcon = "M12 4L2.5 20h19zM12 10v4M12 17v.01"
