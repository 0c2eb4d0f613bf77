package listing

import (
	"slices"
	"testing"

	"clew/maze"
	"clew/maze/shape"
	"clew/maze/words"
)

func grid() *shape.Layout {
	layout, _ := shape.Spec{Shape: shape.Named("square"), Size: shape.Size{W: 10, H: 10}, Floors: 1}.Build(nil)
	return layout
}
func TestListingsShowWhatComesNextFirst(t *testing.T) {
	layout := grid()
	s := maze.NewState(layout.Graph)
	s.LayThread([]maze.Cell{0, 1, 11}, nil)
	for _, c := range []maze.Cell{5, 9, 2, 7, 3} {
		s.HeapPush(maze.NewItem(c, int32(c), 0))
	}
	for structure, want := range map[maze.Structure][]string{maze.Stack: {"1,1", "1,0", "0,0"}, maze.Heap: {"2,0 · 2", "3,0 · 3", "5,0 · 5"}} {
		var got []string
		for _, chip := range Of(&maze.Algorithm{Structure: structure}, s, words.Names{Layout: layout}, 3).Chips {
			got = append(got, chip.Text)
		}
		if !slices.Equal(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}

	s.ClearWaiting()
	s.Union(50, 51)
	s.Union(s.SetOf(50), 52)
	sets := Of(&maze.Algorithm{Structure: maze.Sets, StructureTitle: "{n} left"}, s, words.Names{Layout: layout}, 9)
	sets.Trim(1, 24, 2)
	if sets.Title != "98 left" || sets.Chips[0].Text != "3 cells" || len(sets.Chips) != 2 || sets.More != 96 {
		t.Errorf("got %+v", sets)
	}
}
