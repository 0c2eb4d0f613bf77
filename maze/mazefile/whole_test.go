package mazefile_test

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"clew/maze"
	"clew/maze/link"
	"clew/maze/mazefile"
)

func TestTextKeepsEveryGoal(t *testing.T) {
	plan, _ := link.Open("size=60x50&seed=a")
	m := *plan.Maze(nil)
	m.Goals = nil
	for c := maze.Cell(1); c < 3000; c++ {
		m.Goals = append(m.Goals, c)
	}
	thin, _ := mazefile.WriteThin(plan.Layout, &m, nil, nil)
	blocks, _ := mazefile.WriteBlocks(plan.Layout, &m, nil, nil)
	edge, dots := strings.Repeat("%", 62)+"\n", "%"+strings.Repeat(".", 60)+"%\n"
	pacman := edge + strings.Replace(strings.Repeat(dots, 50), ".", "P", 1) + edge
	for form, text := range map[string][]byte{"thin walls": thin, "blocks": blocks, "Pacman": []byte(pacman)} {
		r, err := mazefile.Read(text, mazefile.Options{}, nil)
		if err != nil {
			t.Fatal(form, err)
		}
		if len(r.Maze.Goals) != 2999 {
			t.Errorf("%s keeps %d goals of 2,999", form, len(r.Maze.Goals))
		}
	}
}

func TestTextKeepsTheMudUnderTheEndsOfAMap(t *testing.T) {
	hidden := 0
	for seed := range 20 {
		plan, _ := link.Open("gen=scatter&size=12x9&mud=40&seed=" + strconv.Itoa(seed))
		m := plan.Maze(nil)
		if m.Mud[m.Goals[0]] {
			hidden++
		}
		text, _ := mazefile.WriteText(plan.Layout, m, nil, nil)
		r, err := mazefile.Read([]byte(strings.ReplaceAll(string(text), "\n", "\r\n")), mazefile.Options{}, nil)
		if err != nil || !slices.Equal(r.Maze.Mud, m.Mud) {
			t.Errorf("other mud, or %v, from\n%s", err, text)
		}
	}
	if hidden == 0 {
		t.Error("no goal was muddy")
	}
}
