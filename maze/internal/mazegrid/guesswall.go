package mazegrid

import (
	"slices"

	"clew/maze"
	"clew/maze/internal/mazetext"
	"clew/maze/internal/reading"
)

// This file finds the wall of a grid that no dialect explains.

// commonest returns the commonest kind of tile that passes a test, or 0. Those in the border count five times.
func (g *tileGrid) commonest(test func(tile byte) bool) (best byte) {
	for _, tile := range g.kinds(test) {
		if g.count[tile]+4*g.onBorder[tile] > g.count[best]+4*g.onBorder[best] {
			best = tile
		}
	}
	return best
}

// guessWall takes the usual wall character that is commonest on the border, or failing that any that could be one.
func (g *tileGrid) guessWall() {
	wall := g.commonest(mazetext.IsWallMark)
	g.likeliestWall = wall
	if g.W < 3 || g.H < 3 {
		return
	}
	// A fence of something else, round one piece of what is usually wall, as with ⬜ on a dark screen.
	fence := g.commonest(func(tile byte) bool {
		return g.onBorder[tile] >= max(6, 2*(g.W+g.H)-8) && !mazetext.Among(tile, " .-_~")
	})
	couldYield := fence != 0 && fence != wall && !mazetext.Among(wall, "1#") && g.count[fence]*6 < len(g.tiles)*5
	isOnlyCandidate := wall == 0 && !mazetext.IsFloorMark(fence)
	isAboutHalf := g.count[fence]*3 > len(g.tiles) && g.count[fence]*4 < len(g.tiles)*3
	other := g.commonest(func(tile byte) bool {
		return !mazetext.IsFloorMark(tile) && tile != mazetext.MudMark && g.count[tile] > max(3, len(g.tiles)/8)
	})
	switch {
	case couldYield && (isOnlyCandidate || isAboutHalf && g.floorIf(fence).joined >= 90):
		g.likeliestWall, g.wallIsUnusual = fence, true
	case g.count[wall] <= 1 && g.onBorder[other] > 0:
		g.likeliestWall, g.wallIsUnusual = other, true
	}
}

// zeroIsWall decides between 1 and 0 as the wall: by the header's ends, then by
// the border, then by which leaves the floor in one piece. Only a fence of ones round one piece is sure.
func (g *tileGrid) zeroIsWall(ends []int) (isWall, isSure bool) {
	endsFit := func(wall byte) bool {
		g.role[wall] = reading.Wall
		defer func() { g.role[wall] = reading.Floor }()
		return g.endsAt(ends, reading.XY) != nil || g.endsAt(ends, reading.RowColumn) != nil
	}
	if endsFit('0') != endsFit('1') {
		return endsFit('0'), false
	}
	first, last := g.tiles[0], g.tiles[len(g.tiles)-1]
	// No more than two gaps: the edge of a maze with no border is mostly floor, and would pass.
	isFence := func(gap byte) bool { return g.W > 2 && g.H > 2 && g.onBorder[gap] <= 2 }
	isSmallAndPlain := len(g.tiles) <= 25 && g.total("01") == len(g.tiles)
	if isSmallAndPlain && first == '1' && last == '1' && g.count['0']*7 < len(g.tiles) {
		return true, false // too few to be all the floor there is
	}
	zeros := g.floorIf('1').joined
	if isFence('0') {
		return false, zeros == 100
	}
	ones := g.floorIf('0')
	onesLookLikeFloor := ones.joined == 100 && g.onBorder['0'] > 4*g.onBorder['1'] && g.count['1']*3 > len(g.tiles)
	switch {
	case zeros == 100 && g.onBorder['1'] < 2 && min(g.W, g.H) < 5: // an obstacle on open ground
		return false, false
	case isFence('1'):
		return ones.joined >= 60 && g.count['1']*5 >= len(g.tiles) && (ones.joined >= zeros || g.onBorder['1'] == 0), false
	case first == '0' && last == '0' && !onesLookLikeFloor:
		return false, false
	}
	return ones.joined > zeros+20 || ones.crosses && ones.joined >= zeros && first == '1', false
}

// A floorPlan has the percentage of the floor that lies in its largest piece, and whether the first and last tiles are joined.
type floorPlan struct {
	joined  int
	crosses bool
}

// floorIf describes the floor that would be left by one choice of wall.
func (g *tileGrid) floorIf(wall byte) (plan floorPlan) {
	for piece := range g.pieces(func(tile byte) bool { return tile != wall }) {
		plan.joined = max(plan.joined, 100*len(piece)/(len(g.tiles)-g.count[wall]))
		plan.crosses = plan.crosses || piece[0] == 0 && slices.Contains(piece, maze.Cell(len(g.tiles)-1))
	}
	return plan
}
