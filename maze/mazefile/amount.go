package mazefile

import (
	"bytes"
	"unicode/utf8"

	"clew/maze"
)

// checkAmount refuses text that must hold too many cells, whatever its form. It
// takes no memory and stops at the limit, since memory that a browser has once
// given to the page is never given back.
func (r *reader) checkAmount(text []byte) error {
	if len(text) <= maze.MaxCells {
		return nil
	}
	const piece = 1 << 16
	// Rows and columns may be numbered, and block text may have four tiles to a cell.
	limit := parts * (maze.MaxCells + maze.MaxCells/16)
	if bytes.HasPrefix(text, []byte(foldedTitle)) {
		limit *= 2
	}
	lines, cells := 0, 0
	for rest := text; len(rest) > 0; {
		length, least := leastCells(rest[:min(len(rest), piece)])
		r.did(length)
		rest, cells = rest[length:], cells+least
		if least > 0 {
			lines++
		}
		if cells > limit || lines > mostLines {
			// A long file of words, or of no text at all, should be called that.
			if err := r.splitLines(text[:piece]); err != nil {
				return err
			}
			if len(r.lines) > 1 && r.isMostlyProse() {
				return r.lines[0].fault(notAMaze)
			}
			return errTooManyCells
		}
	}
	r.lines = make([]line, 0, lines+1) // growing it would take twice the memory
	return nil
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
		if isDigit(last) {
			fields++
		}
	} else if !coloured && (drawn || isPacked) {
		if drawn {
			return length, parts * characters / 16 // as in a cell of four by four characters
		}
		return length, parts * ((characters + 2) / 3)
	}
	if coloured || fields == 6 && isDigit(first) { // a wall list has six numbers to a cell
		fields = 1
	}
	return length, parts * fields
}

// beginsBoxDrawing reports whether two bytes are the first of a box-drawing character or a block.
func beginsBoxDrawing(first, second byte) bool { return first == 0xe2 && second&^1 == 0x94 }

// beginsList reports whether a line that begins with b could be entries with spaces between.
func beginsList(b byte) bool { return isDigit(b) || b == '[' || isLetter(rune(b)) }
