//go:build js && wasm

package printview

import (
	"strings"

	"clew/maze/settings"
	"clew/maze/words"
	"clew/wasm/internal/controller"
	"clew/wasm/internal/feature/print/classlist"
	"clew/wasm/internal/feature/print/rules"
	"clew/wasm/internal/widget"
	"clew/wasm/internal/widget/h"
)

// A classList is kept only here, in memory: children's names go into no link, history or storage.
type classList struct {
	text string
	list classlist.List
	// overruled is set once the user has said how to read the lines.
	overruled bool
	names     []string
	// refusal is why text cannot be used. The names are then the last that could.
	refusal error
}

// blocks reports whether the list is refused, and if so takes the user to it.
func (c *classList) blocks() bool {
	if c.refusal != nil {
		h.Focus(".class-list")
	}
	return c.refusal != nil
}

func (v *view) readClass(text string) {
	c := &v.class
	list, err := classlist.Read(text)
	c.overruled = c.overruled && list.IsAmbiguous
	if c.overruled {
		list.PersonPerLine = c.list.PersonPerLine
	}
	c.text, c.list, c.refusal = text, list, err
	if err == nil {
		v.dealNames()
	}
}

func (v *view) readLinesAs(personPerLine bool) {
	v.class.list.PersonPerLine, v.class.overruled = personPerLine, true
	v.dealNames()
}

func (v *view) dealNames() {
	c := &v.class
	names, err := c.list.Names()
	c.refusal = err
	if err != nil {
		return
	}
	resized := len(names) != len(c.names)
	c.names = names
	v.Controller.Ask(func(s settings.Settings) controller.Request {
		if resized {
			s = rules.ForClass(s, len(c.names))
		}
		return v.asSet(s)
	})
}

func (v *view) classFold() h.Node {
	c, title := &v.class, "Class list"
	if c.names != nil {
		title += ": " + words.Count(len(c.names), "name", "names")
	}
	note := h.El("p.print-hint", h.A("id", "class-note"), "Everyone gets a sheet with their name on it. Names are not put in links or saved: they are deleted when you close or reload this page.")
	if c.refusal != nil {
		note = widget.Refusal(c.refusal, h.A("id", "class-note"))
	}
	return h.Fold(title, h.El(".stack",
		// Without autocomplete, the browser does not keep the text in its history either.
		h.El("textarea.class-list", h.Label("Names, one on each line"), h.A("placeholder", "Paste the names, one on each line"), h.A("rows", "5"), h.A("dir", "auto"),
			h.A("autocomplete", "off"), h.A("spellcheck", "false"), h.A("aria-describedby", "class-note"), h.Bool("aria-invalid", c.refusal != nil), h.Value(c.text), h.OnInput(v.readClass)),
		h.If(c.list.IsAmbiguous, h.Switch("Each line is one person", c.list.PersonPerLine, v.readLinesAs)),
		h.If(c.names != nil && c.refusal == nil, h.El("p.print-hint.class-read", h.A("dir", "auto"), c.firstNames())),
		note))
}

// firstNames shows how the list was read.
func (c *classList) firstNames() string {
	const most = 4
	text := "Sheets for " + strings.Join(c.names[:min(len(c.names), most)], " · ")
	if len(c.names) > most {
		text += " · and " + words.Number(len(c.names)-most) + " more"
	}
	return text
}
