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
	// regular is set if the tiles are larger than a pixel, and all about the same.
	regular bool
	// narrow is set if many passages and walls are one tile wide, which shows that the tiles are the maze's own.
	narrow bool
	// margin is the width of what was left out round the maze, in tiles.
	margin float64
}

// readAsPixels makes each pixel a tile. It returns nil if none of them is floor.
func (s *scanner) readAsPixels() (*Tiles, error) {
	b := s.newBitmap(s.tone(), s.Walls == Light)
	t := s.sampleUpright(b, []int{b.w}, []int{b.h}, 1)
	if t == nil {
		return nil, ErrTooLarge
	}
	if !slices.Contains(t.Wall, false) {
		return nil, nil
	}
	t.Kind, t.Scaled, t.exact = Pixels, false, true
	return t, nil
}

// readPlain reads the picture as upright tiles. Its walls are dark, unless only light ones make a border with doors.
func (s *scanner) readPlain(shades tone) upright {
	u := s.readUpright(s.newBitmap(shades, s.Walls == Light))
	if s.Walls != EitherShade || u.Tiles == nil || !u.narrow || u.hasDoors() {
		return u
	}
	// A closed border one tile thick may look like a dark margin.
	_, closed := u.doors()
	light := s.readUpright(s.newBitmap(shades, true))
	lightHasDoors := light.Tiles != nil && light.narrow && light.hasDoors()
	if lightHasDoors && (closed < 1 || light.margin != 1) {
		return light
	}
	return u
}

// readUpright finds the tiles of a bitmap. Its Tiles are nil if they are too many.
func (s *scanner) readUpright(b *bitmap) (u upright) {
	margin := s.trimMargin(b)
	if b.w > maze.MaxCells || b.h > maze.MaxCells {
		return u
	}
	wide, tall, walls, gaps := s.measure(b)
	all := slices.Concat(wide, tall)
	side, isEven := tileSide(all)
	isOutOfStep := func(n int) bool {
		return float64(n) < 6*side && math.Abs(math.Remainder(float64(n), side)) > max(1, side/4)
	}
	isOftenOneTile := func(widths histogram) bool {
		return int(side) >= len(widths)-1 || share(widths[int(side)], widths.total()) > 0.15
	}
	u.narrow = isEven && isOftenOneTile(gaps) && isOftenOneTile(walls) && share(gaps.total()*int(side), b.w*b.h) > 0.08
	u.regular = isEven && side > 1 || slices.Min(all) > 2 && !slices.ContainsFunc(all, isOutOfStep)
	u.margin = float64(margin) / side
	u.Tiles = s.sampleUpright(b, wide, tall, side)
	if u.Tiles == nil {
		return u
	}
	u.exact, u.clear = u.narrow, !s.hasOddWall(u.Tiles, b)
	if margin > 0 {
		u.note("The margin round the maze was left out.")
	}
	if side == 1 {
		u.Kind, u.Scaled = Pixels, margin > 0
	} else {
		u.note(fmt.Sprintf("Each tile is about %d pixels wide.", round(side)))
	}
	return u
}

// measure returns the widths and the heights of the stretches in which no pixel changes shade, and counts how wide walls and gaps are.
func (s *scanner) measure(b *bitmap) (wide, tall []int, walls, gaps histogram) {
	across, down, above := make([]bool, b.w), make([]bool, b.h), make([]bool, b.w)
	walls, gaps = make(histogram, 65), make(histogram, 1024)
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
	return stretches(across), stretches(down), walls, gaps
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

// tileSide returns the greatest common divisor of some widths. If they have none, it returns the mean of the least.
func tileSide(widths []int) (side float64, isEven bool) {
	divisor, least := 0, slices.Min(widths)
	sum, count := 0, 0
	for _, n := range widths {
		if n < least+max(2, least/2) {
			sum, count = sum+n, count+1
		}
		for n != 0 {
			divisor, n = n, divisor%n
		}
	}
	if divisor > 1 || least == 1 {
		return float64(divisor), true
	}
	return share(sum, count), false
}

// sampleUpright cuts each stretch into tiles of about some side. It returns nil if they are too many.
func (s *scanner) sampleUpright(b *bitmap, wide, tall []int, side float64) *Tiles {
	if float64(b.w)*float64(b.h) > maze.MaxCells*side*side {
		return nil
	}
	cut := func(widths []int) (bands []band) {
		begin := 0
		for _, w := range widths {
			n := max(1, round(float64(w)/side))
			for i := range n {
				bands = append(bands, band{middle: float64(begin+(2*i+1)*w/(2*n)) + 0.5, width: share(w, n)})
			}
			begin += w
		}
		return bands
	}
	t := newTiles(Grid, b.Image, cut(wide), cut(tall))
	t.Light, t.clear = b.lightWall, true
	for y, row := range t.rows {
		s.did(t.W)
		for x, column := range t.columns {
			t.Wall[y*t.W+x] = b.wall(int(column.middle), int(row.middle))
		}
	}
	return t
}

// hasOddWall reports whether a tile that was taken for floor may be a wall in another ink:
// it is grey, or it has a colour where the rest of the maze has a post.
func (s *scanner) hasOddWall(t *Tiles, b *bitmap) bool {
	colouredPosts, missingPosts := 0, 0
	for tile, isWall := range t.Wall {
		s.did(0)
		if isWall {
			continue
		}
		x, y := int(t.columns[tile%t.W].middle), int(t.rows[tile/t.W].middle)
		isPost := tile%t.W%2 == 0 && tile/t.W%2 == 0
		switch {
		case b.isPale(x, y) && (b.flat || t.passage > 2):
			return true
		case isPost && b.mark[b.colourAt(x, y)]:
			colouredPosts++
		case isPost:
			missingPosts++
		}
	}
	return colouredPosts > 0 && missingPosts < len(t.Wall)/40
}
