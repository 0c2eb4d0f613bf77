package maze_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"clew/maze"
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
