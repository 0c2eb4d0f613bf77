//go:build js && wasm

// Package widget holds the Vecty components that views share. They know nothing of the shell.
package widget

import (
	"syscall/js"

	"github.com/hexops/vecty"

	"clew/wasm/internal/widget/h"
)

// A Dialog is a modal window. It is closed while it has no body.
type Dialog struct {
	h.Core
	Title string `vecty:"prop"`
	// Class is added to the dialog element, for its styles.
	Class string `vecty:"prop"`
	// Notices go above the body, since a modal dialog covers the page.
	Notices h.Node `vecty:"prop"`
	Body    h.Node `vecty:"prop"`
	OnClose func() `vecty:"prop"`
}

// Render is part of vecty.Component.
func (d *Dialog) Render() vecty.ComponentOrHTML {
	if d.Body == nil {
		return d.Show(h.El("dialog", h.Bool("data-open", false)))
	}
	return d.Show(h.El("dialog", h.Bool("data-open", true), h.Class(d.Class, true), h.A("aria-labelledby", "dialog-title"),
		h.On("close", func(event js.Value) {
			if !event.Get("target").Get("open").Truthy() {
				d.OnClose()
			}
		}),
		h.El(".dialog-head", h.El("h2", h.A("id", "dialog-title"), d.Title), h.IconButton("Close", CloseIcon, d.OnClose)),
		d.Notices, h.El(".dialog-body", d.Body)))
}
