//go:build js && wasm

package shell

import (
	"clew/wasm/internal/widget"
	"clew/wasm/internal/widget/h"
)

// A Dialog says what to show in the one modal window.
type Dialog struct {
	Title string
	// Class is added to the dialog element, for its styles.
	Class  string
	Render func() h.Node
	// OnClose, if not nil, is called however the dialog closes.
	OnClose func()
}

// Dialogs is the page's one modal window.
type Dialogs struct {
	open    *Dialog
	notices *Notices
}

// Open opens a dialog in place of any other.
func (d *Dialogs) Open(dialog *Dialog) {
	if d.open != nil {
		h.Focus(".dialog-head button") // the control that had the focus is about to go
	}
	d.Close()
	d.open = dialog
}

// IsOpen reports whether a dialog covers the page.
func (d *Dialogs) IsOpen() bool { return d.open != nil }

// Close closes the open dialog, if any.
func (d *Dialogs) Close() {
	closing := d.open
	d.open = nil
	if closing != nil && closing.OnClose != nil {
		closing.OnClose()
	}
	h.Refresh()
}

func (d *Dialogs) render() h.Node {
	if d.open == nil {
		return h.Of(&widget.Dialog{})
	}
	return h.Of(&widget.Dialog{Title: d.open.Title, Class: d.open.Class, Notices: d.notices.render(), Body: d.open.Render(), OnClose: d.Close})
}
