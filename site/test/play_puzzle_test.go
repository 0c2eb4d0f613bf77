package test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"clew/site/browsertest"
)

// A savedDungeon is what save("json") gives in Play. It is solved here from that alone.
type savedDungeon struct {
	Layout      struct{ Width int }
	Passages    [][2]int
	Doors       [][3]int
	Keys, Goals []int
	Start       int
	Minotaur    *int
}

func readDungeon(p *browsertest.Page) (d savedDungeon) {
	if err := json.Unmarshal(p.Save("json"), &d); err != nil {
		p.T.Fatal(err)
	}
	return d
}

func (d savedDungeon) isOpen(a, b, held int) bool {
	a, b = min(a, b), max(a, b)
	return slices.Contains(d.Passages, [2]int{a, b}) &&
		!slices.ContainsFunc(d.Doors, func(door [3]int) bool { return door[0] == a && door[1] == b && held>>door[2]&1 == 0 })
}

// solve returns the key presses of a quickest win on one floor of squares.
func (d savedDungeon) solve() []string {
	type position struct{ hero, minotaur, held int }
	width, first := d.Layout.Width, position{d.Start, -1, 0}
	if d.Minotaur != nil {
		first.minotaur = *d.Minotaur
	}
	presses := map[position][]string{first: {}}
	for queue := []position{first}; len(queue) > 0; queue = queue[1:] {
		for i, offset := range []int{-width, 1, width, -1, 0} {
			from, to := queue[0], queue[0]
			to.hero += offset
			if offset != 0 && !d.isOpen(from.hero, to.hero, from.held) {
				continue
			}
			way := append(slices.Clone(presses[from]), []string{"ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft", "Period"}[i])
			if to.hero == d.Goals[0] {
				return way
			}
			if key := slices.Index(d.Keys, to.hero); key >= 0 {
				to.held |= 1 << key
			}
			for step := 0; step < 2 && to.minotaur >= 0; step++ {
				across, down := max(-1, min(1, to.hero%width-to.minotaur%width)), width*max(-1, min(1, to.hero/width-to.minotaur/width))
				if d.isOpen(to.minotaur, to.minotaur+across, 0) {
					to.minotaur += across
				} else if d.isOpen(to.minotaur, to.minotaur+down, 0) {
					to.minotaur += down
				}
			}
			if _, reached := presses[to]; !reached && to.minotaur != to.hero {
				presses[to], queue = way, append(queue, to)
			}
		}
	}
	return nil
}

func TestPlayOutwitsTheMinotaurAcrossAReload(t *testing.T) {
	t.Parallel()
	p := browsertest.New(t).Viewport(1100, 600, 1).ReducedMotion().BeforeLoad(`globalThis.pad = { mapping: "standard", axes: [0, 0], buttons: [] };
		navigator.getGamepads = () => [pad]`).Open("v=2&view=play&minotaur=on&level=easy&seed=wait-71")
	d := readDungeon(p)
	presses := d.solve()
	if game := p.State().Game; game.Par != len(presses) || game.Minotaur != *d.Minotaur || !slices.Contains(presses, "Period") {
		t.Fatalf("%+v is won by %v", game, presses)
	}
	if refusal := p.Refusal("set", "shape=sphere"); !strings.Contains(refusal, "needs the square shape") {
		t.Errorf("on a sphere: %s", refusal)
	}

	d.Minotaur = nil
	p.Press(d.solve()...) // straight for the chest
	waitForHero(p, "caught")
	p.Press("KeyH")
	p.WaitText("has caught you. Hint: undo")
	p.Reload().Ready().WaitText("has caught you. Hint: undo")
	p.Press("KeyH")
	caughtAt := p.State().Game.Moves
	p.Press("KeyU")
	p.Press("KeyM")
	p.WaitText("he catches you")
	if score := p.Text(".play-goal"); !strings.Contains(score, "1 hint") {
		t.Errorf("after asking for one hint twice: %q", score)
	}
	p.Axe()
	for range caughtAt - 1 {
		p.ClickButton("Undo move")
	}
	waitForHero(p, "moves === 0")
	p.ClickButton("Wait")
	waitForHero(p, "moves === 1")
	p.Run("pad.buttons = [{ pressed: false }, { pressed: true }]")
	waitForHero(p, "moves === 0")
	const cellWidth = 80 // about
	tapBeside := func(throughOpening bool) {
		for c := range 25 {
			dx, dy := c%5-d.Start%5, c/5-d.Start/5
			if dx*dx+dy*dy == 1 && d.isOpen(d.Start, c, 0) == throughOpening {
				p.ClickAt(p.Box(".play-world").At(0.5, 0.5).Add(float64(c%5-2)*cellWidth, float64(c/5-2)*cellWidth))
				return
			}
		}
		t.Fatal("the start has no such neighbour")
	}
	tapBeside(false)
	p.WaitText("A wall is in the way.")
	tapBeside(true)
	waitForHero(p, "moves === 1")
	p.Press("Control+KeyZ")
	waitForHero(p, "moves === 0")

	half := slices.Index(presses, "Period") + 1
	p.Press(presses[:half]...)
	waitForHero(p, fmt.Sprintf("moves === %d", half))
	before := p.State().Game
	if after := p.Reload().Ready().State().Game; after.Cell != before.Cell || after.Minotaur != before.Minotaur || after.Moves != half {
		t.Fatalf("%+v became %+v", before, after)
	}
	p.Press(presses[half:]...)
	p.WaitText("100%")
	p.ClickButton("Watch a solver try this dungeon")
	p.ClickButton("To the end")
	p.ClickButton("Step back")
	p.WaitText(fmt.Sprintf("Step %d of %d", len(presses)-1, len(presses)))

	// The maze goes to the other views without him.
	p.Press("Escape")
	goToTab(p, "Watch")
	p.Call("seek", "end")
	if watched := readDungeon(p); !slices.Equal(watched.Passages, d.Passages) || watched.Start != d.Start || strings.Contains(p.State().Link, "minotaur") {
		t.Errorf("Watch shows another maze: %s", p.State().Link)
	}
}

func TestPlayWinsAKeyedDungeonAcrossAReload(t *testing.T) {
	t.Parallel()
	p := browsertest.New(t).Viewport(800, 600, 1).ReducedMotion().Open("v=2&view=play&level=easy&size=8x6&keys=2&seed=1")
	d, file := readDungeon(p), p.Save("json")
	p.Call("load", "size=3&step=0")
	p.Call("open", string(file))
	presses := d.solve()
	if game := p.State().Game; game.Par != len(presses) || len(d.Doors) != 2 || len(game.Keys) != 0 {
		t.Fatalf("%+v is won by %v", game, presses)
	}
	p.WaitText("to the sun key")
	if refusal := p.Refusal("set", "size=3&keys=4"); !strings.Contains(refusal, "has room for 1") {
		t.Errorf("in a tiny maze: %s", refusal)
	}
	d.Doors = nil
	p.Press(d.solve()...) // straight for the chest, and into a door
	p.WaitText("door is locked")
	if game := p.State().Game; game.Won {
		t.Fatalf("no door stopped the hero: %+v", game)
	}
	fromPause(p, "Restart")
	waitForHero(p, "moves === 0")

	p.Press(presses[:len(presses)-1]...)
	waitForHero(p, "keys.length === 2")
	if game := p.Reload().Ready().State().Game; !slices.Equal(game.Keys, []int{0, 1}) || game.Moves != len(presses)-1 {
		t.Fatalf("after the reload: %+v", game)
	}
	p.Box(`.play-bag [aria-label="moon key"]`)
	p.Press(presses[len(presses)-1])
	p.WaitText("100%")
	p.ClickButton("Watch a solver try this dungeon")
	p.ClickButton("To the end")
	p.WaitText(fmt.Sprintf("The chest is %d moves from the start", len(presses)))
	p.Axe()

	p.Press("Escape")
	p.ClickButton("Menu")
	p.ClickButton("Level: Custom")
	p.Click("dialog summary")
	p.Choose(".play-custom select", "on")
	p.ClickButton("Play this dungeon")
	waitForHero(p, "minotaur !== null")
}

func TestPlayADoubleClickDoesOneThing(t *testing.T) {
	t.Parallel()
	p := browsertest.New(t).Viewport(1100, 700, 1).ReducedMotion().Open("view=play&level=easy&seed=a")
	doubleClick := func(selector string) {
		t.Helper()
		p.Box(selector)
		p.Settle()
		p.DoubleClickAt(p.Box(selector).At(0.5, 0.5), func() {
			p.Wait(`!document.querySelector(".journey, .play-pause")`)
			p.Still()
		})
		p.Settle()
		// A tap on a cell would have moved the hero, or met a wall.
		if game := p.State().Game; game.Moves != 0 || strings.HasPrefix(p.Text(".play-status"), "A wall") {
			t.Errorf("after a double click on %s: %+v, %q", selector, game, p.Text(".play-status"))
		}
	}
	p.Press("KeyJ")
	doubleClick(`[aria-label^="Level 18:"]`)
	p.Press("KeyP")
	doubleClick(".play-pause .primary")
	p.Press("Period", "KeyP")
	doubleClick(".play-pause .primary + button")
}
