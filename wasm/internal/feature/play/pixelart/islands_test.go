package pixelart

import (
	"strings"
	"testing"

	"clew/wasm/internal/feature/play/journey"
)

func TestEveryLevelStandsOnLandAndTheThreadEndsAtTheOneReached(t *testing.T) {
	if len(islands) != len(journey.Islands) || len(stops) != journey.LevelsPerIsland {
		t.Fatal("the map does not have a place for each level")
	}
	const reached = 9
	for columns := 1; columns <= 3; columns++ {
		m := NewIslands(columns)
		m.Draw(reached, 23, 0)
		for level := range journey.Levels {
			x, y := m.Stop(level)
			if coast, _ := relief(level/len(stops), x%islandWidth, y%islandHeight); coast < 0.2 {
				t.Errorf("%d abreast: level %d is not well inland", columns, level+1)
			}
			if threaded := m.pixels[y*m.Width+x] == shining|inks['r']; threaded != (level < reached) {
				t.Errorf("%d abreast: at level %d the thread goes on: %v", columns, level+1, threaded)
			}
		}
	}
}

func TestLandmarksAreRectangles(t *testing.T) {
	all := []sprite{ship, ghost}
	for _, island := range islands {
		all = append(all, island.tree, island.landmark)
	}
	for _, s := range all {
		rows := strings.Split(string(s), "\n")[1:]
		for _, row := range rows {
			if len(row) != len(rows[0]) || strings.ContainsFunc(row, func(r rune) bool { return r != '.' && inks[r] == 0 }) {
				t.Errorf("bad row %q in%s", row, s)
			}
		}
	}
}
