package student

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"clew/maze"
	"clew/maze/link"
	"clew/maze/settings"
	"clew/maze/shape"
	"clew/maze/verdict"
	"clew/maze/words"
	"clew/wasm/internal/model/playback"
)

const fiveLines = "1\n2\n3\n4\n5\n"

func blank(w, h int) verdict.Task {
	layout, _ := shape.Spec{Shape: shape.Named("square"), Size: shape.Size{W: w, H: h}, Floors: 1}.Build(nil)
	return verdict.Task{Layout: layout, Seed: "s"}
}

// hall is a 2×2 maze with no inner walls, from 0 to 3.
func hall() verdict.Task {
	task := blank(2, 2)
	task.Maze = &maze.Maze{Graph: task.Layout.Graph, Open: []bool{true, true, true, true}, Goals: []maze.Cell{3}}
	return task
}

func try(task verdict.Task, texts []string, records ...maze.Cell) *JudgedRun {
	return Sandbox(func(Program, verdict.Task, maze.Pace) Recording { return readRecords(records, texts) }).Try(Program{Source: fiveLines}, task, nil)
}

func watch(r *JudgedRun) *playback.Timeline {
	s := settings.Settings{}.With(settings.Gen, settings.Custom).With(settings.Size, settings.SizeText(r.Task.Layout.Shape, r.Task.Layout.Size))
	plan, _ := link.New(s, link.Options{Custom: func(*shape.Layout) *maze.Algorithm { return r.Algorithm }})
	return playback.NewTimeline(plan.Generation())
}

// tell returns the line and sentence of every step.
func tell(r *JudgedRun) (told []string) {
	for step := range r.Algorithm.Generate(r.Task.State(), nil, nil) {
		event := r.Algorithm.Events[step.Event]
		told = append(told, words.Number(event.Line)+" "+words.Plain(words.Narrate(event.Say, step, r.Task.Layout, nil)))
	}
	return told
}

func TestCallsBecomeStepsWithLinesAndSentences(t *testing.T) {
	r := try(hall(), []string{"{cell} {n}", "seen"},
		opAdvance, 1, 1, 0, opLog, 2, 1, 0, opRetreat, 2, 0, 0, opSay, 3, 0, 0, opMark, 4, 2, 1, opRoute, 5, 3, 0, 0, 2, 3, opReturned, 0, 0, 0)
	want := []string{
		"1 Extended the route to 1,0.",
		"2 Took 1,0 off the route. Back to 0,0.",
		"3 {cell} {n}",
		"4 Marked 0,1 as “seen”.",
		"5 Handed in a route of 3 cells.",
		"0 The route reaches the goal in 2 moves. None is shorter.",
	}
	if got := tell(r); !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
	if !slices.Equal(r.Output, []Output{{Step: 1, Text: "seen"}}) {
		t.Errorf("output %+v", r.Output)
	}
	scores := r.Compare(nil)
	if len(scores) != 2 || scores[0] != (Score{Title: "My solver", Visited: 4, Cost: 2, Moves: 2}) {
		t.Errorf("scores %+v", scores)
	}
}

func TestALoopIsShownAtItsStepAndTheRunGoesOn(t *testing.T) {
	r := try(blank(2, 2), nil, opCarve, 1, 0, 1, opCarve, 2, 1, 3, opCarve, 3, 3, 2, opCarve, 4, 2, 0, opTimedOut, 0, 0, 0)
	told := tell(r)
	if r.Verdict.Problem != verdict.Loop || r.Verdict.Step != 4 || r.Line != 4 || !strings.Contains(told[3], "closed a loop") || !strings.Contains(told[4], "Stopped") {
		t.Fatalf("%+v at line %d: %q", r.Verdict, r.Line, told)
	}
	run := watch(r)
	defer run.Close()
	for _, at := range []int{5, 3, 4, 0} {
		run.Seek(at, nil)
		if marked := run.State().Mark(1) == maze.Fault; marked != (at >= 4) {
			t.Errorf("at step %d the loop is marked: %v", at, marked)
		}
	}
}

func TestOnlyTheMachinesFaultsAreUnjudged(t *testing.T) {
	for ending, want := range map[maze.Cell]bool{opLate: true, opUnavailable: true, opOutlasted: true, opSilent: true, opTimedOut: false, opOverflowed: false, opThrew: false} {
		if r := try(blank(2, 2), nil, ending, 0, 0, 0); r.Unjudged() != want {
			t.Errorf("%q is unjudged: %v", r.Verdict.Message, !want)
		}
	}
	for text, want := range map[string]bool{"": true, "too deep": false} {
		if r := try(blank(safeSide+1, safeSide), []string{text}, opOverflowed, 0, 0, 0); r.Unjudged() != want {
			t.Errorf("a full stack on a large maze, with the text %q, is unjudged: %v", text, !want)
		}
	}
	if r := try(blank(2, 2), nil, opCarve, 1, 0, 3, opOutlasted, 0, 0, 0); r.Unjudged() {
		t.Errorf("a fault that came before the clock is unjudged: %+v", r.Verdict)
	}
}

func TestAWrongMethodIsShownAtTheLineThatAsked(t *testing.T) {
	task := blank(7, 1)
	task.Maze = &maze.Maze{Graph: task.Layout.Graph, Open: slices.Repeat([]bool{true}, 6), Start: 3, Goals: []maze.Cell{6}}
	// It goes two cells to the left before it looks to the right.
	records := []maze.Cell{opAsked, 1, 3, 0, opAsked, 1, 2, 0, opAsked, 2, 1, 0, opAsked, 1, 0, 0, opAsked, 1, 4, 0, opAsked, 1, 5, 0, opRoute, 5, 4, 0, 3, 4, 5, 6, opReturned, 0, 0, 0}
	task.Method = verdict.DepthFirst
	if v := try(task, nil, records...).Verdict; !v.OK() {
		t.Errorf("depth-first: %+v", v)
	}
	task.Method = verdict.BreadthFirst
	if r := try(task, nil, records...); r.Verdict.Problem != verdict.WrongMethod || r.Verdict.At != 1 || r.Line != 2 {
		t.Errorf("breadth-first: %+v at line %d", r.Verdict, r.Line)
	}
}

func TestOverflowBlamesTheSizeOnlyWhenItIsUnsafe(t *testing.T) {
	for side, want := range map[int]string{safeSide: "never stops", safeSide + 1: "smaller size"} {
		if v := try(blank(side, side), nil, opOverflowed, 2, 0, 0).Verdict; v.Problem != verdict.Error || !strings.Contains(v.Message, want) {
			t.Errorf("side %d: %+v", side, v)
		}
	}
}

func TestWhatIsTooBigNeverReachesTheSandbox(t *testing.T) {
	var none Sandbox
	for want, r := range map[string]*JudgedRun{
		"50,000 bytes":  none.Try(Program{Source: strings.Repeat("x", MaxSource+1)}, blank(2, 2), nil),
		"100,000 cells": none.Try(Program{}, blank(MaxCells+1, 1), nil),
	} {
		if r.Verdict.Problem != verdict.Error || !strings.Contains(r.Verdict.Message, want) {
			t.Errorf("%+v does not say %q", r.Verdict, want)
		}
	}
}

func TestAnyRecordingCanBeWatched(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var records []maze.Cell
		for range rapid.IntRange(0, 8).Draw(t, "records") {
			records = append(records, maze.Cell(rapid.IntRange(-1, opDamaged).Draw(t, "op")))
			for _, n := range rapid.SliceOfN(rapid.IntRange(-1, 7), 3, 4).Draw(t, "rest") {
				records = append(records, maze.Cell(n))
			}
		}
		r := try(rapid.SampledFrom([]verdict.Task{blank(2, 2), hall()}).Draw(t, "task"), []string{"{", "}"}, records...)
		told := tell(r)
		if len(told) != r.Steps || !strings.HasSuffix(told[r.Verdict.Step-1], r.Verdict.Message) || r.Line > 5 {
			t.Fatalf("%+v in %d steps: %q", r.Verdict, r.Steps, told)
		}
	})
}
