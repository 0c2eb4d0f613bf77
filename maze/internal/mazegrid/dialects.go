package mazegrid

import (
	"slices"
	"strings"

	"clew/maze"
	"clew/maze/internal/mazetext"
	"clew/maze/internal/reading"
)

// A Dialect is one way to write tiles. A character that it does not explain, and that is not a usual
// floor, mud or end, is a question in the legend.
type Dialect struct {
	// Form names it for the user.
	Form string
	// These list the characters with each role. Route is floor with a route drawn on it.
	Wall, Floor, Start, Goal, Route, Water string
	// Unmarked says where the ends are if none is marked.
	Unmarked EndRule
	// Doubt, if any, is a character that is a question all the same, and the rest of the sentence about it.
	// Note is the same, but only tells.
	Doubt, Note string
	// isOpenQuestion is set if the other answer to the Doubt is as likely.
	isOpenQuestion bool

	// needs are the characters that a grid in this dialect has, and when is any other sign of it.
	needs string
	when  func(*tileGrid, Dialect) bool
}

// An EndRule places the ends of a grid that marks none.
type EndRule uint8

const (
	// GapToGap takes two gaps in the border, or else the first and last floor tiles.
	GapToGap EndRule = iota
	// CornerToCorner takes the top left and the bottom right, if both are floor.
	CornerToCorner
	// AcrossThePiece takes the first and last floor tiles if they are joined, or else those of the largest piece of floor.
	AcrossThePiece
)

// dialects are told from the tiles alone, and the first that fits is taken. Those of files with a header are in their importers.
var dialects = []Dialect{
	{Form: "FrozenLake map", Wall: "H", Floor: "F", Start: "S", Goal: "G", needs: "FF", when: explainsAll},
	{Form: "Dante maze", Wall: "X", Floor: "*", Route: "o", Unmarked: CornerToCorner, needs: "*", when: isDante},
	{Form: "so_long map", Wall: "1", Floor: "0C", Start: "P", Goal: "E", needs: "10PEC", when: hasLikeliestWall},
	{Form: "cub3D map", Wall: "1 ", Floor: "0", Start: "NEW", needs: "10", when: hasOnlyItsStart, isOpenQuestion: true,
		Doubt: "E could be the goal, or a start that faces east. It was read as the start, as there is no other."},
	{Form: "Tiled layer", Wall: "0123456789", Floor: "#", needs: "#", when: fencesMinusOne,
		Doubt: "# was read as floor, as other numbers fence it in. Tiled writes that for an empty tile."},
	{Form: "tiles", Wall: "@", Floor: "-", Unmarked: CornerToCorner, needs: "@-", when: hasLikeliestWall},
	{Form: "tiles", Wall: "@#", Floor: "*", needs: "**", when: isMostlyStars,
		Doubt: "* was read as floor, as there is no other."},
	{Form: "Pacman layout", Wall: "%", Floor: "o1234", Start: "P", Route: ".", needs: "%P...", when: dotsFormALine,
		Doubt: ". was read as a route, as the dots form one line from the start."},
	{Form: "Pacman layout", Wall: "%", Floor: "o1234", Start: "P", Route: ".", needs: "%P ...", when: dotsAllTouch, isOpenQuestion: true,
		Doubt: ". could be a route or a goal each time. It was read as a route, as the dots all touch."},
	{Form: "Pacman layout", Wall: "%", Floor: "Go1234", Start: "P", Goal: ".", needs: "%P.", when: dotsAreNotTheFloor,
		Note: "G is a ghost, and was read as floor."},
	{Form: "tiles", Wall: "%", Start: "P", Goal: "G", needs: "%PG ", when: hasLikeliestWall,
		Doubt: "G was taken as the goal, as there is no dot. In a Pacman layout it is a ghost."},
}

// dialect returns the row that fits, or else one with only the likeliest wall.
func (g *tileGrid) dialect(b *mazetext.Body) Dialect {
	g.guessWall()
	for _, d := range dialects {
		isLacking := func(tile rune) bool { return g.count[tile] < strings.Count(d.needs, string(tile)) }
		if !strings.ContainsFunc(d.needs, isLacking) && d.when(g, d) {
			return d
		}
	}
	d := Dialect{Form: "tiles", Wall: string([]byte{g.likeliestWall})}
	switch {
	case g.likeliestWall == '1' && g.count['0'] > 0:
		d.Form, d.Wall, d.Floor = "0/1 grid", "1", "0"
		why := "."
		zeroIsWall, isSure := g.zeroIsWall(b.Ends)
		if zeroIsWall {
			d.Wall, d.Floor, why = "0", "1", ", which suits this grid better than the usual way round."
		}
		if !isSure && !g.isChosen('0') && !g.isChosen('1') {
			g.draft.Guess(g.alphabet.Name(d.Wall[0]) + " was taken as the wall and " + g.alphabet.Name(d.Floor[0]) + " as floor" + why)
		}
	case g.wallIsUnusual:
		d.Doubt = d.Wall + " is not a usual wall character, but was taken as the wall."
	}
	return d
}

// roleOf returns what a character means in the dialect, if it says.
func (d Dialect) roleOf(tile byte) (role reading.Role, isExplained bool) {
	for role, tiles := range [...]string{reading.Floor: d.Floor + d.Route, reading.Wall: d.Wall, reading.Start: d.Start, reading.Goal: d.Goal, reading.Water: d.Water} {
		if mazetext.Among(tile, tiles) {
			return reading.Role(role), true
		}
	}
	return reading.Floor, false
}

// explainsAll reports whether the grid has no other characters, but for two that could be its ends.
func explainsAll(g *tileGrid, d Dialect) bool {
	others := g.kinds(func(tile byte) bool {
		_, isExplained := d.roleOf(tile)
		return !isExplained && (tile != ' ' || g.count[' '] > g.filler)
	})
	return len(others) <= 2 && !slices.ContainsFunc(others, func(tile byte) bool { return g.count[tile] > 1 || mazetext.IsFloorMark(tile) })
}

// isDante takes stars alone for a maze with no walls.
func isDante(g *tileGrid, d Dialect) bool {
	return g.count['X'] > 0 && explainsAll(g, d) || g.total("*o") == len(g.tiles)
}

// hasOnlyItsStart finds one mark, inside a wall with no gap.
func hasOnlyItsStart(g *tileGrid, d Dialect) bool {
	return g.total(d.Start) == 1 && g.total(d.Wall+d.Floor) == len(g.tiles)-1 && g.onBorder['1']+g.onBorder[' '] == len(g.ring)
}

func hasLikeliestWall(g *tileGrid, d Dialect) bool { return mazetext.Among(g.likeliestWall, d.Wall) }

// isMostlyStars finds a star that outnumbers the only other thing that could be the wall.
func isMostlyStars(g *tileGrid, d Dialect) bool {
	return g.likeliestWall == '*' && (g.count['@'] > 1) != (g.count['#'] > 1) && g.count['@'] != 1 && explainsAll(g, d)
}

// fencesMinusOne finds that entry, which is usually a wall and has the code of one, kept off the border.
func fencesMinusOne(g *tileGrid, _ Dialect) bool {
	isFenced := g.onBorder['#'] == 2 || g.onBorder['#'] < 2 && min(g.W, g.H) >= 7 // and no mere obstacle in a small field
	fillsHalf := 2*g.count['#'] > len(g.tiles)-len(g.ring)
	return g.alphabet.Names['#'] == "-1" && isFenced && fillsHalf && g.floorIf(g.tiles[0]).joined > 80
}

func dotsAreNotTheFloor(g *tileGrid, d Dialect) bool {
	return hasLikeliestWall(g, d) && (g.count[' '] > 0 || g.total(mazetext.GoalMarks) == 0)
}

// dotsFormALine reports whether the dots are one piece, which the start is at one end of and which never forks.
func dotsFormALine(g *tileGrid, d Dialect) bool {
	dotsBeside := func(c maze.Cell) (dots int) {
		g.draft.Did(4)
		for side := range 4 {
			if n := g.Beyond(c, side); n != maze.NoCell && g.tiles[n] == '.' {
				dots++
			}
		}
		return dots
	}
	forks := slices.ContainsFunc(g.find('.', len(g.tiles)), func(c maze.Cell) bool { return dotsBeside(c) > 2 })
	return !forks && dotsBeside(g.first['P']) == 1 && dotsAreOnePiece(g, d)
}

// dotsAllTouch reports whether the dots are one piece, and leave much of the floor bare.
func dotsAllTouch(g *tileGrid, d Dialect) bool {
	return g.count['.'] <= 2*g.count[' '] && dotsAreOnePiece(g, d)
}

func dotsAreOnePiece(g *tileGrid, d Dialect) bool {
	for piece := range g.pieces(func(tile byte) bool { return tile == '.' || tile == 'P' }) {
		return len(piece) == g.total(".P") && dotsAreNotTheFloor(g, d)
	}
	return false
}
