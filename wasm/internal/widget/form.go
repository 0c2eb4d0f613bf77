//go:build js && wasm

package widget

import (
	"slices"
	"strings"

	"clew/maze/settings"
	"clew/maze/words"
	"clew/wasm/internal/widget/h"
)

// A Form remembers which of its fields hold a refused value. The zero value has none.
type Form struct{ refusals []*refusal }

type refusal struct {
	field string
	typed []string
	cause error
	// retry commits what was typed once more.
	retry func()
	// value is the setting that it failed to replace. Once that changes, the refusal is moot.
	value string
	// rendered is when its field was last on the page, as h.Renders counts.
	rendered int
}

// A Commit takes what was typed. It calls refuse, at once or later, if that cannot be used.
type Commit func(text string, refuse func(error))

// Clear puts every field back to its setting.
func (f *Form) Clear() { f.refusals = nil }

// IsClear reports whether every field shows its setting.
func (f *Form) IsClear() bool { return !slices.ContainsFunc(f.refusals, (*refusal).isOnPage) }

// Blocks reports whether some field holds a refused value, and if so takes the user to it.
func (f *Form) Blocks() bool {
	if f.IsClear() {
		return false
	}
	h.Focus(`:is(dialog[open], main) [aria-invalid="true"]`)
	return true
}

// Retry commits each refused value again, since what ruled it out may have changed.
func (f *Form) Retry() {
	for _, r := range slices.Clone(f.refusals) {
		if r.isOnPage() {
			r.retry()
		}
	}
}

// submit forgets a field's refusal and calls commit, which may record another.
func (f *Form) submit(field, value string, typed []string, commit func(refuse func(error))) {
	f.forget(field)
	commit(func(err error) {
		if err == nil {
			return
		}
		f.forget(field)
		f.refusals = append(f.refusals, &refusal{
			field: field, typed: typed, value: value, rendered: h.Renders(),
			cause: settings.OnScreen(err),
			retry: func() { f.submit(field, value, typed, commit) },
		})
	})
}

func (f *Form) forget(field string) {
	f.refusals = slices.DeleteFunc(f.refusals, func(r *refusal) bool { return r.field == field })
}

// refusalOf is for a field that is being rendered. It returns nil if the field shows its setting.
func (f *Form) refusalOf(field, value string) *refusal {
	for _, r := range f.refusals {
		if r.field == field && r.value == value && r.rendered >= h.Renders()-1 {
			r.rendered = h.Renders()
			return r
		}
	}
	f.forget(field)
	return nil
}

func (r *refusal) isOnPage() bool { return r.rendered == h.Renders() }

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
	return Refusal(r.cause, h.A("id", messageID(name)))
}

// Refusal says why what the user gave cannot be used. It is nil if the cause is.
func Refusal(cause error, parts ...any) h.Node {
	if cause == nil {
		return nil
	}
	return h.El("p.refusal", parts, h.A("role", "alert"), h.Icon(WarningIcon), words.Sentence(cause.Error()))
}
