package test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"clew/site/browsertest"
)

// playCorridor is twelve cells in a row, with the chest at the right.
const playCorridor = "v=1&view=play&size=12x1&floors=1&seed=1"

func waitForHero(p *browsertest.Page, condition string) {
	p.T.Helper()
	p.Wait(`(await clew.state()).game.` + condition)
}

func fromPause(p *browsertest.Page, button string) {
	p.T.Helper()
	p.ClickButton("Pause")
	p.ClickButton(button)
}

func TestPlayWinsAHardGameAcrossAReload(t *testing.T) {
	t.Parallel()
	cells, keys := browsertest.DungeonRoute(t, 16, 12, 3, 2, "3")
	p := browsertest.New(t).Viewport(800, 600, 1).ReducedMotion().Open("v=1&view=play&level=hard&seed=3")
	portal, half := slices.Index(keys, "Enter"), len(keys)/2
	p.Press(keys[:portal]...)
	p.WaitText("not taken yet")
	if game := p.State().Game; game.Cell != int(cells[portal]) {
		t.Fatalf("standing on a portal: %+v", game)
	}
	p.ClickButton("Take the portal")
	p.Press(keys[portal+1 : half]...)
	p.Reload().Ready()
	if game := p.State().Game; game.Cell != int(cells[half]) || game.Moves != half || game.Floor != game.Cell/(16*12) {
		t.Fatalf("after the reload: %+v, want cell %d after %d moves", game, cells[half], half)
	}
	p.WaitText("to floor 2")
	p.Axe()
	p.Press(keys[half:]...)
	atChest := p.State()
	won := atChest.Game.Won && atChest.Done && atChest.Phase == "play"
	if !won || atChest.Game.Moves != len(keys) {
		t.Fatalf("at the chest: %+v", atChest.Game)
	}
	p.WaitText("100%")
	p.Axe()

	p.ClickButton("Watch a solver try this dungeon")
	p.Wait(`(await clew.state()).phase === "solve"`)
	if state := p.Call("seek", "end"); state.Moves != len(keys) {
		t.Errorf("the solver's route has %d moves, and the player's %d", state.Moves, len(keys))
	}
	p.Open("v=1&view=play&level=hard").ClickButton("Menu")
	p.ClickButton("Level: Hard")
	p.WaitText("Best: 100%")
	p.Axe()
}

func TestPlayKeys(t *testing.T) {
	t.Parallel()
	p := browsertest.New(t).Viewport(800, 600, 1).BeforeLoad(`globalThis.notes = 0;
		const start = OscillatorNode.prototype.start;
		OscillatorNode.prototype.start = function (when) { notes++; start.call(this, when) }`).Open(playCorridor)
	p.Press("KeyD", "KeyW")
	if game := p.State().Game; game.Cell != 1 || game.Moves != 1 || game.Facing != "up" {
		t.Errorf("after D and W: %+v", game)
	}
	p.Until("a warm floor beside the hero", func() bool {
		red, _, blue, _ := p.Picture().At(400+40, 326+12).RGBA()
		return red > blue
	})
	p.WaitText("A wall is in the way. You can go right or left (the way back).")
	p.Press("KeyH")
	p.WaitText("1 hint")

	p.ClickButton("Menu")
	p.ClickButton("Keys")
	p.Box("dialog[open]")
	clock := p.Text(".play-goal")
	p.Run("await new Promise((resolve) => setTimeout(resolve, 1500))") // a running clock would show another second
	if now := p.Text(".play-goal"); now != clock {
		t.Errorf("under a dialog, %q became %q", clock, now)
	}
	p.ClickButton("Close")
	p.Until("the clock goes on", func() bool { return p.Text(".play-goal") != clock })

	p.Press("KeyP", "ArrowRight")
	if state := p.State(); state.Playing || state.Game.Cell != 1 {
		t.Errorf("moved while paused: %+v", state.Game)
	}
	p.ClickButton("Resume")
	fromPause(p, "Restart")
	waitForHero(p, "moves === 0")
	p.ClickButton("Undo")
	waitForHero(p, "moves === 1")

	if browsertest.Eval[int](p, "notes") != 0 {
		t.Error("there was sound before it was switched on")
	}
	fromPause(p, "Turn sound on")
	p.ClickButton("Resume")
	p.KeyDown("ArrowRight")
	waitForHero(p, "cell >= 4")
	p.KeyUp("ArrowRight")
	p.Press("Shift+ArrowLeft")
	waitForHero(p, "cell === 0")
	p.Wait("notes > 6")
}

func TestPlayByTouchAndGamepad(t *testing.T) {
	t.Parallel()
	p := browsertest.New(t).Viewport(320, 640, 1).Touchscreen().BeforeLoad(`globalThis.pad = { mapping: "standard", axes: [0, 0], buttons: [] };
		navigator.getGamepads = () => [null, pad]`).Open(strings.Replace(playCorridor, "12x1", "40x1", 1))
	stage := p.Box(".play-world")
	p.Tap(stage.At(0.5, 0.5).Add(128, 0))
	waitForHero(p, "cell === 2")
	p.TapButton("Move right")
	waitForHero(p, "cell >= 3")
	p.Swipe(stage.At(0.8, 0.4), stage.At(0.2, 0.4))
	waitForHero(p, `facing === "left"`)
	p.Run("pad.axes[0] = 1")
	waitForHero(p, "cell >= 6")
	p.Run("pad.axes[0] = 0; pad.buttons = [0, 0, 0, 1].map((pressed) => ({ pressed }))")
	p.Box(".play-map.large")
	if !browsertest.Eval[bool](p, "document.documentElement.scrollWidth <= innerWidth && document.documentElement.scrollHeight <= innerHeight") {
		t.Error("the page can scroll")
	}
}

func TestPlayStopsTheClockWhileHidden(t *testing.T) {
	t.Parallel()
	p := browsertest.New(t).Viewport(400, 400, 1).Open(playCorridor)
	p.Press("ArrowRight")
	// The game is saved, with its time, whenever the page is hidden.
	hide := func() (milliseconds string) {
		p.Run(`Object.defineProperty(document, "hidden", { value: true, configurable: true });
			document.dispatchEvent(new Event("visibilitychange"))`)
		return strings.Fields(p.Stored()[p.StoredKey("play.game.")])[2]
	}
	p.Wait(`/ 0:(?!00)\d\d/.test(document.querySelector(".play-goal").textContent)`)
	before := hide()
	hiddenAt := browsertest.Eval[string](p, "String(performance.now())")
	p.Wait(`performance.now() > ` + hiddenAt + ` + 100`)
	p.Drawn()
	if after := hide(); before == "0" || after != before {
		t.Errorf("the time went from %s to %s ms", before, after)
	}
}

func TestPlayKeepsSavesSafe(t *testing.T) {
	t.Parallel()
	p := browsertest.New(t).Viewport(400, 400, 1).Open(playCorridor)
	p.Press("ArrowRight")
	other := p.NewTab().Viewport(400, 400, 1).Open(playCorridor)
	other.Press("ArrowRight", "ArrowRight")
	other.Leave()
	p.Run(`dispatchEvent(new Event("focus"))`)
	waitForHero(p, "cell === 3")

	p.Call("load", "view=play&seed=elsewhere")
	key := p.StoredKey("play.game.")
	p.Store(key, "1 torn").Reload().Ready()
	p.Call("load", playCorridor)
	p.WaitText("is damaged")
	p.Press("ArrowRight")
	waitForHero(p, "cell === 1")
	if kept := p.Stored()[key]; kept != "1 torn" {
		t.Errorf("the damaged save became %q", kept)
	}

	p.RefuseWrites(true)
	p.Press("ArrowRight", "ArrowRight")
	p.WaitText("storage is full")
	waitForHero(p, "cell === 3")
}

func TestPlayThisMaze(t *testing.T) {
	t.Parallel()
	p := browsertest.New(t).ReducedMotion().Open("shape=hex&size=5x4&gen=prim&seed=7&solve=bfs&step=end")
	shortest := p.State().Moves
	p.ClickButton("Walk this maze")
	waitForHero(p, "moves === 0")
	keys := map[string]string{"right": "KeyD", "left": "KeyA", "up-left": "KeyQ", "up-right": "KeyE", "down-left": "KeyZ", "down-right": "KeyC"}
	// By the status line alone, as with a screen reader.
	for move := range shortest {
		p.Press("KeyH")
		p.Wait(fmt.Sprintf(`/Hint: go .*Move %d\./.test(document.querySelector(".play-status").textContent)`, move))
		_, way, _ := strings.Cut(p.Text(".play-status"), "Hint: go ")
		way, _, _ = strings.Cut(way, ".")
		p.Press(keys[way])
	}
	waitForHero(p, "won")

	p.Viewport(1001, 700, 1).Call("load", "view=play&level=nightmare")
	p.Settle()
	p.Wait("document.documentElement.scrollWidth <= innerWidth")

	p.Viewport(1360, 800, 1).Call("load", "v=1&view=play&size=1&floors=1")
	p.WaitText("starts on its goal")
	p.Call("open", "#######\n#S.#.G#\n#######\n")
	p.Call("set", "view=play")
	p.WaitText("no route from the start")
	p.Press("KeyD", "KeyD")
	waitForHero(p, "moves === 1")
	fromPause(p, "Change level")
	p.ClickButton("Today's dungeon")
	p.Wait(`(await clew.state()).link.endsWith("level=normal&seed=" + new Date().toLocaleDateString("sv"))`)
}

func TestPlayGamesInEarlierWork(t *testing.T) {
	t.Parallel()
	p := browsertest.New(t).ReducedMotion().Open(playCorridor)
	p.Press("ArrowRight", "ArrowRight", "KeyP")
	p.ClickButton("Earlier work")
	p.WaitText("Open now, so it cannot be deleted")
	p.Box(".earlier-work .thumbnail img")
	p.ClickButton("Close")

	goToTab(p, "Watch")
	p.ClickButton("Open…")
	p.ClickButton("Earlier work…")
	p.Click(`.earlier-work [aria-label^="Delete 2 moves so far"]`)
	p.Until("the moves are deleted", func() bool { return p.StoredKey("play.game.") == "" })
	p.ClickButton("Undo")
	p.Click(".earlier-work li .open")
	waitForMoves(p, 2)

	p.RefuseWrites(true)
	p.Press("ArrowRight")
	p.WaitText("Not saved")
	fromPause(p, "Restart")
	p.ClickButton("Keep it")
	waitForMoves(p, 3)
	p.ClickButton("Restart")
	p.ClickButton("Replace it")
	waitForMoves(p, 0)
}
