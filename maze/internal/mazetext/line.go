package mazetext

import (
	"bytes"
	"slices"

	"clew/maze/internal/reading"
)

// A Line is one that is not blank. Text has a code for each character, so that an index is a column.
type Line struct {
	Text   []byte
	Number int32
	// Blank is one more than the length of the longest blank line before it, or 0 if there is none.
	Blank int32
	// isTitle is set for a line of words, which is no row of a maze.
	isTitle bool
}

// Fault returns an error that names the line.
func (l Line) Fault(cause string) *reading.Error {
	return &reading.Error{Line: int(l.Number), Cause: cause}
}

// At returns the character in column x, or a space beyond either end.
func (l Line) At(x int) byte {
	if uint(x) < uint(len(l.Text)) {
		return l.Text[x]
	}
	return ' '
}

// Body returns the line without its indentation.
func (l Line) Body() []byte { return l.Text[l.Indent():] }

// Indent returns the column of the first character that shows.
func (l Line) Indent() (x int) {
	for x < len(l.Text) && (l.Text[x] == ' ' || l.Text[x] == '\t') {
		x++
	}
	return x
}

// First returns that character.
func (l Line) First() byte { return l.At(l.Indent()) }

// Has reports whether the line holds a piece of text.
func (l Line) Has(text string) bool { return bytes.Contains(l.Text, []byte(text)) }

// Count returns how often the line holds a character.
func (l Line) Count(b byte) int { return bytes.Count(l.Text, []byte{b}) }

// HoldsOnly reports whether the line has no characters but some in ASCII.
func (l Line) HoldsOnly(set string) bool { return holdsOnly(l.Text, set) }

func holdsOnly(text []byte, set string) bool { return len(bytes.TrimLeft(text, set)) == 0 }

// HasUprightWall reports whether any of the line's characters draws one.
func (l Line) HasUprightWall() bool { return slices.ContainsFunc(l.Text, IsUprightWall) }

// Label returns the letters that begin the line, in lower case.
func (l Line) Label() string {
	var word []byte
	for _, b := range l.Body() {
		if b|0x20 < 'a' || b|0x20 > 'z' || len(word) > 8 {
			break
		}
		word = append(word, b|0x20)
	}
	return string(word)
}

// IsRule reports whether the line is a row of posts and the thin walls between them. A post of 0 stands for box drawing.
func (l Line) IsRule(post byte) bool {
	posts, others := 0, 0
	for _, b := range l.Text {
		switch {
		case b == post || post == 0 && Arms(b)&(ArmLeft|ArmRight) != 0:
			posts++
		case b == '|' && post != 0 && posts == 0:
			return false
		case IsLevelWall(b) || IsUprightWall(b):
		case Among(b, " \t.*<>^v") || post == '+' && Among(b, "xo"): // a gap, or a route through one
		default:
			others++
			if others > 2 || IsWallMark(b) {
				return false
			}
		}
	}
	return posts >= 2 && posts > others
}

// IsOuterWall reports whether the line is wall tiles with at most two gaps. The tiles may have separators.
func (l Line) IsOuterWall() bool {
	text, step := l.Body(), 1
	for step < min(len(text), 3) && Among(text[step], ",;\t ") && bytes.Count(text, text[step:step+1]) >= (len(text)-1)/3 {
		step++
	}
	gaps, walls := 0, 1
	for x := step; x < len(text); x += step {
		if text[x] == text[0] {
			walls++
		} else if text[x-step] == text[0] {
			gaps++
		}
	}
	return IsWallMark(l.First()) && walls > 3 && gaps <= 2 && 4*walls*step >= 3*len(text)
}

// HexDigits returns the line without its indentation, and without the spaces or commas of "B 9 5".
func (l Line) HexDigits() []byte {
	text := l.Body()
	if len(text) < 5 || !Among(text[1], " ,") || bytes.Count(text, text[1:2]) != len(text)/2 {
		return text
	}
	return bytes.ReplaceAll(text, text[1:2], nil)
}

// IsHex reports whether the line is all hex digits.
func (l Line) IsHex() bool { return holdsOnly(l.HexDigits(), "0123456789ABCDEFabcdef") }

// Widest returns the length of the longest line.
func Widest(lines []Line) (w int) {
	for _, l := range lines {
		w = max(w, len(l.Text))
	}
	return w
}

// Head returns the first n of a list, or all if there are fewer.
func Head[T any](list []T, n int) []T { return list[:min(len(list), n)] }

// Numbers appends the whole numbers at the start of a text to values, up to seven, and reports
// whether it holds nothing else but punctuation.
func Numbers(values []int, text []byte) (_ []int, only bool) {
	const longest = 200
	only = len(text) <= longest
	for i, b := range Head(text, longest) {
		switch {
		case !IsDigit(b):
			isTimesSign := b|0x20 == 'x' && len(values) == 1 && len(text) < 12
			only = only && (Among(b, " \t,;()\"") || isTimesSign)
		case i > 0 && IsDigit(text[i-1]):
			values[len(values)-1] = withDigit(values[len(values)-1], b)
		case len(values) == 7:
			return values, false
		default:
			values = append(values, int(b-'0'))
		}
	}
	return values, only && len(values) > 0
}

// withDigit adds a digit to the end of a number, which stops growing before it could overflow.
func withDigit(n int, digit byte) int { return min(n, 1e8)*10 + int(digit-'0') }
