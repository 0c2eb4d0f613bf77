package scan

import (
	"math"
	"slices"
)

// A Kind says how a picture became tiles.
type Kind uint8

const (
	// Pixels are each a tile.
	Pixels Kind = iota
	// Grid tiles are the picture's own tiles, or its rooms and the walls between them.
	Grid
	// Traced tiles are small squares laid over a picture that has no grid.
	Traced
)

// None stands for no tile.
const None = -1

// Tiles are a maze that was found in a picture. They are numbered row by row.
type Tiles struct {
	Kind Kind
	W, H int
	Wall []bool
	// Start and Goal are None if nothing says where they are.
	Start, Goal int
	// Light is set if the walls are lighter than the floor.
	Light bool
	// Mask is nil unless the tiles were traced.
	Mask *Mask
	// Scaled is set unless the tiles are just the picture's pixels.
	Scaled bool
	// Threshold is as in [Options], or 0 if none was needed.
	Threshold int
	// Notes say how the picture was read, and Guesses where it might be read another way.
	Notes, Guesses []string
	// Ends says how the ends were found, unless they were tapped.
	Ends string

	columns, rows []band
	view          view
	// The view gives pixels of an image, which these place in the whole picture.
	origin Point
	scale  float64
	// passage is about the width of one, in pixels of the whole picture.
	passage float64
	// thin is set if lines of wall alternate with wider rooms.
	thin bool
	// clear is set if every wall was easy to read, and sure if they also make a whole maze, which ends the search for a better one.
	clear, sure bool
	// exact is set if the picture is nothing but these tiles, so that none can have been misread.
	exact bool
}

func newTiles(kind Kind, m *Image, columns, rows []band) *Tiles {
	widest := max(columns[0].width, columns[min(1, len(columns)-1)].width)
	return &Tiles{Kind: kind, W: len(columns), H: len(rows), Wall: make([]bool, len(columns)*len(rows)), Start: None, Goal: None, Scaled: true,
		columns: columns, rows: rows, origin: Point{float64(m.left), float64(m.top)}, scale: float64(m.scale), passage: widest * float64(m.scale)}
}

// copy returns tiles that can be given ends and notes of their own. That of nil is nil.
func (t *Tiles) copy() *Tiles {
	if t == nil {
		return nil
	}
	other := *t
	other.Notes, other.Guesses = slices.Clone(t.Notes), slices.Clone(t.Guesses)
	return &other
}

func (t *Tiles) note(text string)  { t.Notes = append(t.Notes, text) }
func (t *Tiles) guess(text string) { t.Guesses = append(t.Guesses, text) }

// within returns a place in a tile, in the pixels of the image that was read. dx and dy run from −½ to ½.
func (t *Tiles) within(tile int, dx, dy float64) Point {
	column, row := t.columns[tile%t.W], t.rows[tile/t.W]
	return t.view.pixel(Point{column.middle + dx*column.width, row.middle + dy*row.width})
}

// Place returns a place in a tile, in the pixels of the whole picture. dx and dy run from −½ to ½.
func (t *Tiles) Place(tile int, dx, dy float64) Point {
	p := t.within(tile, dx, dy)
	return Point{t.origin.X + p.X*t.scale, t.origin.Y + p.Y*t.scale}
}

// FloorNear returns the floor tile nearest to a place in the whole picture.
func (t *Tiles) FloorNear(p Point) int { return t.tileNear(p, false) }

func (t *Tiles) tileNear(p Point, orWall bool) int {
	p = t.view.straight(Point{(p.X - t.origin.X) / t.scale, (p.Y - t.origin.Y) / t.scale})
	best, least := None, 0.0
	for y, row := range t.rows {
		dy := (row.middle - p.Y) * (row.middle - p.Y)
		for x := 0; x < t.W && (best == None || dy < least); x++ {
			if d := dy + (t.columns[x].middle-p.X)*(t.columns[x].middle-p.X); (orWall || !t.Wall[y*t.W+x]) && (best == None || d < least) {
				best, least = y*t.W+x, d
			}
		}
	}
	return best
}

// Passage returns about how wide one is, in the pixels of the whole picture.
func (t *Tiles) Passage() float64 { return t.passage }

// isNear reports whether a place in the whole picture is within a passage or two of a tile.
func (t *Tiles) isNear(tile int, p Point) bool {
	return apart(t.Place(tile, 0, 0), p) < max(2*t.passage, math.Sqrt(t.area())/15)
}

// outsideBy returns about how far a place in the whole picture is from the tiles.
func (t *Tiles) outsideBy(p Point) float64 {
	p = t.view.straight(Point{(p.X - t.origin.X) / t.scale, (p.Y - t.origin.Y) / t.scale})
	return t.scale * max(0, t.columns[0].middle-p.X, p.X-t.columns[t.W-1].middle, t.rows[0].middle-p.Y, p.Y-t.rows[t.H-1].middle)
}

// area is how many pixels of the whole picture the tiles cover, roughly.
func (t *Tiles) area() float64 {
	return (t.columns[t.W-1].middle - t.columns[0].middle) * (t.rows[t.H-1].middle - t.rows[0].middle) * t.scale * t.scale
}

// cut keeps only the tiles in a box.
func (t *Tiles) cut(b Box) {
	kept := make([]bool, 0, b.width()*b.height())
	for y := b.Top; y < b.Bottom; y++ {
		kept = append(kept, t.Wall[y*t.W+b.Left:y*t.W+b.Right]...)
	}
	t.W, t.H = b.width(), b.height()
	t.Wall = kept
	t.columns, t.rows = t.columns[b.Left:b.Right], t.rows[b.Top:b.Bottom]
}

func (t *Tiles) beside(tile int) [4]int { return beside(tile, t.W, len(t.Wall)) }

// beside returns the four neighbours of one of n squares, in rows of w. The square itself stands in for one that is off the edge.
func beside(i, w, n int) [4]int {
	next, x := [4]int{i, i, i, i}, i%w
	if x > 0 {
		next[leftSide]--
	}
	if x < w-1 {
		next[rightSide]++
	}
	if i >= w {
		next[topSide] -= w
	}
	if i+w < n {
		next[bottomSide] += w
	}
	return next
}

// flood returns the squares, in rows of w, that can be reached from one through those that are open. It marks them as seen.
func (s *scanner) flood(w, from int, seen []bool, isOpen func(square int) bool) []int32 {
	seen[from] = true
	found := []int32{int32(from)}
	for i := 0; i < len(found); i++ {
		s.did(4)
		for _, next := range beside(int(found[i]), w, len(seen)) {
			if !seen[next] && isOpen(next) {
				seen[next], found = true, append(found, int32(next))
			}
		}
	}
	return found
}

func (t *Tiles) isFloor(tile int) bool { return !t.Wall[tile] }

// joins reports whether there is a way between two tiles.
func (s *scanner) joins(t *Tiles, a, b int) bool {
	seen := make([]bool, len(t.Wall))
	s.flood(t.W, a, seen, t.isFloor)
	return seen[b]
}

// connected returns the share of the floor that is in its largest piece.
func (s *scanner) connected(t *Tiles) float64 {
	seen, all, most := slices.Clone(t.Wall), 0, 0
	for tile := range seen {
		s.did(0)
		if !seen[tile] {
			piece := len(s.flood(t.W, tile, seen, t.isFloor))
			all, most = all+piece, max(most, piece)
		}
	}
	return share(most, all)
}

// doors returns the first and last tile of each gap in the border, in reading order, and the share of the border that is wall.
func (t *Tiles) doors() (doors [][2]int, closed float64) {
	if t.W < 3 || t.H < 3 {
		return nil, 0
	}
	tile, before, walls := 0, t.W, 0
	for _, side := range [4][2]int{{1, t.W - 1}, {t.W, t.H - 1}, {-1, t.W - 1}, {-t.W, t.H - 1}} {
		for range side[1] {
			switch {
			case t.Wall[tile]:
				walls++
			case t.Wall[before]:
				doors = append(doors, [2]int{tile, tile})
			case doors != nil:
				door := &doors[len(doors)-1]
				door[0], door[1] = min(door[0], tile), max(door[1], tile)
			}
			tile, before = tile+side[0], tile
		}
	}
	slices.SortFunc(doors, func(a, b [2]int) int { return a[0] - b[0] })
	return doors, share(walls, 2*(t.W+t.H)-4)
}

// hasDoors reports whether the border is a wall with one or two gaps.
func (t *Tiles) hasDoors() bool {
	doors, closed := t.doors()
	return closed >= 0.75 && len(doors) > 0 && len(doors) <= 2
}
