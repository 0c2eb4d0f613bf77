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
	if m.element.IsUndefined() || text != m.text {
		m.element, m.text = browser.Glue("markdown").Call("elementOf", text), text
	}
	return h.Slot(m.element)
}
