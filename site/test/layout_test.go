package test

import (
	"slices"
	"testing"

	bt "clew/site/browsertest"
)

func phone(t *testing.T) *bt.Page { return bt.New(t).Viewport(390, 800, 1).Touchscreen() }

// onPhoneAndLaptop runs a test at both sizes.
func onPhoneAndLaptop(t *testing.T, test func(*testing.T, *bt.Page)) {
	t.Parallel()
	t.Run("phone", func(t *testing.T) { test(t, phone(t)) })
	t.Run("laptop", func(t *testing.T) { test(t, bt.New(t).Viewport(1280, 720, 1)) })
}

// placeOf returns where an element is, without scrolling to it.
func placeOf(p *bt.Page, element string) bt.Box {
	p.T.Helper()
	p.Wait(element)
	return bt.Eval[bt.Box](p, element+".getBoundingClientRect().toJSON()")
}

func firstMatch(selector string) string { return "document.querySelector(" + bt.JS(selector) + ")" }

// boxesOverlap allows for edges that are rounded onto each other.
func boxesOverlap(a, b bt.Box) bool {
	return min(a.X+a.Width, b.X+b.Width)-max(a.X, b.X) > 1 && min(a.Y+a.Height, b.Y+b.Height)-max(a.Y, b.Y) > 1
}

// walkToPortal opens a dungeon and walks to the first portal on the way to its chest.
func walkToPortal(p *bt.Page) {
	cells, keys := bt.DungeonRoute(p.T, 16, 12, 3, 2, "3")
	p.Open("v=1&view=play&level=hard&seed=3")
	for i, key := range keys[:slices.Index(keys, "Enter")] {
		p.Press(key)
		p.Wait(`(await clew.state()).game.cell === ` + bt.JS(cells[i+1]))
	}
}

func TestThePortalButtonLeavesTheCellsRoundTheHeroInView(t *testing.T) {
	onPhoneAndLaptop(t, func(t *testing.T, p *bt.Page) {
		walkToPortal(p)
		world := placeOf(p, firstMatch(".play-world"))
		hero, reach := world.At(0.5, 0.5), min(world.Width, world.Height)/4
		near := bt.Box{X: hero.X - reach, Y: hero.Y - reach, Width: 2 * reach, Height: 2 * reach}
		if button := placeOf(p, bt.Button("Take the portal")); boxesOverlap(button, near) {
			t.Errorf("the button at %v covers the hero's surroundings, %v", button, near)
		}
		from := p.State().Game.Cell
		p.ClickButton("Take the portal")
		p.Wait(`(await clew.state()).game.cell !== ` + bt.JS(from))
	})
}

// fillNotices copies the notice on show until there are four, which is as many as the page ever has.
func fillNotices(p *bt.Page) {
	p.Wait(firstMatch(".notice"))
	p.Run(`const notice = document.querySelector(".notice");
		while (notice.parentNode.querySelectorAll(".notice").length < 4) notice.after(notice.cloneNode(true))`)
	p.Settle()
}

func TestNoticesCoverNeitherTheMazeNorTheScore(t *testing.T) {
	onPhoneAndLaptop(t, func(t *testing.T, p *bt.Page) {
		for _, c := range [][2]string{{"size=12", ".stage"}, {"view=race", ".lanes"}, {"view=play", ".play"}, {"size=12&ui=player", ".view"}} {
			p.Open(c[0] + "&seed=a&unheard=of")
			fillNotices(p)
			notices := placeOf(p, firstMatch(".notices"))
			if kept := placeOf(p, firstMatch(c[1])); boxesOverlap(notices, kept) {
				t.Errorf("%s: notices at %v cover %s at %v", c[0], notices, c[1], kept)
			}
			if bottom := notices.Y + notices.Height; bottom > bt.Eval[float64](p, "innerHeight + 1") {
				t.Errorf("%s: notices end off the screen, at %v", c[0], bottom)
			}
		}
	})
}

func TestANoticeLeavesTheGamesButtonsInPlace(t *testing.T) {
	onPhoneAndLaptop(t, func(t *testing.T, p *bt.Page) {
		walkToPortal(p)
		before := placeOf(p, bt.Button("Pause"))
		fromPause(p, "Restart")
		p.Wait(bt.Button("Undo"))
		if after := placeOf(p, bt.Button("Pause")); after != before || boxesOverlap(after, placeOf(p, firstMatch(".notices"))) {
			t.Errorf("Pause went from %v to %v, or is covered", before, after)
		}
		p.ClickButton("Undo")
		p.Wait(`(await clew.state()).game.moves > 0`)
	})
}

func TestRaceControlsShareAPhonesScreenWithTheLanes(t *testing.T) {
	t.Parallel()
	p := phone(t).Open("")
	if maze := p.Box(".stage canvas"); maze.Height < 360 {
		t.Errorf("the first maze has %v", maze)
	}
	for _, lanes := range []string{"dfs,bfs,astar,greedy", "dfs,bfs,astar"} {
		p.Call("load", "view=race&seed=a&step=end&race="+lanes)
		p.Still()
		for _, name := range []string{"Zoom in", "New maze", "Generators"} {
			if button := placeOf(p, bt.Button(name)); button.Y+button.Height > 800 {
				t.Errorf("with %s, %s is off the first screen, at %v", lanes, name, button)
			}
		}
	}
	if lane := p.Box(".lane canvas"); lane.Width < 220 || lane.Height < 145 {
		t.Errorf("a lane has %v", lane)
	}
}

func TestZoomingARaceMovesNoButton(t *testing.T) {
	onPhoneAndLaptop(t, func(t *testing.T, p *bt.Page) {
		p.Open("view=race&seed=a&step=end")
		places := func() (boxes []bt.Box) {
			for _, name := range []string{"Add a lane", "New maze", "Zoom in", "Fit"} {
				boxes = append(boxes, placeOf(p, bt.Button(name)))
			}
			return boxes
		}
		p.Box("[aria-label='Zoom in']")
		before := places()
		p.ClickButton("Zoom in")
		p.ClickButton("Look right")
		if after := places(); !slices.Equal(before, after) {
			t.Errorf("the buttons went from %v to %v", before, after)
		}
	})
}
