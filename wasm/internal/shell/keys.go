//go:build js && wasm

package shell

import (
	"clew/wasm/internal/browser"
	"clew/wasm/internal/widget"
	"clew/wasm/internal/widget/h"
)

func (p *Page) key(k browser.Key) (used bool) {
	isLetter := len(k.Name) == 1 && !k.Command
	switch {
	case p.Screen.view == nil:
		return false
	case isLetter && p.lettersNeedMaze && !k.OnCanvas:
		return false
	case k.Name == "?" && !k.Released:
		p.showShortcuts()
		return true
	case k.Name == "Escape" && p.menuOpen:
		p.menuOpen = false
		h.Focus(".menu-button")
		return true
	}
	return p.Screen.Guide.Key(k) || p.Screen.view.Key(k)
}

func (p *Page) showShortcuts() {
	p.Dialogs.Open(&Dialog{Title: "Keys", Render: func() h.Node {
		shortcuts := append(p.Screen.view.Shortcuts(), widget.Shortcut{Keys: "?", Does: "This list"})
		return h.El(".stack", &widget.ShortcutList{Shortcuts: shortcuts},
			h.Switch("Letter keys work only while the maze has the focus", p.lettersNeedMaze, func(on bool) { p.lettersNeedMaze = on }))
	}})
}
