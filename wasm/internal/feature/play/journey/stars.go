package journey

import (
	"math/bits"

	"clew/maze/words"
	"clew/wasm/internal/feature/play/dungeon"
)

// Stars has a bit for each of a level's three goals that has been met.
type Stars uint8

// AllStars is every goal met.
const AllStars Stars = 7

// Has reports whether a goal, counted from 0, has been met.
func (s Stars) Has(goal int) bool { return s>>goal&1 == 1 }

// Count returns how many goals have been met.
func (s Stars) Count() int { return bits.OnesCount8(uint8(s)) }

// Goals says what each star is for.
func (l *Level) Goals() [3]string {
	second := "Use no hints"
	switch l.find {
	case dungeon.Gem:
		second = "Find every gem"
	case dungeon.Oil:
		second = "Find some oil"
	case dungeon.Scrap:
		second = "Find a scrap of map"
	}
	return [...]string{"Reach the chest", second, "At most " + words.Number(l.within) + " moves, no hints"}
}

// Judge returns the stars that a game of the level earns.
func (l *Level) Judge(g *dungeon.Game) (stars Stars) {
	score := g.Score()
	second := score.Hints == 0
	if found, all := g.Gems(); l.find == dungeon.Gem {
		second = found == all
	} else if l.find != dungeon.Nothing {
		second = false
		for move := range g.Moves() {
			second = second || g.FoundBy(move+1).Kind == l.find
		}
	}
	for goal, met := range [...]bool{true, second, score.Hints == 0 && score.Moves <= l.within} {
		if met && g.Won() {
			stars |= 1 << goal
		}
	}
	return stars
}
