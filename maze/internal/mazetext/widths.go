package mazetext

import (
	"bytes"
	"fmt"
	"slices"

	"clew/maze/internal/reading"
)

// Characters are about twice as tall as they are wide, so programs make their tiles square
// with two or three of them, with a space after each, or with half a character each.

// narrowTiles returns a body's rows of characters with one byte for each tile.
func (t *Text) narrowTiles(b *Body, count *[256]int) []Line {
	rows, d := b.Rows, t.Draft
	if count[fullBlock] > 0 && count[upperHalf]+count[lowerHalf] > 0 {
		return splitHalfBlocks(d, rows)
	}
	for _, n := range [...]int{2, 3} {
		if isSpaced(d, rows, n) && (count['0']+count['1'] > 0 || Widest(rows) > n+1) {
			return FoldColumns(d, rows, n)
		}
	}
	if wide := t.widenEmoji(rows, count); wide != nil {
		return FoldColumns(d, wide, 2)
	}
	n := TileWidth(d, rows)
	if n == 1 || d.Choices.NarrowTiles || b.HasSize() {
		return rows
	}
	d.WideTiles = true
	d.Guess(fmt.Sprintf("The walls are %d characters wide, so each %d were taken as one tile.", n, n))
	return FoldColumns(d, rows, n)
}

// isSpaced reports whether there are only spaces but in every nth column.
func isSpaced(d *reading.Draft, rows []Line, n int) bool {
	for _, l := range rows {
		d.Did(len(l.Text))
		for x, c := range l.Text {
			if x%n != 0 && c != ' ' {
				return false
			}
		}
	}
	return true
}

// TileWidth returns 2 or 3 if the walls all begin and end at multiples of that, too often for chance, else 1.
func TileWidth(d *reading.Draft, rows []Line) int {
	var count [256]int
	for _, c := range rows[0].Text {
		count[c]++
	}
	count[' '], count['-'], count['.'] = 0, 0, 0
	count['0'] /= 4
	wall := byte(slices.Index(count[:], slices.Max(count[:])))
	if count[wall] == 0 || Among(wall, "SG~") {
		wall = '#'
	}
	isWall := func(c byte) bool { return c == wall || wall == '[' && c == ']' }
	w := Widest(rows)
	width, changes, repeats := 0, map[int]bool{}, 0
	for y, l := range rows {
		d.Did(len(l.Text))
		for x := 1; x < min(len(l.Text)+1, w); x++ {
			if isWall(l.At(x)) == isWall(l.Text[x-1]) {
				continue
			}
			width = GCD(width, x)
			if width == 1 {
				return 1
			}
			if len(changes) < 8 {
				changes[x] = true
			}
		}
		if y > 0 && bytes.Equal(l.Text, rows[y-1].Text) {
			repeats++
		}
	}
	fenced := rows[0].IsOuterWall() && len(rows[len(rows)-1].Text) == w && w%max(width, 1) == 0
	hasWidePassages := 2*repeats >= len(rows) // the rows come in twos as well
	isBeyondChance := len(rows) >= 3 && (len(changes) >= 5 || fenced && len(changes) >= 2)
	if width > 3 || hasWidePassages || !isBeyondChance {
		return 1
	}
	return width
}

// GCD returns the greatest common divisor.
func GCD(a, b int) int {
	for b != 0 {
		a, b = b, a%b
	}
	return max(a, -a)
}

// FoldColumns makes each n characters one tile, which is the most telling of them.
func FoldColumns(d *reading.Draft, rows []Line, n int) []Line {
	for y, l := range rows {
		d.Did(len(l.Text))
		tiles := l.Text[:0]
		for group := range slices.Chunk(l.Text, n) {
			tile := group[0]
			for _, c := range group[1:] {
				if tile == ' ' || IsFloorMark(tile) && !IsFloorMark(c) {
					tile = c
				}
			}
			tiles = append(tiles, tile)
		}
		rows[y].Text = tiles
	}
	return rows
}

// widenEmoji returns the rows with a space after each emoji, which takes two columns, if that
// lines them up with tiles of two plain characters. Otherwise it returns nil.
func (t *Text) widenEmoji(rows []Line, count *[256]int) (wide []Line) {
	var isWide [256]bool
	for code := wallCode; code < len(count); code++ {
		if count[code] > 0 {
			c := t.Alphabet.Char(byte(code))
			isWide[code] = c >= 0x1f000 || c >= 0x2b1b && c <= 0x2b55 || c >= 0x3040 && c < 0xd800
		}
	}
	isOutOfLine := func(l Line) bool { return max(len(l.Text)-len(rows[0].Text), len(rows[0].Text)-len(l.Text)) > 1 }
	if !slices.Contains(isWide[:], true) || !slices.ContainsFunc(rows, isOutOfLine) {
		return nil
	}
	for _, l := range rows {
		t.Draft.Did(len(l.Text))
		var text []byte
		for _, c := range l.Text {
			if isWide[c] && len(text)%2 == 1 {
				return nil
			}
			text = append(text, c)
			if isWide[c] {
				text = append(text, ' ')
			}
		}
		wide = append(wide, Line{Text: text, Number: l.Number})
	}
	return wide
}

// splitHalfBlocks makes two rows of each line of ▀, ▄ and █.
func splitHalfBlocks(d *reading.Draft, rows []Line) (split []Line) {
	for _, l := range rows {
		for _, half := range [...]byte{upperHalf, lowerHalf} {
			d.Did(len(l.Text))
			text := bytes.Clone(l.Text)
			for x, c := range text {
				if c == half || c == fullBlock {
					text[x] = fullBlock
				} else if c == lowerHalf || half == lowerHalf { // a mark stands in the upper row
					text[x] = ' '
				}
			}
			split = append(split, Line{Text: bytes.TrimRight(text, " "), Number: l.Number})
		}
	}
	// An odd number of rows leaves half a line over.
	if last := len(split) - 1; isEmpty(split[last]) {
		split = split[:last]
	} else if isEmpty(split[0]) {
		split = split[1:]
	}
	d.Note("Each line of half blocks is two rows of tiles.")
	return split
}
