package test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	bt "clew/site/browsertest"
)

func showEarlierWork(p *bt.Page) {
	if setting(p.State(), "view") == "play" {
		fromPause(p, "Earlier work")
	} else {
		p.ClickButton("Open…")
		p.ClickButton("Earlier work…")
	}
	p.WaitText(" used")
}

// earlierWork returns the names in the list, in order of the alphabet.
func earlierWork(p *bt.Page) []string {
	showEarlierWork(p)
	names := bt.Eval[[]string](p, `[...document.querySelectorAll(".earlier-work li strong")].map((name) => name.textContent)`)
	p.Wait(`document.querySelectorAll(".earlier-work .thumbnail > :is(img, .tiny-text)").length === ` + fmt.Sprint(len(names)))
	p.ClickButton("Close")
	slices.Sort(names)
	return names
}

func openBackup(p *bt.Page, file []byte) {
	p.ClickButton("Open…")
	p.Upload(".open-dialog input[type=file]", "backup.txt", file)
}

func TestLibraryEvictsNothingAndKeepsEnds(t *testing.T) {
	t.Parallel()
	p := bt.Open(t, "view=edit&size=9&seed=a")
	edited := editWalls(p, 3)[2]
	p.ClickButton("Clear walls")
	p.Until("the walls to go", func() bool { return mazeOn(p) != edited })
	p.Call("load", "step=end")
	p.Run(`for (let n = 1; n <= 35; n++) await clew.open("#".repeat(n + 4) + "\n#S" + " ".repeat(n) + "G#\n" + "#".repeat(n + 4))`)
	p.Call("set", "goal=5,1")
	p.Call("load", "step=end")
	p.Wait(`!location.hash.includes("maze=")`)

	showEarlierWork(p.Reload().Ready())
	p.WaitText("37 items")
	p.Click(".earlier-work li .open")
	p.Until("the goal", func() bool { return setting(p.State(), "goal") == "5,1" })
	showEarlierWork(p)
	p.ClickButton("Show more")
	p.Click(".earlier-work li:last-child .open")
	p.Until("the edited maze", func() bool { return mazeOn(p) == edited })
}

func TestLibraryRenamesDeletesAndUndoesInTwoTabs(t *testing.T) {
	t.Parallel()
	p := bt.Open(t, "view=code&size=3")
	other := p.NewTab().Open("view=code&size=3")
	typeCode(p, "// weeks of work")
	waitForCode(other, "weeks of work")
	showEarlierWork(p)
	p.ClickButton("Rename Your generator in JavaScript")
	p.Wait(`document.activeElement.matches(".renaming input")`)
	p.Type("<b>Best</b>")
	axeInBothThemes(p)
	p.Press("Enter")
	p.DoubleClickButton("Delete <b>Best</b>")
	waitForCode(other, "function generate")
	p.ClickButton("Undo")
	p.WaitText("1 item is back")
	waitForCode(other, "weeks of work")
	if names := earlierWork(other); !slices.Equal(names, []string{"<b>Best</b>"}) {
		t.Errorf("the other tab lists %q", names)
	}

	// The page goes in the very event of the last key, whose write has to wait behind another.
	p.ClickButton("Close")
	p.Focus(codeEditor)
	p.Run(`window.isOld = true;
		const opening = indexedDB.open("clew.library");
		await new Promise((resolve) => (opening.onsuccess = resolve));
		const store = opening.result.transaction("work", "readwrite").objectStore("work");
		const keepBusy = () => (store.count().onsuccess = keepBusy);
		keepBusy();
		setTimeout(() => {
			document.execCommand("insertText", false, "// the last word\n");
			location.replace(location.pathname + "?view=code");
		}, 100)`)
	p.Wait(`!window.isOld`)
	waitForCode(p.Ready(), "the last word")
}

func TestLibraryWithStorageFull(t *testing.T) {
	t.Parallel()
	p := bt.Open(t, "view=code&size=3")
	typeCode(p, "// saved")
	p.RefuseWrites(true)
	typeCode(p, "// not saved")
	p.WaitText("Not saved: this browser’s storage is full")
	axeInBothThemes(p)
	p.ClickButton("Worked example")
	p.ClickButton("Make it mine")
	p.WaitText("Replace work that is not saved?")
	p.Axe()
	_, backup := p.Download(func() { p.ClickButton("Download a backup") })
	p.ClickButton("Replace it")
	if stored := p.Stored()["code.1.gen.mine"]; stored != ":// saved" {
		t.Errorf("what is stored became %q", stored)
	}
	p.RefuseWrites(false)
	p.ClickButton("What to do…")
	p.ClickButton("Try saving again")
	p.Wait(`!document.body.innerText.includes("Not saved")`)
	restoreEarlier(p.Reload().Ready(), "not saved")
	waitForCode(p, "// not saved")

	fresh := bt.Open(t, "view=code&size=3")
	openBackup(fresh, backup[:len(backup)-20])
	fresh.WaitText("cut short")
	if stored := fresh.Stored(); len(stored) != 0 {
		t.Errorf("a damaged backup left %q", stored)
	}
	openBackup(fresh, backup)
	fresh.WaitText("It added 1 program.")
	waitForCode(fresh, "// not saved")
}

// The browser's own quota, and not an imitation of it.
func TestLibraryMakesRoomOnlyWhenAsked(t *testing.T) {
	t.Parallel()
	p := bt.NewCold(t).LimitStorage(400_000).Open("size=3&step=end")
	random := rand.New(rand.NewPCG(1, 2))
	open := func() {
		var text strings.Builder
		for cell := range 400 * 400 {
			text.WriteString([]string{"#", " "}[random.IntN(2)])
			if cell%400 == 399 {
				text.WriteString("#\n")
			}
		}
		p.Call("open", text.String())
		p.Stored() // which waits for the write
	}
	opened := 0
	for ; !strings.Contains(p.Text("body"), "Not saved"); opened++ {
		if opened == 30 {
			t.Fatal("the storage never fills")
		}
		open()
		p.Settle()
	}
	p.ClickButton("Generate")
	p.ClickButton("Keep it")
	p.ClickButton("What to do…")
	p.WaitText(fmt.Sprint(opened, " item"))
	p.LimitStorage(0)
	p.Click(".earlier-work li:last-child [aria-label^=Delete]")
	p.Wait(`!document.body.innerText.includes("Not saved")`)
	showEarlierWork(p.Reload().Ready())
	p.WaitText(fmt.Sprint(opened-1, " item"))
}

func TestLibraryBacksUpAPictureWithItsEnds(t *testing.T) {
	t.Parallel()
	p := bt.Open(t, "size=4&seed=1&step=end")
	handOver(p, "drop", "rings.svg", ringsSVG())
	waitForRoute(p, 0.5, 0.085, 0.5, 0.5)
	p.ClickAt(onPicture(p, 0.5, 0.877))
	waitForRoute(p, 0.5, 0.877, 0.5, 0.5)
	showEarlierWork(p)
	_, backup := p.Download(func() { p.ClickButton("Download a backup") })

	fresh := bt.Open(t, "size=4&seed=1&step=end")
	openBackup(fresh, backup)
	fresh.WaitText("It added 2 mazes and 1 picture.")
	for _, kind := range []string{"Maze ·", "Picture ·"} {
		fresh.Call("load", "size=4&seed=1&step=end")
		restoreEarlier(fresh.Reload().Ready(), kind)
		waitForRoute(fresh, 0.5, 0.877, 0.5, 0.5)
	}
}
