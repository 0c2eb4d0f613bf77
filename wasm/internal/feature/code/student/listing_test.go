package student

import (
	"slices"
	"strings"
	"testing"

	"clew/maze/exercise"
	"clew/maze/settings"
	"clew/maze/verdict"
	"clew/wasm/internal/model/library"
)

func newListing() Listing {
	l := Listing{library.New(nil, library.Entries{})}
	l.AddMerger(l.Merge)
	return l
}

// listed returns each item as its title and its code.
func listed(l Listing) (all []string) {
	for _, item := range l.Items() {
		text, _ := l.Text(nil, item.ID)
		all = append(all, item.Title+" = "+l.Read(item, text).Code)
	}
	slices.Sort(all)
	return all
}

var week3 = exercise.Exercise{Title: "Week 3", Weights: [2]int{0, 1}, Starters: Code{verdict.Solver: "start"}}.Settings(settings.Settings{})

func TestWorkOnAnExerciseIsListedAndLeadsBackToIt(t *testing.T) {
	l := newListing()
	w := NewWorkspace(l)
	follow(t, w, week3.Link(), Code{})
	typeIn(w, verdict.Solver, "my answer")
	l.Edited(w.Draft(verdict.Solver), week3.With(settings.Solve, settings.Custom))
	item := l.Items()[0]
	text, _ := l.Text(nil, item.ID)
	if got := l.Read(item, text); item.Title != "Your solver for “Week 3”" || got.Settings.Link() != week3.Link() || got.Code != "my answer" {
		t.Errorf("%q leads to %+v", item.Title, got)
	}
	typeIn(w, verdict.Solver, "start")
	l.Edited(w.Draft(verdict.Solver), week3)
	if len(l.Items()) != 0 {
		t.Errorf("starter code is listed: %q", listed(l))
	}
}

func TestMergingKeepsBothVersionsOfCodeOnce(t *testing.T) {
	l := newListing()
	l.Library.Merge(library.Entries{"code.1.gen.mine": ":here"})
	for range 2 {
		l.Library.Merge(library.Entries{
			"code.1.gen.mine": ":there", "code.1.solve.mine": ":" + Skeleton(verdict.Solver, JavaScript),
			"code.1.solve.python-mine": ":new", "code.1.solve.abc-mine": ":answer", "code.1.gen.seen.a": " x=mine",
		})
	}
	want := []string{
		"An earlier generator: “there”, 1 line = there", "Your generator in JavaScript = here",
		"Your solver in Python = new", "Your solver: “answer”, 1 line = answer",
	}
	if got := listed(l); !slices.Equal(got, want) {
		t.Errorf("the list is\n%s", strings.Join(got, "\n"))
	}
}

func TestOnlyAChoiceSendsASolutionOrAHandIn(t *testing.T) {
	w := NewWorkspace(newListing())
	running := week3.With(settings.Solve, settings.Custom)
	follow(t, w, running.Link(), Code{})
	typeIn(w, verdict.Solver, "my answer")
	if w.AddTo(running).Has(settings.Code) || w.AddSolutionTo(running).Get(settings.Code) != (Code{verdict.Solver: "my answer"}).Pack() {
		t.Errorf("the link is %s", w.AddTo(running).Link())
	}
	follow(t, w, "view=code", Code{})
	replay, _ := w.Prepare(Request{HandIn: &HandInReplay{Program: Program{Language: Python, Source: "theirs"}, Role: verdict.Solver}}, nil)
	replay.Commit()
	if w.chosen[verdict.Solver].Origin != HandIn || w.AddTo(parse(t, "view=code&solve=custom")).Has(settings.Code) {
		t.Error("a link carries a hand-in")
	}
	follow(t, w, week3.Link(), Code{})
	if w.chosen[verdict.Solver].Origin == HandIn || w.Draft(verdict.Solver).Text != "my answer" {
		t.Errorf("the exercise opens on %q", w.Draft(verdict.Solver).Text)
	}
}
