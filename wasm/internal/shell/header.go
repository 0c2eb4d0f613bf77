//go:build js && wasm

package shell

import (
	"slices"
	"syscall/js"

	"clew/maze/settings"
	"clew/wasm/internal/widget/h"
)

const (
	// logoIcon is a ball of thread with a loose end.
	logoIcon = "M11 3a8 8 0 100 16 8 8 0 000-16zM4.2 7c4 0 9.5 3.5 11.5 10.4M3.1 11.5c3 .3 6.5 3 8 7.4M9 3.3c.3 2 .6 3.2 1 5.4M14 3.6c.5 2.5.2 5-.9 7.8M18.3 8c-.3 2.5-1.4 4.5-3.5 6.5M11 19c4 0 5 3 11 1.5"
	menuIcon = "M4 7h16M4 12h16M4 17h16"
	moonIcon = "M20 14.5A8 8 0 019.5 4 8 8 0 1020 14.5z"
	sunIcon  = "M12 8a4 4 0 100 8 4 4 0 000-8zM12 2v2M12 20v2M2 12h2M20 12h2M5 5l1.4 1.4M17.6 17.6L19 19M5 19l1.4-1.4M17.6 6.4L19 5"
	keysIcon = "M3 6h18v12H3zM7 10v.01M12 10v.01M17 10v.01M8 14h8"
)

func (a *App) render() h.Node {
	var header, view h.Node
	if a.view != nil {
		view = a.view.Render()
		if a.settings.Get(settings.UI) == "full" {
			header = a.renderHeader()
		}
	}
	// Each view has its own place, so that Vecty never turns one view's elements into another's.
	views := make([]h.Node, len(a.parts.Tabs))
	for i, t := range a.parts.Tabs {
		views[i] = h.If(t.View == a.view, view)
	}
	var notices h.Node
	if a.dialog == nil {
		notices = a.renderNotices()
	}
	return h.El(".app", h.A("id", "app"), header,
		h.El("main", a.atNight(), h.If(header == nil, h.El("h1.visually-hidden", "Clew")), notices, views,
			h.El("p.visually-hidden", h.A("id", "announcer"), h.A("role", "status"))),
		h.Live(a.renderDialog))
}

func (a *App) renderHeader() h.Node {
	var tabs, actions []h.Node
	for _, t := range a.parts.Tabs {
		if t.Title != "" {
			tabs = append(tabs, a.renderTab(t))
		}
	}
	for _, action := range a.parts.Actions {
		actions = append(actions, action())
	}
	theme, icon := "dark", moonIcon
	if a.Palette().IsDark() {
		theme, icon = "light", sunIcon
	}
	return h.El("header.top", a.atNight(),
		h.El("h1.brand", h.Icon(logoIcon), h.El("span", "Clew")),
		h.El("nav", h.Label("Views"), tabs),
		h.IconButton("Menu", menuIcon, func() { a.menuOpen = !a.menuOpen }, h.Class("menu-button", true), h.Bool("aria-expanded", a.menuOpen)),
		h.El(".actions", h.Class("open", a.menuOpen), h.El(".view-actions", a.view.Actions()), actions, h.Live(a.OpenLink),
			h.El(".quiet-actions",
				h.IconButton("Use the "+theme+" theme", icon, func() { a.Set(settings.Theme, theme) }),
				h.IconButton("Keys", keysIcon, a.showShortcuts))))
}

// atNight makes a part of the page match the dungeon, which is dark in either theme.
func (a *App) atNight() h.Attr { return h.Class("night", a.settings.Get(settings.View) == "play") }

// isUntabbed reports whether the view has no tab of its own, and so counts as part of the first.
func (a *App) isUntabbed() bool {
	return slices.ContainsFunc(a.parts.Tabs, func(t Tab) bool { return t.View == a.view && t.Title == "" })
}

func (a *App) renderTab(t Tab) h.Node {
	current := h.Attr{}
	if t.View == a.view || t == a.parts.Tabs[0] && a.isUntabbed() {
		current = h.A("aria-current", "page")
	}
	return h.El("a", h.A("href", "#view="+t.Name), current, t.Title, h.On("click", func(event js.Value) {
		if !event.Get("ctrlKey").Truthy() && !event.Get("metaKey").Truthy() {
			event.Call("preventDefault")
			a.GoTo(t.Name)
		}
	}))
}
