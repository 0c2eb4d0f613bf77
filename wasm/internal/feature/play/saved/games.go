// Package saved is Play's part of the library: it lists unfinished games and results, and
// merges those of a backup or another tab, with their stars, scores and streak.
package saved

import (
	"slices"
	"strings"
	"time"

	"clew/maze"
	"clew/maze/settings"
	"clew/maze/words"
	"clew/wasm/internal/feature/play/daily"
	"clew/wasm/internal/feature/play/dungeon"
	"clew/wasm/internal/feature/play/journey"
	"clew/wasm/internal/model/library"
	"clew/wasm/internal/model/storage"
)

// The text of either kind of item is a dungeon's link. A game that is set aside has its
// record on a second line; otherwise the dungeon's own save is meant.
const GameKind, ResultKind = "game", "result"

const (
	keyPrefix = "play."
	// lastKey holds lastVersion, then the slot and the link of the unfinished game that was played last. Version 1 is only the link.
	lastKey, lastVersion = "last", "2"
)

// Games are the player's, in the library.
type Games struct {
	// Store has Play's own keys.
	Store   storage.Store
	library *library.Library
}

// New returns the games in a library, and teaches it to merge them.
func New(l *library.Library) *Games {
	games := &Games{Store: storage.Folder{Store: l, Prefix: keyPrefix}, library: l}
	l.AddMerger(games.merge)
	return games
}

// ItemID returns the ID that the unfinished game in a slot is listed under.
func ItemID(slot string) string { return library.IDOf(GameKind, slot) }

// Keys returns the library's keys that hold the game in a slot.
func (games *Games) Keys(slot string) (keys []string) {
	for _, key := range games.Store.Keys(slot) {
		if dungeon.RecordName(key) == slot {
			keys = append(keys, keyPrefix+key)
		}
	}
	return keys
}

// Save keeps a game in its slot, and on the list for as long as it is unfinished.
func (games *Games) Save(slot *dungeon.SaveSlot, g *dungeon.Game, s settings.Settings) {
	slot.Save(g)
	item, isListed := games.library.Item(ItemID(slot.Name()))
	last, _ := games.last()
	switch {
	case g.Won() || !g.Begun():
		games.library.Unlist(ItemID(slot.Name()))
		if last == slot.Name() {
			games.Store.Set(lastKey, "")
		}
	case isListed && last == slot.Name(): // spares each move the link, which may hold a huge maze
		item.Title, item.Time = unfinishedTitle(g, s), time.Now().UnixMilli()
		games.library.Update(item)
	default:
		games.list(slot.Name(), g, s)
		games.setLast(slot.Name(), linkOf(s))
	}
}

func (games *Games) list(slot string, g *dungeon.Game, s settings.Settings) {
	lasting := g.Lasting(s)
	games.library.KeepWork(library.Work{ID: ItemID(slot), Kind: GameKind, Title: unfinishedTitle(g, s), Text: linkOf(lasting), Keys: games.Keys(slot)})
	games.listVersions(slot, lasting)
}

// last returns the unfinished game that was played last. Version 1 gives no slot.
func (games *Games) last() (slot, link string) {
	rest, hasSlot := strings.CutPrefix(games.Store.Get(lastKey), lastVersion+" ")
	if !hasSlot {
		return "", rest
	}
	slot, link, _ = strings.Cut(rest, " ")
	return slot, link
}

func (games *Games) setLast(slot, link string) {
	games.Store.Set(lastKey, lastVersion+" "+slot+" "+link)
}

// Last returns the dungeon of the unfinished game that was played last, unless that has been deleted.
func (games *Games) Last() (s settings.Settings, found bool) {
	slot, link := games.last()
	s, _, err := s.Merge(link)
	isDeleted := slot != "" && games.Keys(slot) == nil
	return s, err == nil && s.Has(settings.Seed) && !isDeleted
}

// SetAside returns the work that keeps a game's record, when another game has its dungeon's slot.
func SetAside(record string, s settings.Settings) library.Work {
	text := linkOf(s) + "\n" + record
	return library.Work{ID: library.IDOf(GameKind, text), Kind: GameKind, Title: "Game after " + countMoves(len(dungeon.MovesOf(record))) + ": " + Title(s), Text: text}
}

// ReadText returns the dungeon of an item, and the record of a game that was set aside.
func ReadText(text string) (s settings.Settings, record string, err error) {
	link, record, _ := strings.Cut(text, "\n")
	s, err = settings.Parse(link)
	return s, record, err
}

// Replay returns an item's game, or nil if that cannot quickly be made.
func (games *Games) Replay(item library.Item, text string, pace maze.Pace) *dungeon.Game {
	const mostCells = 300_000
	s, record, err := ReadText(text)
	if err != nil || s.Cells() > mostCells {
		return nil
	}
	fresh, err := dungeon.Generate(s, pace)
	switch {
	case err != nil:
		return nil
	case item.Kind == ResultKind:
		return fresh.Restored(games.ResultOf(item).Record, pace)
	case record != "":
		return fresh.Restored(record, pace)
	}
	_, g, _ := dungeon.OpenSaveSlot(games.Store, fresh, pace)
	return g
}

func linkOf(s settings.Settings) string { return dungeon.WithDungeonOf(settings.Settings{}, s).Link() }

func countMoves(n int) string { return words.Count(n, "move", "moves") }

func unfinishedTitle(g *dungeon.Game, s settings.Settings) string {
	return countMoves(g.Moves()) + " so far: " + Title(s)
}

// Title tells a dungeon from others.
func Title(s settings.Settings) string {
	if n := journey.Find(s); n >= 0 {
		return journey.Name(n)
	}
	level := dungeon.LevelOf(s)
	if date := daily.DateOf(s); date != "" {
		return "Dungeon of " + date + ", " + dungeon.LevelTitle(level)
	}
	size := strings.Replace(s.Get(settings.Size), "x", "×", 1)
	if s.Has(settings.Maze) {
		return "Your maze, " + size
	}
	parts := []string{dungeon.LevelTitle(level), strings.ToLower(s.Shape().Title), "seed " + words.Quote(s.Get(settings.Seed))}
	if s.HasMinotaur() {
		parts[1] = "Minotaur"
	}
	if level == settings.Custom {
		parts = slices.Insert(parts, 2, size)
	}
	return strings.Join(parts, ", ")
}
