package mazetext

import (
	"bytes"
	"slices"
	"strings"
	"unicode/utf8"

	"clew/maze/words"
)

// What characters usually mean. Marks are in order of preference.
const (
	WallMarks  = "#X*%@1"
	FloorMarks = " .-0_"
	StartMarks = "SAPso"
	GoalMarks  = "GEBFgefx"
	EndMarks   = StartMarks + GoalMarks
	RouteMarks = "+<>^v"
	MudMark    = '~'
)

// Every character has a code of one byte. ASCII stands for itself. Then come box-drawing characters by their
// arms, other walls and floors, and half blocks. Letters and the rest are given codes as they are met.
const (
	boxCode, wallCode, floorCode = 0x80, 0x90, 0x9d
	upperHalf, lowerHalf         = 0xa2, 0xa3
	letterCode, otherCode        = 0xa4, 0xd4
	fullBlock                    = wallCode
)

var fixedCodes = []rune("╳╵╶└╷│┌├╴┘─┴┐┤┬┼" + "█▓▒▉▇■◼▪⬛🧱🟫🌲🌳" + "░□◻▫⬜" + "▀▄")

// lookalikes are read as the ASCII character that begins each.
var lookalikes = [...]string{" \u00a0\u2007\u202f\u3000", "<←⇐⇦⬅◀◄", ">→⇒⇨➡▶►", "^↑⇑⇧⬆▲", "v↓⇓⇩⬇▼", ".·•∙・"}

// The arms of a box-drawing character.
const ArmUp, ArmRight, ArmDown, ArmLeft = 1, 2, 4, 8

// boxArms gives, in hexadecimal, the arms of U+2500 to U+257F.
const boxArms = "aa55aa55aa556666cccc3333999977777777ddddddddeeeeeeeebbbbbbbbffff" +
	"ffffffffffffaa55a5666ccc333999777dddeeebbbfff6c9300081248124a5a5"

// An Alphabet gives codes to the characters of one file, and to entries such as "True". The zero value is ready.
type Alphabet struct {
	letters, others []rune
	words           map[string]byte
	// Names holds, by code, the entry that it stands for, if that is not one character.
	Names [256]string
}

// code returns the code of a character beyond ASCII.
func (a *Alphabet) code(c rune) byte {
	if c >= 0x2500 && c < 0x2580 {
		digit := boxArms[c-0x2500]
		return boxCode + digit&15 + digit>>6*9
	}
	if i := slices.Index(fixedCodes[wallCode-boxCode:], c); i >= 0 {
		return byte(wallCode + i)
	}
	if c > 0xff00 && c < 0xff5f {
		return byte(c - 0xfee0) // the full-width copy of ASCII
	}
	met, first, room := &a.others, otherCode, 0x100-otherCode
	if isAlphabetic(c) {
		met, first, room = &a.letters, letterCode, otherCode-letterCode
	}
	if i := slices.Index(*met, c); i >= 0 {
		return byte(first + i)
	}
	for _, alike := range lookalikes {
		if strings.ContainsRune(alike, c) {
			return alike[0]
		}
	}
	if len(*met) == room && isAlphabetic(c) {
		return 'z' // a long comment in another script is still words
	}
	*met = append((*met)[:min(len(*met), room-1)], c)
	return byte(first + len(*met) - 1)
}

// Char returns the character that has a code.
func (a *Alphabet) Char(code byte) rune {
	switch {
	case code >= otherCode:
		return a.others[code-otherCode]
	case code >= letterCode:
		return a.letters[code-letterCode]
	case code >= boxCode:
		return fixedCodes[code-boxCode]
	}
	return rune(code)
}

// spell returns up to some number of characters as the file writes them.
func (a *Alphabet) spell(codes []byte, most int) string {
	var text []rune
	for _, code := range codes[:min(len(codes), most)] {
		text = append(text, a.Char(code))
	}
	return string(text)
}

// Name returns a tile as the file writes it.
func (a *Alphabet) Name(code byte) string {
	if a.Names[code] != "" {
		return a.Names[code]
	}
	return string(a.Char(code))
}

// Quote returns a tile's name in quotation marks.
func (a *Alphabet) Quote(code byte) string { return words.Quote(a.Name(code)) }

// Trial returns an alphabet with the same characters and no entries, in which some can be tried out.
func (a *Alphabet) Trial() *Alphabet {
	return &Alphabet{letters: a.letters, others: slices.Clone(a.others)}
}

// HasWords reports whether any entry has been longer than a character.
func (a *Alphabet) HasWords() bool { return a.words != nil }

// TooManyKinds is why [Alphabet.Tile] fails.
const TooManyKinds = "this table has too many different entries to be a maze, which has a few, such as 0 and 1"

// Tile returns the code that stands for an entry of a table or an array.
func (a *Alphabet) Tile(entry []byte) (tile byte, ok bool) {
	const mostWords, firstWord = 40, 0xf0000 // from a plane that is kept for private use
	switch {
	case len(entry) == 0:
		return ' ', true
	case len(entry) == 1, isWholeDigit(entry), isWideTile(entry):
		return entry[0], true
	}
	tile, ok = a.words[string(entry)]
	if ok || len(a.words) == mostWords {
		return tile, ok
	}
	if a.words == nil {
		a.words = map[string]byte{}
	}
	name := a.spell(entry, 40)
	tile = UsualTile(name)
	if tile == 0 {
		tile = a.code(firstWord + rune(len(a.words)))
	}
	a.words[string(entry)] = tile
	if a.Names[tile] == "" {
		a.Names[tile] = name
	}
	return tile, true
}

// TileNamed is [Alphabet.Tile] for an entry that has not come through [Split].
func (a *Alphabet) TileNamed(name string) (tile byte, ok bool) {
	if c, size := utf8.DecodeRuneInString(name); c >= utf8.RuneSelf && size == len(name) {
		return a.code(c), true
	}
	return a.Tile([]byte(name))
}

// isWholeDigit reports whether an entry is one digit written as a decimal, such as "1.", "1,0" or "1.00e+00".
func isWholeDigit(entry []byte) bool {
	if !IsDigit(entry[0]) || !Among(entry[1], ".,eE") {
		return false
	}
	rest := entry[1:]
	if Among(rest[0], ".,") {
		rest = bytes.TrimLeft(rest[1:], "0")
	}
	isZeroExponent := len(rest) > 2 && rest[0]|0x20 == 'e' && rest[1] == '+' && holdsOnly(rest[2:], "0")
	return len(rest) == 0 || string(rest) == "f" || isZeroExponent
}

// isWideTile reports whether an entry is one character two or three times, such as "##".
func isWideTile(entry []byte) bool {
	return !IsDigit(entry[0]) && len(entry) <= 3 && bytes.Count(entry, entry[:1]) == len(entry)
}

var usualWords = map[string]byte{
	"true": '1', "255": '1', "false": '0', "mud": MudMark,
	"wall": '#', "block": '#', "blocked": '#', "obstacle": '#', "solid": '#',
	"floor": '_', "path": '_', "open": '_', "empty": '_', "free": '_', "space": '_', "passage": '_',
	"start": 'S', "entry": 'S', "entrance": 'S', "player": 'S',
	"goal": 'G', "end": 'G', "exit": 'G', "finish": 'G', "target": 'G',
}

// UsualTile returns the character that means what a word does, or 0.
func UsualTile(word string) byte {
	if word == "-1" || strings.HasPrefix(word, "-1.") {
		return '#'
	}
	return usualWords[strings.ToLower(word[strings.LastIndexAny(word, ".:")+1:])] // as in Cell.WALL
}

// IsWallMark reports whether a character is usually a wall tile.
func IsWallMark(code byte) bool {
	return code >= wallCode && code < floorCode || Among(code, WallMarks)
}

// IsFloorMark reports whether a character is usually floor.
func IsFloorMark(code byte) bool {
	return code >= floorCode && code < upperHalf || Among(code, FloorMarks)
}

// IsSymbol reports whether a character is beyond ASCII, and not for drawing boxes.
func IsSymbol(code byte) bool { return code >= wallCode }

// Arms returns the directions in which a box-drawing character has a line.
func Arms(code byte) byte {
	if code&0xf0 == boxCode {
		return code & 15
	}
	return 0
}

// IsLevelWall reports whether a character draws a thin wall across.
func IsLevelWall(b byte) bool {
	return b == '-' || b == '=' || b == '_' || Arms(b)&(ArmLeft|ArmRight) != 0
}

// IsUprightWall reports whether a character draws a thin wall down.
func IsUprightWall(b byte) bool { return b == '|' || Arms(b)&(ArmUp|ArmDown) != 0 }

// IsLetter reports whether a character is a letter in any script.
func IsLetter(b byte) bool { return b|0x20 >= 'a' && b|0x20 <= 'z' || b >= letterCode && b < otherCode }

func isAlphabetic(c rune) bool {
	return c >= 0xc0 && c < 0x2000 && c != '×' || c >= 0x3040 && c < 0xd800
}

// IsDigit reports whether a character is 0 to 9.
func IsDigit(b byte) bool { return b >= '0' && b <= '9' }

// Among reports whether a character is one of some in ASCII.
func Among(b byte, set string) bool {
	for i := range len(set) {
		if set[i] == b {
			return true
		}
	}
	return false
}
