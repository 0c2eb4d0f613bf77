package playback

import (
	"fmt"
	"runtime"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"clew/maze"
	"clew/maze/generate"
	"clew/maze/link"
)

func sourceOf(generator string, side int) link.PlannedRun {
	plan, _ := link.Open(fmt.Sprintf("seed=seed&gen=%s&size=%d", generator, side))
	return plan.Generation()
}

func snapshot(s *maze.State, step maze.Step) []int {
	shot := []int{s.ThreadLen(), s.SetCount(), s.Peak(), int(step.Event), int(step.Cell)}
	for c := range maze.Cell(s.Graph().Cells()) {
		shot = append(shot, int(s.Mark(c)), int(s.Distance(c)))
	}
	for e := range maze.Edge(s.Graph().Edges()) {
		if s.IsOpen(e) {
			shot = append(shot, int(e))
		}
	}
	for _, item := range s.Waiting() {
		shot = append(shot, int(item))
	}
	return shot
}

// plainRun is the state at a step, with no timeline involved.
func plainRun(source link.PlannedRun, target int) (shot []int, position int) {
	s, latest := source.NewState(), maze.Step{}
	if target > 0 {
		for step := range source.Steps(s, nil) {
			latest, position = step, position+1
			if position == target {
				break
			}
		}
	}
	return snapshot(s, latest), position
}

func check(t interface{ Fatalf(string, ...any) }, run *Timeline, target int) {
	want, position := plainRun(run.source, target)
	step, _ := run.Step()
	if run.Position() != position || !slices.Equal(snapshot(run.State(), step), want) {
		t.Fatalf("seeking %d arrived at %d (want %d), or in another state", target, run.Position(), position)
	}
}

func TestEverySeekGivesTheStateOfAPlainRun(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		generator := rapid.SampledFrom(generate.All()).Draw(t, "generator")
		run := NewTimeline(sourceOf(generator.Name, rapid.IntRange(1, 7).Draw(t, "side")))
		defer run.Close()
		for _, target := range rapid.SliceOfN(rapid.OneOf(rapid.IntRange(0, 150), rapid.Just(End)), 1, 8).Draw(t, "targets") {
			run.Seek(target, nil)
			check(t, run, target)
		}
	})
}

func TestSeeksBeyondTheLogSurviveInterruptions(t *testing.T) {
	always := func() bool { return true }
	for _, generator := range []string{"backtracker", "kruskal"} {
		run := NewTimeline(sourceOf(generator, 220))
		for _, target := range []int{90_000, 89_999, 3, End, 70_000, 70_001, 0} {
			run.Seek(target/2+7, always) // abandoned on the way, for Kruskal in the middle of a step
			for !run.Seek(target, always) {
				run.Step()
			}
			check(t, run, target)
		}
		run.Close()
	}
}

func TestTheLogStaysBoundedAndStillRewinds(t *testing.T) {
	run := NewTimeline(sourceOf("aldous-broder", 80))
	defer run.Close()
	for range 200 {
		run.Seek(run.Position()+1000, nil)
		if len(run.log) > 2*keptSteps || run.State().Recorded() > 2*keptChanges {
			t.Fatalf("the log has %d steps at step %d", len(run.log), run.Position())
		}
	}
	state, target := run.State(), run.Position()-keptSteps+1
	run.Seek(target, nil)
	if run.State() != state || target < 2*keptSteps {
		t.Errorf("going back to %d replayed the run", target)
	}
	check(t, run, target)
}

func TestClosingLeavesNoGoroutine(t *testing.T) {
	before := runtime.NumGoroutine()
	for _, target := range []int{0, 1, 500, End} {
		run := NewTimeline(sourceOf("kruskal", 70))
		run.Seek(target, func() bool { return target == 1 })
		run.Close()
	}
	if after := runtime.NumGoroutine(); after > before {
		t.Errorf("%d goroutines are left", after-before)
	}
}
