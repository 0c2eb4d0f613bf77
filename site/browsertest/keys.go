package browsertest

import (
	"slices"
	"strings"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp/kb"
)

// The DevTools protocol's bit for each modifier key.
const (
	alt = 1 << iota
	control
	meta
	shift
)

var modifiers = map[string]int64{"Alt": alt, "Control": control, "Meta": meta, "Shift": shift}

// Press presses and releases each key in turn. A key is a KeyboardEvent.code
// on a US keyboard, with any modifiers: "Space", "KeyW", "Control+KeyZ", "Shift+Tab".
func (p *Page) Press(keys ...string) {
	p.T.Helper()
	for _, chord := range keys {
		codes := strings.Split(chord, "+")
		for _, code := range codes {
			p.KeyDown(code)
		}
		for _, code := range slices.Backward(codes) {
			p.KeyUp(code)
		}
	}
}

// KeyDown presses a key and holds it.
func (p *Page) KeyDown(code string) {
	p.T.Helper()
	p.held |= modifiers[code]
	Send(p.top(), input.DispatchKeyEvent, p.keyEvent("keyDown", code))
}

// KeyUp releases a key.
func (p *Page) KeyUp(code string) {
	p.T.Helper()
	p.held &^= modifiers[code]
	Send(p.top(), input.DispatchKeyEvent, p.keyEvent("keyUp", code))
}

func (p *Page) keyEvent(kind input.DispatchKeyEventType, code string) input.DispatchKeyEventParams {
	p.T.Helper()
	event := input.DispatchKeyEventParams{Type: kind, Code: code, Key: code, Modifiers: p.held}
	if modifiers[code] != 0 {
		event.Code += "Left"
		return event
	}
	var found *kb.Key
	for _, key := range kb.Keys {
		if key.Code == code && (found == nil || key.Shift == (p.held&shift != 0)) {
			found = key
		}
	}
	if found == nil {
		p.T.Fatalf("no key has the code %q", code)
	}
	event.Key, event.WindowsVirtualKeyCode = found.Key, found.Windows
	if kind == "keyDown" && found.Print && p.held&^shift == 0 {
		event.Text = found.Text
	}
	return event
}

// Type enters text into the focused field, as pasting would.
func (p *Page) Type(text string) {
	p.T.Helper()
	Send(p.top(), input.InsertText, input.InsertTextParams{Text: text})
}

// Focus waits for a visible element and gives it the keys.
func (p *Page) Focus(selector string) {
	p.T.Helper()
	p.top().Drawn() // a render that is still to come could replace the element, or its value
	p.Wait(`((e) => (e.focus(), e.matches(":focus-within")))(` + visible(selector) + ")")
}

// Fill replaces the text of a field and leaves the focus in it.
func (p *Page) Fill(selector, text string) {
	p.T.Helper()
	p.Focus(selector)
	p.Press("Control+KeyA", "Backspace")
	p.Type(text)
}

// Choose picks an option of a <select> by value. Its pop-up is out of the protocol's reach, so the events are made here.
func (p *Page) Choose(selector, value string) {
	p.T.Helper()
	p.Focus(selector)
	p.Run(`const select = document.activeElement, value = ` + JS(value) + `;
		if (![...select.options].some((o) => o.value === value && !o.disabled)) throw new Error("no such option, or it is disabled");
		select.value = value;
		for (const type of ["input", "change"]) select.dispatchEvent(new Event(type, { bubbles: true }))`)
}
