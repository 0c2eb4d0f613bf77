package saved

import (
	"slices"

	"clew/maze/settings"
	"clew/maze/words"
	"clew/wasm/internal/feature/play/daily"
	"clew/wasm/internal/feature/play/dungeon"
	"clew/wasm/internal/feature/play/journey"
	"clew/wasm/internal/jobs"
	"clew/wasm/internal/model/library"
	"clew/wasm/internal/model/storage"
)

// A version of a game that came from elsewhere is kept under versionPrefix, its slot and a digest of its moves.
const versionPrefix = "version."

// merge is a library.Merger.
func (games *Games) merge(other storage.Store) (gained []string) {
	note := func(n int, one, many string) {
		if n > 0 {
			gained = append(gained, words.Count(n, one, many))
		}
	}
	mine, theirs := recordsHere{games.Store}, storage.Folder{Store: other, Prefix: keyPrefix}
	note(games.keepVersions(dungeon.MergeGames(mine, theirs)), "other version of a game", "other versions of games")
	note(journey.Merge(mine, theirs), "star", "stars")
	note(dungeon.MergeBests(mine, theirs), "best score", "best scores")
	wins, longest := daily.Merge(mine, theirs)
	note(wins, "daily win", "daily wins")
	if longest > 1 {
		gained = append(gained, "a streak of "+words.Count(longest, "day", "days"))
	}
	return gained
}

// recordsHere is a store that takes no new record. The library copies those itself, with any damaged ones before them.
type recordsHere struct{ storage.Store }

func (s recordsHere) Set(key, text string) {
	if s.Get(dungeon.RecordName(key)) != "" {
		s.Store.Set(key, text)
	}
}

// keepVersions takes records by their slots, and returns how many were new.
func (games *Games) keepVersions(records map[string]string) (added int) {
	for slot, record := range records {
		key := versionPrefix + slot + "." + words.Digest(dungeon.MovesOf(record))
		if games.Store.Get(key) == "" {
			games.Store.Set(key, record)
			added++
		}
	}
	return added
}

// listVersions lists the other versions of the game in a slot, whose dungeon is in s.
func (games *Games) listVersions(slot string, s settings.Settings) {
	for _, key := range games.Store.Keys(versionPrefix + slot + ".") {
		work := SetAside(games.Store.Get(key), s)
		work.ID, work.Keys = library.IDOf(GameKind, key), []string{keyPrefix + key}
		if !games.library.Has(work) {
			games.library.KeepWork(work)
		}
	}
}

// ListMerged completes the list after a merge, which cannot wait to read the links that this needs.
// It also ties the games of earlier releases to their items, so that they are deleted with them.
func (games *Games) ListMerged(job *jobs.Job) {
	games.upgradeLast(job)
	for _, slot := range dungeon.RecordNames(games.Store, dungeon.GamePrefix) {
		item, isListed := games.library.Item(ItemID(slot))
		if keys := games.Keys(slot); isListed && !slices.Equal(item.Keys, keys) {
			item.Keys = keys
			games.library.Update(item)
		}
		if games.Store.Keys(versionPrefix+slot+".") == nil {
			continue
		}
		// Without a link, they are listed when their dungeon is next played.
		text, _ := games.library.Text(job, ItemID(slot))
		if s, _, err := ReadText(text); text != "" && err == nil {
			games.listVersions(slot, s)
		}
	}
}

// upgradeLast finds the slot of the last game, and lists that game, which the first release did not.
func (games *Games) upgradeLast(job *jobs.Job) {
	name, link := games.last()
	s, found := games.Last()
	if name != "" || !found {
		return
	}
	fresh, err := dungeon.Generate(s, job.Pace)
	if err != nil {
		return
	}
	slot, g, _ := dungeon.OpenSaveSlot(games.Store, fresh, job.Pace)
	if _, isListed := games.library.Item(ItemID(slot.Name())); !isListed && g.Begun() {
		games.list(slot.Name(), g, s)
	}
	if games.Store.Get(lastKey) == link { // unless a game was played meanwhile
		games.setLast(slot.Name(), link)
	}
}
