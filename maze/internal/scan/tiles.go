package scan

import "slices"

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
	// Start and Goal are None if the picture says no more about them than its tiles do.
	Start, Goal int
	// Light is set if the walls are lighter than the floor.
	Light bool
	// Gridless is set if no grid was found, so that the tiles are not the maze's own.
	Gridless bool
	// Scaled is set unless the tiles are just the picture's pixels.
	Scaled bool
	// Threshold is as in [Options], or 0 if none was needed.
	Threshold int
	// Notes say how the picture was read, and Guesses where it might be read another way.
	Notes, Guesses []string
	// Ends says how the ends were chosen, and EndsGuessed that it is a guess.
	Ends        string
	EndsGuessed bool

	columns, rows []band
	view          view
	// The view gives pixels of an image, which these place in the whole picture.
	origin Point
	scale  float64
	// pitch is how many tiles lie between one passage and the next.
	pitch float64
	// wallHue is that of the style in which the walls were found.
	wallHue int
	// score ranks the readings of one picture, and sure ends the search for a better one.
	score float64
	sure  bool
	// forced is set if the picture keeps to the grid only roughly.
	forced bool
}

func newTiles(kind Kind, m *Image, columns, rows []band) *Tiles {
	return &Tiles{Kind: kind, W: len(columns), H: len(rows), Wall: make([]bool, len(columns)*len(rows)), Start: None, Goal: None, Scaled: true, Gridless: kind == Traced,
		columns: columns, rows: rows, origin: Point{float64(m.left), float64(m.top)}, scale: float64(m.scale), pitch: 2, wallHue: noHue}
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
func (t *Tiles) FloorNear(p Point) int {
	p = t.view.straight(Point{(p.X - t.origin.X) / t.scale, (p.Y - t.origin.Y) / t.scale})
	best, least := None, 0.0
	for y, row := range t.rows {
		dy := (row.middle - p.Y) * (row.middle - p.Y)
		for x := 0; x < t.W && (best == None || dy < least); x++ {
			if d := dy + (t.columns[x].middle-p.X)*(t.columns[x].middle-p.X); !t.Wall[y*t.W+x] && (best == None || d < least) {
				best, least = y*t.W+x, d
			}
		}
	}
	return best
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

// beside returns a tile's four neighbours. The tile itself stands in for one that is off the edge.
func (t *Tiles) beside(tile int) [4]int {
	next := [4]int{tile - 1, tile + 1, tile - t.W, tile + t.W}
	for i, off := range [4]bool{tile%t.W == 0, tile%t.W == t.W-1, tile < t.W, tile+t.W >= len(t.Wall)} {
		if off {
			next[i] = tile
		}
	}
	return next
}

// isGap reports whether a tile lies between two rooms.
func (t *Tiles) isGap(tile int) bool {
	return t.columns[tile%t.W].line != t.rows[tile/t.W].line && !slices.Contains(new(t.beside(tile))[:], tile)
}

// flood appends to found the tiles that can be reached from one, nearest first, and marks them as seen.
func (s *scanner) flood(t *Tiles, from int, seen []bool, found []int32, joined func(a, b int) bool) []int32 {
	seen[from], found = true, append(found, int32(from))
	for i := len(found) - 1; i < len(found); i++ {
		s.did(4)
		for _, next := range t.beside(int(found[i])) {
			if !seen[next] && (joined == nil || joined(int(found[i]), next)) {
				seen[next], found = true, append(found, int32(next))
			}
		}
	}
	return found
}

// connected returns the share of the floor that is in its largest piece.
func (s *scanner) connected(t *Tiles) float64 {
	var piece []int32
	seen, all, most := slices.Clone(t.Wall), 0, 0
	for tile := range seen {
		s.did(0)
		if !seen[tile] {
			piece = s.flood(t, tile, seen, piece[:0], nil)
			all, most = all+len(piece), max(most, len(piece))
		}
	}
	return share(most, all)
}

// loops counts the loops in a floor that is all one piece.
func (t *Tiles) loops() int {
	n := 1
	for tile, wall := range t.Wall {
		if !wall {
			n += int(bonus(tile%t.W > 0 && !t.Wall[tile-1], 1)+bonus(tile >= t.W && !t.Wall[tile-t.W], 1)) - 1
		}
	}
	return n
}

// doors returns the first tile of each gap in the border, in reading order, and the share of the border that is wall.
func (t *Tiles) doors() (doors []int, closed float64) {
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
				doors = append(doors, tile)
			case doors != nil:
				doors[len(doors)-1] = min(doors[len(doors)-1], tile)
			}
			tile, before = tile+side[0], tile
		}
	}
	slices.Sort(doors)
	return doors, share(walls, 2*(t.W+t.H)-4)
}

// hasDoors reports whether the border is a wall with one or two gaps.
func (t *Tiles) hasDoors() bool {
	doors, closed := t.doors()
	return closed >= 0.75 && len(doors) > 0 && len(doors) <= 2
}
