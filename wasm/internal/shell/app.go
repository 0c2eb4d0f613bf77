//go:build js && wasm

// Package shell is the page around the views: the settings in force, the order of
// requests, the header, notices and dialogs, the address bar and the page's API.
// It knows no feature; main hands it their views and buttons.
package shell

import (
	"syscall/js"

	"clew/maze/draw"
	"clew/maze/settings"
	"clew/wasm/internal/browser"
	"clew/wasm/internal/model/plans"
	"clew/wasm/internal/model/storage"
	"clew/wasm/internal/widget"
	"clew/wasm/internal/widget/h"
)

var page = browser.Glue("page")

// An App is the whole page.
type App struct {
	// Form holds the refused values of the view's fields.
	Form widget.Form

	parts   Parts
	methods map[string]Method
	reports []func(state map[string]any)
	busy    []func() bool
	changed []func(Change)

	view     View
	settings settings.Settings
	plans    *plans.Cache
	// turns are the requests and calls that wait, in order. pending is the accepted request that is being prepared.
	turns   []*turn
	pending *Preparation

	frames  *browser.Frames
	palette *draw.Palette
	tasks   []*task
	notices []Notice
	dialog  *Dialog

	// leftOut names what is too long for the address bar, and following counts its changes that are on their way.
	leftOut   string
	following int
	// takesRisks is set once the user has agreed to work that may be too large for the device.
	takesRisks bool
	keeper

	framesHeld      bool
	menuOpen        bool
	lettersNeedMaze bool
}

// Parts are what the features give the page.
type Parts struct {
	Tabs []Tab
	// Actions draw the header's buttons, in every view.
	Actions []func() h.Node
	// Code is nil if students cannot write algorithms.
	Code Code
}

// A Tab is a view and its name in links. One with no title is not in the header.
type Tab struct {
	Name, Title string
	View        View
}

// Code is the one owner of the student's code. The settings in force never hold any.
type Code interface {
	// Prepare returns the programs that a request will run, given those of the request before,
	// and the function that follows it onto the screen. It changes nothing itself.
	Prepare(r *Request, before plans.Programs) (programs plans.Programs, show func(), err error)
	// AddTo returns settings with the code that a link to them needs.
	AddTo(s settings.Settings) settings.Settings
	// ID returns what stands for that code in a link that has no room for it, and Describe says what it is.
	ID(s settings.Settings) string
	Describe(s settings.Settings) []string
}

// New returns an app that features can be built on.
func New(store storage.Store) *App {
	a := &App{plans: &plans.Cache{}}
	a.keepWorkIn(store)
	a.frames = browser.NewFrames(func(seconds float64) bool { return a.view != nil && !a.framesHeld && a.view.Frame(seconds) })
	a.connectAPI()
	return a
}

// Start shows what the address asks for.
func (a *App) Start(parts Parts) {
	a.parts = parts
	page.Call("watchTheme", browser.Callback(func([]js.Value) { a.restyle() }))
	addressGlue.Call("watch", browser.Callback(func(args []js.Value) { a.followAddress(args[0].String()) }))
	browser.OnKey(a.key)
	browser.Go(a.openFirst)
}

// A Change is a request that has just been shown.
type Change struct {
	Request
	Before, After settings.Settings
}

// OnChange calls f after each request is shown.
func (a *App) OnChange(f func(Change)) { a.changed = append(a.changed, f) }

// WaitWhile keeps the maze from counting as on screen while busy says so. That work must not need frames.
func (a *App) WaitWhile(busy func() bool) { a.busy = append(a.busy, busy) }

// HasCode reports whether students can write algorithms.
func (a *App) HasCode() bool { return a.parts.Code != nil }

// Settings returns the settings in force. They never have a step; see [App.Moment].
func (a *App) Settings() settings.Settings { return a.settings }

// View returns the view on screen.
func (a *App) View() View { return a.view }

// Wake asks for a frame.
func (a *App) Wake() { a.frames.Wake() }

// HoldFrames stills the view while what will replace it is read. A job gets one turn between frames, so
// slow ones would make it crawl. It lasts until release is called or a request is shown.
func (a *App) HoldFrames() (release func()) {
	a.framesHeld = true
	return func() {
		a.framesHeld = false
		a.Wake()
	}
}

// Palette returns the colours of the present theme. It is a new one when the theme changes.
func (a *App) Palette() *draw.Palette {
	if a.palette == nil {
		a.palette = draw.NewPalette(func(name string) draw.Colour { return draw.Colour(page.Call("colour", name).Int()) })
	}
	return a.palette
}

func (a *App) restyle() {
	a.palette = nil
	a.Wake()
	h.Refresh()
}

// Announce has a screen reader say something.
func (a *App) Announce(text string) { page.Call("announce", text) }

// RevealMaze scrolls to the maze, which on a phone may be far from the control that was used.
func (a *App) RevealMaze() { page.Call("revealMaze") }

func (a *App) key(k browser.Key) bool {
	switch {
	case a.view == nil, a.lettersNeedMaze && !k.OnCanvas && len(k.Name) == 1:
		return false
	case k.Name == "?" && !k.Released:
		a.showShortcuts()
		return true
	case k.Name == "Escape" && a.menuOpen:
		a.menuOpen = false
		h.Focus(".menu-button")
		return true
	}
	return a.view.Key(k)
}

// Plans returns what made the maze on screen.
func (a *App) Plans() *plans.Cache { return a.plans }
