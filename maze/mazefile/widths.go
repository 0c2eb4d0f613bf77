package mazefile

import (
	"bytes"
	"fmt"
	"slices"
)

// Characters are about twice as tall as they are wide, so programs make their tiles square
// with two or three of them, with a space after each, or with half a character each.

// narrowTiles rewrites rows of characters with one byte for each tile.
func (r *reader) narrowTiles(rows []line, b *body) []line {
	if slices.Contains(r.palette, '█') && (slices.Contains(r.palette, '▀') || slices.Contains(r.palette, '▄')) {
		return r.splitHalfBlocks(rows)
	}
	if isBoxed(rows) {
		for _, l := range rows {
			for x := 0; x < len(l.text); x += 3 {
				l.text[x], l.text[x+2] = ' ', ' '
			}
		}
		return r.foldColumns(rows, 3)
	}
	for _, n := range [...]int{2, 3} {
		if r.isSpaced(rows, n) {
			return r.foldColumns(rows, n)
		}
	}
	if wide := r.widenEmoji(rows); wide != nil {
		return r.foldColumns(wide, 2)
	}
	n := r.tileWidth(rows)
	headerCountsCharacters := len(b.size) == 2 && slices.Contains(b.size, widest(rows)) && slices.Contains(b.size, len(rows))
	if n == 1 || r.NarrowTiles || headerCountsCharacters {
		return rows
	}
	r.result.WideTiles = true
	r.guess(fmt.Sprintf("The walls are %d characters wide, so each %d were taken as one tile.", n, n))
	return r.foldColumns(rows, n)
}

// isBoxed reports whether every tile has its own brackets, as in "[#][ ][#]".
func isBoxed(rows []line) bool {
	for _, l := range rows {
		for x := 0; x < len(l.text); x += 3 {
			if l.text[x] != '[' || l.at(x+2) != ']' {
				return false
			}
		}
	}
	return true
}

// isSpaced reports whether there are only spaces but in every nth column.
func (r *reader) isSpaced(rows []line, n int) bool {
	digits := false
	for _, l := range rows {
		r.did(len(l.text))
		for x, c := range l.text {
			if x%n != 0 && c != ' ' {
				return false
			}
			digits = digits || c == '0' || c == '1'
		}
	}
	return digits || widest(rows) > n+1
}

// tileWidth returns 2 or 3 if the walls all begin and end at multiples of that, too often for chance, else 1.
func (r *reader) tileWidth(rows []line) int {
	var count [256]int
	for _, c := range rows[0].text {
		count[c]++
	}
	count[' '], count['-'], count['.'] = 0, 0, 0
	count['0'] /= 4
	wall := byte(slices.Index(count[:], slices.Max(count[:])))
	if count[wall] == 0 || among(wall, "SG~") {
		wall = '#'
	}
	isWall := func(c byte) bool { return c == wall || wall == '[' && c == ']' }
	w := widest(rows)
	width, changes, repeats := 0, map[int]bool{}, 0
	for y, l := range rows {
		r.did(len(l.text))
		for x := 1; x < min(len(l.text)+1, w); x++ {
			if isWall(l.at(x)) != isWall(l.text[x-1]) {
				width = gcd(width, x)
				if width == 1 {
					return 1
				}
				if len(changes) < 8 {
					changes[x] = true
				}
			}
		}
		if y > 0 && bytes.Equal(l.text, rows[y-1].text) {
			repeats++
		}
	}
	// Where the rows come in twos as well, the maze just has wide passages.
	fenced := r.isOuterWall(rows[0]) && len(rows[len(rows)-1].text) == w && w%max(width, 1) == 0
	isUsualWidth := width == 2 || width == 3
	hasWidePassages := 2*repeats >= len(rows)
	isBeyondChance := len(rows) >= 3 && (len(changes) >= 5 || fenced && len(changes) >= 2)
	if !isUsualWidth || hasWidePassages || !isBeyondChance {
		return 1
	}
	return width
}

// foldColumns makes each n characters one tile, which is the most telling of them.
func (r *reader) foldColumns(rows []line, n int) []line {
	for y, l := range rows {
		r.did(len(l.text))
		tiles := l.text[:0]
		for group := range slices.Chunk(l.text, n) {
			tile := group[0]
			for _, c := range group[1:] {
				if tile == ' ' || r.isFloorMark(tile) && !r.isFloorMark(c) {
					tile = c
				}
			}
			tiles = append(tiles, tile)
		}
		rows[y].text = tiles
	}
	return rows
}

// widenEmoji returns the rows with a space after each emoji, which takes two columns, if that
// lines them up with tiles of two plain characters. Otherwise it returns nil.
func (r *reader) widenEmoji(rows []line) (wide []line) {
	isWide := func(c rune) bool { return c >= 0x1f000 || c >= 0x2b1b && c <= 0x2b55 || c >= 0x3040 && c < 0xd800 }
	if !slices.ContainsFunc(r.palette, isWide) || !slices.ContainsFunc(rows, func(l line) bool { return len(l.text) > len(rows[0].text)+1 || len(l.text) < len(rows[0].text)-1 }) {
		return nil
	}
	found := false
	for _, l := range rows {
		r.did(len(l.text))
		var text []byte
		for _, c := range l.text {
			text = append(text, c)
			if c >= paletteCode && isWide(r.char(c)) {
				if len(text)%2 == 0 {
					return nil
				}
				text, found = append(text, ' '), true
			}
		}
		l.text = text
		wide = append(wide, l)
	}
	if !found {
		return nil
	}
	return wide
}

// splitHalfBlocks makes two rows of each line of ▀, ▄ and █.
func (r *reader) splitHalfBlocks(rows []line) (split []line) {
	block, upper, lower := r.code('█'), r.code('▀'), r.code('▄')
	for _, l := range rows {
		for _, half := range [...][2]byte{{upper, lower}, {lower, upper}} {
			r.did(len(l.text))
			text := bytes.Clone(l.text)
			for x, c := range text {
				switch {
				case c == half[0]:
					text[x] = block
				case c == half[1] || c != block && half[0] == lower:
					text[x] = ' '
				}
			}
			split = append(split, line{text: bytes.TrimRight(text, " "), number: l.number})
		}
	}
	// An odd number of rows leaves half a line over.
	if last := len(split) - 1; len(split[last].text) == 0 {
		split = split[:last]
	} else if len(split[0].text) == 0 {
		split = split[1:]
	}
	r.note("Each line of half blocks is two rows of tiles.")
	return split
}
