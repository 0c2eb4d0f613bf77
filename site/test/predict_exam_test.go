package test

import (
	"strings"
	"testing"

	bt "clew/site/browsertest"
)

func startExam(p *bt.Page, name string) {
	p.Click(".exam-name")
	p.Type(name)
	p.Press("Enter")
	p.Wait(`document.querySelector(".exam-choices button")`)
}

func TestPredictTestFromSettingToHandingIn(t *testing.T) {
	t.Parallel()
	p := bt.Open(t, "size=9&loops=50&mud=20&solve=astar&labels=f&step=4&predict=on")
	openTeacherTool(p, "Set a Predict test")
	p.TypeIn("Questions", "0")
	p.ClickButton("Make the test")
	p.WaitText("a whole number from 1 to 50")
	p.Axe()
	p.TypeIn("Questions", "3")
	p.ClickButton("Make the test")
	p.WaitText("A* search: 3 questions")
	p.ClickButton("Start the test")
	p.WaitText("A name is needed")
	p.Axe()
	startExam(p, "  Ada   <b>L")
	firstChoices := p.Text(".exam-choices")

	p.Press("KeyB", "Space", "ArrowRight", "End")
	p.WaitText("Your answer is B")
	p.Wait(`!document.querySelector(".transport, .structure-card, .sentence, .quiz")`)
	p.Refusal("step")
	p.Refusal("save", "trace")
	p.Axe()
	p.DoubleClickButton("Next")
	p.WaitText("QUESTION 2 OF 3")
	p.Click(".exam-choices button")
	p.WaitText("Ada <b>L has answered 2 of 3")

	p.Reload()
	p.WaitText("QUESTION 3 OF 3")
	name, file := p.Download(func() { p.ClickButton("Hand in") })
	p.WaitText("It has no answer to 1 question")
	const head = "Clew Predict test, version 1\nName: Ada <b>L\nTest: v=1&size=9x9&solve=astar&loops=50&mud=20&predict=test&questions=3\n\n1. B, cell "
	text := string(file)
	hasEachAnswer := strings.HasPrefix(text, head) && strings.Contains(text, "\n2. A, cell ") && strings.HasSuffix(text, "\n3. no answer\n")
	if !strings.HasSuffix(name, ".txt") || !hasEachAnswer {
		t.Errorf("%s holds:\n%s", name, text)
	}

	p.ClickButton("Change name")
	startExam(p, "Bob")
	p.WaitText("Bob has answered 0 of 3")
	if p.Text(".exam-choices") == firstChoices {
		t.Error("two names have one question")
	}
	p.ClickButton("Change name")
	startExam(p, "ADA<B>l")
	p.WaitText("has answered 2 of 3")

	p.Click(`nav a[href="#view=race"]`)
	p.Wait(`document.querySelector(".race-scores")`)
	p.Go(-1)
	p.WaitText("has answered 2 of 3")
	p.ClickButton("Change name")
	p.ClickButton("Leave the test")
	p.Wait(`document.querySelector(".transport") && document.querySelector(".stage canvas") && !location.hash.includes("predict")`)
}

func TestPredictTestByTouchInALinkWithNoSeed(t *testing.T) {
	t.Parallel()
	const link = "size=4&gen=prim&predict=test&questions=2&ui=none"
	p := bt.New(t).Viewport(390, 800, 2).Touchscreen().Dark().Open(link)
	startExam(p, "Ada")
	p.Still()
	at := bt.Eval[[]float64](p, `document.querySelector(".exam-choices button:nth-child(2)").textContent.match(/\d/g).map(Number)`)
	box := p.Box(".stage canvas")
	cell := (min(box.Width, box.Height) - 16) / 4
	p.Tap(box.At(0.5, 0.5).Add((at[0]-1.5)*cell, (at[1]-1.5)*cell))
	p.WaitText("Your answer is B")
	p.Axe()
	p.NewTab().Open(link).WaitText("Ada has answered 1 of 2")
	if why := p.Refusal("load", "predict=test&size=500"); !strings.Contains(why, "2,500 cells") {
		t.Error(why)
	}
}
