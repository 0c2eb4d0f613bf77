//go:build browsers

package otherbrowsers

import (
	"errors"
	"os"
	"testing"

	bt "clew/site/browsertest"
)

// A page is a browser's one window. A method that cannot do its job ends the test.
type page struct {
	*testing.T
	session driver
}

// startBrowser opens a browser with a new profile, until the test ends.
func startBrowser(t *testing.T, program string) driver {
	t.Helper()
	server := startDriver(t, program)
	var made struct {
		SessionID    string
		Capabilities struct{ BrowserName, BrowserVersion string }
	}
	wanted := object{}
	if path := os.Getenv("CLEW_FIREFOX"); path != "" && program == "geckodriver" {
		wanted["alwaysMatch"] = object{"moz:firefoxOptions": object{"binary": path}}
	}
	if err := server.send("POST", "/session", object{"capabilities": wanted}, &made); err != nil {
		t.Fatal(err)
	}
	t.Log(made.Capabilities.BrowserName, made.Capabilities.BrowserVersion)
	session := server + driver("/session/"+made.SessionID)
	t.Cleanup(func() { session.send("DELETE", "", nil, nil) })
	page{t, session}.post("/window/rect", object{"width": 1360, "height": 900})
	return session
}

func (p page) post(path string, params object) {
	p.Helper()
	if err := p.session.send("POST", path, params, nil); err != nil {
		p.Fatal(err)
	}
}

// open loads an address afresh, even one that differs only after the #, and waits for the first maze.
func (p page) open(address string) {
	p.Helper()
	p.post("/url", object{"url": "about:blank"})
	p.post("/url", object{"url": address})
	p.wait(`globalThis.clew && clew.ready.then(() => true)`)
}

func (p page) evaluate(expression string, result any) error {
	script := "return (async () => (" + expression + "))()"
	return p.session.send("POST", "/execute/sync", object{"script": script, "args": []any{}}, result)
}

// eval returns the value of a JavaScript expression, which may await.
func eval[T any](p page, expression string) (result T) {
	p.Helper()
	if err := p.evaluate(expression, &result); err != nil {
		p.Fatalf("%s: %v", expression, err)
	}
	return result
}

// wait waits until a JavaScript expression is truthy.
func (p page) wait(expression string) {
	p.Helper()
	err := retry(func() error {
		var holds bool
		if err := p.evaluate("!!await ("+expression+")", &holds); err != nil || holds {
			return err
		}
		return errors.New("still false")
	})
	if err != nil {
		p.Fatalf("waited %v for %s: %v", patience, expression, err)
	}
}

func (p page) waitText(text string) {
	p.Helper()
	p.wait("document.body.innerText.includes(" + bt.JS(text) + ")")
}

func (p page) state() bt.State {
	p.Helper()
	return eval[bt.State](p, "clew.state()")
}

// box waits for the enabled element that a JavaScript expression gives, and returns its place.
func (p page) box(element string) bt.Box {
	p.Helper()
	p.wait("((e) => e && !e.disabled)(" + element + ")")
	return eval[bt.Box](p, element+".getBoundingClientRect().toJSON()")
}

func (p page) act(device string, actions ...object) {
	p.Helper()
	p.post("/actions", object{"actions": []object{{"type": device, "id": device, "actions": actions}}})
}

// drag holds the mouse's button down along a path; a path of one point is a click.
func (p page) drag(path ...bt.Point) {
	p.Helper()
	var actions []object
	for i, at := range path {
		actions = append(actions, object{"type": "pointerMove", "x": int(at.X), "y": int(at.Y)})
		if i == 0 {
			actions = append(actions, object{"type": "pointerDown", "button": 0})
		}
	}
	p.act("pointer", append(actions, object{"type": "pointerUp", "button": 0})...)
}

func (p page) clickButton(name string) {
	p.Helper()
	p.drag(p.box(bt.Button(name)).At(0.5, 0.5))
}

func (p page) wheel(at bt.Point, deltaY int) {
	p.Helper()
	p.act("wheel", object{"type": "scroll", "x": int(at.X), "y": int(at.Y), "deltaX": 0, "deltaY": deltaY})
	// Until it is reset, WebKit's driver sends only the difference from the last turn.
	if err := p.session.send("DELETE", "/actions", nil, nil); err != nil {
		p.Fatal(err)
	}
}

// keyCodes are WebDriver's characters for keys.
var keyCodes = map[string]string{"Enter": "\ue006", "PageDown": "\ue00f", "ArrowLeft": "\ue012", "ArrowUp": "\ue013", "ArrowRight": "\ue014", "ArrowDown": "\ue015"}

func (p page) press(keys ...string) {
	p.Helper()
	for _, key := range keys {
		p.act("key", object{"type": "keyDown", "value": keyCodes[key]}, object{"type": "keyUp", "value": keyCodes[key]})
	}
}
