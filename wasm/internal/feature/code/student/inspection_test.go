package student

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"clew/maze"
)

// twoCarves is a run of three steps, on lines 2 and 4.
func twoCarves() *JudgedRun {
	return try(blank(3, 1), nil, opCarve, 2, 0, 1, opLog, 3, 0, 0, opCarve, 4, 1, 2, opReturned, 0, 0, 0)
}

func second(table string, records ...maze.Cell) Recording {
	return readRecords(append(records, opInspected, 0, 0, 0), []string{table})
}

const table = "7\t1\t2\t2\t3\t3\t2\n[1, 2]\t\t1 2 99\nouter\t5\t0\ninner\t1\t2\tqueue\t0\t1"

func TestInspectionReadsFramesAndCells(t *testing.T) {
	r := twoCarves()
	in := r.Inspect(r.RangeAround(2, false), second(table, opCarve, 2, 0, 1, opCarve, 4, 1, 2))
	stack := in.Stack(Moment{Step: 2})
	if in.Lost != 0 || len(stack) != 2 || in.Title(stack[0]) != "inner([1, 2])" || stack[0].Line != 4 || stack[1].Line != 5 {
		t.Fatalf("%+v, %+v", in, stack)
	}
	if cells := in.Variables(stack[0])[0].Readings[0].Cells(r.Task.Layout.Graph); !slices.Equal(cells, []maze.Cell{1, 2}) {
		t.Errorf("cells %v", cells)
	}
	if _, found := in.JustReturned(Moment{Step: 2}); found {
		t.Error("a call was taken for a return")
	}
	if returned, found := in.JustReturned(Moment{Step: 3}); !found || returned.Name != "inner" {
		t.Errorf("%+v returned, not inner", returned)
	}
}

func TestInspectionKeepsNothingFromADifferentRun(t *testing.T) {
	r := twoCarves()
	for why, recording := range map[string]Recording{
		"something else at step 2": second(table, opCarve, 2, 0, 1, opCarve, 4, 1, 0),
		"it did something else":    second(table, opCarve, 2, 0, 1),
		"full at step 2":           second("11"+table[1:], opCarve, 2, 0, 1),
	} {
		in := r.Inspect(r.RangeAround(2, false), recording)
		if in.Stack(Moment{Step: 1}) == nil || in.Stack(Moment{Step: 2}) != nil || !in.Covers(3) || !strings.Contains(in.Why, why) {
			t.Errorf("%s: %+v", why, in)
		}
	}
}

// The student's code shares a worker with what writes the table.
func TestInspectionSettlesOnADamagedTable(t *testing.T) {
	r := twoCarves()
	for _, damaged := range []string{"", "17\t1\t1\nself\t1\t1\tx\t0\t-4", "17\t1\t9", "17\t1\t1\nshort"} {
		in := r.Inspect(r.RangeAround(1, false), second(damaged))
		for _, frame := range in.Stack(Moment{Step: 1}) {
			in.Variables(frame)
		}
		if !in.Covers(1) || len(in.Stack(Moment{Step: 1})) > 1 {
			t.Errorf("%q: %+v", damaged, in)
		}
	}
}

func TestWishWaitsForALimitOnlyAtTheLastStep(t *testing.T) {
	r := try(blank(3, 1), nil, opCarve, 2, 0, 1, opTimedOut, 0, 0, 0)
	if early, last := r.RangeAround(1, false), r.RangeAround(2, false); early != (StepRange{1, 0, 1, false}) || last != (StepRange{2, 0, 2, false}) {
		t.Errorf("%+v, %+v", early, last)
	}
}

func TestLinesAreSteppedThroughBothWays(t *testing.T) {
	r := twoCarves()
	// Two lines run before the first step and none before the second. After that, too many run.
	const lines = "7\t0\t0\t0\t1\t0\t2\t1\t1\t2\t1\t2\t4\t2\t-1\t3\t1\nf\t1\t0\nf\t2\t0\n[7]\nf\t5\t0\treturns\t3\t3"
	in := r.Inspect(r.RangeAround(0, true), second(lines, opCarve, 2, 0, 1, opCarve, 4, 1, 2))
	order := []Moment{{0, 1}, {0, 2}, {1, 0}, {2, 0}, {2, 1}, {3, 0}}
	for i, at := range order {
		if next := in.Settle(in.Next(at)); next != order[(i+1)%len(order)] {
			t.Errorf("after %v comes %v", at, next)
		}
		if previous := in.Settle(at.Previous()); previous != order[max(i-1, 0)] {
			t.Errorf("before %v comes %v", at, previous)
		}
	}
	if count, more := in.LinesAfter(2); count != 1 || !more {
		t.Errorf("%d lines after step 2, and more: %v", count, more)
	}
	frame := in.Stack(Moment{2, 1})[0]
	if value, _ := in.Returning(frame); value != "[7]" || frame.Line != 5 {
		t.Errorf("line %d returns %q", frame.Line, value)
	}
	if stepsOnly := r.Inspect(r.RangeAround(2, false), second(table, opCarve, 2, 0, 1, opCarve, 4, 1, 2)); stepsOnly.HasLinesAfter(2) {
		t.Error("an inspection of steps is taken to have lines")
	}
}

func TestStepOfLine(t *testing.T) {
	r := twoCarves()
	if got := []int{r.StepOfLine(4, 0, 1), r.StepOfLine(2, 1, 1), r.StepOfLine(2, 3, -1), r.StepOfLine(3, 0, 1)}; !slices.Equal(got, []int{2, 0, 1, 0}) || !slices.Equal(r.StepLines(), []int{2, 4}) {
		t.Errorf("steps %v, lines %v", got, r.StepLines())
	}
}

func TestCellNames(t *testing.T) {
	for _, c := range []struct {
		language     Language
		source, want string
	}{
		{JavaScript, "for (const n of maze.shuffle(maze.exits(c))) { queue.push(n); costs.push(n + 1) }", "c n queue"},
		{JavaScript, "const size = maze.cells.length, far = maze.exits(a + 1).length; maze.mark(b, kind) // maze.mark(no)", "b"},
		{Python, "here = maze.start\nfor n in maze.exits(here):\n  seen.add(n)\nif x in maze.goals: maze.carve(a, b)", "a b here n seen"},
	} {
		if got := strings.Join(slices.Sorted(maps.Keys(CellNames(c.source, c.language))), " "); got != c.want {
			t.Errorf("%s: got %s", c.source, got)
		}
	}
}
