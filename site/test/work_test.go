package test

import (
	"encoding/base64"
	"fmt"
	"strings"
	"testing"

	bt "clew/site/browsertest"
)

// These tests hold that work is never lost.

func mazeOn(p *bt.Page) string { return setting(p.State(), "maze") }

// editWalls builds or removes some walls by keyboard, in the Edit view.
func editWalls(p *bt.Page, count int) (mazes []string) {
	p.Focus(".edit canvas")
	for range count {
		before := mazeOn(p)
		p.Press("Space", "ArrowRight")
		p.Wait(`new URLSearchParams((await clew.state()).link).get("maze") !== ` + bt.JS(before) + ` && (await clew.state()).link.includes("maze=")`)
		mazes = append(mazes, mazeOn(p))
	}
	return mazes
}

func restoreEarlier(p *bt.Page, title string) {
	showEarlierWork(p)
	item := `[...document.querySelectorAll(".earlier-work li .open")].find((b) => b.textContent.includes(` + bt.JS(title) + `))`
	p.Wait(item)
	p.Run(item + `.id = "wanted"`)
	p.Click("#wanted")
	p.Settle()
}

func editorText(p *bt.Page) string {
	p.Settle()
	return p.Text(".pane.showing .cm-content")
}

func writeCode(p *bt.Page, text string) { p.Fill(".pane.showing .cm-content", text) }

func codeSetting(generator, solver string) string {
	return "code=1." + base64.RawURLEncoding.EncodeToString([]byte(generator)) + "." + base64.RawURLEncoding.EncodeToString([]byte(solver))
}

func TestWorkAnEditedMazeOutlastsAStrayPaste(t *testing.T) {
	t.Parallel()
	p := bt.Open(t, "view=edit&size=9&seed=a")
	edited := editWalls(p, 2)[1]
	paste := func() {
		p.Run(`const clipboardData = new DataTransfer(); clipboardData.setData("text/plain", "100");
			document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }))`)
		p.Wait(`(await clew.state()).link.includes("size=3x1")`)
	}
	for way, getBack := range map[string]func(){
		"Undo":                         func() { p.Click(".notice button:not(.icon-button)"); p.Settle() },
		"Back":                         func() { p.Go(-1) },
		"Earlier work, after a reload": func() { restoreEarlier(p.Reload().Ready(), "Edited maze, 9×9") },
	} {
		paste()
		getBack()
		if mazeOn(p) != edited {
			t.Fatalf("%s gives %s", way, p.State().Link)
		}
	}
	p.ClickButton("Open…")
	p.ClickButton("Earlier work…")
	p.WaitText("Opened maze, 3×1")
	if items := bt.Eval[int](p, `document.querySelectorAll(".earlier-work li").length`); items != 2 {
		t.Errorf("%d items are kept, want the last edit and the paste", items)
	}
	p.Axe()
}

func TestWorkAMazeTooLongForALinkSurvives(t *testing.T) {
	t.Parallel()
	p := bt.Open(t, "view=edit&size=170&seed=a")
	edited := editWalls(p, 1)[0]
	p.WaitText("too long to keep in a link")
	address := bt.Eval[string](p, "location.href")
	if mazeOn(p.Reload().Ready()) != edited || mazeOn(p.NewTab().Visit(address).Ready()) != edited || len(address) > 200 {
		t.Errorf("a reload or a second tab lost the edit, at %.200s", address)
	}
	editWalls(p, 1)
	p.Wait(`location.href !== ` + bt.JS(address))
	address = bt.Eval[string](p, "location.href")
	edited = editWalls(p, 1)[0]
	p.Stored() // which waits for the write
	if mazeOn(p.NewTab().Visit(address).Ready()) != edited {
		t.Error("an address from before the last stroke does not lead to the edit")
	}
	p.ClickButton("Done")
	p.ClickButton("Generate")
	p.Wait(`!document.body.innerText.includes("too long")`)
	for key := range p.Stored() {
		p.Store(key, "")
	}
	p.Reload().Ready().Go(-1)
	if mazeOn(p) != edited {
		t.Error("Back lost the edit")
	}
	bt.New(t).Visit(address).WaitText("This link lacks its maze")
}

func TestWorkBackAndForwardLeaveUndoAlone(t *testing.T) {
	t.Parallel()
	p := bt.Open(t, "size=9&seed=a&step=end")
	p.ClickButton("Edit")
	mazes := editWalls(p, 6)
	p.ClickButton("Done")
	p.Settle()
	for _, steps := range []int{-1, -1, 1} {
		p.Go(steps)
	}
	p.ClickButton("Undo")
	p.Wait(`(await clew.state()).link.includes(` + bt.JS(mazes[4]) + `)`)
}

func TestWorkCodeThatWasReplacedComesBack(t *testing.T) {
	t.Parallel()
	p := bt.Open(t, "view=code")
	for _, role := range []string{"Generator", "Solver"} {
		p.ClickButton(role)
		writeCode(p, "// my "+role)
		p.ClickButton("Worked example")
		p.ClickButton("Make it mine")
	}
	restoreEarlier(p.Reload().Ready(), "my Generator")
	if text := editorText(p); text != "// my Generator" {
		t.Errorf("the editor has %q", text)
	}

	// An old address of one's own code is not a stranger's, and what is typed there is found again.
	p.ClickButton("Make it mine")
	p.Settle()
	bookmark := bt.Eval[string](p, "location.href")
	writeCode(p, "// newer")
	p.Visit(bookmark).Ready().WaitText("My earlier code")
	writeCode(p, "// a branch")
	restoreEarlier(p.Open("view=code"), "Your changes")
	if text := editorText(p); text != "// a branch" || strings.Contains(p.Text(".origins"), "Shared") {
		t.Errorf("the editor has %q under %q", text, p.Text(".origins"))
	}
	p.ClickButton("My code")
	if editorText(p) != "// newer" {
		t.Errorf("my code is %q", editorText(p))
	}
}

func TestWorkTwoExercisesInTwoTabs(t *testing.T) {
	t.Parallel()
	first := "view=code&" + codeSetting("// first", "")
	one := bt.Open(t, first)
	two := one.NewTab().Open("view=code&" + codeSetting("// second", ""))
	writeCode(one, "// first, begun")
	writeCode(two, "// second, begun")
	writeCode(one.Reload().Ready(), "// first, finished")
	if text := editorText(two.Open(first)); text != "// first, finished" {
		t.Errorf("the first exercise has %q", text)
	}
	two.WaitText("Shared code (changed)")
}

const smallDungeon = "v=1&view=play&size=5x4&floors=1&seed=a"

func waitForMoves(p *bt.Page, moves int) {
	p.Wait(fmt.Sprint(`(await clew.state()).game?.moves === `, moves))
}

func TestWorkAGameOutlastsRestartShareAndReload(t *testing.T) {
	t.Parallel()
	_, keys := bt.DungeonRoute(t, 5, 4, 1, 1, "a")
	p := bt.Open(t, smallDungeon)
	p.Press(keys[:3]...)
	p.ClickButton("Pause")
	p.DoubleClickButton("Restart")
	waitForMoves(p, 0)
	p.ClickButton("Undo")
	waitForMoves(p, 3)
	fromPause(p, "Restart")
	restoreEarlier(p.Reload().Ready(), "Game after 3 moves")
	waitForMoves(p, 3)

	p.ClickButton("Share or embed")
	if moves := p.Frame(`document.querySelector(".share iframe")`).Ready().State().Game.Moves; moves != 0 {
		t.Errorf("the preview shows %d moves of the sender's game", moves)
	}
	p.ClickButton("Close")
	p.Focus(".play-world canvas")
	p.Press(keys[3], "KeyH")
	p.WaitText("4 moves")
	p.Reload().Ready().Press("KeyH")
	p.Settle()
	if !strings.Contains(p.Text(".play-goal"), "4 moves") || !strings.Contains(p.Text(".play-goal"), "1 hint") {
		t.Errorf("the score is %q", p.Text(".play-goal"))
	}
}

func TestWorkASecondTabDoesNotUndoAWin(t *testing.T) {
	t.Parallel()
	_, keys := bt.DungeonRoute(t, 5, 4, 1, 1, "a")
	p := bt.Open(t, smallDungeon)
	p.Press(keys[:2]...)
	waitForMoves(p, 2)
	behind := p.NewTab().Open(smallDungeon)
	p.Press(keys[2:]...)
	p.Wait(`(await clew.state()).game.won`)
	behind.Call("pause")
	behind.WaitText("won, restarted or deleted in another tab")
	if moves := p.Open(smallDungeon).State().Game.Moves; moves != 0 {
		t.Errorf("the won game came back after %d moves", moves)
	}
}

func TestWorkEachShapeHasItsOwnBestScore(t *testing.T) {
	t.Parallel()
	_, keys := bt.DungeonRoute(t, 12, 9, 1, 1, "a")
	p := bt.Open(t, "v=1&view=play&level=easy&seed=a")
	p.Press(keys...)
	p.Wait(`(await clew.state()).game.won`)
	for shape, want := range map[string]string{"square": "One floor, a bright torch.\nBest: 100%", "cube": "one surface, a bright torch.\nNot won yet"} {
		p.Call("load", "v=1&view=play&level=easy&seed=b&shape="+shape)
		p.ClickButton("Level: Easy")
		if got := p.Text(".play-level"); !strings.Contains(got, want) {
			t.Errorf("on a %s: %q", shape, got)
		}
	}
}

func TestWorkAtRiskInSafariCanBeBackedUp(t *testing.T) {
	t.Parallel()
	p := bt.New(t).BeforeLoad(`Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." });
		StorageManager.prototype.persist = async () => { window.askedToPersist = true; return false }`).Open("view=code")
	if bt.Eval[bool](p, "!!window.askedToPersist") {
		t.Error("asked for lasting storage with nothing to keep")
	}
	writeCode(p, "// weeks of work")
	p.WaitText("may forget your work")
	name, backup := p.Download(func() { p.ClickButton("Download a backup") })
	for typed, title := range map[string]string{"": "", "// begun again": "An earlier generator"} {
		cleared := bt.Open(t, "view=code")
		if typed != "" {
			writeCode(cleared, typed)
		}
		cleared.ClickButton("Open…")
		cleared.Upload(".open-dialog input[type=file]", name, backup)
		cleared.WaitText("The backup is restored")
		if title != "" {
			restoreEarlier(cleared, title)
		}
		cleared.WaitText("// weeks of work")
	}
}

func TestWorkEditedWithoutTheHeaderIsKept(t *testing.T) {
	t.Parallel()
	p := bt.Open(t, "view=edit&size=9&seed=a&ui=none")
	p.Focus(".edit canvas")
	p.Press("Digit1", "Space")
	p.Wait(`(await clew.state()).link.includes("maze=")`)
	edited := setting(p.State(), "maze")
	p.Call("load", "size=3")
	p.Wait(`Object.values(` + bt.StoredScript + `).some((kept) => kept.includes(` + bt.JS(edited) + `))`)
}

func TestWorkUndoingPastAnEditedMazeKeepsIt(t *testing.T) {
	t.Parallel()
	p := bt.Open(t, "view=edit&size=9&seed=a")
	edited := editWalls(p, 1)[0]
	p.ClickButton("Done")
	p.ClickButton("Generate")
	for _, want := range []string{edited, ""} {
		p.Settle()
		p.Press("Control+KeyZ")
		p.Wait(`(new URLSearchParams((await clew.state()).link).get("maze") ?? "") === ` + bt.JS(want))
	}
	restoreEarlier(p.Reload().Ready(), "Edited maze")
	if got := mazeOn(p); got != edited {
		t.Errorf("the maze is %q, want %q", got, edited)
	}
}
