//go:build js && wasm

package widget

import (
	"github.com/hexops/vecty"

	"clew/wasm/internal/widget/h"
)

// A Shortcut is a line of the list of keys.
type Shortcut struct{ Keys, Does string }

// A ShortcutList is the body of the Keys dialog.
type ShortcutList struct {
	h.Core
	Shortcuts []Shortcut `vecty:"prop"`
}

// Render is part of vecty.Component.
func (l *ShortcutList) Render() vecty.ComponentOrHTML {
	var rows []h.Node
	for _, s := range l.Shortcuts {
		rows = append(rows, h.El("dt", h.El("kbd", s.Keys)), h.El("dd", s.Does))
	}
	return l.Show(h.El("dl.shortcuts", rows))
}
