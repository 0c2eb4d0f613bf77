package saved

import (
	"strconv"
	"strings"
	"time"

	"clew/maze/settings"
	"clew/wasm/internal/feature/play/dungeon"
	"clew/wasm/internal/model/library"
)

// A result's key is resultPrefix, its dungeon's slot and the time of the win. It holds
// the streak, whether it was played again, and the game with underscores for spaces.
const resultPrefix, resultVersion = "result.", "1"

// A Result is a won game.
type Result struct {
	// Record is the game as it is saved. It is "" if there is no such result, or it is damaged.
	Record string
	// Streak is the days in a row that it made, or 0 if it was not of today's dungeon. Again is set if that had been won before.
	Streak int
	Again  bool
	key    string
}

// ItemID returns the ID that a kept result is listed under.
func (r Result) ItemID() string { return library.IDOf(ResultKind, r.key) }

// KeepResult lists a win in a slot's dungeon, beside any earlier ones, and returns it as kept.
func (games *Games) KeepResult(slot string, s settings.Settings, r Result, at time.Time) Result {
	r.key = resultPrefix + slot + "." + strconv.FormatInt(at.UnixMilli(), 10)
	stored := dungeon.OpenRecord(games.Store, r.key, func(string, []string) bool { return true })
	stored.Write(resultVersion, strconv.Itoa(r.Streak), strconv.FormatBool(r.Again), strings.ReplaceAll(r.Record, " ", "_"))
	title := "Won in " + countMoves(len(dungeon.MovesOf(r.Record))) + ": " + Title(s)
	games.library.KeepWork(library.Work{ID: r.ItemID(), Kind: ResultKind, Title: title, Text: linkOf(s), Keys: games.Keys(r.key)})
	return r
}

// ResultOf returns the result that an item lists.
func (games *Games) ResultOf(item library.Item) Result {
	if len(item.Keys) == 0 {
		return Result{}
	}
	return games.result(strings.TrimPrefix(item.Keys[0], keyPrefix))
}

// LastResult returns the latest win in a slot's dungeon.
func (games *Games) LastResult(slot string) (r Result, found bool) {
	if keys := dungeon.RecordNames(games.Store, resultPrefix+slot+"."); keys != nil {
		r = games.result(keys[len(keys)-1])
	}
	return r, r.Record != ""
}

func (games *Games) result(key string) Result {
	r := Result{key: key}
	dungeon.OpenRecord(games.Store, key, func(version string, fields []string) bool {
		if version != resultVersion || len(fields) != 3 {
			return false
		}
		r.Streak, _ = strconv.Atoi(fields[0]) // the checksum vouches for it
		r.Again, r.Record = fields[1] == "true", strings.ReplaceAll(fields[2], "_", " ")
		return true
	})
	return r
}
