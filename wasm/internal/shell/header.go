//go:build js && wasm

package shell

import (
	"syscall/js"

	"clew/maze/settings"
	"clew/wasm/internal/controller"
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

func (p *Page) render() h.Node {
	var header, view h.Node
	if p.Screen.view != nil {
		view = p.Screen.view.Render()
		if p.Controller.Shown().ShowsEverything() {
			header = p.renderHeader()
		}
	}
	// Each view has its own place, so that Vecty never turns one view's elements into another's.
	var views []h.Node
	for _, tab := range p.Screen.tabs {
		views = append(views, h.If(tab.View == p.Screen.view, view))
	}
	var notices h.Node
	if p.Dialogs.open == nil {
		notices = p.Notices.render()
	}
	return h.El(".app", h.A("id", "app"), header,
		h.El("main", p.atNight(), h.If(header == nil, h.El("h1.visually-hidden", "Clew")), notices, views,
			h.El("p.visually-hidden", h.A("id", "announcer"), h.A("role", "status"))),
		h.Live(p.Dialogs.render))
}

func (p *Page) renderHeader() h.Node {
	var tabs, actions []h.Node
	for _, t := range p.Screen.tabs {
		if t.Title != "" {
			tabs = append(tabs, p.renderTab(t))
		}
	}
	middle, offered := h.El("nav", h.Label("Views"), tabs), p.features.Actions
	if own := p.Screen.currentTab().Actions; own != nil {
		offered = own
	}
	if view, isImmersive := p.Screen.view.(Immersive); isImmersive && view.Heading() != nil {
		middle, offered = view.Heading(), p.features.ImmersedActions
	}
	for _, action := range offered {
		actions = append(actions, action())
	}
	theme, icon := "dark", moonIcon
	if p.Screen.Palette().IsDark() {
		theme, icon = "light", sunIcon
	}
	return h.El("header.top", p.atNight(),
		h.El("h1.brand", h.Icon(logoIcon), h.El("span", "Clew")),
		middle,
		h.IconButton("Menu", menuIcon, func() { p.menuOpen = !p.menuOpen }, h.Class("menu-button", true), h.Bool("aria-expanded", p.menuOpen)),
		h.El(".actions", h.Class("open", p.menuOpen), h.El(".view-actions", p.Screen.view.Actions()), actions, h.Live(p.Links.OpenInClew),
			h.El(".quiet-actions",
				h.IconButton("Use the "+theme+" theme", icon, func() { p.Controller.Ask(controller.Set(settings.Theme, theme)) }),
				h.IconButton("Keys", keysIcon, p.showShortcuts))))
}

// atNight makes a part of the page match a view that is dark in either theme.
func (p *Page) atNight() h.Attr { return h.Class("night", p.Screen.currentTab().Dark) }

func (p *Page) renderTab(t Tab) h.Node {
	current := h.Attr{}
	if t.View == p.Screen.currentTab().View {
		current = h.A("aria-current", "page")
	}
	return h.El("a", h.A("href", "#view="+t.Name), current, t.Title, h.On("click", func(event js.Value) {
		if !event.Get("ctrlKey").Truthy() && !event.Get("metaKey").Truthy() {
			event.Call("preventDefault")
			p.Screen.GoTo(t.Name)
		}
	}))
}
