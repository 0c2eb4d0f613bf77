package test

import (
	"math"
	"testing"

	"clew/site/browsertest"
)

// predictAt returns the point x, y of a 4×4 maze that fills the canvas's height.
func predictAt(p *browsertest.Page, x, y float64) browsertest.Point {
	box := p.Box(".stage canvas")
	cell := math.Min(box.Height-16, box.Width-16) / 4
	return box.At(0.5, 0.5).Add((x-2)*cell, (y-2)*cell)
}

func waitForQuestion(p *browsertest.Page, step int) {
	p.Wait(`await clew.state().then((s) => !s.playing && s.step === ` + browsertest.JS(step) + `)`)
	p.Wait(`document.querySelector(".guesses[data-step='` + browsertest.JS(step) + `'] button")`)
}

func TestPredictAcceptsEitherNeighbour(t *testing.T) {
	t.Parallel()
	p := browsertest.Open(t, "size=4&seed=a&step=0&speed=max")
	p.ClickButton("Predict")
	p.WaitText("Press Go to reach the next choice")
	p.Click(".transport .toggle")
	waitForQuestion(p, 1)

	p.ClickAt(predictAt(p, 2.5, 2.5))
	p.WaitText("Not quite. Cell 2,2 is not a neighbour of 0,0")
	p.Axe()
	p.ClickAt(predictAt(p, 1.5, 0.5))
	p.WaitText("Right! Cell 1,0 is an unvisited neighbour")
	waitForQuestion(p, 2)
	p.WaitText("0 of 1")

	p.ClickButton("Step back")
	waitForQuestion(p, 1)
	p.Focus(".guesses button:last-child")
	p.Press("Enter")
	p.WaitText("Right! Cell 0,1 is an unvisited neighbour")
	waitForQuestion(p, 2)

	p.Click(".transport .toggle")
	waitForQuestion(p, 3)
	p.ClickButton("Predict")
	p.Wait(`!document.querySelector(".quiz")`)
	p.Click(".transport .toggle")
	p.Wait(`(await clew.state()).done`)
}

func TestPredictAWallByTouch(t *testing.T) {
	t.Parallel()
	p := browsertest.New(t).Viewport(390, 800, 2).Touchscreen().Dark().Open("size=4&seed=a&gen=kruskal&predict=on")
	waitForQuestion(p, 0)
	p.Tap(predictAt(p, 1.9, 2.5))
	p.WaitText("Right! Cells 1,2 and 2,2 are in different sets")
	waitForQuestion(p, 1)
	p.WaitText("1 of 1")
	p.Axe()
}

func TestPredictASolverToItsEnd(t *testing.T) {
	t.Parallel()
	p := browsertest.Open(t, "size=3x1&seed=a&solve=astar&phase=solve&predict=on")
	for step, cell := range []string{"0,0", "1,0", "2,0"} {
		waitForQuestion(p, step+1)
		p.Wait(`[...document.querySelectorAll(".guesses button")].find((b) => b.textContent.endsWith(` + browsertest.JS(cell) + `)).focus() ?? true`)
		p.Press("Space")
	}
	p.WaitText("3 of 3")
	if state := p.State(); !state.Solved {
		t.Errorf("the state is %+v", state)
	}
}

func TestPredictTakesAnOptionsLetter(t *testing.T) {
	t.Parallel()
	p := browsertest.Open(t, "size=4&seed=a&step=1&predict=on")
	waitForQuestion(p, 1)
	p.Press("KeyB")
	p.WaitText("Right! Cell 0,1 is an unvisited neighbour")
}
