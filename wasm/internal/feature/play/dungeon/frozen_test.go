package dungeon_test

import (
	"fmt"
	"hash/fnv"
	"os"
	"strings"
	"testing"
	"time"

	"clew/maze"
	"clew/maze/settings"
	"clew/wasm/internal/feature/play/dungeon"
	"clew/wasm/internal/feature/play/dungeon/dungeontest"
	"clew/wasm/internal/model/storage"
)

// Each line has a link, its par, a digest of what the dungeon holds, the name of its best
// score, and the key and text of a game saved half-way. A line may be added, but never changed.
func TestDungeonsAndTheirSavesNeverChange(t *testing.T) {
	frozen, err := os.ReadFile("testdata/frozen.txt")
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(frozen)) {
		text, want, _ := strings.Cut(strings.TrimSpace(line), " ")
		store, fresh := storage.Memory{}, dungeontest.Game(t, text)
		digest := fnv.New32a()
		fmt.Fprint(digest, fresh.Maze.Open, fresh.Maze.Start, fresh.Maze.Goals, fresh.SavedFields())
		for c := range maze.Cell(fresh.Maze.Graph.Cells()) {
			fmt.Fprint(digest, fresh.ThingOn(c).Name(), ",")
		}
		slot, g, _ := dungeon.OpenSaveSlot(store, fresh, nil)
		for _, l := range g.BestWalk()[:g.Shortest()/2] {
			g.Move(l)
		}
		g.Move(dungeon.Wait)
		g.Elapsed = time.Minute
		slot.Save(g)
		s, _ := settings.Parse("view=play&" + text)
		if got := fmt.Sprintf("%d %08x %s %s %s", g.Shortest(), digest.Sum32(), dungeon.LevelBestName(s), slot.Name(), store[slot.Name()]); got != want {
			t.Errorf("now:\n%s %s\nfrozen:\n%s", text, got, line)
		}
		if _, saved, _ := dungeon.OpenSaveSlot(store, g.Fresh(), nil); fmt.Sprint(saved.Report(), saved.Seen()) != fmt.Sprint(g.Report(), g.Seen()) {
			t.Errorf("%s opens as %v, not %v", text, saved.Report(), g.Report())
		}
	}
}
