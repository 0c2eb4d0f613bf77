package test

import (
	"reflect"
	"strings"
	"testing"

	bt "clew/site/browsertest"
)

const editedHall = "+--+--+--+\n|S       |\n+  +  +  +\n|        |\n+  +  +  +\n|      G |\n+--+--+--+\n"

// hallPlaces returns where the places of editedHall are, in cell widths from its top left.
func hallPlaces(p *bt.Page) func(x, y float64) bt.Point {
	box := p.Box(".edit canvas")
	cell := min(160, (min(box.Width, box.Height)-16)/3)
	return func(x, y float64) bt.Point { return box.At(0.5, 0.5).Add((x-1.5)*cell, (y-1.5)*cell) }
}

func waitForDrawing(p *bt.Page, rows ...string) {
	p.T.Helper()
	p.Wait(`await clew.save("text") === ` + bt.JS(strings.Join(rows, "\n")+"\n"))
}

func TestEditByMouseThenUndoAGenerate(t *testing.T) {
	t.Parallel()
	p := bt.Open(t, "size=2&step=end")
	p.Call("open", editedHall)
	p.ClickButton("Edit")
	at := hallPlaces(p)
	p.MouseDown(at(0.1, 1))
	p.MouseUp(at(0.1, 1).Add(1, 0))
	p.Drag(at(1.1, 1), at(2.9, 1))
	p.WaitText("There is no route")
	p.Axe()
	p.ClickButton("Undo")
	p.WaitText("The shortest route is 4 moves.")
	p.ClickButton("Redo")
	p.WaitText("6 unreachable cells")
	p.ClickButton("Start")
	p.ClickAt(at(0.5, 2.5))
	p.ClickButton("Mud")
	p.Drag(at(1.5, 2.5), at(1.5, 1.5))
	p.WaitText("The cheapest route is 2 moves, and costs 6.")
	edited := []string{"+--+--+--+", "|        |", "+--+--+--+", "|    ~   |", "+  +  +  +", "|S   ~ G |", "+--+--+--+"}
	waitForDrawing(p, edited...)

	p.ClickButton("Done")
	p.ClickButton("Generate")
	p.WaitText("A new maze has replaced")
	p.ClickButton("Undo")
	waitForDrawing(p, edited...)
	p.Wait(`location.hash.includes("maze=")`)
	waitForDrawing(p.Reload().Ready(), edited...)
}

func TestEditByKeysAndTouch(t *testing.T) {
	t.Parallel()
	p := bt.New(t).Touchscreen().Viewport(320, 700, 1).Open("view=edit&size=2")
	p.Call("open", editedHall)
	p.Focus(".edit canvas")
	p.Press("Space", "Shift+ArrowDown", "ArrowDown", "KeyR", "KeyR", "KeyR", "Enter", "Digit4", "ArrowDown", "Space", "Digit5", "Shift+ArrowRight")
	p.WaitText("Spread mud on 1,2. It costs 5.")
	p.Press("Control+KeyZ")
	waitForDrawing(p, "+--+--+--+", "|S |     |", "+--+  +  +", "|  |     |", "+  +  +  +", "|G     G |", "+--+--+--+")

	p.Call("open", "S..\n.#.\n..G")
	p.TapButton("Dismiss")
	p.TapButton("Walls")
	at := groundPlaces(p, 3)
	p.Tap(at(1, 1))
	p.Swipe(at(1, 0), at(2, 0))
	waitForDrawing(p, "S##", "---", "--G")
	p.Pinch(at(1, 1), 60, 120)
	p.Wait(bt.Button("Look left"))
	waitForDrawing(p, "S##", "---", "--G")
	if bt.Eval[bool](p, `document.documentElement.scrollWidth > 320`) {
		t.Error("the page scrolls sideways")
	}
}

func TestEditOutlines(t *testing.T) {
	t.Parallel()
	p := bt.Open(t, "view=edit&size=3&seed=1&gen=sidewinder")
	p.ClickButton("Outline")
	p.ClickAt(hallPlaces(p)(1.5, 1.5))
	p.Wait(`JSON.parse(await clew.save("json")).absent.join() === "4"`)
	p.WaitText("needs whole rows")

	checkOneMaze := func(what string) mazeFile {
		t.Helper()
		p.WaitText("Perfect: no loops")
		m := mazeOnPage(p)
		if present := m.CellCount - len(m.Absent); len(m.Passages) != present-1 || len(m.Absent) < m.CellCount/8 || present < 80 {
			t.Errorf("%s: %d of %d cells, with %d passages", what, present, m.CellCount, len(m.Passages))
		}
		return m
	}
	p.Fill(".outline-word", "Hi")
	p.Press("Enter")
	p.Wait(`JSON.parse(await clew.save("json")).cellCount > 9`)
	word := checkOneMaze("a word")

	link := p.State().Link
	handOver(p, "drop", "islands.png", tilePicture(t, 10, "     ", " # # ", "     "))
	p.Wait(`(await clew.state()).link !== ` + bt.JS(link))
	checkOneMaze("a picture")
	previous := p.State().Link
	handOver(p, "drop", "ball.svg", []byte(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 4"><circle cx="2" cy="2" r="1" fill="#fff"/></svg>`))
	p.Wait(`(await clew.state()).link !== ` + bt.JS(previous))
	checkOneMaze("a drawing")
	p.ClickButton("Remove outline")
	p.Wait(`!(await clew.state()).link.includes("mask=")`)

	p.Call("load", strings.Replace(link, "view=edit", "step=end", 1))
	if again := mazeOnPage(p); !reflect.DeepEqual(again, word) {
		t.Error("the link gives another maze")
	}

	// An edit too long for a link is kept, and the user is told.
	p.Call("load", "view=edit&size=170&seed=1")
	p.Focus(".edit canvas")
	p.Press("Digit1", "Space")
	p.WaitText("save it as a file")
	if message := p.Refusal("set", "shape=cube&size=2&maze="); !strings.Contains(message, "flat shapes") {
		t.Error(message)
	}
}
