package sourcecode

import (
	"bytes"

	"clew/maze/internal/mazetext"
)

// A scanner cuts source code into the few kinds of token that arrays are made of. It knows
// just what Python, NumPy, C, Java, JavaScript, JSON, MATLAB and their like have in common.
type scanner struct {
	lines []mazetext.Line
	y, x  int
	// openedOn is the index of the line with the last opening bracket.
	openedOn int
}

type tokenKind uint8

const (
	atEnd tokenKind = iota
	opening
	closing
	// A value is one tile: a number, a name or a short string.
	value
	// A quoted token is a longer string, and a block one that may run over several lines.
	quoted
	block
	comma
	semicolon
	equals
)

type token struct {
	kind tokenKind
	text []byte
	// y is the index of its first line, and x its column there.
	y, x int
}

func isNamePart(b byte) bool {
	return mazetext.IsDigit(b) || mazetext.IsLetter(b) || b == '.' || b == '_' || b == '-' || mazetext.IsSymbol(b)
}

func (s *scanner) next() token {
	for s.y < len(s.lines) {
		text := s.lines[s.y].Text
		if s.x >= len(text) {
			s.y, s.x = s.y+1, 0
			continue
		}
		t, rest := token{y: s.y, x: s.x}, text[s.x:]
		s.x++
		switch b := rest[0]; b {
		case ' ', '\t':
			continue
		case '|':
			if l := s.lines[s.y]; l.At(s.x) == ']' || l.At(s.x-2) == '[' { // as in [|1; 0|]
				continue
			}
			t.kind, t.text = value, rest[:1]
		case ',':
			t.kind = comma
		case ';':
			t.kind = semicolon
		case '=', ':':
			t.kind = equals
		case '[', '{', '(':
			t.kind, t.text, s.openedOn = opening, rest[:1], s.y
		case ']', '}', ')':
			t.kind, t.text = closing, rest[:1]
		case '"', '\'', '`':
			if !s.readString(&t, rest) {
				continue
			}
		default:
			if s.skipComment(rest) || !s.readValue(&t, rest) {
				continue
			}
		}
		return t
	}
	return token{y: s.y}
}

func (s *scanner) skipComment(rest []byte) bool {
	switch {
	case rest[0] == '/' && bytes.HasPrefix(rest, []byte("/*")):
		s.skipPast([]byte("*/"))
	case bytes.HasPrefix(rest, []byte("//")), rest[0] == '#' && s.hashBeginsComment(rest):
		s.x += len(rest)
	default:
		return false
	}
	return true
}

// skipPast moves beyond the next closer, on whatever line, and reports whether there is one.
func (s *scanner) skipPast(closer []byte) bool {
	for ; s.y < len(s.lines); s.y, s.x = s.y+1, 0 {
		if at := bytes.Index(s.lines[s.y].Text[s.x:], closer); at >= 0 {
			s.x += at + len(closer)
			return true
		}
	}
	return false
}

func (s *scanner) readValue(t *token, rest []byte) bool {
	end := 1
	for isNamePart(rest[0]) && end < len(rest) && continuesName(rest, end) {
		end++
	}
	s.x += end - 1
	t.kind, t.text = value, rest[:end]
	return end == len(rest) || !mazetext.Among(rest[end], "([!\"'") // the name of a function or an array, or a string's prefix
}

func (s *scanner) readString(t *token, rest []byte) bool {
	quote := rest[:1]
	if len(rest) >= 3 && rest[1] == rest[0] && rest[2] == rest[0] {
		quote, s.x = rest[:3], s.x+2
		if rest[0] == '`' {
			return false // a code fence
		}
	}
	if len(quote) == 3 || rest[0] == '`' {
		t.kind, t.text, t.x = block, quote, s.x
		return s.skipPast(quote)
	}
	end := 1
	for ; end < len(rest) && rest[end] != rest[0]; end++ {
		if rest[end] == '\\' {
			end++
		}
	}
	if end >= len(rest) {
		s.x += len(rest) // an apostrophe, so the line is words
		return false
	}
	s.x += end
	t.kind, t.text = quoted, rest[1:end]
	n := len(t.text)
	isOneCharacter := n <= 1 || n == 2 && t.text[0] == t.text[1]
	isTileWord := n > 1 && n < 10 && t.text[0] != '-' && mazetext.UsualTile(string(t.text)) != 0
	if isOneCharacter || isTileWord {
		t.kind = value
	}
	return true
}

// blockLines returns the lines of the block that the scanner has just passed.
func (s *scanner) blockLines(t token) (lines []mazetext.Line) {
	for y := t.y; y <= s.y; y++ {
		l := s.lines[y]
		if y == s.y {
			l.Text = l.Text[:s.x-len(t.text)]
		}
		if y == t.y {
			l.Text = l.Text[t.x:]
		}
		l.Text = bytes.TrimRight(l.Text, " \t\\")
		if len(l.Text) > 0 {
			lines = append(lines, l)
		}
	}
	// A first row that follows the quotes lacks the indentation of the others.
	if len(lines) > 1 && lines[0].Number == s.lines[t.y].Number {
		lack := min(lines[1].Indent(), len(lines[1].Text)-len(lines[0].Text))
		lines[0].Text = append(bytes.Clone(lines[1].Text[:max(0, lack)]), lines[0].Text...)
	}
	return lines
}

// continuesName reports whether text[i] belongs to the name or number before it, as in 1e+3 and Tile::Wall.
func continuesName(text []byte, i int) bool {
	switch text[i] {
	case '+':
		return text[i-1]|0x20 == 'e'
	case ':':
		return text[i-1] == ':' || bytes.HasPrefix(text[i:], []byte("::"))
	}
	return isNamePart(text[i])
}

// hashBeginsComment reports whether the # that begins rest is a comment's, and not a wall. Java prints its characters bare, as in [#, ., #].
func (s *scanner) hashBeginsComment(rest []byte) bool {
	isInList := s.openedOn == s.y && mazetext.Among(rest[len(rest)-1], "]},")
	followsBracket := s.x > 2 && bytes.ContainsAny(s.lines[s.y].Text[max(0, s.x-4):s.x], "]})")
	return !isInList || followsBracket
}
