// Package mazegrid makes a maze of what an importer has found: a grid of tiles, or of [Rooms] with thin
// walls. It decides what each character means, where the ends are, and whether a route is drawn.
package mazegrid

import (
	"slices"
	"strings"

	"clew/maze"
	"clew/maze/internal/mazetext"
	"clew/maze/internal/reading"
	"clew/maze/words"
)

// A legend says what the characters of one maze mean. Each array is by code.
type legend struct {
	alphabet *mazetext.Alphabet
	// chosen are the user's roles, which overrule the rest.
	chosen map[string]reading.Role

	count [256]int
	first [256]maze.Cell
	role  [256]reading.Role
	// isRoute marks floor that has a route drawn on it.
	isRoute   [256]bool
	questions []question
}

// A question is a character that could well mean something else, and what was guessed.
type question struct {
	tile  byte
	guess string
}

const drawnRoute = " was read as floor with a route drawn on it."

// ask makes a character a question. The rest of the sentence follows its name.
func (l *legend) ask(tile byte, rest string) {
	l.questions = append(l.questions, question{tile, l.alphabet.Quote(tile) + rest})
}

func (l *legend) isChosen(tile byte) bool {
	_, isChosen := l.chosen[l.alphabet.Name(tile)]
	return isChosen
}

func (l *legend) isWall(tile byte) bool { return l.role[tile] == reading.Wall }

// kinds returns the characters that occur and pass a test.
func (l *legend) kinds(test func(tile byte) bool) (tiles []byte) {
	for tile, n := range l.count {
		if n > 0 && test(byte(tile)) {
			tiles = append(tiles, byte(tile))
		}
	}
	return tiles
}

func anyKind(byte) bool { return true }

// inRole returns the characters that occur and have a role.
func (l *legend) inRole(role reading.Role) []byte {
	return l.kinds(func(tile byte) bool { return l.role[tile] == role })
}

// total counts the tiles of some kinds.
func (l *legend) total(kinds string) (n int) {
	for _, tile := range []byte(kinds) {
		n += l.count[tile]
	}
	return n
}

// overrule gives characters the roles that the user chose. A start of theirs is the only one.
func (l *legend) overrule() {
	hasOwnStart := l.kinds(func(tile byte) bool { return l.chosen[l.alphabet.Name(tile)] == reading.Start }) != nil
	for _, tile := range l.kinds(anyKind) {
		if l.isChosen(tile) {
			l.role[tile] = min(l.chosen[l.alphabet.Name(tile)], reading.Water)
		} else if hasOwnStart && l.role[tile] == reading.Start {
			l.role[tile] = reading.Floor
		}
	}
}

// report lists the characters, commonest first, and the questions that the user has not answered.
func (l *legend) report(d *reading.Draft) {
	const mostSaid = 5 // the legend shows the rest
	open := slices.DeleteFunc(l.questions, func(q question) bool { return l.isChosen(q.tile) })
	for _, q := range mazetext.Head(open, mostSaid) {
		d.Guess(q.guess)
	}
	if more := len(open) - mostSaid; more > 0 {
		d.Guess(words.Count(more, "more character was", "more characters were") + " guessed at.")
	}
	for _, tile := range l.kinds(anyKind) {
		isOpen := slices.ContainsFunc(open, func(q question) bool { return q.tile == tile })
		d.Legend = append(d.Legend, reading.Entry{Text: l.alphabet.Name(tile), Role: l.role[tile], Count: l.count[tile], Guessed: isOpen})
	}
	slices.SortStableFunc(d.Legend, func(a, b reading.Entry) int { return b.Count - a.Count })
}

// Of two characters that could be the ends, these are the goal.
const likelyGoals = "X*$TZDC39🔴🟥🏁🚩🧀🎯⭐🏆💎🚪"

// findMarks looks for a start and a goal among some unknown characters, and returns the others. A maze with two gaps needs no ends.
func (l *legend) findMarks(unknown []byte, hasGaps bool) []byte {
	has := func(end reading.Role) bool { return l.inRole(end) != nil }
	take := func(end reading.Role, isGuess bool, fits func(tile byte) bool) {
		if i := slices.IndexFunc(unknown, fits); i >= 0 && !has(end) {
			l.role[unknown[i]] = end
			if isGuess {
				l.ask(unknown[i], " was taken as the "+end.String()+".")
			}
			unknown = slices.Delete(unknown, i, i+1)
		}
	}
	// A letter that fills the maze is its floor, and of two usual marks the rarer is the end.
	for _, most := range [...]int{1, 12} {
		for end, marks := range [...]string{reading.Start: mazetext.StartMarks, reading.Goal: mazetext.GoalMarks} {
			for _, mark := range []byte(marks) {
				couldBeMany := mark == 'G' || mark == 'E' && most > 1 && l.total(" .0") > l.count['E']
				take(reading.Role(end), false, func(tile byte) bool { return tile == mark && (l.count[tile] <= most || couldBeMany) })
			}
		}
	}
	isAlone := func(tile byte) bool { return l.count[tile] == 1 && l.alphabet.Names[tile] == "" && tile != ' ' }
	alone := len(l.kinds(func(tile byte) bool { return isAlone(tile) && slices.Contains(unknown, tile) }))
	isPair := alone == 2 && !has(reading.Start) && !has(reading.Goal) || alone == 1 && has(reading.Start) != has(reading.Goal)
	if isPair || alone == 1 && !hasGaps {
		take(reading.Goal, true, func(tile byte) bool { return isAlone(tile) && strings.ContainsRune(likelyGoals, l.alphabet.Char(tile)) })
	}
	if isPair {
		slices.SortFunc(unknown, func(a, b byte) int { return int(l.first[a] - l.first[b]) })
		take(reading.Start, true, isAlone)
		take(reading.Goal, true, isAlone)
	}
	return unknown
}
