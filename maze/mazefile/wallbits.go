package mazefile

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"clew/maze"
)

// In these forms a room is a number, which adds 1 for a wall to the north, 2 east, 4 south and 8 west.
const allWalls = 15

// A wallCensus counts which numbers stand side by side, and which along each edge.
type wallCensus struct {
	across, down [16][16]int
	edge         [4][16]int
	kinds        int
}

func (r *reader) countWalls(p *rooms) *wallCensus {
	n := &wallCensus{}
	var seen [16]bool
	for c, v := range p.walls {
		r.pace.At(c)
		x, y := c%p.w, c/p.w
		if x > 0 {
			n.across[p.walls[c-1]][v]++
		}
		if y > 0 {
			n.down[p.walls[c-p.w]][v]++
		}
		for side, onEdge := range [...]bool{y == 0, x == p.w-1, y == p.h-1, x == 0} {
			if onEdge {
				n.edge[side][v]++
			}
		}
		if !seen[v] {
			seen[v], n.kinds = true, n.kinds+1
		}
	}
	return n
}

// A bitOrder gives the bit of each side, and is flipped where a bit is set for a passage.
type bitOrder struct {
	bits [4]byte
	flip byte
}

var usualBits = bitOrder{bits: [4]byte{0, 1, 2, 3}}

func (o bitOrder) wall(v, side int) bool { return (byte(v)^o.flip)>>o.bits[side]&1 != 0 }

// fit returns how many of 100 inner walls their rooms agree about, and how many of 100 outer walls stand.
func (n *wallCensus) fit(o bitOrder) (agreed, closed int) {
	inner, outer := 0, 0
	for a := range 16 {
		for b := range 16 {
			inner += n.across[a][b] + n.down[a][b]
			if o.wall(a, east) == o.wall(b, west) {
				agreed += n.across[a][b]
			}
			if o.wall(a, south) == o.wall(b, north) {
				agreed += n.down[a][b]
			}
		}
		for side := range 4 {
			outer += n.edge[side][a]
			if o.wall(a, side) {
				closed += n.edge[side][a]
			}
		}
	}
	if inner == 0 {
		agreed, inner = 1, 1
	}
	return 100 * agreed / inner, 100 * closed / outer
}

// otherOrder returns another meaning of the bits under which the rooms agree about every wall.
func (n *wallCensus) otherOrder() (bitOrder, bool) {
	for i := range 2 * 256 {
		o := bitOrder{[4]byte{byte(i) & 3, byte(i) >> 2 & 3, byte(i) >> 4 & 3, byte(i) >> 6}, byte(i>>8) * allWalls}
		if n.kinds >= 6 && 1<<o.bits[0]|1<<o.bits[1]|1<<o.bits[2]|1<<o.bits[3] == allWalls {
			if agreed, closed := n.fit(o); agreed == 100 && closed >= 85 {
				return o, true
			}
		}
	}
	return bitOrder{}, false
}

// areWalls reports whether p's numbers are walls, and puts them in the usual order. If the file
// is otherwise sure to be of this form, it may be full of mistakes.
func (r *reader) areWalls(p *rooms, sure bool) bool {
	n := r.countWalls(p)
	agreed, closed := n.fit(usualBits)
	fitsWell := agreed >= 80 && closed >= 75
	if fitsWell && (sure || n.kinds >= 3) {
		return true
	}
	o, found := n.otherOrder()
	if !found {
		return sure && (n.kinds >= 5 || closed >= 75) || n.kinds >= 8 && (agreed >= 90 || closed >= 90)
	}
	for c, v := range p.walls {
		r.pace.At(c)
		p.walls[c] = 0
		for side := range 4 {
			if o.wall(int(v), side) {
				p.walls[c] |= 1 << side
			}
		}
	}
	var parts []string
	for bit := range byte(4) {
		parts = append(parts, fmt.Sprintf("%d %s", 1<<bit, sideNames[slices.Index(o.bits[:], bit)]))
	}
	r.guess("The rooms fit together only if a number adds " + strings.Join(parts, ", ") + " for each " + [...]string{"wall", "passage"}[o.flip&1] +
		". The usual way is 1 north, 2 east, 4 south, 8 west for each wall.")
	return true
}

// readBinaryMaz reads a micromouse maze of a byte to a room, column by column from the bottom left.
func (r *reader) readBinaryMaz(data []byte) (bool, error) {
	side := 16
	if len(data) == 32*32 {
		side = 32
	}
	// Some programs keep flags of their own in the high bits, but no text has these characters.
	isControl := func(b byte) bool { return b < '\t' || b == 0xb || b == 0xe }
	if len(data) != side*side || !slices.ContainsFunc(data, isControl) {
		return false, nil
	}
	p, _ := newRooms(side, side)
	for i, b := range data {
		p.walls[(side-1-i%side)*side+i/side] = b & allWalls
	}
	agreed, closed := r.countWalls(p).fit(usualBits)
	hasBorder := closed >= 75 || agreed >= 95 && closed >= 50
	isNoise := agreed < 75 && slices.Max(data) > allWalls
	if !hasBorder || isNoise {
		return false, nil
	}
	if err := r.buildRooms(p); err != nil {
		return true, err
	}
	r.result.Form = "binary micromouse file"
	r.result.Maze.Start, r.result.Maze.Goals = p.bottomLeft(), p.centre()
	r.note("The route runs from the bottom left to the centre.")
	r.checkWalls(p)
	return true, nil
}

// numberedWalls returns the rooms of a table or an array whose numbers turn out to be walls, or nil.
func (r *reader) numberedWalls(g *tileGrid) *rooms {
	var values [256]byte
	for tile, n := range g.count {
		if n == 0 {
			continue
		}
		name, base := r.name(byte(tile)), 10
		if digits, found := strings.CutPrefix(name, "0x"); found || len(name) == 1 {
			name, base = digits, 16
		}
		v, err := strconv.ParseUint(name, base, 4)
		if err != nil {
			return nil
		}
		values[tile] = byte(v)
	}
	if slices.Max(values[:]) < 8 {
		return nil
	}
	p, _ := newRooms(g.w, g.h) // the tiles were within the limit
	for c, tile := range g.tiles {
		p.walls[c] = values[tile]
	}
	if !r.areWalls(p, false) {
		return nil
	}
	return p
}

func (r *reader) readNumberedWalls(g *tileGrid, b *body) (bool, error) {
	p := r.numberedWalls(g)
	if p == nil {
		return false, nil
	}
	r.leftOut = slices.DeleteFunc(r.leftOut, func(l line) bool { return b.ends != nil && slices.Contains(b.labelled[:], l.number) })
	err := r.finishWallBits(p, b.ends)
	r.result.Form = "walls as numbers"
	return true, err
}

// finishWallBits builds the maze and checks its walls. ends are x and y of the entry and the exit, or nil.
func (r *reader) finishWallBits(p *rooms, ends []int) error {
	fits := func(swap int) bool {
		return ends != nil && ends[swap] < p.w && ends[1-swap] < p.h && ends[2+swap] < p.w && ends[3-swap] < p.h
	}
	swap := 0
	if fits(1) && (r.Order == RowColumn || !fits(0)) {
		swap = 1
		if r.Order != RowColumn {
			r.guess("The entry and the exit fit the maze only as row, column. They should be x, y.")
		}
	}
	if fits(swap) {
		p.starts, p.goals = []maze.Cell{maze.Cell(ends[1-swap]*p.w + ends[swap])}, []maze.Cell{maze.Cell(ends[3-swap]*p.w + ends[2+swap])}
	}
	isEnd := func(c maze.Cell) bool { return slices.Contains(p.starts, c) || slices.Contains(p.goals, c) }
	gap, gapSide, sealed := maze.NoCell, 0, 0
	solid := make([]bool, len(p.walls))
	for c := range maze.Cell(len(p.walls)) {
		r.pace.At(int(c))
		solid[c] = p.walls[c] == allWalls && !isEnd(c)
		if solid[c] {
			sealed++
		}
		for side := range 4 {
			if p.walls[c]>>side&1 == 0 && p.beyond(c, side) == maze.NoCell {
				p.door(c, side, ' ')
				if gap == maze.NoCell && !isEnd(c) {
					gap, gapSide = c, side
				}
			}
		}
	}
	if sealed > 0 && sealed < len(solid) {
		p.absent = solid
		r.note("Rooms with all four walls were taken to be sealed on purpose, and are drawn solid.")
	}
	if err := r.finishRooms(p); err != nil {
		return err
	}
	r.checkWalls(p)
	switch {
	case ends != nil && p.starts == nil:
		r.fail(fmt.Sprintf("The entry, %d,%d, or the exit, %d,%d, is outside this %s maze.", ends[0], ends[1], ends[2], ends[3], dimensions(p.w, p.h)), maze.NoCell, maze.NoCell)
		r.steps = line{}
	case ends != nil && gap != maze.NoCell:
		r.fail("Room "+r.place(gap)+" has no wall to the "+sideNames[gapSide]+", at the edge of the maze.", gap, maze.NoCell)
	}
	// Students often write row, column. That is worth offering only where their route needs it.
	orderMatters := func() bool { return ends[0] != ends[1] || ends[2] != ends[3] }
	fitsBothWays := fits(0) && fits(1)
	if fitsBothWays && r.steps.text != nil && orderMatters() {
		probe := &reader{result: r.result, steps: r.steps, palette: r.palette, pace: r.pace}
		probe.result.Checks = nil
		probe.checkSteps()
		if probe.result.Checks[0].Failed || swap == 1 {
			r.result.Order = XY + Order(swap)
		}
	}
	return nil
}
