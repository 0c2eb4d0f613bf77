package worksheet

import (
	"fmt"
	"strings"
	"testing"

	"clew/maze/settings"
	"clew/maze/shape"
)

func TestWrongTurnsAreCounted(t *testing.T) {
	// Along the top of three by two cells, with every wall open. The goal's own turning is no wrong turn.
	plan, _ := planOf(t, parse(t, "seed=a&size=3x2&start=0,0&goal=2,0"))
	m := *plan.Maze(nil)
	m.Open = []bool{true, true, true, true, true, true, true}
	for challenge, want := range map[string]int{"length": 2, "any": 10} {
		var pick Pick
		pick.rate(&m, answer(&m, nil), challenge)
		if pick.Moves != 2 || pick.WrongTurns != 2 || pick.score != want {
			t.Errorf("%s: %+v", challenge, pick)
		}
	}
}

func TestChallengesAndAgesGetHarder(t *testing.T) {
	for _, count := range []int{1, 5} {
		for _, steps := range []string{"size=10&challenge=easy size=10&challenge=medium size=10&challenge=hard", "age=5 age=6 age=9 age=10 age=18"} {
			last := 0
			for step := range strings.FieldsSeq(steps) {
				sheet, _ := choose(t, fmt.Sprint("view=print&seed=a&count=", count, "&", step))
				hardest := 0
				for _, pick := range sheet.Picks {
					score := pick.Moves + 4*pick.WrongTurns
					hardest = max(hardest, score)
					if score < last || len(sheet.Picks) != count {
						t.Errorf("%s: %+v is easier than %d", step, pick, last)
					}
				}
				last = hardest + 1
			}
		}
	}
}

// Links with an age must give the same mazes in every release.
func TestAgesAreFrozen(t *testing.T) {
	want := map[string]string{
		"square":   "6x6 9x8 13x12 18x16 26x24",
		"hex":      "6x6 9x8 13x12 18x16 26x24",
		"triangle": "9x5 13x7 17x9 25x13 35x18",
		"circle":   "4 5 7 10 14",
		"weave":    "6x6 9x8 13x12 18x16 26x24",
		"cube":     "3 4 5 7 11",
		"sphere":   "2 3 4 6 8",
		"cylinder": "9x4 13x6 19x8 27x12 39x17",
		"torus":    "9x4 13x6 19x8 27x12 39x17",
		"mobius":   "12x3 18x4 26x6 36x9 52x13",
	}
	for _, of := range shape.All() {
		var sizes []string
		for age := 4; age <= 12; age += 2 {
			sheet, _, _, err := fit(t, fmt.Sprint("view=print&seed=a&shape=", of.Name, "&age=", age))
			sizes = append(sizes, sheet.Settings.Get(settings.Size))
			if err != nil || !sheet.Illustrated() {
				t.Errorf("%s at %d: %v", of.Name, age, err)
			}
		}
		if got := strings.Join(sizes, " "); got != want[of.Name] {
			t.Errorf("%q: %q,", of.Name, got)
		}
	}
}
