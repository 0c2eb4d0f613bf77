package scan

import (
	"fmt"
	"math"
	"slices"

	"clew/maze"
)

// An upright reading takes the whole picture as tiles, cut wherever its shade changes.
// It needs no border and works down to one pixel a tile, but only on a picture of nothing else.
type upright struct {
	*Tiles
	// even is set if every tile is the same whole number of pixels, and rooms if thin walls alternate with passages.
	even, rooms bool
	// regular is set if the tiles are larger than a pixel, and all about the same.
	regular bool
	// narrow is set if many passages and walls are one tile wide, which shows that the tiles are the maze's own.
	narrow bool
	// margin is the width of what was left out round the maze, in tiles.
	margin float64
}

// A bitmap is an image seen as wall and floor.
type bitmap struct {
	*Image
	w, h      int
	threshold byte
	lightWall bool
	// mark says which colours are floor whatever their shade.
	mark [256]bool
}

func (b *bitmap) wall(x, y int) bool {
	return b.light.pixels[y*b.light.stride+x] < b.threshold != b.lightWall && (b.colours.w == 0 || !b.mark[b.colourAt(x, y)])
}

// newBitmap takes vivid colours for marks, except the one that most of the walls have.
func (s *scanner) newBitmap(m *Image, threshold byte, lightWall bool) *bitmap {
	b := &bitmap{Image: m, w: m.light.w, h: m.light.h, threshold: threshold, lightWall: lightWall}
	if !m.hasColour() {
		return b
	}
	var counts [hues + 1]int
	for y := range b.h {
		s.did(b.w)
		for x := range b.w {
			if !b.wall(x, y) {
				continue
			}
			if c := m.colourAt(x, y); strengthOf(c) >= vivid {
				counts[hueOf(c)]++
			} else {
				counts[hues]++
			}
		}
	}
	usual := slices.Index(counts[:], slices.Max(counts[:]))
	for c := range b.mark {
		b.mark[c] = strengthOf(colour(c)) > vivid && (usual == hues || !similar(hueOf(colour(c)), usual))
	}
	return b
}

// trimMargin cuts away floor that runs all the way round, and returns its least width.
func (s *scanner) trimMargin(b *bitmap) int {
	walls := Box{b.w, b.h, 0, 0}
	for y := range b.h {
		s.did(b.w)
		first, last := 0, b.w-1
		for first < b.w && !b.wall(first, y) {
			first++
		}
		if first == b.w {
			continue
		}
		for !b.wall(last, y) {
			last--
		}
		walls = walls.union(Box{first, y, last + 1, y + 1})
	}
	margin := min(walls.Left, walls.Top, b.w-walls.Right, b.h-walls.Bottom)
	if margin <= 0 || walls.Right == 0 {
		return 0
	}
	b.Image, b.w, b.h = b.crop(walls), walls.width(), walls.height()
	return margin
}

// readPixels makes each pixel a tile. It returns nil if they are too many.
func (s *scanner) readPixels(b *bitmap) *Tiles {
	t := s.sampleUpright(b, []int{b.w}, []int{b.h}, 1, 1)
	if t != nil {
		t.Kind, t.Scaled = Pixels, false
		t.exact, t.clear = true, true
	}
	return t
}

// readUpright finds the tiles of a bitmap. Its Tiles are nil if they are too many.
func (s *scanner) readUpright(b *bitmap) (u upright) {
	margin := s.trimMargin(b)
	if b.w > maze.MaxCells || b.h > maze.MaxCells {
		return u
	}
	// The columns and rows at which some pixel changes shade, and how wide walls and passages are.
	across, down, above := make([]bool, b.w), make([]bool, b.h), make([]bool, b.w)
	walls, gaps := make(histogram, 65), make(histogram, 1024)
	for y := range b.h {
		s.did(b.w)
		begin, previous := 0, b.wall(0, y)
		for x := range b.w {
			wall := b.wall(x, y)
			if wall != previous {
				across[x] = true
				if previous {
					walls.add(x - begin)
				} else {
					gaps.add(x - begin)
				}
				begin, previous = x, wall
			}
			if y > 0 && wall != above[x] {
				down[y] = true
			}
			above[x] = wall
		}
	}
	wide, tall := stretches(across), stretches(down)
	all := slices.Concat(wide, tall)
	scale, least := 0, slices.Min(all)
	for _, n := range all {
		for n != 0 {
			scale, n = n, scale%n
		}
	}
	pixels, tiles := scale, 1
	u.rooms = alternates(wide) && alternates(tall)
	if u.rooms {
		pixels = 0
	} else if scale == 1 && least > 1 {
		pixels, tiles = 0, 0
		for _, n := range all {
			if n < least+max(2, least/2) {
				pixels, tiles = pixels+n, tiles+1
			}
		}
	}
	u.even = pixels == scale && tiles == 1
	u.narrow = u.even && scale < len(gaps)-1 && share(gaps[scale], gaps.total()) > 0.15 &&
		share(gaps.total()*scale, b.w*b.h) > 0.08 && (scale >= len(walls)-1 || share(walls[scale], walls.total()) > 0.15)
	u.regular = u.rooms || least > 1 && !slices.ContainsFunc(all, func(n int) bool {
		tile := share(pixels, tiles)
		return float64(n) < 6*tile && math.Abs(math.Remainder(float64(n), tile)) > max(1, tile/4)
	}) && (u.even || least > 2)
	u.margin = share(margin, least)
	u.Tiles = s.sampleUpright(b, wide, tall, pixels, tiles)
	if u.Tiles == nil {
		return u
	}
	u.exact = u.narrow || u.rooms
	u.clear = u.exact || u.even && scale > 1
	if margin > 0 {
		u.note("The margin round the maze was left out.")
	}
	switch {
	case u.rooms:
		u.guess("The walls are thinner than the passages. Each wall and each passage was read as one tile.")
	case scale > 1:
		u.note("Each tile is " + dimensions(scale, scale) + " pixels.")
	case least > 1:
		u.guess(fmt.Sprintf("The tiles are uneven. Each was taken to be about %d pixels wide.", (pixels+tiles/2)/tiles))
	default:
		u.Kind, u.Scaled = Pixels, margin > 0
	}
	return u
}

// sampleUpright cuts each stretch into tiles of pixels/tiles each, or leaves it whole if pixels is 0.
func (s *scanner) sampleUpright(b *bitmap, wide, tall []int, pixels, tiles int) *Tiles {
	parts := func(width int) int {
		if pixels == 0 {
			return 1
		}
		return max(1, (width*tiles+pixels/2)/pixels)
	}
	var counts [2]int
	for axis, widths := range [2][]int{wide, tall} {
		for _, w := range widths {
			counts[axis] += parts(w)
		}
	}
	if counts[0] > maze.MaxCells/counts[1] {
		return nil
	}
	cut := func(widths []int) (bands []band) {
		begin := 0
		for _, w := range widths {
			n := parts(w)
			for i := range n {
				bands = append(bands, band{middle: float64(begin+(2*i+1)*w/(2*n)) + 0.5, width: share(w, n)})
			}
			begin += w
		}
		return bands
	}
	t := newTiles(Grid, b.Image, cut(wide), cut(tall))
	t.Light = b.lightWall
	for y, row := range t.rows {
		s.did(t.W)
		for x, column := range t.columns {
			t.Wall[y*t.W+x] = b.wall(int(column.middle), int(row.middle))
		}
	}
	return t
}

// stretches returns the widths of the stretches between changes.
func stretches(changes []bool) (widths []int) {
	begin := 0
	for i, isChange := range changes {
		if isChange {
			widths, begin = append(widths, i-begin), i
		}
	}
	return append(widths, len(changes)-begin)
}

// alternates reports whether stretches are thin walls and wide passages by turns.
func alternates(widths []int) bool {
	if len(widths) < 5 || len(widths)%2 == 0 {
		return false
	}
	wall, passage := widths[2], widths[1]
	for i, n := range widths {
		isThickWall := i%2 == 0 && n > 2*wall
		isOddPassage := i%2 == 1 && max(n-passage, passage-n) > 1+passage/4
		if isThickWall || isOddPassage {
			return false
		}
	}
	return passage >= 3*wall || wall > 1 && passage > wall+1 && passage != 2*wall
}
