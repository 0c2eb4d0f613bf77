package mazefile

import (
	"bytes"
	"slices"
	"unicode/utf16"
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

// toUTF8 removes a byte-order mark and converts UTF-16, with a mark or without.
func (r *reader) toUTF8(data []byte) ([]byte, error) {
	// The high byte of ASCII is 0, and that of box-drawing characters and blocks is 0x25.
	var highs [2]int
	head := data[:min(len(data), 512)]
	for i, b := range head {
		if b == 0 || b == 0x25 {
			highs[i%2]++
		}
	}
	high := 0
	switch {
	case bytes.HasPrefix(data, []byte("\xff\xfe")):
		high, data = 1, data[2:]
	case bytes.HasPrefix(data, []byte("\xfe\xff")):
		data = data[2:]
	case bytes.IndexByte(head, 0) < 0:
		return bytes.TrimPrefix(data, []byte("\xef\xbb\xbf")), nil
	case bytes.Contains(head, []byte{0, 0, 0}):
		return nil, &Error{Line: 1, Cause: notText}
	case highs[1] > highs[0]:
		high = 1
	}
	text := make([]byte, 0, len(data)/2)
	unit := func(i int) rune { return rune(data[i+high])<<8 | rune(data[i+1-high]) }
	for i := 0; i+1 < len(data); i += 2 {
		r.pace.At(i / 2)
		c := unit(i)
		if utf16.IsSurrogate(c) && i+3 < len(data) {
			c, i = utf16.DecodeRune(c, unit(i+2)), i+2
		}
		text = utf8.AppendRune(text, c)
	}
	return text, nil
}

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
			if size == 1 {
				c = rune(b) // not UTF-8, so probably a Windows code page
			}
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
		case b == '\r' && i+1 < len(text) && (text[i+1] == '\n' || bytes.HasPrefix(text[i+1:], []byte("\r\n"))):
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

// isInvisible reports whether a character takes no column: a mark of order or of style, a joiner or a skin tone.
func isInvisible(c rune) bool {
	return c == 0xfeff || c == 0xfe0e || c == 0xfe0f || c >= 0x200b && c <= 0x200f || c == 0x20e3 || c >= 0x1f3fb && c <= 0x1f3ff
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
