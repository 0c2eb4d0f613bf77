package mazegrid

import (
	"bytes"
	"fmt"
	"iter"
	"slices"

	"clew/maze"
	"clew/maze/internal/mazetext"
	"clew/maze/internal/reading"
)

// A tileGrid is a rectangle in which each character, number or pixel is a cell.
type tileGrid struct {
	reading.Grid
	legend
	draft *reading.Draft
	rows  []mazetext.Line
	// tiles has a code for each cell. filler counts the spaces that fill out short rows.
	tiles  []byte
	filler int
	// ring is the border, and onBorder counts each kind of tile in it.
	ring     []maze.Cell
	onBorder [256]int

	likeliestWall byte
	wallIsUnusual bool
}

// newTiles takes rows with a byte for each tile, and fills out with spaces those that are short.
func newTiles(d *reading.Draft, alphabet *mazetext.Alphabet, rows []mazetext.Line) (*tileGrid, error) {
	w := mazetext.Widest(rows)
	g := &tileGrid{Grid: reading.Grid{W: w, H: len(rows)}, legend: legend{alphabet: alphabet, chosen: d.Choices.Roles}, draft: d, rows: rows}
	if g.IsTooLarge() {
		return nil, reading.ErrTooManyCells
	}
	if w == 0 {
		return nil, rows[0].Fault("there is no maze here")
	}
	g.tiles = bytes.Repeat([]byte{' '}, w*len(rows))
	for y, l := range rows {
		d.Did(w)
		g.filler += w - copy(g.tiles[y*w:], l.Text)
		for _, tile := range g.tiles[y*w:][:w] {
			g.count[tile]++
		}
	}
	for _, tile := range g.kinds(anyKind) {
		g.first[tile] = maze.Cell(bytes.IndexByte(g.tiles, tile))
	}
	g.ring = g.Border()
	for _, c := range g.ring {
		g.onBorder[g.tiles[c]]++
	}
	return g, nil
}

// ReadDialect makes the maze of some rows whose dialect is known, from the file's header.
func ReadDialect(d *reading.Draft, alphabet *mazetext.Alphabet, rows []mazetext.Line, dialect Dialect) error {
	g, err := newTiles(d, alphabet, rows)
	if err != nil {
		return err
	}
	for _, tile := range g.explain(dialect) {
		if mazetext.IsWallMark(tile) && !g.draft.Choices.Lenient {
			g.role[tile] = reading.Wall
		}
		g.ask(tile, " was read as "+g.role[tile].String()+".")
	}
	g.overrule()
	if err := g.build(); err != nil {
		return err
	}
	g.findEnds(dialect.Unmarked).set(g.draft)
	return nil
}

// ReadTiles makes the maze of a body in any dialect, with the ends that its header gives. Its numbers may turn out to be the walls of rooms.
func ReadTiles(t *mazetext.Text, b *mazetext.Body) error {
	d := t.Draft
	if err := b.CheckSize(d); err != nil {
		return err
	}
	if rooms := NumberedRooms(d, t.Alphabet, b.Rows); rooms != nil {
		t.UseEnds(b)
		return rooms.ReadWithEnds("walls as numbers", b.Ends)
	}
	g, err := newTiles(d, t.Alphabet, b.Rows)
	if err != nil {
		return err
	}
	return g.read(t, b)
}

func (g *tileGrid) read(t *mazetext.Text, b *mazetext.Body) error {
	d := g.draft
	if g.filler > 0 && g.filler == g.count[' '] {
		short := slices.IndexFunc(g.rows, func(l mazetext.Line) bool { return len(l.Text) < g.W })
		d.Guess(fmt.Sprintf("Line %d is shorter than the longest row. Short rows were filled out with floor.", g.rows[short].Number))
	}
	dialect := g.dialect(b)
	unknown := g.explain(dialect)
	isPlainLine := g.inRole(reading.Wall) == nil && g.total(mazetext.StartMarks) == 0 && min(g.W, g.H) < 2
	if isPlainLine || len(g.tiles) < 2 {
		return g.rows[0].Fault("this is not a maze: a maze is rows of walls, such as “#” or “+--+”, and floor")
	}
	if err := g.guessRoles(unknown); err != nil {
		return err
	}
	g.overruleBothWays()
	if err := g.build(); err != nil {
		return err
	}
	found := g.findEnds(dialect.Unmarked)
	drawn := trail{d, func(c maze.Cell) bool { return g.isRoute[g.tiles[c]] && g.role[g.tiles[c]] == reading.Floor }}
	hasTrail := g.kinds(func(tile byte) bool { return g.isRoute[tile] }) != nil
	if hasTrail {
		found = drawn.moveGoal(found, slices.ContainsFunc(g.gaps(), func(gap [2]maze.Cell) bool { return gap[0] != found.start }))
	}
	// Marks in the grid count for more than a program's variables, and the user's for more than a header.
	marksWin := found.hasStart && found.hasGoal && (t.InSource || g.chosen != nil)
	if b.Ends != nil && !marksWin {
		given, fits := g.headerEnds(b, t.InSource)
		switch {
		case fits:
			found = given
			t.UseEnds(b)
		case g.chosen != nil:
			d.Guess("With these walls the file's ends are not on the floor, and were left out.")
		case !t.InSource:
			return b.EndsAt.Fault("the start or the goal is in a wall or outside the maze, whether read as x, y or as row, column, counted from 0")
		}
	}
	found.set(d)
	if hasTrail {
		drawn.check(g.isRoute['.'])
	}
	return nil
}

// explain gives characters their roles in a dialect, and returns those that it has none for.
func (g *tileGrid) explain(d Dialect) (unknown []byte) {
	g.draft.Form = d.Form
	for _, tile := range g.kinds(anyKind) {
		role, isExplained := d.roleOf(tile)
		g.role[tile], g.isRoute[tile] = role, mazetext.Among(tile, d.Route)
		if !isExplained {
			unknown = append(unknown, tile)
		}
	}
	if d.Doubt != "" && g.count[d.Doubt[0]] > 0 {
		g.ask(d.Doubt[0], d.Doubt[1:])
		if d.isOpenQuestion && !g.isChosen(d.Doubt[0]) {
			g.draft.Undecided = g.alphabet.Name(d.Doubt[0])
		}
	}
	if d.Note != "" && g.count[d.Note[0]] > 0 && !g.isChosen(d.Note[0]) {
		g.draft.Note(g.alphabet.Quote(d.Note[0]) + d.Note[1:])
	}
	return unknown
}

// overruleBothWays applies the user's roles. If they leave a maze with no floor, or take away its only wall,
// then they mean that it is inside out, and need not say so twice.
func (g *tileGrid) overruleBothWays() {
	walls, floors := g.inRole(reading.Wall), g.floors()
	isMainFloor := 8*g.total(string(floors)) > len(g.tiles)
	g.overrule()
	turn := func(tiles []byte, role reading.Role) {
		if tile := g.commonest(func(tile byte) bool { return slices.Contains(tiles, tile) && !g.isChosen(tile) }); tile != 0 {
			g.role[tile] = role
			g.questions = slices.DeleteFunc(g.questions, func(q question) bool { return q.tile == tile })
			g.ask(tile, " was read as "+role.String()+", as nothing else is.")
		}
	}
	switch {
	case g.floors() == nil && slices.ContainsFunc(floors, g.isWall) && isMainFloor:
		turn(walls, reading.Floor)
	case g.inRole(reading.Wall) == nil && walls != nil && g.role[walls[0]] == reading.Floor:
		turn(floors, reading.Wall)
	}
}

// floors returns the characters that the file writes for floor.
func (g *tileGrid) floors() []byte {
	return slices.DeleteFunc(g.inRole(reading.Floor), func(tile byte) bool { return tile == ' ' && g.count[' '] == g.filler })
}

// build makes a maze of the tiles that are not wall.
func (g *tileGrid) build() error {
	d := g.draft
	g.report(d)
	if len(g.inRole(reading.Wall)) == len(d.Legend) {
		return g.rows[0].Fault("every tile is a wall, so there is nowhere to walk")
	}
	if err := d.Build(g.Spec(g.cellsIn(reading.Wall))); err != nil {
		return err
	}
	m := d.Maze
	m.Open = slices.Repeat([]bool{true}, m.Graph.Edges())
	if g.inRole(reading.Mud) != nil {
		m.Mud = g.cellsIn(reading.Mud)
	}
	if g.inRole(reading.Water) != nil {
		isWater := func(c maze.Cell) bool { return g.role[g.tiles[c]] == reading.Water }
		for e := range maze.Edge(len(m.Open)) {
			d.Pace.At(int(e))
			m.Open[e] = isWater(m.Graph.From(e.Link())) == isWater(m.Graph.To(e.Link()))
		}
	}
	return nil
}

// cellsIn flags the cells whose tiles have a role.
func (g *tileGrid) cellsIn(role reading.Role) []bool {
	flags := make([]bool, len(g.tiles))
	for c, tile := range g.tiles {
		g.draft.Pace.At(c)
		flags[c] = g.role[tile] == role
	}
	return flags
}

func (g *tileGrid) isOpen(c maze.Cell) bool { return g.role[g.tiles[c]] != reading.Wall }

// find returns the first cells, up to some number, that hold a tile.
func (g *tileGrid) find(tile byte, most int) (cells []maze.Cell) {
	for from := 0; len(cells) < min(most, g.count[tile]); from++ {
		from += bytes.IndexByte(g.tiles[from:], tile)
		cells = append(cells, maze.Cell(from))
	}
	return cells
}

// pieces yields the cells of each piece that some kinds of tile make, from the top. The list is used again.
func (g *tileGrid) pieces(belongs func(tile byte) bool) iter.Seq[[]maze.Cell] {
	return func(yield func([]maze.Cell) bool) {
		var isIn [256]bool
		for _, tile := range g.kinds(belongs) {
			isIn[tile] = true
		}
		seen, w := make([]bool, len(g.tiles)), maze.Cell(g.W)
		var piece []maze.Cell
		for first, tile := range g.tiles {
			g.draft.Pace.At(first)
			if !isIn[tile] || seen[first] {
				continue
			}
			seen[first], piece = true, append(piece[:0], maze.Cell(first))
			for i := 0; i < len(piece); i++ {
				g.draft.Pace.At(i)
				c, x := piece[i], piece[i]%w
				for side, n := range [...]maze.Cell{c - w, c + 1, c + w, c - 1} {
					wraps := side == reading.West && x == 0 || side == reading.East && x == w-1
					if !wraps && uint(n) < uint(len(seen)) && !seen[n] && isIn[g.tiles[n]] {
						seen[n], piece = true, append(piece, n)
					}
				}
			}
			if !yield(piece) {
				return
			}
		}
	}
}
