package mazefile

import (
	"fmt"
	"slices"
	"strings"
)

// Characters that may be an end if there is just one of them.
const (
	likelyStarts = "@OIMR^🟢🟩🐭🐁🐀🚶🏃🤖😀🙂🏠"
	likelyGoals  = "X*$TZDC9🔴🟥🏁🚩🧀🎯⭐🏆💎🚪"
)

// guessRoles gives every tile a role, once the wall is known. It returns the tiles that draw a route.
func (r *reader) guessRoles(g *tileGrid) (trail [256]bool, err error) {
	var unknown []byte
	for i, n := range g.count {
		tile := byte(i)
		switch {
		case n == 0:
		case g.wall[tile]:
			g.role[tile] = Wall
		case tile == mudMark:
			g.role[tile] = Mud
		case r.isFloorMark(tile):
		case tile == '1' && g.wall['0']:
		case tile == 'F' && g.isLake():
		default:
			unknown = append(unknown, tile)
		}
	}
	if r.readPacman(g) {
		unknown = slices.DeleteFunc(unknown, func(tile byte) bool { return among(tile, "PGo1234") })
	} else {
		trail = r.findTrail(g, unknown)
		unknown = slices.DeleteFunc(unknown, func(tile byte) bool { return trail[tile] })
		if slip := r.slipIn(g, unknown); slip != 0 {
			unknown = []byte{slip}
		} else {
			unknown = r.guessEnds(&g.role, &g.count, unknown, g.hasTwoGaps(unknown), g.first)
		}
	}
	return trail, r.guessTheRest(g, unknown)
}

// slipIn returns the one entry of a table of 0 and 1 that is neither, if it is empty, or
// in a border that has its two gaps without it. It is then more likely a slip than an end.
func (r *reader) slipIn(g *tileGrid, unknown []byte) byte {
	isInBorder := func(tile byte) bool { return slices.Contains(g.border(), g.find(tile, 1)[0]) }
	isOneStranger := len(unknown) == 1 && !among(unknown[0], "SGE")
	switch {
	case g.count['0'] == 0 || g.count['1'] == 0 || g.count['0']+g.count['1'] != len(g.tiles)-1:
	case g.count[' '] == 1 && !slices.ContainsFunc(g.rows, func(l line) bool { return len(l.text) < g.w }):
		return ' '
	case isOneStranger && isInBorder(unknown[0]) && g.hasTwoGaps(unknown):
		return unknown[0]
	}
	return 0
}

func (g *tileGrid) first(tile byte) int { return int(g.find(tile, 1)[0]) }

// hasTwoGaps reports whether the border has its two gaps even if some tiles are wall.
func (g *tileGrid) hasTwoGaps(tiles []byte) bool {
	closed := *g
	for _, tile := range tiles {
		closed.wall[tile] = true
	}
	return len(closed.gaps()) == 2
}

func (r *reader) readPacman(g *tileGrid) bool {
	has := func(tile byte) bool { return g.count[tile] > 0 && !g.wall[tile] }
	if !g.wall['%'] || !has('P') {
		return false
	}
	if !has('.') || !has(' ') && slices.ContainsFunc([]byte(goalMarks), has) {
		if has('G') && has(' ') {
			r.guessAbout('G', " was taken as the goal, as there is no dot. In a Pacman layout it is a ghost.")
		}
		return false
	}
	r.result.Form, g.role['P'], g.role['.'] = "Pacman layout", Start, Goal
	if has('G') && !r.isSet('G') {
		r.note("Each “G” is a ghost, and was read as floor.")
	}
	return true
}

// findTrail returns the tiles that are strung out in a line, as a drawn route is.
func (r *reader) findTrail(g *tileGrid, unknown []byte) (trail [256]bool) {
	floors := len(g.tiles)
	for tile, n := range g.count {
		if g.wall[tile] {
			floors -= n
		}
	}
	hasOpenDots := g.count['.'] > 0 && !g.wall['.']
	hasOtherFloor := g.count[' ']+g.count['-'] > 0 && g.count['.'] < floors
	if hasOpenDots && hasOtherFloor {
		unknown = append(slices.Clip(unknown), '.')
	}
	isArrow := func(tile byte) bool { return among(tile, "<>^v") }
	for _, tile := range unknown {
		like := func(c int) bool {
			return c >= 0 && c < len(g.tiles) && (g.tiles[c] == tile || isArrow(tile) && isArrow(g.tiles[c]))
		}
		isShortRoute := isArrow(tile) || among(tile, "x*") && g.count[tile] == 2
		if among(tile, "GE") || g.count[tile] < 3 && !isShortRoute {
			continue // several of G or E are goals, even in a line
		}
		strung, crowded := 0, 0
		sample := g.find(tile, 2000)
		for _, at := range sample {
			c, near := int(at), 0
			for _, step := range [...]int{1, -1, g.w, -g.w} {
				// A route may mark only every other tile.
				skipsOne := like(c+2*step) && !g.wall[g.tiles[c+step]] && g.count[tile] > 4
				if like(c+step) || skipsOne {
					near++
				}
			}
			if near > 0 {
				strung++
			}
			if near > 2 {
				crowded++
			}
		}
		r.did(len(g.tiles) / 16)
		usual := among(tile, "xo*.X"+routeMarks)
		plainFloor := slices.ContainsFunc([]byte(floorMarks+"1"), func(t byte) bool { return g.count[t] > 0 && !g.wall[t] }) || g.count[tile]*3 < floors*2
		trail[tile] = strung*10 >= len(sample)*8 && plainFloor && (usual || crowded*10 < len(sample) && len(sample) > 4)
		if trail[tile] && tile != '.' {
			r.guessAbout(tile, " was read as floor with a route drawn on it.")
		}
	}
	return trail
}

// guessEnds finds the start and goal among some tiles, and returns the others.
// first orders the tiles as the file does. A maze with two gaps needs no ends.
func (r *reader) guessEnds(role *[256]Role, count *[256]int, tiles []byte, gaps bool, first func(tile byte) int) []byte {
	var found [Mud]bool
	take := func(end Role, guess bool, fits func(tile byte) bool) {
		if i := slices.IndexFunc(tiles, fits); i >= 0 && !found[end] {
			role[tiles[i]], found[end] = end, true
			if guess {
				r.guessAbout(tiles[i], " was taken as the "+end.String()+".")
			}
			tiles = slices.Delete(tiles, i, i+1)
		}
	}
	// A letter that fills the maze is its floor, and of two usual marks the rarer is the end.
	for _, most := range [...]int{1, 12} {
		for end, marks := range [...]string{Start: startMarks, Goal: goalMarks} {
			for _, mark := range []byte(marks) {
				take(Role(end), false, func(tile byte) bool {
					return tile == mark && (count[tile] <= most || tile == 'G' || tile == 'E' && most > 1 && count[' ']+count['.']+count['0'] > count[tile])
				})
			}
		}
	}
	isAlone := func(tile byte) bool { return count[tile] == 1 && r.names[tile] == "" }
	alone := 0
	for _, tile := range tiles {
		if isAlone(tile) {
			alone++
		}
	}
	likely := func(marks string) func(byte) bool {
		return func(tile byte) bool {
			return isAlone(tile) && strings.ContainsRune(marks, r.char(tile)) && (!gaps || alone > 1 || found[Start] || found[Goal] || among(tile, "@X*$"))
		}
	}
	isPair := alone == 2 && !found[Start] && !found[Goal]
	take(Start, true, likely(likelyStarts))
	take(Goal, true, likely(likelyGoals))
	if isPair || alone == 1 && found[Start] != found[Goal] {
		// Of two digits the lower is the start, and of other characters the earlier.
		slices.SortFunc(tiles, func(a, b byte) int {
			if isDigit(a) && isDigit(b) {
				return int(a) - int(b)
			}
			return first(a) - first(b)
		})
		take(Start, true, isAlone)
		take(Goal, true, isAlone)
	} else if alone == 1 && !gaps {
		take(Goal, true, func(tile byte) bool { return isAlone(tile) && among(tile, "23") })
	}
	return tiles
}

// guessTheRest makes each unknown tile floor, or wall where the border needs it. An untidy file
// full of them is more likely to be something else than a maze, and is refused.
func (r *reader) guessTheRest(g *tileGrid, unknown []byte) error {
	unknown = slices.DeleteFunc(unknown, r.isSet)
	if len(unknown) == 0 {
		return nil
	}
	slices.SortStableFunc(unknown, func(a, b byte) int { return g.count[b] - g.count[a] })
	strangers := 0
	for _, tile := range unknown[1:] { // the commonest may be the floor
		strangers += g.count[tile]
	}
	walled := slices.Contains(g.wall[:], true)
	marked := slices.Contains(g.role[:], Start) && slices.Contains(g.role[:], Goal)
	ragged := slices.ContainsFunc(g.rows, func(l line) bool { return len(l.text) != g.w }) && !r.isOuterWall(g.rows[0])
	hasManyStrangers := len(unknown) > 3 && strangers*4 > len(g.tiles)
	isUntidy := !walled && !marked || hasManyStrangers || ragged && len(unknown) > 2
	if isUntidy && !r.Lenient && r.Roles == nil {
		tile := unknown[len(unknown)-1]
		err := g.rows[g.first(tile)/g.w].fault(fmt.Sprintf("tile %d is %s, which is not a wall, floor, start or goal", g.first(tile)%g.w+1, r.quote(tile)))
		err.Stray = true
		return err
	}
	var onBorder [256]int
	ring, open := g.border(), 0
	for _, c := range ring {
		onBorder[g.tiles[c]]++
		if g.isOpen(c) && !slices.Contains(unknown, g.tiles[c]) {
			open++
		}
	}
	closes := g.hasTwoGaps(unknown) || open <= 2 && marked
	for _, tile := range unknown {
		isOnlyOnBorder := onBorder[tile] == g.count[tile] && closes
		isOftenOnBorder := onBorder[tile] > 2
		mendsBorder := isOftenOnBorder && open <= 2 && g.count[tile] < 2*len(ring) && g.count[' ']+g.count['.'] > 0
		isSecondWall := isOftenOnBorder && tile >= paletteCode && r.isWallMark(tile) && g.count[tile] > 3
		isWall := isOnlyOnBorder || mendsBorder || isSecondWall
		if isWall && walled && !r.Lenient {
			g.role[tile], g.wall[tile] = Wall, true
		}
		where := ""
		if at := g.first(tile); g.count[tile] == 1 {
			where = fmt.Sprintf(" It is tile %d of line %d.", at%g.w+1, g.rows[at/g.w].number)
		}
		r.guessAbout(tile, " was read as "+g.role[tile].String()+"."+where)
	}
	return nil
}
