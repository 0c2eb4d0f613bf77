package daily

import (
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"clew/maze"
	"clew/wasm/internal/feature/play/dungeon"
	"clew/wasm/internal/feature/play/dungeon/dungeontest"
	"clew/wasm/internal/model/storage"
)

func TestDaysAreCountedAsTheCalendarDoes(t *testing.T) {
	day := time.Date(1999, 12, 1, 0, 0, 0, 0, time.UTC)
	first := dayNumber(day.Format(time.DateOnly))
	for n := range 40_000 {
		if date := day.AddDate(0, 0, n).Format(time.DateOnly); dayNumber(date) != first+n || dateOfDay(first+n) != date {
			t.Fatalf("%s is day %d, want %d", date, dayNumber(date)-first, n)
		}
	}
	for _, seed := range []string{"", "week3", "2031-02-29", "2031-13-01", "2031-4-9", "abcd-ef-gh", "2031-04-00"} {
		if dayNumber(seed) != 0 || IsCurrent(seed, "2031-03-01") {
			t.Errorf("%q is taken for a date", seed)
		}
	}
	for seed, want := range map[string]bool{"2031-03-01": true, "2031-02-28": true, "2031-02-27": false, "2031-03-02": false} {
		if IsCurrent(seed, "2031-03-01") != want {
			t.Errorf("%s: counts should be %v", seed, want)
		}
	}
}

func TestStreak(t *testing.T) {
	const frozen = "1 2031-12-30 2 3 normal 1aj7w6yr4gplg"
	store := storage.Memory{streakKey: frozen}
	if s := ReadStreak(store); s.Damaged || s.Days("2031-12-30") != 2 || s.Days("2031-12-31") != 2 || s.Days("2032-01-01") != 0 {
		t.Fatalf("the frozen sample gives %+v", s)
	}
	today := ""
	for _, win := range []struct {
		date, level   string
		again         bool
		days, longest int
	}{
		{"2031-12-30", "normal", true, 2, 3}, {"2031-12-30", "hard", false, 2, 3}, {"2031-12-30", "hard", true, 2, 3},
		{"2031-12-31", "hard", false, 3, 3}, {"2032-01-01", "easy", false, 4, 4}, {"2032-01-05", "easy", false, 1, 4},
		{"2032-01-04", "easy", false, 2, 4}, {"2032-01-04", "easy", true, 2, 4},
	} {
		today = max(today, win.date)
		again := ReadStreak(store).Win(win.date, win.level)
		if s := ReadStreak(store); again != win.again || s.Days(today) != win.days || s.Longest != win.longest {
			t.Fatalf("%+v: again is %v, and the store holds %q", win, again, store)
		}
	}
	const frozenVersion2 = "2 4 2031-12-29:? 2031-12-30:hard,normal 2031-12-31:hard 2032-01-01:easy 2032-01-04:easy 2032-01-05:easy 1ed3lhgr5yxsc"
	if s := ReadStreak(storage.Memory{streakKey: frozenVersion2}); store[streakKey] != frozenVersion2 || s.Days("2032-01-01") != 4 {
		t.Errorf("the store holds %q", store)
	}
	store = storage.Memory{streakKey: "1 torn"}
	s := ReadStreak(store)
	s.Win("2032-01-01", "easy")
	if !s.Damaged || store[streakKey] != "1 torn" || ReadStreak(store).Days("2032-01-01") != 1 {
		t.Errorf("after a damaged record the store holds %q", store)
	}
}

func TestTheOrderOfWinsDoesNotMatter(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		wins := rapid.SliceOf(rapid.IntRange(0, 19)).Draw(t, "wins")
		play := func(wins []int) storage.Memory {
			store := storage.Memory{}
			for _, n := range wins {
				ReadStreak(store).Win(dateOfDay(dayNumber("2031-12-28")+n/2), dungeon.Levels[n%2])
			}
			return store
		}
		shuffled := rapid.Permutation(wins).Draw(t, "order")
		merged := play(shuffled[:len(wins)/2])
		Merge(merged, play(shuffled[len(wins)/2:]))
		if want := play(wins)[streakKey]; play(shuffled)[streakKey] != want || merged[streakKey] != want {
			t.Fatalf("in order %q, shuffled %q, merged %q", want, play(shuffled), merged)
		}
	})
}

func TestTodaysDungeonIsOneUnlessAnotherIsHalfPlayed(t *testing.T) {
	const date = "2031-04-09"
	store := storage.Memory{}
	for _, begun := range [][2]string{{"level=hard&seed=other", "normal"}, {"level=easy&seed=" + date, "easy"}, {"seed=" + date, "normal"}} {
		slot, g, _ := dungeon.OpenSaveSlot(store, dungeontest.Game(t, "v=2&"+begun[0]), nil)
		g.Move(g.BestWalk()[0])
		slot.Save(g)
		if s := Dungeon(store, date); s.Link() != "v=2&view=play&level="+begun[1]+"&seed="+date || DateOf(s) != date {
			t.Errorf("after a move in %s, it is %s", begun[0], s.Link())
		}
	}
}

func TestAResultSaysOnlyHowTheWalkWent(t *testing.T) {
	g := dungeontest.Game(t, "size=21x1&floors=1&seed=1")
	walk := g.BestWalk()
	for _, l := range append([]maze.Link{walk[0], walk[1], walk[2], walk[3], walk[4], walk[4].Back(), walk[3].Back(), walk[2].Back(), walk[1].Back(), walk[0].Back()}, walk...) {
		g.Move(l)
	}
	g.Elapsed = 67 * time.Second
	result := Result{Date: "2031-04-09", Level: "Easy", Streak: 3, Game: g}
	if want := "Clew 2031-04-09 · Easy\n●◐○○○●●●●●\n30 moves · 1:07 · no hints\n3 days in a row"; result.Text() != want {
		t.Errorf("got\n%s\nwant\n%s", result.Text(), want)
	}
	result.Again = true
	if !strings.Contains(result.Text(), "played again") {
		t.Errorf("a second try is not marked: %s", result.Text())
	}
}
