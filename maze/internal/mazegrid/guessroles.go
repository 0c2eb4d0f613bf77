package mazegrid

import (
	"fmt"
	"slices"

	"clew/maze/internal/mazetext"
	"clew/maze/internal/reading"
)

// guessRoles gives a role to each character that the dialect has not explained.
func (g *tileGrid) guessRoles(unknown []byte) error {
	if slices.Contains(unknown, '.') && g.total(" -") > 0 {
		g.isRoute['.'] = g.isStrungOut('.')
	}
	if slices.Contains(unknown, mazetext.MudMark) {
		g.role[mazetext.MudMark] = reading.Mud
	}
	// One empty entry in a table of 0 and 1 is more likely a slip than floor.
	isSlip := g.count['0'] > 0 && g.count[' '] == 1 && g.filler == 0 && g.total("01 ") == len(g.tiles)
	unknown = slices.DeleteFunc(unknown, func(tile byte) bool { return tile == mazetext.MudMark || mazetext.IsFloorMark(tile) && !isSlip })
	for _, tile := range unknown {
		if g.isStrungOut(tile) {
			g.isRoute[tile] = true
			g.ask(tile, drawnRoute)
		}
	}
	unknown = slices.DeleteFunc(unknown, func(tile byte) bool { return g.isRoute[tile] })
	return g.guessTheRest(g.findMarks(unknown, g.hasTwoGaps(unknown)))
}

// hasTwoGaps reports whether the border has its two gaps even if some tiles are wall.
func (g *tileGrid) hasTwoGaps(tiles []byte) bool {
	closed := *g
	for _, tile := range tiles {
		closed.role[tile] = reading.Wall
	}
	return len(closed.gaps()) == 2
}

// isStrungOut reports whether the tiles of one kind make a line, as a drawn route does.
func (g *tileGrid) isStrungOut(tile byte) bool {
	const arrows = "<>^v"
	isArrow := mazetext.Among(tile, arrows)
	isShortRoute := isArrow || mazetext.Among(tile, "x*") && g.count[tile] == 2
	if mazetext.Among(tile, "GE") || g.count[tile] < 3 && !isShortRoute {
		return false // several of G or E are goals, even in a line
	}
	isLike := func(c int) bool {
		return c >= 0 && c < len(g.tiles) && (g.tiles[c] == tile || isArrow && mazetext.Among(g.tiles[c], arrows))
	}
	strung, crowded, sample := 0, 0, g.find(tile, 2000)
	for _, at := range sample {
		c, near := int(at), 0
		for _, step := range [...]int{1, -1, g.W, -g.W} {
			skipsOne := isLike(c+2*step) && !g.isWall(g.tiles[c+step]) && g.count[tile] > 4 // a route may mark only every other tile
			if isLike(c+step) || skipsOne {
				near++
			}
		}
		strung, crowded = strung+min(near, 1), crowded+near/3
	}
	g.draft.Did(len(g.tiles) / 16)
	floor := g.kinds(func(tile byte) bool { return !g.isWall(tile) })
	hasPlainFloor := slices.ContainsFunc(floor, func(tile byte) bool { return mazetext.Among(tile, mazetext.FloorMarks+"1") })
	leavesFloor := hasPlainFloor || g.count[tile]*3 < g.total(string(floor))*2
	isUsual, isThin := mazetext.Among(tile, "xo*.X"+mazetext.RouteMarks), crowded*10 < len(sample) && len(sample) > 4
	return strung*10 >= len(sample)*8 && leavesFloor && (isUsual || isThin)
}

// guessTheRest makes each unknown tile floor, or wall where the border needs it. An untidy file
// full of them is more likely to be something else than a maze, and is refused.
func (g *tileGrid) guessTheRest(unknown []byte) error {
	unknown = slices.DeleteFunc(unknown, g.isChosen)
	if len(unknown) == 0 {
		return nil
	}
	slices.SortStableFunc(unknown, func(a, b byte) int { return g.count[b] - g.count[a] })
	placeOf := func(tile byte) (int, mazetext.Line) {
		return int(g.first[tile])%g.W + 1, g.rows[int(g.first[tile])/g.W]
	}
	lenient, walled := g.draft.Choices.Lenient, g.inRole(reading.Wall) != nil
	marked := g.inRole(reading.Start) != nil && g.inRole(reading.Goal) != nil
	ragged := g.filler > 0 && !g.rows[0].IsOuterWall()
	hasManyStrangers := len(unknown) > 3 && g.total(string(unknown[1:]))*4 > len(g.tiles) // the commonest may be the floor
	isUntidy := !walled && !marked || hasManyStrangers || ragged && len(unknown) > 2
	if isUntidy && !lenient && g.chosen == nil {
		rarest := unknown[len(unknown)-1]
		x, row := placeOf(rarest)
		err := row.Fault(fmt.Sprintf("tile %d is %s, which is not a wall, floor, start or goal", x, g.alphabet.Quote(rarest)))
		err.Stray = true
		return err
	}
	open := 0
	for _, tile := range g.kinds(func(tile byte) bool { return !g.isWall(tile) && !slices.Contains(unknown, tile) }) {
		open += g.onBorder[tile]
	}
	closes := g.hasTwoGaps(unknown) || open <= 2 && (marked || g.total(string(unknown)) > 2)
	for _, tile := range unknown {
		isOfBorder := g.onBorder[tile] == g.count[tile] || g.onBorder[tile] > 2 && g.total(mazetext.FloorMarks) > 0
		if isOfBorder && closes && walled && !lenient {
			g.role[tile] = reading.Wall
		}
		where := ""
		if x, row := placeOf(tile); g.count[tile] == 1 && row.Number > 0 {
			where = fmt.Sprintf(" It is tile %d of line %d.", x, row.Number)
		}
		g.ask(tile, " was read as "+g.role[tile].String()+"."+where)
	}
	return nil
}
