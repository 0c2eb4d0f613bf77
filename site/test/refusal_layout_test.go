package test

import (
	"strings"
	"testing"

	bt "clew/site/browsertest"
)

// refusedFields has a field of each layout: the buttons and folds that lead to it, and a value that it refuses.
var refusedFields = []struct {
	name, settings string
	clicks         []string
	label, text    string
}{
	{"watch-width", "", nil, "Width", "0"},
	{"watch-loops", "", []string{".controls .fold > summary"}, "Loops %", "150"},
	{"race-width", "view=race", nil, "Width", "0"},
	{"race-loops", "view=race", nil, "Loops %", "150"},
	{"code-width", "view=code", nil, "Width", "0"},
	{"print-count", "view=print", nil, "How many mazes", "0"},
	{"print-loops", "view=print", []string{"Difficulty, walls and more"}, "Loops %", "150"},
	{"share-step", "", []string{"Share or embed"}, "At step", "x"},
	{"play-size", "view=play", []string{"Pause", "Change level", "dialog .fold > summary"}, "Size", "0"},
}

// clickEither clicks a selector, which has a dot in it, or else the button of that name, which for Share may be in the menu.
func clickEither(p *bt.Page, target string) {
	if strings.Contains(target, ".") {
		p.Click(target)
		return
	}
	if target == "Share or embed" && bt.Eval[bool](p, "!!"+bt.Button("Menu")) {
		p.ClickButton("Menu")
	}
	p.ClickButton(target)
}

// fieldLabelled is JavaScript for a visible text field.
func fieldLabelled(label string) string {
	return `[...document.querySelectorAll("input")].findLast((e) => e.offsetWidth &&
		(e.getAttribute("aria-label") ?? e.closest("label")?.textContent) === ` + bt.JS(label) + ")"
}

func TestARefusalSitsUnderItsFieldAndMovesNothingBesideIt(t *testing.T) {
	onPhoneAndLaptop(t, func(t *testing.T, p *bt.Page) {
		for _, c := range refusedFields {
			p.Open(c.settings + "&seed=a&step=5")
			for _, target := range c.clicks {
				clickEither(p, target)
			}
			field := fieldLabelled(c.label)
			p.Wait(field)
			p.Run(field + `.scrollIntoView({ block: "center" })`)
			p.ClickAt(placeOf(p, field).At(0.5, 0.5))
			p.Run(`const field = document.activeElement, level = (e) => e.getBoundingClientRect().bottom - field.getBoundingClientRect().bottom;
				const row = [...field.closest(".card, dialog").querySelectorAll("input, select, button")].filter((e) => e.offsetWidth && Math.abs(level(e)) < 2);
				window.rowPlaces = () => row.map((e) => [e.getBoundingClientRect().x, e.offsetWidth, level(e)].map(Math.round)).join(" ")`)
			before := bt.Eval[string](p, "rowPlaces()")
			p.Press("Control+KeyA")
			p.Type(c.text)
			p.Press("Enter")
			message, input := placeOf(p, firstMatch(".refusal")), placeOf(p, field)
			if gap := message.Y - input.Y - input.Height; gap < 0 || gap > 12 || message.Width < 200 {
				t.Errorf("%s: the message is at %v, and its field at %v", c.name, message, input)
			}
			if after := bt.Eval[string](p, "rowPlaces()"); after != before {
				t.Errorf("%s: the row went from %s to %s", c.name, before, after)
			}
		}
	})
}
