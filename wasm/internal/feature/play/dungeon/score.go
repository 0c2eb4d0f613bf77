package dungeon

import (
	"fmt"
	"strconv"
	"time"

	"clew/maze/settings"
	"clew/maze/shape"
	"clew/wasm/internal/model/storage"
)

// A Score is how well a game went.
type Score struct {
	Moves, Shortest, Hints int
	Elapsed                time.Duration
}

// Score returns the game's score so far.
func (g *Game) Score() Score { return Score{g.Moves(), g.Shortest(), g.hints, g.Elapsed} }

// Efficiency returns the fewest moves possible as a percentage of the moves made.
// Only a perfect walk gets 100.
func (s Score) Efficiency() int {
	if s.Moves == 0 {
		return 100
	}
	return 100 * s.Shortest / s.Moves
}

// Beats reports whether s is better than other: fewer hints, then more efficient, then quicker.
func (s Score) Beats(other Score) bool {
	switch {
	case s.Hints != other.Hints:
		return s.Hints < other.Hints
	case s.Efficiency() != other.Efficiency():
		return s.Efficiency() > other.Efficiency()
	}
	return s.Elapsed < other.Elapsed
}

const bestPrefix = "best."

// A Best is the best score of one level, or of one custom dungeon.
type Best struct {
	Score
	// Wins counts the chests found. While it is 0 there is no score.
	Wins int
	// Damaged is true if an earlier record could not be read.
	Damaged bool
	slot    slot
}

// BestName returns the name under which a level's best score is kept. Each shape has its own.
func BestName(level string, of *shape.Shape) string {
	if of.Name == "square" {
		return level
	}
	return level + "." + of.Name
}

// LevelBestName is BestName for the level that s names. The levels of each version, and the
// Minotaur's, have scores of their own.
func LevelBestName(s settings.Settings) string {
	name := BestName(s.Get(settings.Level), s.Shape())
	switch {
	case s.HasMinotaur():
		return "minotaur." + name
	case s.Int(settings.Version) > 1:
		return "v" + s.Get(settings.Version) + "." + name
	}
	return name
}

// ReadBest returns a level's best score.
func ReadBest(store storage.Store, level string) Best {
	b := Best{slot: slot{store: store, key: bestPrefix + level}}
	b.Damaged = b.slot.open(func(version string, fields []string) bool {
		if version != scoreVersion {
			return false
		}
		n := counts(fields, 5)
		if n != nil {
			b.Wins, b.Score = n[0], Score{n[1], n[2], n[3], time.Duration(n[4]) * time.Millisecond}
		}
		return n != nil
	})
	return b
}

// Record counts a win, and keeps its score if it is the best.
func (b *Best) Record(s Score) {
	b.Wins++
	if b.Wins == 1 || s.Beats(b.Score) {
		b.Score = s
	}
	b.write()
}

func (b *Best) write() {
	b.slot.write(seal(scoreVersion, strconv.Itoa(b.Wins), strconv.Itoa(b.Moves), strconv.Itoa(b.Shortest),
		strconv.Itoa(b.Hints), strconv.Itoa(int(b.Elapsed/time.Millisecond))))
}

// Clock returns a time as "1:07" or "1:02:07".
func Clock(d time.Duration) string {
	seconds := int(d / time.Second)
	if d < time.Hour {
		return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
	}
	return fmt.Sprintf("%d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
}
