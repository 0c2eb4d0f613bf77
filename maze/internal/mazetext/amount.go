package mazetext

import (
	"unicode/utf8"

	"clew/maze"
	"clew/maze/internal/reading"
)

// countLines reports whether a long text could hold few enough cells, whatever its form. It takes no memory
// and stops at the limit, since memory that a browser has once given to the page is never given back.
func countLines(d *reading.Draft, text []byte, mostCells int) (lines int, fits bool) {
	if len(text) <= maze.MaxCells {
		return 0, true
	}
	limit := parts * (mostCells + mostCells/16) // rows and columns may be numbered
	for cells := 0; len(text) > 0; {
		length, least := leastCells(Head(text, 1<<16))
		d.Did(length)
		text, cells = text[length:], cells+least
		if least > 0 {
			lines++
		}
		if cells > limit || lines > mostLines {
			return 0, false
		}
	}
	return lines, true
}

// parts is how many parts leastCells counts to a cell.
const parts = 48

// leastCells returns the length of the first line of text, and the fewest parts of cells that it can stand for.
func leastCells(text []byte) (length, least int) {
	var first, last byte
	var characters, spaces, fields, commas, semicolons, tabs int
	drawn, coloured, previous := false, false, byte(' ')
	for _, b := range text {
		length++
		if b == '\n' || b == '\r' {
			break
		}
		switch {
		case b == ' ' || b == '\t':
			spaces++
			if b == '\t' && previous > ' ' {
				tabs++
			}
			previous = ' '
			continue
		case b == ',':
			commas++
		case b == ';':
			semicolons++
		case b == '|', b == '+', beginsBoxDrawing(previous, b):
			drawn = true
		case b == 0x1b:
			coloured = true
		}
		if first == 0 {
			first, spaces = b, 0
		}
		if previous == ' ' {
			fields++
		}
		if utf8.RuneStart(b) {
			characters += spaces + 1
		}
		previous, last, spaces = b, b, 0
	}
	isPacked := fields == 1 || !beginsList(first)
	if separators := max(semicolons, tabs); separators > 0 || commas > 0 {
		fields = separators
		if separators == 0 {
			fields = commas
		}
		if IsDigit(last) {
			fields++
		}
	} else if !coloured && (drawn || isPacked) {
		if drawn {
			return length, parts * characters / 16 // as in a cell of four by four characters
		}
		return length, parts * ((characters + 2) / 3)
	}
	if coloured || fields == 6 && IsDigit(first) { // a wall list has six numbers to a cell
		fields = 1
	}
	return length, parts * fields
}

// beginsBoxDrawing reports whether two bytes are the first of a box-drawing character or a block.
func beginsBoxDrawing(first, second byte) bool { return first == 0xe2 && second&^1 == 0x94 }

// beginsList reports whether a line that begins with b could be entries with spaces between.
func beginsList(b byte) bool { return IsDigit(b) || b == '[' || b >= 0xc0 || IsLetter(b) }
