package student

import (
	"testing"

	"clew/maze/exercise"
	"clew/maze/settings"
	"clew/wasm/internal/model/storage"
)

func TestAnExercisesScore(t *testing.T) {
	w := NewWorkspace(storage.Memory{})
	set := func(weights [2]int) {
		e := exercise.Exercise{Title: "Week 3", Weights: weights, ShowsExample: true}
		follow(t, w, e.Settings(settings.Settings{}).Link(), Code{})
	}
	expect := func(why string, role Role, passed, total, want, wantOutOf int) {
		t.Helper()
		if score, outOf, isScored := w.Checked(role, w.Draft(role).Text, passed, total); score != want || outOf != wantOutOf || isScored != (wantOutOf > 0) {
			t.Errorf("%s: %d of %d, %v", why, score, outOf, isScored)
		}
	}
	expect("no exercise", Solver, 5, 5, 0, 0)
	set([2]int{0, 1})
	expect("one function", Solver, 20, 29, 20, 29)
	expect("a function that is not asked for", Generator, 5, 5, 0, 0)
	w.Show(Solver, Example)
	expect("the worked example", Solver, 29, 29, 0, 0)

	set([2]int{1, 3})
	w.Show(Solver, Mine)
	expect("one of two", Generator, 10, 10, 25, 100)
	expect("both", Solver, 10, 20, 62, 100)
	w.Edit(w.Mine(Generator), "changed")
	expect("the other has changed since", Solver, 20, 20, 75, 100)
}

func TestPythonIsNeededOnlyToRunIt(t *testing.T) {
	e := exercise.Exercise{Title: "Week 3", Weights: [2]int{0, 1}}
	for link, want := range map[string]bool{
		"exercise=" + e.Pack(): false, "language=python&exercise=" + e.Pack(): true, "language=python&view=play": false,
		"code=" + Code{"def generate(maze): pass"}.Pack(): true, "language=python&code=" + Code{"function generate() {}"}.Pack(): false,
	} {
		if NeedsPython(parse(t, link)) != want {
			t.Errorf("%s: want %v", link, want)
		}
	}
}
