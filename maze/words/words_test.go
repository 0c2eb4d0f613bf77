package words

import (
	"strings"
	"testing"

	"clew/maze"
	"clew/maze/shape"
)

func grid() *shape.Layout {
	layout, _ := shape.Spec{Shape: shape.Named("square"), Size: shape.Size{W: 10, H: 10}, Floors: 1}.Build(nil)
	return layout
}

func TestPhrases(t *testing.T) {
	step := maze.Step{Cell: 12, Other: 3, N: 1, M: 1200}
	for _, c := range [][2]string{
		{Number(-123456), "-123,456"}, {Number(999), "999"}, {Either([]string{"a", "b", "c"}), "a, b or c"},
		{Sentence("it is"), "It is."}, {Quote(strings.Repeat("é", 99)), "“" + strings.Repeat("é", 40) + "…”"},
		{Plain(Narrate("{cell} to {other}: {n:way|ways}, {m:way|ways}, {m} {{n}", step, grid(), nil)), "2,1 to 3,0: 1 way, 1,200 ways, 1,200 {n}"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}
