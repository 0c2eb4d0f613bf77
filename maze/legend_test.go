package maze_test

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"clew/maze"
	"clew/maze/draw"
	"clew/maze/generate"
)

func TestALegendExplainsEveryMarkThatShows(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		for _, run := range trials(drawMaze(t), drawSeed(t), nil) {
			cells := cellsOf(run.state.Graph())
			if len(cells) > 30 {
				return
			}
			for range run.steps {
				for _, c := range cells {
					mark := run.state.Mark(c)
					if mark != maze.Untouched && !slices.ContainsFunc(run.algorithm.Legend, func(m maze.Meaning) bool { return m.Mark == mark }) {
						t.Fatalf("%s does not explain mark %d", run.name, mark)
					}
				}
			}
		}
	})
}

func TestALegendAdmitsThatSetsShareColours(t *testing.T) {
	palette, g := draw.PaperPalette(), graphOf(t, "square", 24, 16)
	for _, a := range generate.All() {
		if a.Tint != maze.BySet {
			continue
		}
		run, shared := generating(a.Name, a, g, "", nil), false
		for range run.steps {
			owners := map[draw.Colour]maze.Cell{}
			for _, c := range cellsOf(g) {
				if set := run.state.SetOf(c); run.state.Mark(c) == maze.Visited {
					colour := palette.OfSet(int32(set))
					owner, taken := owners[colour]
					owners[colour], shared = set, shared || taken && owner != set
				}
			}
		}
		if text := a.Legend[0].Text; shared != strings.Contains(text, "share a colour") {
			t.Errorf("%s says %q; sets shared a colour: %v", a.Name, text, shared)
		}
	}
}
