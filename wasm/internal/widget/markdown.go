//go:build js && wasm

package widget

import (
	"syscall/js"

	"clew/wasm/internal/browser"
	"clew/wasm/internal/widget/h"
)

// Markdown shows someone's text, with no raw HTML and no images. The zero value is ready.
type Markdown struct {
	element js.Value
	text    string
}

// Show returns the text, formatted. It is plain until the formatter has loaded.
func (m *Markdown) Show(text string) h.Node {
	switch glue := browser.Glue("markdown"); {
	case m.element.IsUndefined():
		m.element = glue.Call("elementOf", text)
	case text != m.text:
		glue.Call("fill", m.element, text)
	}
	m.text = text
	return h.Slot(m.element)
}
