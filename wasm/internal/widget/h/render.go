//go:build js && wasm

package h

import (
	"strconv"
	"strings"
	"syscall/js"

	"github.com/hexops/vecty"

	"clew/wasm/internal/browser"
)

var dom = browser.Glue("dom")

// The page is the one component that is ever asked to render again. Given several,
// Vecty spreads them over frames when it is busy, and the panels would disagree.
type page struct {
	Core
	draw func() Node
	// stale is set when draw must be called again, and replaced if the handlers must not be.
	stale, replaced bool
	// handling holds the components that have handlers, by id.
	handling        map[string]*Core
	lastID, renders int
}

var (
	root     = &page{stale: true}
	listened = map[string]bool{}
)

// Render is part of vecty.Component.
func (p *page) Render() vecty.ComponentOrHTML {
	dom.Call("afterRender")
	if !p.stale {
		return p.Show(p.shown)
	}
	p.stale, p.replaced, p.handling = false, false, map[string]*Core{}
	p.renders++
	return p.Show(p.draw())
}

// Renders counts the times that the whole page has been rendered.
func Renders() int { return root.renders }

// Mount renders the page in place of the div with an id. draw must return a div.
func Mount(id string, draw func() Node) {
	root.draw = draw
	browser.Changed = Refresh
	if err := vecty.RenderInto("#"+id, root); err != nil {
		panic(err)
	}
}

// Refresh renders the whole page again on the next frame. That follows each event, command
// and job by itself, so this is for what changes during a job or a frame.
func Refresh() {
	root.stale = true
	RefreshLive()
}

// Replace is Refresh for when what is on the page has been put away. Until that
// frame its controls do nothing.
func Replace() {
	root.replaced = true
	Refresh()
}

// RefreshLive renders the Live parts again on the next frame.
func RefreshLive() {
	if root.shown != nil {
		vecty.Rerender(root)
	}
}

// On handles an event on an element or within it, then renders the page. The handler must not block.
func On(event string, handle func(event js.Value)) Attr {
	return listen(event, func(event js.Value) {
		handle(event)
		Refresh()
	})
}

// OnOften is [On] for an event that may come every frame. It renders only the Live parts.
func OnOften(event string, handle func(event js.Value)) Attr {
	return listen(event, func(event js.Value) {
		handle(event)
		RefreshLive()
	})
}

func listen(event string, handle func(event js.Value)) Attr {
	if !listened[event] {
		listened[event] = true
		dom.Call("listen", event, dispatch)
	}
	return Attr{name: "data-on-" + event, handle: handle}
}

var dispatch = browser.Callback(func(args []js.Value) {
	id, number, _ := strings.Cut(args[0].String(), ".")
	i, _ := strconv.Atoi(number)
	if c := root.handling[id]; c != nil && !root.replaced && i < len(c.handlers) {
		c.handlers[i](args[1])
	}
})

// OnClick handles a click.
func OnClick(handle func()) Attr { return On("click", func(js.Value) { handle() }) }

// OnChange handles a new value of an input or select.
func OnChange(handle func(value string)) Attr {
	return On("change", func(event js.Value) { handle(event.Get("target").Get("value").String()) })
}

// OnCommit handles what was typed in the text fields within an element: on Enter, on
// leaving them, or before a click elsewhere.
func OnCommit(handle func(texts []string)) Attr {
	return On("commit", func(event js.Value) { handle(browser.Strings(event.Get("detail"))) })
}

// OnEnter handles the Enter key in a text field, unless it ends the composing of a character.
func OnEnter(handle func()) Attr {
	return listen("keydown", func(event js.Value) {
		if event.Get("key").String() == "Enter" && !event.Get("isComposing").Truthy() {
			event.Call("preventDefault") // or it would press whatever gets the focus next
			handle()
			Refresh()
		}
	})
}

// OnInput handles each keystroke in an input, or each move of a slider.
func OnInput(handle func(value string)) Attr {
	return On("input", func(event js.Value) { handle(event.Get("target").Get("value").String()) })
}

// Focus moves the focus to the first match of a selector, once the page has been rendered again.
func Focus(selector string) {
	dom.Call("focusAfterRender", selector)
	Refresh()
}

// ValueOf returns what is in the first field that matches a selector.
func ValueOf(selector string) string { return dom.Call("fieldValue", selector).String() }
