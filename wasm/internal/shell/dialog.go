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

// OpenDialog opens d in place of any other.
func (a *App) OpenDialog(d *Dialog) {
	a.CloseDialog()
	a.dialog = d
}

// CloseDialog closes the open dialog, if any.
func (a *App) CloseDialog() {
	closing := a.dialog
	a.dialog = nil
	if closing != nil && closing.OnClose != nil {
		closing.OnClose()
	}
	h.Refresh()
}

func (a *App) renderDialog() h.Node {
	d := a.dialog
	if d == nil {
		return h.Of(&widget.Dialog{})
	}
	return h.Of(&widget.Dialog{Title: d.Title, Class: d.Class, Notices: a.renderNotices(), Body: d.Render(), OnClose: a.CloseDialog})
}

func (a *App) showShortcuts() {
	a.OpenDialog(&Dialog{Title: "Keys", Render: func() h.Node {
		return h.El(".stack", &widget.ShortcutList{Shortcuts: append(a.view.Shortcuts(), widget.Shortcut{Keys: "?", Does: "This list"})},
			h.Switch("Letter keys work only while the maze has the focus", a.lettersNeedMaze, func(on bool) { a.lettersNeedMaze = on }))
	}})
}
