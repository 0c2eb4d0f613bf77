package test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	bt "clew/site/browsertest"
)

// These tests hold that controls tell the truth, and that calls take effect in order.

const moreOptions = "Seed, loops, floors and more"

func refusalBeside(p *bt.Page, label string) string {
	message := `document.getElementById(` + bt.Field(label) + `.getAttribute("aria-describedby"))`
	p.Wait(message + ".checkVisibility()")
	return bt.Eval[string](p, message+".textContent")
}

func TestTruthARefusedValueStaysAndBlocks(t *testing.T) {
	t.Parallel()
	p := bt.Open(t, "")
	for _, c := range []struct {
		view, action, cause string
		typed               []string
	}{
		{"", "Generate", "4,194,304", []string{"Width", "3000", "Height", "3000"}},
		{"", "Generate", "The width cannot be “0”", []string{"Width", "0"}},
		{"", "Solve", "The width cannot be “abc”", []string{"Width", "abc"}},
		{"", "Generate", "0 to 100", []string{"Loops %", "150"}},
		{"", "Walk this maze", "outside the maze", []string{"Goal", "99,99"}},
		{"floors=2", "Solve", "last cell is 23,15 on floor 2", []string{"Goal", "1,1,3"}},
		{"view=race", "New maze", "0 to 100", []string{"Mud %", "200"}},
		{"view=code", "Run", "The height", []string{"Height", "-1"}},
		{"view=print", "New mazes", "1 to 100", []string{"How many mazes", "1000"}},
	} {
		before := p.Call("load", c.view+"&seed=a&step=3").Link
		p.Settle()
		p.Run(`document.querySelector(".controls details")?.setAttribute("open", "")`)
		for pair := range slices.Chunk(c.typed, 2) {
			p.TypeIn(pair[0], pair[1])
		}
		p.DoubleClickButton(c.action)
		p.Settle()
		label, text := c.typed[len(c.typed)-2], c.typed[len(c.typed)-1]
		if got := refusalBeside(p, label); !strings.Contains(got, c.cause) || p.State().Link != before || bt.Eval[string](p, bt.Field(label)+".value") != text {
			t.Errorf("%v, then %s: %q, showing %s", c.typed, c.action, got, p.State().Link)
		}
	}
	p.Axe()
	p.TypeIn("How many mazes", "2")
	p.ClickButton("New mazes")
	p.Wait(`!document.querySelector(".refusal") && !(await clew.state()).link.includes("seed=a&")`)

	before := p.Call("load", "view=play&level=easy&seed=a").Link
	p.ClickButton("Level: Easy")
	p.ClickButton("Custom")
	p.TypeIn("Size", "3000x3000")
	p.ClickButton("Play this dungeon")
	if got := refusalBeside(p, "Size"); !strings.Contains(got, "4,194,304") || p.State().Link != before {
		t.Errorf("the custom dungeon says %q, showing %s", got, p.State().Link)
	}
}

func TestTruthARefusalEndsWithItsCause(t *testing.T) {
	t.Parallel()
	p := bt.Open(t, "size=8&seed=a&step=end")
	refuse := func(label, text, want string) {
		p.TypeIn(label, text)
		p.Press("Enter")
		if got := refusalBeside(p, label); !strings.HasPrefix(got, want) {
			t.Errorf("%s %s: %q", label, text, got)
		}
	}
	accepted := func(parts ...string) {
		p.Wait(`!document.querySelector(".refusal") && ((link) => ` + bt.JS(parts) + `.every((part) => link.includes(part)))((await clew.state()).link)`)
	}
	p.ClickButton(moreOptions)
	refuse("Goal", "9,9", "The goal cannot be “9,9”")
	p.TypeIn("Width", "12")
	p.Press("Enter")
	p.WaitText("last cell is 11,7")
	p.TypeIn("Height", "12")
	p.ClickButton("Generate")
	accepted("size=12x12", "goal=9,9")
	p.Wait(`!(await clew.state()).link.includes("seed=a&")`)

	refuse("Goal", "1,1,2", "The goal cannot be “1,1 on floor 2”")
	p.Choose(".options select:has(option[value='9'])", "2")
	accepted("floors=2", "goal=1,1,1")

	// A refused size has no claim on a maze that takes the place of its own.
	refuse("Width", "999999", "The size cannot be")
	p.Call("open", "S  G")
	accepted("size=4x1")

	p.Call("load", "size=8&seed=a&solve=jps&step=end")
	p.Settle()
	p.Run(`for (const fold of document.querySelectorAll(".controls details")) fold.open = true`)
	refuse("Mud %", "30", "Jump point search needs every cell")
	p.Choose("[aria-label=Solver]", "astar")
	accepted("solve=astar", "mud=30")
	p.TypeIn("Weight", "1,5")
	p.Press("Enter")
	accepted("weight=1.5")

	p.Call("load", "view=race&race=bfs,jps&size=8&seed=a&step=end")
	refuse("Mud %", "30", "Jump point search needs every cell")
	p.Choose("[aria-label='Algorithm in lane 2']", "astar")
	accepted("race=bfs,astar", "mud=30")
}

func TestTruthOneActionIsOneEntryInTheHistory(t *testing.T) {
	t.Parallel()
	p := bt.Open(t, "seed=a&step=3")
	before := p.State().Link
	p.TypeIn("Width", "31")
	p.TypeIn("Height", "20")
	p.ClickButton("Generate")
	p.Settle()
	if setting(p.State(), "size") != "31x20" {
		t.Errorf("generated %s", p.State().Link)
	}
	p.Go(-1)
	if p.State().Link != before {
		t.Errorf("Back leads to %s", p.State().Link)
	}
}

func TestTruthCancelAndBackLeaveNothingStale(t *testing.T) {
	t.Parallel()
	const endless = "size=2000&gen=aldous-broder&seed=a&step=end"
	p := bt.Open(t, "size=5&seed=a&step=end")
	p.Run(`history.pushState({ index: 1 }, "", "#` + endless + `"); history.pushState({ index: 2 }, "", "#size=6&seed=b&step=end")`)
	p.Reload().Ready()
	address := bt.Eval[string](p, "location.href")
	p.Run(`history.back()`)
	p.ClickButton("Cancel")
	p.Wait(`location.href === ` + bt.JS(address) + ` && navigation.entries().some((entry) => entry.url.includes("aldous"))`)

	p.ClickButton("Measure")
	p.WaitText("Dead ends")
	p.Go(-2)
	p.Wait(`!document.querySelector("dialog[open]")`)

	p.Call("load", "size=2000&gen=binary-tree&seed=a&solve=dfs&step=1")
	p.Call("set", "animate=none")
	// The mouse gives up after a few seconds, so Cancel is pressed the moment that it shows.
	p.Run(`new MutationObserver(() => {
		window.labels = [window.labels, document.querySelector(".task p")?.textContent].join("");
		document.querySelector(".task button")?.click();
	}).observe(document.body, { subtree: true, childList: true })`)
	p.Choose("[aria-label=Solver]", "random-mouse")
	p.Wait(bt.Field("Solver") + `.value === "dfs" && (await clew.state()).link.includes("solve=dfs")`)
	if labels := bt.Eval[string](p, "window.labels"); !strings.Contains(labels, "Solving the maze…") || strings.Contains(labels, "Making") {
		t.Errorf("while solving, the page said %q", labels)
	}
}

func TestTruthEverySettingInForceHasAControl(t *testing.T) {
	t.Parallel()
	p := bt.Open(t, "floors=2&size=5&seed=a&step=end")
	p.ClickButton(moreOptions)
	p.TypeIn("Goal", "1,2,2")
	p.Press("Enter")
	p.Wait(bt.Field("Goal") + `.value === "1,2 on floor 2" && location.hash.includes("goal=1,2,1")`)
	p.ClickButton("Code")
	p.ClickButton("Remove goal at 1,2 on floor 2")
	p.ClickButton("Remove 2 floors")
	p.Wait(`!/floors|goal/.test((await clew.state()).link)`)

	p.Call("load", "view=race&seed=a&step=17")
	p.ClickButton("Watch")
	p.ClickButton("Race")
	p.Wait(`(({ race, step, playing }) => race && step === 17 && !playing)(await clew.state())`)
}

func TestTruthSaveFinishesTheMaze(t *testing.T) {
	t.Parallel()
	p := bt.Open(t, "size=6&seed=a&mud=20&step=9")
	save := func(switches ...string) (name string, passages, path int) {
		p.ClickButton("Save")
		p.WaitText("with mud another route may be the cheapest")
		for _, label := range switches {
			p.ClickButton(label)
		}
		name, content := p.Download(func() { p.ClickButton("Save file") })
		var file struct{ Passages, Path []any }
		if err := json.Unmarshal(content, &file); err != nil {
			t.Fatal(err)
		}
		return name, len(file.Passages), len(file.Path)
	}
	if name, passages, path := save("Show the solution"); name != "maze-square-6x6-solved.json" || passages != 35 || path < 11 {
		t.Errorf("%s has %d passages and a route of %d", name, passages, path)
	}
	if name, passages, path := save("Save it unfinished, as it is at this step"); name != "maze-square-6x6-step-9.json" || passages > 8 || path > 0 {
		t.Errorf("%s has %d passages and a route of %d", name, passages, path)
	}
}

func TestTruthCallsTakeEffectInOrder(t *testing.T) {
	t.Parallel()
	p := bt.Open(t, "size=5&seed=a&step=end")
	for calls, want := range map[string]string{
		`clew.load("size=500&step=end"), clew.set("start=999,999")`:                    "500 refused: 500",
		`clew.load("size=400&step=end"), clew.set("start=999,999"), clew.set("mud=1")`: "400 refused 400: 400",
		`clew.load("size=300&step=end"), clew.open("hello")`:                           "300 refused: 300",
		`clew.open("S  G"), clew.load("size=7&step=end")`:                              "4x1 7: 7",
		`clew.open("S" + " ".repeat(300000) + "G"), clew.open("S G")`:                  "300002x1 3x1: 3x1",
		`clew.load("size=200&step=0"), clew.step(), clew.load("size=8&step=0")`:        "200 200 8: 8",
	} {
		got := bt.Eval[string](p, `(async (size) => (await Promise.allSettled([`+calls+`])).map((r) => r.value ? size(r.value) : "refused").join(" ") + ": " + size(await clew.state()))(
			(state) => new URLSearchParams(state.link).get("size"))`)
		// A call that a later one replaces resolves with that one's result.
		results, final, _ := strings.Cut(want, ": ")
		first, _, _ := strings.Cut(results, " ")
		if got != want && got != strings.ReplaceAll(results, first, final)+": "+final {
			t.Errorf("%s gives %s, want %s", calls, got, want)
		}
	}
}

func TestTruthATranslatedPageGoesOn(t *testing.T) {
	t.Parallel()
	p := bt.Open(t, "size=6&seed=a&step=3")
	for step, view := range []string{"Race", "Code", "Watch", "Watch"} {
		// As Chrome does it: each text node gives way to a font element.
		p.Run(`const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), found = [];
			while (texts.nextNode()) if (!texts.currentNode.parentElement.closest("script, option, .editor")) found.push(texts.currentNode);
			for (const text of found) text.replaceWith(Object.assign(document.createElement("font"), { textContent: text.data }))`)
		p.ClickButton(view)
		p.Call("seek", 10+step)
		p.WaitText(fmt.Sprintf("step %d of", 10+step))
	}
	want := bt.Open(t, "size=6&seed=a&step=13").Text(".sentence")
	p.Wait(`document.querySelector(".sentence").innerText === ` + bt.JS(want))
}

func TestTruthAButtonThatMovesUnderThePressIsStillClicked(t *testing.T) {
	t.Parallel()
	p := bt.Open(t, "seed=a&step=3")
	p.TypeIn("Width", "0")
	p.Press("Enter")
	refusalBeside(p, "Width")
	p.TypeIn("Width", "5")
	generate := p.Box(".controls .primary").At(0.5, 0.5)
	p.MouseDown(generate)
	p.Wait(`!document.querySelector(".refusal")`)
	p.MouseUp(generate)
	p.Wait(`(await clew.state()).link.includes("size=5x") && !(await clew.state()).link.includes("seed=a&")`)
}

func TestTruthASizeTypedForOneShapeIsNotGivenToTheNext(t *testing.T) {
	t.Parallel()
	p := bt.Open(t, "seed=a&shape=circle&step=3")
	for _, shape := range []string{"square", "circle", "square"} {
		p.Fill(".shape-row input", "99,99")
		p.Call("set", "size=7&shape="+shape)
		p.Settle()
	}
	if s := p.Call("seek", "end"); !s.Done {
		t.Errorf("%+v", s)
	}
}
