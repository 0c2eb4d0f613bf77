package maze_test

import (
	"iter"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"pgregory.net/rapid"

	"clew/maze"
	"clew/maze/generate"
	"clew/maze/solve"
)

func TestTheJournalRestoresEveryState(t *testing.T) {
	const mostSteps = 120
	rapid.Check(t, func(t *rapid.T) {
		for _, run := range trials(drawMaze(t), drawSeed(t), nil) {
			s := run.state
			s.Record(true)
			prints, ends := []uint64{fingerprint(s)}, []int{0}
			for range run.steps {
				prints, ends = append(prints, fingerprint(s)), append(ends, s.Recorded())
				if len(prints) > mostSteps {
					break
				}
			}
			for i := len(ends) - 1; i > 0; i-- {
				s.Toggle(ends[i-1], ends[i])
				if fingerprint(s) != prints[i-1] {
					t.Fatalf("%s: undoing step %d does not restore the state", run.name, i)
				}
			}
			s.Toggle(0, s.Recorded())
			if fingerprint(s) != prints[len(prints)-1] {
				t.Fatalf("%s: redoing every step does not restore the state", run.name)
			}
		}
	})
}

func TestACallStackIsTheSameWithAJournalAndWithout(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m, seed := drawMaze(t), drawSeed(t)
		printsOf := func(run trial, record bool) (prints []uint64) {
			run.state.Record(record)
			for range run.steps {
				prints = append(prints, fingerprint(run.state))
			}
			return prints
		}
		for _, start := range []func() trial{
			func() trial { return generating("backtracker", generate.Named("backtracker", ""), m.Graph, seed, nil) },
			func() trial { return solving(solve.Named("dfs"), m, seed, nil) },
		} {
			if !slices.Equal(printsOf(start(), true), printsOf(start(), false)) {
				t.Fatalf("%s goes through other states with no journal", start().name)
			}
		}
	})
}

func TestStoppingEarlyLeaksNothing(t *testing.T) {
	m := cornerToCorner(carve(generate.Named("prim", ""), graphOf(t, "square", 6, 6), ""))
	before := runtime.NumGoroutine()
	for _, run := range trials(m, "", nil) {
		next, stop := iter.Pull2(run.steps)
		next()
		next()
		atStop := fingerprint(run.state)
		stop()
		if fingerprint(run.state) != atStop {
			t.Errorf("%s ran on after it was stopped", run.name)
		}
	}
	if after := runtime.NumGoroutine(); after > before {
		t.Errorf("%d goroutines were left behind", after-before)
	}
}

func TestStepsFitTheirSentences(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := drawMaze(t)
		g := m.Graph
		for _, run := range trials(m, drawSeed(t), nil) {
			lasts := 0
			for step, last := range run.steps {
				event := run.algorithm.Events[step.Event]
				if step.Cell == maze.NoCell && strings.Contains(event.Say, "{cell}") || step.Cell != maze.NoCell && !g.Has(step.Cell) ||
					(step.Other == maze.NoCell || !g.Has(step.Other)) && strings.Contains(event.Say, "{other}") ||
					event.Wall && g.Between(step.Cell, step.Other) == maze.NoLink || step.N < 0 || step.M < 0 {
					t.Fatalf("%s: %+v does not fit %q", run.name, step, event.Say)
				}
				if last {
					lasts++
				}
			}
			if lasts != 1 {
				t.Fatalf("%s flagged %d steps as its last", run.name, lasts)
			}
		}
	})
}

func TestEveryAlgorithmIsExplained(t *testing.T) {
	field := regexp.MustCompile(`\{(cell|other|g|h|f|(n|m)(:[^{}|]+\|[^{}|]+)?)\}`)
	check := func(a *maze.Algorithm) {
		if a.Title == "" || a.Note.Idea == "" || !strings.Contains(a.Note.Cost, "O(") || a.Note.Source == "" || a.StructureTitle == "" || len(a.Legend) == 0 {
			t.Errorf("%s lacks a title, a note with its cost in big-O, or a legend", a.Name)
		}
		if len(a.Pseudocode) > 9 || slices.ContainsFunc(a.Pseudocode, func(line string) bool { return utf8.RuneCountInString(line) > 40 }) {
			t.Errorf("%s's pseudocode is more than 9 lines of 40 characters", a.Name)
		}
		for i, event := range a.Events {
			if event.Line < 1 || event.Line > len(a.Pseudocode) || !strings.HasSuffix(event.Say, ".") ||
				strings.ContainsAny(field.ReplaceAllString(event.Say, ""), "{}") {
				t.Errorf("%s: event %d is malformed: %+v", a.Name, i, event)
			}
		}
	}
	for _, a := range generators() {
		check(a)
		if a.Note.Texture == "" {
			t.Errorf("%s does not describe its texture", a.Name)
		}
	}
	for _, a := range append(solve.All(), generate.Maps()[1:]...) { // open ground has no cost or source to give
		check(a)
	}
}

// Work is counted in changes to the state, which unlike time is the same on every machine.
func TestLongStepsKeepThePace(t *testing.T) {
	const mostChanges, mostSteps = 50_000, 150_000
	m := cornerToCorner(carve(generate.Named("backtracker", ""), graphOf(t, "square", 30_000, 2), ""))
	var current trial
	look := func() {
		if changes := current.state.Recorded(); changes > mostChanges {
			t.Fatalf("%s made %d changes without a pause", current.name, changes)
		}
		current.state.Record(true)
	}
	for _, current = range trials(m, "", look) {
		if current.name == "flood-fill" {
			continue // its floods are the same loops as its first step, and would take seconds here
		}
		steps := 0
		for range current.steps {
			look()
			if steps == mostSteps {
				break
			}
			steps++
		}
	}
	current = solving(solve.Named("flood-fill"), m, "", look)
	current.state.Record(true)
	for range current.steps {
		look()
		break
	}
}

func TestProgressOnlyRises(t *testing.T) {
	m := cornerToCorner(carve(generate.Named("prim", ""), graphOf(t, "square", 12, 12), ""))
	for _, run := range trials(m, "", nil) {
		if run.algorithm.Progress == nil {
			continue
		}
		share := run.algorithm.Progress(run.state)
		for range run.steps {
			before := share
			share = run.algorithm.Progress(run.state)
			if share < before || share > 1 {
				t.Fatalf("%s's progress went from %v to %v", run.name, before, share)
			}
		}
		if share == 0 {
			t.Errorf("%s showed no progress", run.name)
		}
	}
}
