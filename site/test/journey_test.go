package test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	bt "clew/site/browsertest"
)

const keepCopies = `Object.defineProperty(navigator, "clipboard", { value: { writeText: async (text) => { window.copied = text } } });`

// keysToTheChest searches the saved maze, which must be of squares with no doors.
func keysToTheChest(p *bt.Page) []string {
	p.T.Helper()
	p.Settle() // the dialog that chose the game takes the keys until it has gone
	var m struct {
		Start             int
		Goals             []int
		Passages, Portals [][2]int
	}
	if err := json.Unmarshal(p.Save("json"), &m); err != nil {
		p.T.Fatal(err)
	}
	keys := map[int][]string{m.Start: {}}
	for range m.Passages {
		for _, ends := range m.Passages {
			for _, way := range [][2]int{ends, {ends[1], ends[0]}} {
				if before := keys[way[0]]; before != nil && keys[way[1]] == nil {
					arrow := []string{"ArrowUp", "ArrowLeft", "", "ArrowRight", "ArrowDown"}[2+max(-2, min(2, way[1]-way[0]))]
					if slices.Contains(m.Portals, ends) {
						arrow = "Enter"
					}
					keys[way[1]] = append(before[:len(before):len(before)], arrow)
				}
			}
		}
	}
	return keys[m.Goals[0]]
}

func waitForChosenLevel(p *bt.Page, label string) {
	p.T.Helper()
	p.Wait(`document.querySelector(".journey-stop[aria-current=true]")?.getAttribute("aria-label").startsWith(` + bt.JS(label) + `)`)
}

func waitForLevel(p *bt.Page, name string) {
	p.T.Helper()
	p.Wait(`!document.querySelector(".journey, dialog[open]") && document.querySelector(".play-lesson h2")?.textContent === ` + bt.JS(name))
}

func TestJourneyFromThePlayTab(t *testing.T) {
	t.Parallel()
	p := bt.New(t).Viewport(1001, 600, 1).ReducedMotion().Open("size=3&step=0")
	p.ClickButton("Play")
	waitForChosenLevel(p, "Level 1: First steps, 0 of 3")
	p.Axe()
	p.Press("Enter")
	waitForLevel(p, "Level 1: First steps")
	p.Wait("document.documentElement.scrollWidth <= innerWidth")
	p.Press(keysToTheChest(p)...)
	p.WaitText("3 of the journey’s 72 stars")
	p.Press("Enter")
	waitForLevel(p, "Level 2: The red thread")

	keys := keysToTheChest(p)
	p.Press("KeyH")
	p.Press(keys[:4]...)
	p.Press("KeyJ")
	waitForChosenLevel(p, "Level 2")
	p.Press("ArrowLeft")
	waitForChosenLevel(p, "Level 1: First steps, 3 of 3")
	p.Press("Escape")
	waitForLevel(p, "Level 2: The red thread")
	p.Reload().Ready().Press(keys[4:]...)
	p.WaitText("4 of the journey’s 72 stars")
	p.ClickButton("Close")
	fromPause(p, "Resume") // its menu is there after a win too

	goToTab(p, "Watch")
	goToTab(p, "Play")
	waitForChosenLevel(p, "Level 3")
	p.DoubleClickButton("Level 13: Honeycomb, 0 of 3 stars")
	waitForLevel(p, "Level 13: Honeycomb")
	p.ClickButton("Journey")
	p.ClickButton("Free play")
	p.ClickButton("Level: Normal")
	p.ClickButton("Sphere")
	p.Wait(`document.querySelector(".play-level").textContent.includes("one surface")`)
	p.Click(".play-level")
	p.Wait(`(await clew.state()).link.includes("level=easy&shape=sphere")`)

	p.Call("load", "view=play")
	if !strings.HasPrefix(p.State().Link, "v=2&view=play&seed=") || !p.State().Playing {
		t.Errorf("view=play alone gives %+v", p.State())
	}
}

func TestJourneyByTouchAndGamepad(t *testing.T) {
	t.Parallel()
	p := bt.New(t).Viewport(320, 640, 1).Touchscreen().ReducedMotion().BeforeLoad(`globalThis.pad = { mapping: "standard", axes: [0, 0], buttons: [] };
		navigator.getGamepads = () => ((globalThis.padWasRead = true), [pad]);
		localStorage["clew.play.journey"] = "1 torn"`).Open("size=3&step=0")
	press := func(button string) {
		for _, held := range []string{button, "-1"} {
			p.Run(`pad.buttons = Array.from({ length: 16 }, (_, i) => ({ pressed: i === ` + held + ` })); padWasRead = false`)
			p.Wait("padWasRead")
		}
	}
	p.TapButton("Play")
	p.WaitText("saved journey is damaged")
	p.Wait("document.documentElement.scrollWidth <= innerWidth")
	press("15")
	waitForChosenLevel(p, "Level 2")
	press("0")
	waitForLevel(p, "Level 2: The red thread")
	p.Press(keysToTheChest(p)...)
	p.WaitText("3 of the journey’s")
	press("0")
	waitForLevel(p, "Level 3: Lock and key")
	press("8")
	p.TapButton("Level 4: Meet the Minotaur, 0 of 3 stars")
	waitForLevel(p, "Level 4: Meet the Minotaur")
	p.TapButton("Close this note")
	p.Wait(`!document.querySelector(".play-lesson > p").checkVisibility() && document.querySelector(".play-lesson li:last-child").checkVisibility()`)
	if kept := p.Stored()["play.journey"]; kept != "1 torn" {
		t.Errorf("the damaged record became %q", kept)
	}
}

func TestDailyStreakAndGhost(t *testing.T) {
	t.Parallel()
	p := bt.New(t).Viewport(1341, 600, 1).ReducedMotion().BeforeLoad(keepCopies + `window.date = "2032-01-01";
		Date.prototype.toISOString = () => date`).Open("view=play&level=easy&seed=a")
	p.Wait("document.documentElement.scrollWidth <= innerWidth")
	var keys []string
	for _, day := range [][2]string{{"2031-12-31", "1 day."}, {"2032-01-01", "2 days."}} {
		p.Run(`date = "` + day[0] + `"; document.querySelector("dialog").close()`)
		p.Click(".view-actions [aria-haspopup]")
		p.ClickButton("Today's dungeon")
		p.Wait(`(await clew.state()).link.endsWith(date)`)
		keys = keysToTheChest(p)
		p.Press(keys...)
		p.WaitText("Your winning streak is " + day[1])
	}
	p.Reload().Ready().ClickButton("See your last result")
	p.ClickButton("Copy result")
	p.WaitText("Copied your result")
	if result := bt.Eval[string](p, "copied"); !strings.HasPrefix(result, "Clew 2032-01-01 · Normal\n●") || !strings.Contains(result, "2 days in a row") || strings.Contains(result, "ghost") {
		t.Errorf("the result is %q", result)
	}
	p.Axe()
	p.ClickButton("Challenge a friend")
	p.WaitText("as a ghost to race")
	_, link, _ := strings.Cut(bt.Eval[string](p, "copied"), "#")

	p.Call("load", link[:len(link)-3])
	p.WaitText("ghost in this link is damaged")
	if s := p.State(); strings.Contains(s.Link, "ghost") || setting(s, "seed") != "2032-01-01" {
		t.Errorf("with a damaged ghost the link is %s", s.Link)
	}
	p.Call("load", link)
	p.WaitText("A ghost to race")
	back := map[string]string{"ArrowUp": "ArrowDown", "ArrowDown": "ArrowUp", "ArrowLeft": "ArrowRight", "ArrowRight": "ArrowLeft"}
	p.Press(keys[0])
	p.WaitText("The ghost is with you.")
	p.Press(back[keys[0]])
	waitForMoves(p, 2)
	p.Reload().Ready().Press(keys...)
	p.Wait(`document.querySelector(".play-news")?.textContent.includes("The ghost won by 2 moves")`)
	p.Click(".play-next > .primary")
	p.Wait(`!(await clew.state()).link.includes("ghost") && !document.querySelector(".play-lesson, .notice")`)

	restoreEarlier(p, "Dungeon of 2031-12-31")
	p.WaitText("Clew 2031-12-31 · Normal")
}
