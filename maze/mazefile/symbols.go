package mazefile

import (
	"slices"
	"strings"
)

// What characters usually mean. Marks are in order of preference.
const (
	wallMarks  = "#X*%@1"
	floorMarks = " .-0_"
	startMarks = "SAPso"
	goalMarks  = "GEBFgefx"
	routeMarks = "+<>^v"
	mudMark    = '~'
)

func (r *reader) isWallMark(tile byte) bool {
	if tile < paletteCode {
		return among(tile, wallMarks)
	}
	return strings.ContainsRune("█▓▒▉▇■◼▪⬛🧱🟫🌲🌳", r.char(tile))
}

func (r *reader) isFloorMark(tile byte) bool {
	return among(tile, floorMarks) || tile >= paletteCode && strings.ContainsRune("░□◻▫⬜", r.char(tile))
}

// isLake reports whether a grid is Gymnasium's FrozenLake: frozen floor and holes.
func (g *tileGrid) isLake() bool {
	return g.count['F'] > 1 && g.count['F']+g.count['H']+g.count['S']+g.count['G'] == len(g.tiles)
}

// chooseWalls decides which tile is the wall.
func (r *reader) chooseWalls(g *tileGrid, b *body) error {
	var onBorder [256]int
	for _, c := range g.border() {
		onBorder[g.tiles[c]]++
	}
	wall, usual := r.likeliestWall(g, &onBorder)
	switch {
	case g.isLake():
		wall, r.result.Form = 'H', "FrozenLake map"
	case wall == '1' && g.count['0'] > 0:
		r.result.Form = "0/1 grid"
		wall = r.wallDigit(g, b, onBorder['0'], onBorder['1'])
	case !usual:
		r.guessAbout(wall, " is not a usual wall character, but was taken as the wall.")
	}
	g.wall[wall] = wall != 0

	marked := slices.ContainsFunc([]byte(startMarks), func(tile byte) bool { return g.count[tile] > 0 })
	isPlainLine := wall == 0 && !marked && min(g.w, g.h) < 2
	if isPlainLine || len(g.tiles) < 2 {
		return g.rows[0].fault("this is not a maze: a maze is rows of walls, such as “#” or “+--+”, and floor")
	}
	return nil
}

// likeliestWall returns the usual wall character that is commonest on the border,
// or failing that any character that could be one, or 0.
func (r *reader) likeliestWall(g *tileGrid, onBorder *[256]int) (wall byte, usual bool) {
	commonest := func(fits func(tile byte) bool) (best byte) {
		for i, n := range g.count {
			isCommoner := best == 0 || 4*onBorder[i]+n > 4*onBorder[best]+g.count[best]
			if n > 0 && isCommoner && fits(byte(i)) {
				best = byte(i)
			}
		}
		return best
	}
	wall = commonest(r.isWallMark)
	if wall == '1' && g.count['#'] > 0 && commonest(r.isFloorMark) == 0 {
		return '#', true // 1 is all that is left to be the floor
	}
	if g.w < 3 || g.h < 3 {
		return wall, true
	}
	joins := func(wall byte) int {
		percent, _ := r.largestPiece(g, wall)
		return percent
	}
	// A fence of something else, round one piece of what is usually wall, as with ⬜ on a dark screen.
	fence := commonest(func(tile byte) bool { return onBorder[tile] >= max(6, 2*(g.w+g.h)-8) && !among(tile, " .-_~") })
	couldYield := fence != 0 && fence != wall && !among(wall, "1#") && g.count[fence]*6 < len(g.tiles)*5
	isOnlyCandidate := wall == 0 && !r.isFloorMark(fence)
	isAboutHalf := g.count[fence]*3 > len(g.tiles) && g.count[fence]*4 < len(g.tiles)*3
	enclosesOnePiece := func() bool { return isAboutHalf && joins(fence) >= 90 }
	if couldYield && (isOnlyCandidate || enclosesOnePiece()) {
		return fence, false
	}
	if wall != 0 && g.count[wall] > 1 {
		return wall, true
	}
	couldBe := func(tile byte) bool {
		return !r.isFloorMark(tile) && tile != mudMark && g.count[tile] > 3 && g.count[tile]*8 > len(g.tiles)
	}
	first := commonest(couldBe)
	if first == 0 || onBorder[first] == 0 {
		return wall, true
	}
	// With no floor character, one of the two commonest is the floor: the one that hangs together.
	if commonest(r.isFloorMark) == 0 {
		second := commonest(func(tile byte) bool { return tile != first && g.count[tile] > 1 })
		if second != 0 && joins(second) > joins(first) {
			return second, false
		}
	}
	return first, false
}

// wallDigit decides between 1 and 0 as the wall: by the header's ends, then by
// the border, then by which leaves the floor in one piece.
func (r *reader) wallDigit(g *tileGrid, b *body, zerosOnBorder, onesOnBorder int) byte {
	fits := func(wall byte) bool {
		g.wall[wall] = true
		defer func() { g.wall[wall] = false }()
		return g.endsAt(b.ends, XY, 0) != nil || g.endsAt(b.ends, RowColumn, 0) != nil
	}
	ring := zerosOnBorder + onesOnBorder
	// No more than two gaps: the edge of a maze with no border is mostly floor, and would pass.
	isFence := func(n int) bool { return g.w > 2 && g.h > 2 && ring-n <= 2 }
	zero := false
	switch {
	case b.ends != nil && fits('0') != fits('1'):
		zero = fits('0')
	default:
		zeros, _ := r.largestPiece(g, '1')
		first, last := g.tiles[0], g.tiles[len(g.tiles)-1]
		isSmallAndPlain := len(g.tiles) <= 25 && g.count['0']+g.count['1'] == len(g.tiles)
		endsInOnes := first == '1' && last == '1'
		if isSmallAndPlain && endsInOnes && g.count['0']*7 < len(g.tiles) {
			zero = true // too few to be all the floor there is
			break
		}
		if isFence(onesOnBorder) && zeros == 100 {
			return '1'
		}
		ones, onesCross := r.largestPiece(g, '0')
		onesLookLikeFloor := ones == 100 && zerosOnBorder > 4*onesOnBorder && g.count['1']*3 > len(g.tiles)
		switch {
		case isFence(onesOnBorder):
		case zeros == 100 && onesOnBorder < 2 && min(g.w, g.h) < 5: // an obstacle on open ground
		case isFence(zerosOnBorder):
			zero = ones >= 60 && g.count['1']*5 >= len(g.tiles) && (ones >= zeros || onesOnBorder == 0)
		case first != '0' || last != '0' || onesLookLikeFloor:
			zero = ones > zeros+20 || onesCross && ones >= zeros && g.tiles[0] == '1'
		}
	}
	wall, floor, why := byte('1'), byte('0'), "."
	if zero {
		wall, floor, why = floor, wall, ", which suits this grid better than the usual way round."
	}
	if !r.isSet(wall) {
		r.guess(r.name(wall) + " was taken as the wall and " + r.name(floor) + " as floor" + why)
	}
	return wall
}

// largestPiece returns the percentage of the floor that lies in its largest piece
// if wall is the wall, and whether the first and last tiles are joined.
func (r *reader) largestPiece(g *tileGrid, wall byte) (percent int, crosses bool) {
	seen := make([]bool, len(g.tiles))
	var queue []int32
	largest := 0
	for first, tile := range g.tiles {
		r.pace.At(first)
		if tile == wall || seen[first] {
			continue
		}
		seen[first], queue = true, append(queue[:0], int32(first))
		for i := 0; i < len(queue); i++ {
			r.pace.At(i)
			c := int(queue[i])
			x := c % g.w
			for side, n := range [...]int{c - 1, c + 1, c - g.w, c + g.w} {
				wraps := side == 0 && x == 0 || side == 1 && x == g.w-1
				isOutside := wraps || n < 0 || n >= len(seen)
				if isOutside || seen[n] || g.tiles[n] == wall {
					continue
				}
				seen[n], queue = true, append(queue, int32(n))
			}
		}
		largest = max(largest, len(queue))
		crosses = crosses || first == 0 && seen[len(seen)-1]
	}
	return 100 * largest / max(1, len(g.tiles)-g.count[wall]), crosses
}
