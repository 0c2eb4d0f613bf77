package dungeon_test

import (
	"flag"
	"slices"
	"strconv"
	"testing"

	"clew/wasm/internal/feature/play/dungeon/dungeontest"
)

var full = flag.Bool("full", false, "try 200 seeds of the two slow levels as well")

func seedsFor(level string) int {
	if !*full && (level == "hard" || level == "nightmare") {
		return 40
	}
	return 200
}

// With -v and -full this prints the table in docs/play.md.
func TestCluesSaveAQuarterOfTheMovesAndTheLevelsRise(t *testing.T) {
	t.Parallel()
	easier := 0
	for _, level := range levels {
		seeds := seedsFor(level)
		var shortest, heeding, heedless []int
		heedingTotal, heedlessTotal := 0, 0
		for seed := range seeds {
			g := dungeontest.Game(t, "v=2&level="+level+"&seed="+strconv.Itoa(seed))
			if fewest := fewestMoves(g); fewest < 10 || fewest != g.Shortest() {
				t.Fatalf("%s %d: par is %d, but a search takes %d moves", level, seed, g.Shortest(), fewest)
			}
			with, without := g.ExplorerMoves(true, nil), g.ExplorerMoves(false, nil)
			if min(with, without) < g.Shortest() {
				t.Fatalf("%s %d: an explorer gave up", level, seed)
			}
			shortest, heeding, heedless = append(shortest, g.Shortest()), append(heeding, with), append(heedless, without)
			heedingTotal, heedlessTotal = heedingTotal+with, heedlessTotal+without
		}
		slices.Sort(shortest)
		slices.Sort(heeding)
		slices.Sort(heedless)
		t.Logf("%-9s shortest %d, with the draught %d (%d to %d), without %d (%d to %d), %d%% fewer in all", level, shortest[seeds/2],
			heeding[seeds/2], heeding[seeds/4], heeding[seeds*3/4], heedless[seeds/2], heedless[seeds/4], heedless[seeds*3/4], 100-100*heedingTotal/heedlessTotal)
		if 4*heedingTotal > 3*heedlessTotal || 4*heeding[seeds/2] > 3*heedless[seeds/2] {
			t.Errorf("%s: the draught saves less than a quarter", level)
		}
		if heeding[seeds/4] <= easier {
			t.Errorf("%s is not clearly longer than the level before", level)
		}
		easier = heeding[seeds*3/4]
	}
}
