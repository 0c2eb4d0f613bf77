//go:build js && wasm

package printview

import (
	"clew/maze/settings"
	"clew/wasm/internal/controller"
	"clew/wasm/internal/feature/print/wording"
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
	wanted, err := wording.For(v.Controller.Pending())
	if err != nil {
		wanted = v.sheet.Words
	}
	var fields []h.Node
	for _, name := range v.sheet.Words.Used() {
		if name == "title" || name == "titles" {
			continue // it has a field of its own
		}
		fields = append(fields, h.Of(&widget.TextField{
			Form: &v.Controls.Form, Label: "“" + english.Ready(name) + "”", Value: wanted.Own(name),
			Parts: []any{h.A("placeholder", wanted.Ready(name)), h.A("dir", "auto"), h.A("name", name)},
			Commit: func(text string, refuse func(error)) {
				v.Controls.Type(refuse, func(s settings.Settings) (controller.Request, error) {
					s, err := wording.With(s, name, text)
					return controller.AsIs(s), err
				})
			},
		}))
	}
	hint := "You can change any phrase. Clew puts a number, a word or an address in place of each #."
	if wanted.Language != "en" {
		hint = "This translation was made by a language model, so check it before you print. " + hint
	}
	s := v.Controller.Pending()
	return h.Fold("Language and words", h.El(".stack.phrases", v.Controls.Select("Language", settings.Wording, controller.AsIs, languages), h.El("p.print-hint", hint), fields,
		h.If(s.Has(settings.Phrases), h.Button("Go back to the standard words", func() { v.Controller.Ask(controller.Set(settings.Phrases, "")) }))))
}
