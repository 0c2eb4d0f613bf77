package dungeon

import (
	"strings"

	"clew/wasm/internal/model/storage"
)

// MergeBests keeps the better of each two scores, and returns how many records gained.
// It takes the greater number of wins, since the two may have counted the same ones.
func MergeBests(store, other storage.Store) (gained int) {
	for _, name := range RecordNames(other, bestPrefix) {
		level := strings.TrimPrefix(name, bestPrefix)
		mine, theirs := ReadBest(store, level), ReadBest(other, level)
		isBetter := theirs.Wins > 0 && (mine.Wins == 0 || theirs.Beats(mine.Score))
		if isBetter {
			mine.Score = theirs.Score
		}
		if isBetter || theirs.Wins > mine.Wins {
			mine.Wins = max(mine.Wins, theirs.Wins)
			mine.write()
			gained++
		}
	}
	return gained
}

// MergeGames gives each dungeon that has no saved game the one in other. It returns those
// that differ from the game here, by the name of their slot. An earlier moment of the same walk does not.
func MergeGames(store, other storage.Store) (differing map[string]string) {
	isGame := func(version string, fields []string) bool { return gameNumbers(version, fields) != nil }
	differing = map[string]string{}
	for _, name := range RecordNames(other, GamePrefix) {
		mine, theirs := slot{store: store, key: name}, slot{store: other, key: name}
		mine.open(isGame)
		theirs.open(isGame)
		switch {
		case theirs.text == "":
		case mine.text == "":
			mine.write(theirs.text)
		case !strings.HasPrefix(MovesOf(mine.text), MovesOf(theirs.text)):
			differing[name] = theirs.text
		}
	}
	return differing
}
