package mazefile

import (
	"bytes"
	"slices"
	"unicode/utf8"

	"clew/maze"
	"clew/maze/words"
)

// A line is a line that is not blank, with one byte for each character, so that
// an index is a column. ASCII stands for itself; see [reader.code] for the rest.
type line struct {
	text   []byte
	number int32
	// blank is one more than the length of the longest blank line before it, or 0 if there is none.
	blank int32
	// title is set for a line of words, which is no row of a maze.
	title bool
}

func (l line) fault(cause string) *Error { return &Error{Line: int(l.number), Cause: cause} }

// at returns the character in column x, or a space beyond either end.
func (l line) at(x int) byte {
	if uint(x) < uint(len(l.text)) {
		return l.text[x]
	}
	return ' '
}

// A box-drawing character's code is boxCode plus its arms. Other characters
// beyond ASCII are numbered from paletteCode as they are met.
const (
	armUp, armRight, armDown, armLeft = 1, 2, 4, 8

	boxCode     = 0x80
	paletteCode = 0x90
)

// boxArms gives, in hexadecimal, the arms of U+2500 to U+257F.
const boxArms = "aa55aa55aa556666cccc3333999977777777ddddddddeeeeeeeebbbbbbbbffff" +
	"ffffffffffffaa55a5666ccc333999777dddeeebbbfff6c9300081248124a5a5"

const (
	notText  = "this is neither text nor a picture that Clew can read"
	notAMaze = "this is writing, not a maze: a maze is rows of walls, such as “#” or “+--+”, and floor"

	// Past these, a file is refused without reading the rest.
	longestLine, mostLines, mostTitles = 4*maze.MaxCells + 100, 2*maze.MaxCells + 100, 1000
)

// splitLines fills r.lines, leaving out blank lines and trailing spaces.
func (r *reader) splitLines(text []byte) error {
	codes := make([]byte, 0, len(text))
	joined := false // the last character joins the next to it, as in 🚶‍♂️
	begin, number, blank := 0, int32(1), int32(0)
	endLine := func() {
		whole := codes[begin:len(codes):len(codes)]
		if kept := bytes.TrimRight(whole, " \t"); len(kept) > 0 {
			r.lines = append(r.lines, line{text: kept, number: number, blank: blank})
			blank = 0
		} else {
			blank = max(blank, int32(len(whole))+1)
		}
		begin = len(codes)
		number++
	}
	for i := 0; i < len(text); i++ {
		r.did(0)
		switch b := text[i]; {
		case b >= utf8.RuneSelf:
			c, size := utf8.DecodeRune(text[i:])
			i += size - 1
			if !joined && !isInvisible(c) {
				codes = append(codes, r.code(c))
			}
			joined = c == 0x200d
		case b >= ' ' || b == '\t':
			end, limit := i+1, min(len(text), i+4096)
			for end < limit && text[end] >= ' ' && text[end] < utf8.RuneSelf {
				end++
			}
			r.did(end - i)
			codes, i = append(codes, text[i:end]...), end-1
			if len(codes)-begin > longestLine {
				return errTooManyCells
			}
		case bytes.HasPrefix(text[i:], []byte("\r\n")), bytes.HasPrefix(text[i:], []byte("\r\r\n")):
		case b == '\n' || b == '\r':
			endLine()
			if len(r.lines) > mostLines {
				return errTooManyCells
			}
			if blank == 0 && len(r.lines) == mostTitles && r.isMostlyProse() {
				return r.lines[0].fault(notAMaze)
			}
		case b == 0x1b && i+1 < len(text) && text[i+1] == '[':
			// A terminal's colour code ends at its first letter.
			for i += 2; i < len(text) && text[i] >= '0' && text[i] <= ';'; i++ {
			}
		case b != 0x1a && b != '\f':
			return &Error{Line: int(number), Cause: notText}
		}
	}
	endLine()
	if len(r.lines) == 0 {
		return &Error{Line: 1, Cause: "the file has only spaces, line breaks or other characters that do not show"}
	}
	return nil
}

// isInvisible reports whether a character takes no column.
func isInvisible(c rune) bool {
	switch c {
	case 0x200b, 0x200c, 0x200d, 0x200e, 0x200f: // joiners, and marks of direction
	case 0xfe0e, 0xfe0f, 0x20e3: // styles of emoji
	case 0x1f3fb, 0x1f3fc, 0x1f3fd, 0x1f3fe, 0x1f3ff: // skin tones
	default:
		return false
	}
	return true
}

// code returns the byte that stands for a character beyond ASCII.
func (r *reader) code(c rune) byte {
	switch c {
	case 0xa0, 0x2007, 0x202f, 0x3000:
		return ' '
	case '←', '⇐', '⇦', '⬅', '◀', '◄':
		return '<'
	case '→', '⇒', '⇨', '➡', '▶', '►':
		return '>'
	case '↑', '⇑', '⇧', '⬆', '▲':
		return '^'
	case '↓', '⇓', '⇩', '⬇', '▼':
		return 'v'
	case '·', '•', '∙', '・':
		return '.'
	}
	if c > 0xff00 && c < 0xff5f {
		return byte(c - 0xfee0) // the full-width copy of ASCII
	}
	if c >= 0x2500 && c < 0x2580 {
		digit := boxArms[c-0x2500]
		return boxCode + digit&15 + digit>>6*9
	}
	i := slices.Index(r.palette, c)
	if i < 0 && len(r.palette) >= 48 && isLetter(c) {
		return 'z' // long comments in another script must leave codes for the tiles
	}
	if i < 0 {
		i = min(len(r.palette), 0xff-paletteCode)
		r.palette = append(r.palette[:i], c)
	}
	return byte(paletteCode + i)
}

// char is the reverse of code.
func (r *reader) char(code byte) rune {
	switch {
	case code >= paletteCode:
		return r.palette[code-paletteCode]
	case code >= boxCode:
		return []rune("╳╵╶└╷│┌├╴┘─┴┐┤┬┼")[code-boxCode]
	}
	return rune(code)
}

// name returns a tile as the file writes it.
func (r *reader) name(code byte) string {
	if name, ok := r.names[code]; ok {
		return name
	}
	return string(r.char(code))
}

func (r *reader) quote(code byte) string { return words.Quote(r.name(code)) }

// arms returns the directions in which a box-drawing character has a line.
func arms(code byte) byte {
	if code&0xf0 == boxCode {
		return code & 15
	}
	return 0
}

func isDigit(b byte) bool { return b >= '0' && b <= '9' }

func among(b byte, set string) bool {
	for i := range len(set) {
		if set[i] == b {
			return true
		}
	}
	return false
}

func indentOf(text []byte) int { return len(text) - len(bytes.TrimLeft(text, " \t")) }

// numbers returns the whole numbers in text, up to seven, and whether it holds
// nothing else but punctuation.
func numbers(text []byte, buf []int) (values []int, only bool) {
	const longest = 200
	values, only = buf[:0], len(text) <= longest
	for i, b := range text[:min(len(text), longest)] {
		switch {
		case !isDigit(b):
			only = only && (among(b, " \t,;()\"") || b|0x20 == 'x' && i > 0 && len(values) == 1 && len(text) < 12)
		case i > 0 && isDigit(text[i-1]):
			last := &values[len(values)-1]
			*last = min(*last, 1e8)*10 + int(b-'0')
		case len(values) == 7:
			return values, false
		default:
			values = append(values, int(b-'0'))
		}
	}
	return values, only && len(values) > 0
}

// label returns the letters that begin a line, in lower case.
func label(text []byte) string {
	var word []byte
	for _, b := range text[indentOf(text):] {
		b |= 0x20
		if b < 'a' || b > 'z' || len(word) > 8 {
			break
		}
		word = append(word, b)
	}
	return string(word)
}
