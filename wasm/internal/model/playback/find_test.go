package playback

import (
	"slices"
	"testing"

	"clew/maze/link"
)

func TestLandmarksAreFoundByTheKindOfStep(t *testing.T) {
	// This run calls at steps 2 to 8 and 12 to 15, returns at 9 to 11 and 16 to 23, and ends at 24.
	plan, _ := link.Open("size=4x3&seed=9")
	run := NewTimeline(plan.Generation())
	defer run.Close()
	for _, c := range []struct {
		from     int
		landmark Landmark
		want     int
	}{
		{0, NextAlike, 1}, {0, LastAlike, 0}, {2, NextUnlike, 9}, {9, NextAlike, 10}, {11, NextAlike, 16},
		{16, LastAlike, 11}, {9, LastAlike, 0}, {15, NextAlike, 24}, {24, NextUnlike, 24},
	} {
		run.Seek(c.from, nil)
		if got := run.Find(c.landmark, nil); got != c.want || run.Position() != c.from {
			t.Errorf("%+v: found %d", c, got)
		}
	}
}

func TestAPassageShowsEachStepOrElseStaysShort(t *testing.T) {
	if steps, _ := Strides(9, 12); !slices.Equal(steps, []int{10, 11}) {
		t.Error(steps)
	}
	steps, milliseconds := Strides(5, 4_000_000)
	if !slices.IsSorted(steps) || len(steps) < 50 || float64(len(steps))*milliseconds > longestPassage {
		t.Error(len(steps), milliseconds)
	}
}
