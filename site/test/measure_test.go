package test

import (
	"slices"
	"testing"

	"clew/site/browsertest"
)

// Every generator makes the same corridor, so the right figures are known.
func TestMeasureAndCompare(t *testing.T) {
	t.Parallel()
	p := browsertest.Open(t, "size=7x1&goal=4,0&seed=a&step=2")
	p.ClickButton("Measure")
	p.WaitText("28.6% of cells")
	want := []string{"2", "0", "4", "6"}
	if got := browsertest.Eval[[]string](p, `[...document.querySelectorAll(".measure-tiles strong")].map((e) => e.textContent)`); !slices.Equal(got, want) {
		t.Errorf("the figures are %v, want %v", got, want)
	}
	p.ClickButton("Compare over 100 seeds")
	p.WaitText("from 100 seeds at size 7x1")
	if got := browsertest.Eval[[]string](p, `[...document.querySelectorAll(".measure-chart .mean")].map((e) => e.textContent)`); !slices.Equal(got, slices.Repeat(want, 14)) {
		t.Errorf("the averages are %v", got)
	}
	p.Axe()
	p.Press("Escape")
	if state := p.State(); state.Step != 2 {
		t.Errorf("measuring moved the run to step %d", state.Step)
	}
}

func TestComparingShowsProgressAndStops(t *testing.T) {
	t.Parallel()
	p := browsertest.Open(t, "size=70&seed=a&step=end")
	p.ClickButton("Measure")
	p.ClickButton("Compare over 100 seeds")
	p.Wait(`document.querySelector("dialog progress").value > 0 && document.querySelector(".measure-chart")`)
	p.Focus(".compare-head button") // the dialog moves as the chart appears
	p.Press("Enter")
	p.Wait(`!document.querySelector("dialog progress") && !document.querySelector("dialog").textContent.includes("from 100 seeds at")`)
}
