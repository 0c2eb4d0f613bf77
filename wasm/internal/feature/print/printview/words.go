//go:build js && wasm

package printview

import (
	"clew/maze/settings"
	"clew/wasm/internal/feature/print/wording"
	"clew/wasm/internal/shell"
	"clew/wasm/internal/widget"
	"clew/wasm/internal/widget/h"
)

// wordsFold has a field for each phrase that is on the pages, labelled with its English.
func (v *view) wordsFold() h.Node {
	var languages []h.Option
	for _, language := range wording.Languages() {
		languages = append(languages, h.Option{Value: language.Code, Text: language.Title})
	}
	english, _ := wording.For(settings.Settings{})
	wanted, err := wording.For(v.app.Wanted())
	if err != nil {
		wanted = v.sheet.Words
	}
	var fields []h.Node
	for _, name := range v.sheet.Words.Used() {
		if name == "title" || name == "titles" {
			continue // it has a field of its own
		}
		fields = append(fields, h.Of(&widget.TextField{
			Form: &v.app.Form, Label: "“" + english.Ready(name) + "”", Value: wanted.Own(name),
			Parts: []any{h.A("placeholder", wanted.Ready(name)), h.A("dir", "auto"), h.A("name", name)},
			Commit: func(text string, refuse func(error)) {
				if s, err := wording.With(v.app.Wanted(), name, text); err != nil {
					refuse(err)
				} else {
					v.app.Submit(shell.Plainly(s), refuse)
				}
			},
		}))
	}
	hint := "Type over any phrase. A # stands for a number, a word or an address."
	if wanted.Language != "en" {
		hint = "This translation is by a language model, so read it before you print. " + hint
	}
	s := v.app.Wanted()
	return h.Fold("Language and words", h.El(".stack.phrases", v.app.Select("Language", settings.Wording, shell.Plainly, languages), h.El("p.print-hint", hint), fields,
		h.If(s.Has(settings.Phrases), h.Button("Use the ready-made words", func() { v.app.Set(settings.Phrases, "") }))))
}
