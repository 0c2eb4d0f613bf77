package saved

import (
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"clew/maze/settings"
	"clew/wasm/internal/feature/play/daily"
	"clew/wasm/internal/feature/play/dungeon"
	"clew/wasm/internal/feature/play/dungeon/dungeontest"
	"clew/wasm/internal/feature/play/journey"
	"clew/wasm/internal/jobs"
	"clew/wasm/internal/model/library"
)

// A player has a library whose disk is a map.
type player struct {
	*Games
	t    *testing.T
	disk library.Entries
}

func newPlayer(t *testing.T) *player {
	p := &player{t: t, disk: library.Entries{}}
	p.Games = New(library.New(p, library.Entries{}))
	return p
}

func (p *player) Write(changes library.Entries, done func(error)) {
	maps.Copy(p.disk, changes)
	maps.DeleteFunc(p.disk, func(_, text string) bool { return text == "" })
	done(nil)
}

func (p *player) Read(_ *jobs.Job, keys []string) (library.Entries, error) {
	found := library.Entries{}
	for _, key := range keys {
		found[key] = p.disk[key]
	}
	return found, nil
}

func (p *player) backup() library.Entries {
	p.library.Flush()
	return maps.Clone(p.disk)
}

// restore merges a backup and returns what was gained. A second time must change nothing.
func (p *player) restore(backup library.Entries) (gained string) {
	p.t.Helper()
	report := p.library.Merge(backup)
	p.ListMerged(nil)
	once := p.backup()
	again := p.library.Merge(backup)
	p.ListMerged(nil)
	if again.Gained != nil || again.Items != nil || !maps.Equal(once, p.backup()) {
		p.t.Errorf("a second merge gained %+v, and made\n%q of\n%q", again, p.backup(), once)
	}
	return strings.Join(report.Gained, ", ")
}

const easy = "v=2&view=play&level=easy&seed=a"

// play carries on a dungeon's game by some of the best moves.
func (p *player) play(link string, moves int) (*dungeon.SaveSlot, *dungeon.Game, settings.Settings) {
	s, _ := settings.Parse(link)
	slot, g, _ := dungeon.OpenSaveSlot(p.Store, dungeontest.Game(p.t, link), nil)
	for _, l := range g.BestWalk()[g.Moves():min(g.Moves()+moves, g.Shortest())] {
		g.Move(l)
	}
	p.Save(slot, g, s)
	return slot, g, s
}

// listed returns each item's title, and the moves of the game that it opens.
func (p *player) listed() map[string]int {
	moves := map[string]int{}
	for _, item := range p.library.Items() {
		text, _ := p.library.Text(nil, item.ID)
		moves[item.Title] = p.Replay(item, text, nil).Moves()
	}
	return moves
}

func TestRestoringKeepsTheBestOfBoth(t *testing.T) {
	here, there := newPlayer(t), newPlayer(t)
	win := func(p *player, level string, moves int, dates ...string) {
		best := dungeon.ReadBest(p.Store, level)
		best.Record(dungeon.Score{Moves: moves, Shortest: 20})
		for _, date := range dates {
			daily.ReadStreak(p.Store).Win(date, level)
		}
	}
	journey.ReadProgress(here.Store).Earn(0, 5)
	win(here, "easy", 40, "2031-04-09")
	win(here, "hard", 20)
	for level := range 3 {
		journey.ReadProgress(there.Store).Earn(level, 3)
	}
	win(there, "easy", 30, "2031-04-07", "2031-04-08")
	win(there, "hard", 90)
	win(there, "normal", 50)

	if got, want := here.restore(there.backup()), "5 stars, 2 best scores, 2 daily wins, a streak of 3 days"; got != want {
		t.Errorf("gained %q, want %q", got, want)
	}
	if progress := journey.ReadProgress(here.Store); progress.Stars(0) != 7 || progress.Total() != 7 || progress.Reached() != 3 {
		t.Errorf("the journey is %q", here.Store.Get("journey"))
	}
	for level, want := range map[string]int{"easy": 30, "normal": 50, "hard": 20} {
		if best := dungeon.ReadBest(here.Store, level); best.Moves != want || best.Wins != 1 {
			t.Errorf("the best on %s is %+v", level, best)
		}
	}
	if days := daily.ReadStreak(here.Store).Days("2031-04-09"); days != 3 {
		t.Errorf("the streak is %d", days)
	}
}

func TestRestoringKeepsBothVersionsOfAGame(t *testing.T) {
	here, there := newPlayer(t), newPlayer(t)
	here.play(easy, 2)
	there.play(easy, 5)
	earlier := here.backup()
	gained := here.restore(there.backup())
	want := map[string]int{"2 moves so far: Easy, square, seed “a”": 2, "Game after 5 moves: Easy, square, seed “a”": 5}
	if gained != "1 other version of a game" || !maps.Equal(here.listed(), want) {
		t.Errorf("gained %q, and lists %v", gained, here.listed())
	}
	if gained := there.restore(earlier); gained != "" || len(there.listed()) != 1 {
		t.Errorf("an earlier moment of the same walk gained %q, and lists %v", gained, there.listed())
	}
}

func TestRestoringOverwritesNoDamagedRecord(t *testing.T) {
	there := newPlayer(t)
	slot, _, _ := there.play(easy, 3)
	journey.ReadProgress(there.Store).Earn(0, 7)
	daily.ReadStreak(there.Store).Win("2031-04-09", "easy")
	best := dungeon.ReadBest(there.Store, "easy")
	best.Record(dungeon.Score{Moves: 30, Shortest: 20})

	torn, keys := newPlayer(t), []string{slot.Name(), "journey", "daily", "best.easy"}
	for _, key := range keys {
		torn.Store.Set(key, "1 torn")
	}
	there.restore(torn.backup())
	torn.restore(there.backup())
	migrated := newPlayer(t)
	migrated.restore(torn.backup())
	for _, key := range keys {
		for _, p := range []*player{torn, migrated} {
			if p.Store.Get(key) != "1 torn" || p.Store.Get(key+"+") != there.Store.Get(key) {
				t.Errorf("%s holds %q, then %q", key, p.Store.Get(key), p.Store.Get(key+"+"))
			}
		}
	}
}

func TestDeletingAGameTakesItsMovesAndUndoBringsThemBack(t *testing.T) {
	played := newPlayer(t)
	slot, g, _ := played.play(easy, 3)
	// The first release kept no list, and the second's items had no keys.
	first := library.Entries{keyPrefix + slot.Name(): g.Record(), "play.last": easy}
	second := maps.Clone(first)
	maps.Copy(second, library.EntriesOf(library.Item{ID: ItemID(slot.Name()), Kind: GameKind, Title: "Unfinished game"}, easy))

	for name, stored := range map[string]library.Entries{"today": played.backup(), "first": first, "second": second} {
		p := newPlayer(t)
		p.restore(stored)
		if _, found := p.Last(); !found || len(p.listed()) != 1 {
			t.Fatalf("%s: lists %v", name, p.listed())
		}
		removed, _ := p.library.Delete(nil, p.library.Items()[0])
		if _, found := p.Last(); found || p.Keys(slot.Name()) != nil {
			t.Errorf("%s: deleting left %q", name, p.backup())
		}
		p.restore(removed)
		if last, found := p.Last(); !found || last.Link() != easy || !slices.Equal(slices.Collect(maps.Values(p.listed())), []int{3}) {
			t.Errorf("%s: Undo gives %v", name, p.listed())
		}
	}
}

func TestEachWinIsKeptInPlaceOfItsGame(t *testing.T) {
	const today = "v=2&view=play&level=normal&seed=2031-04-09"
	p := newPlayer(t)
	var slot *dungeon.SaveSlot
	for try := range 2 {
		p.play(today, 3)
		won, g, s := p.play(today, 1000)
		slot = won
		p.KeepResult(slot.Name(), s, Result{Record: g.Record(), Streak: 4, Again: try > 0}, time.Date(2031, 4, 9, try, 0, 0, 0, time.UTC))
	}
	reloaded := newPlayer(t)
	reloaded.restore(p.backup())
	_, unfinished := reloaded.Last()
	last, _ := reloaded.LastResult(slot.Name())
	if items := reloaded.library.Items(); unfinished || len(items) != 2 || !last.Again || last.Streak != 4 {
		t.Fatalf("the last is %+v, of %+v", last, items)
	}
	if want := map[string]int{"Won in 57 moves: Dungeon of 2031-04-09, Normal": 57}; !maps.Equal(reloaded.listed(), want) {
		t.Errorf("lists %v", reloaded.listed())
	}
	// This is what version 1 stored. Every later release must open it.
	const frozenKey = "result.game.1nhjkjxioxxuq.1933459200000"
	const frozen = "1 4 false 2_ccbbbbcdcccdadcdaddccccbbbbccbdbcdcccbbbaabbcbbaaabbaabcb_0_0_4_0_2k8j2yb0wkybn 2w2s4b508v4hw"
	if p.Store.Get(frozenKey) != frozen {
		t.Errorf("the store holds %q", p.backup())
	}
}

func TestAGameOutlastsTheCodeThatMadeItsMaze(t *testing.T) {
	p := newPlayer(t)
	slot, g, s := p.play("v=2&view=play&level=hard&seed=a", 0)
	g.Move(g.BestWalk()[0])
	p.Save(slot, g, s.With(settings.Gen, settings.Custom))
	if moves := slices.Collect(maps.Values(p.listed())); !slices.Equal(moves, []int{1}) {
		t.Errorf("it opens as %v", p.listed())
	}
}

func TestTitlesTellDungeonsApart(t *testing.T) {
	for text, want := range map[string]string{
		"level=hard&shape=cube&seed=a":      "Hard, cube, seed “a”",
		"level=hard&minotaur=on&seed=a":     "Hard, Minotaur, seed “a”",
		"size=9x7&seed=2031-04-09":          "Custom, square, 9×7, seed “2031-04-09”",
		journey.Levels[2].Settings().Link(): "Level 3: Lock and key",
	} {
		if s, _ := settings.Parse("view=play&" + text); Title(s) != want {
			t.Errorf("%s is %q", text, Title(s))
		}
	}
}
