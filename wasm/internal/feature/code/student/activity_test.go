package student

import (
	"maps"
	"testing"

	"clew/maze/exercise"
	"clew/maze/settings"
	"clew/maze/verdict"
	"clew/wasm/internal/model/storage"
)

func TestAnExercisesScore(t *testing.T) {
	w := NewWorkspace(storage.Memory{})
	set := func(weights [2]int) {
		e := exercise.Exercise{Title: "Week 3", Weights: weights, ShowsExample: true}
		follow(t, w, e.Settings(settings.Settings{}).Link(), Code{})
	}
	expect := func(why string, role verdict.Role, passed, total, want, wantOutOf int) {
		t.Helper()
		if score, outOf, isScored := w.Checked(role, w.Draft(role).Text, passed, total); score != want || outOf != wantOutOf || isScored != (wantOutOf > 0) {
			t.Errorf("%s: %d of %d, %v", why, score, outOf, isScored)
		}
	}
	expect("no exercise", verdict.Solver, 5, 5, 0, 0)
	set([2]int{0, 1})
	expect("one function", verdict.Solver, 20, 29, 20, 29)
	expect("a function that is not asked for", verdict.Generator, 5, 5, 0, 0)
	w.Show(verdict.Solver, Example)
	expect("the worked example", verdict.Solver, 29, 29, 0, 0)

	set([2]int{1, 3})
	w.Show(verdict.Solver, Mine)
	expect("one of two", verdict.Generator, 10, 10, 25, 100)
	expect("both", verdict.Solver, 10, 20, 62, 100)
	w.Edit(w.Mine(verdict.Generator), "changed")
	expect("the other has changed since", verdict.Solver, 20, 20, 75, 100)
}

func TestProgressLeadsToTheCodeInFrontOnAnotherComputer(t *testing.T) {
	link := exercise.Exercise{Title: "Week 3", Weights: [2]int{0, 1}}.Settings(settings.Settings{}).Link()
	for name, open := range map[string]func(*Workspace, verdict.Role, string){"a file": (*Workspace).OpenLinked, "earlier work": (*Workspace).OpenEarlier} {
		here := storage.Memory{}
		w := NewWorkspace(here)
		follow(t, w, link, Code{})
		expect := func(inFront string) storage.Memory {
			t.Helper()
			p, there := w.Progress(), storage.Memory{}
			for _, key := range p.Keys {
				there.Set(key, here[key])
			}
			for _, store := range []storage.Memory{maps.Clone(here), there} {
				resumed := NewWorkspace(store)
				follow(t, resumed, link+"&"+p.Place, Code{})
				if got, mine := resumed.Draft(verdict.Solver).Text, resumed.Mine(verdict.Solver).Text; got != inFront || mine != "mine" {
					t.Errorf("after opening %s, it resumes %q beside %q, and not %q", name, got, mine, inFront)
				}
			}
			return there
		}
		typeIn(w, verdict.Solver, "mine")
		expect("mine")
		open(w, verdict.Solver, "other")
		expect("other")
		typeIn(w, verdict.Solver, "other, changed")
		expect("other, changed")
		changed := w.Draft(verdict.Solver).Key()
		w.Show(verdict.Solver, Mine)
		if got := expect("mine")[changed]; got != ":other, changed" {
			t.Errorf("of the changes to %s, it sends %q", name, got)
		}
	}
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
