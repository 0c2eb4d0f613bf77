//go:build js && wasm

package browser

import "syscall/js"

// A Key is a press or release that no text field, dialog or button has a use for.
// A control that has the focus only because it was clicked leaves Space and Enter to the view.
type Key struct {
	// Name is what the key types, in lower case, or its name, such as "ArrowLeft".
	// A letter that is not Latin is named by what its key types on a US keyboard.
	Name string
	// Code is where the key is, such as "KeyW".
	Code string
	// Command is Ctrl, or ⌘ on a Mac.
	Shift, Command, Repeat, Released bool
	// OnCanvas is set if a canvas has the focus.
	OnCanvas bool
}

// OnKey calls handle for each key. If it returns true the browser does nothing more with the key.
func OnKey(handle func(Key) (used bool)) {
	page.Call("watchKeys", Callback(func(args []js.Value) {
		event := args[0]
		if handle(Key{
			Name: args[1].String(), Code: event.Get("code").String(),
			Shift: event.Get("shiftKey").Truthy(), Command: args[2].Truthy(),
			Repeat: event.Get("repeat").Truthy(), Released: event.Get("type").String() == "keyup",
			OnCanvas: args[3].Truthy(),
		}) {
			event.Call("preventDefault")
			Changed()
		}
	}))
}

// IsPlainPress reports whether the key has just gone down, without Ctrl or ⌘.
func (k Key) IsPlainPress() bool { return !k.Released && !k.Repeat && !k.Command }
