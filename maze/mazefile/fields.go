package mazefile

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
)

// splitRows rewrites the rows so that each tile is one byte, from column 0.
func (r *reader) splitRows(b *body) ([]line, error) {
	rows := r.dropRowNumbers(b.rows)
	var count [256]int
	indent := indentOf(rows[0].text)
	for _, l := range rows {
		indent = min(indent, indentOf(l.text))
	}
	for i := range rows {
		text := rows[i].text[indent:]
		r.did(len(text))
		for _, c := range text {
			count[c]++
		}
		rows[i].text, rows[i].blank = text, max(min(rows[i].blank, 1), rows[i].blank-int32(indent))
	}
	if count['|'] >= len(rows) && isTable(rows[0]) {
		return r.splitAllFields(withoutRules(rows), '|')
	}
	if separator := r.separatorOf(rows, &count); separator != 0 {
		return r.splitAllFields(rows, separator)
	}
	return r.narrowTiles(r.keepOpenRows(rows), b), nil
}

// isTable reports whether a line has a "|" between its tiles, as Markdown does.
func isTable(l line) bool {
	tiles := sampleTiles(l.text, '|')
	return len(tiles) > 3 && !slices.ContainsFunc(tiles, func(tile string) bool { return len(tile) > 1 }) && slices.ContainsFunc(tiles, func(tile string) bool { return tile != "" })
}

// withoutRules removes the lines that a table has between its rows, and at the left of them.
func withoutRules(rows []line) []line {
	kept := rows[:0]
	for _, l := range rows {
		l.text = bytes.TrimPrefix(l.text, []byte("|"))
		if len(kept) == 0 || !bytes.Contains(l.text, []byte("--")) {
			kept = append(kept, l)
		}
	}
	return kept
}

// separatorOf returns what stands between the tiles, or 0 if each character is one.
func (r *reader) separatorOf(rows []line, count *[256]int) (separator byte) {
	for _, c := range []byte(",\t;") { // a decimal comma is never commoner than the separator by more than one a row
		if count[c] >= len(rows) && count[c]+len(rows) >= count[separator] {
			separator = c
		}
	}
	digits := count['0'] + count['1']
	ofDigits := count['0'] > 0 && count['1'] > 0 && count['#'] == 0
	isMostlySpaced := ofDigits && count[separator]*2 < digits && count[' ']*2 >= digits
	switch {
	case separator != 0 && !isMostlySpaced:
		return separator
	case ofDigits && count[' ']*3 >= digits && count[' '] >= len(rows):
		return ' '
	}
	// Longer entries, such as "1.000e+00" or "True", are told by there being as many in each row.
	first := sampleTiles(rows[0].text, ' ')
	if len(rows) < 2 || len(first) < 2 {
		return 0
	}
	long := false
	for _, l := range rows[:min(len(rows), 50)] {
		tiles := sampleTiles(l.text, ' ')
		if len(tiles) != len(first) {
			return 0
		}
		for _, tile := range tiles {
			number := isDigit(tile[0]) && (strings.Contains(tile, ".") || strings.Trim(tile, "01") != "")
			long = long || len(tile) > 1 && (number || usualTile(tile) != 0)
		}
	}
	isGrid := len(first) > 2 && len(rows) > 2
	if long && (count['#'] == 0 || isGrid) {
		return ' '
	}
	return 0
}

func (r *reader) splitAllFields(rows []line, separator byte) ([]line, error) {
	emptyIsFloor, cells := false, 0
	for i := range rows {
		var err error
		rows[i].text, err = r.splitFields(rows[i], separator)
		if err != nil {
			return nil, err
		}
		cells += len(rows[i].text)
		if tooManyCells(cells, 1) {
			return nil, errTooManyCells
		}
		emptyIsFloor = emptyIsFloor || bytes.IndexByte(rows[i].text, ' ') >= 0
	}
	kept := rows[:0]
	for _, l := range rows {
		if len(l.text) > 0 || emptyIsFloor && len(kept) > 0 {
			kept = append(kept, l)
		}
	}
	if len(kept) == 0 {
		return nil, rows[0].fault("there are only separators here, and no maze")
	}
	for len(kept[len(kept)-1].text) == 0 {
		kept = kept[:len(kept)-1]
	}
	return kept, nil
}

// splitFields returns one byte for each field of l, in l's own memory. An empty field is floor.
func (r *reader) splitFields(l line, separator byte) ([]byte, error) {
	tiles := l.text[:0]
	for rest := l.text; len(rest) > 0; {
		end := bytes.IndexByte(rest, separator)
		if end < 0 {
			end = len(rest)
		}
		field := rest[:end]
		rest = rest[min(end+1, len(rest)):]
		r.did(end)
		if len(field) != 1 || among(field[0], "[]{}") {
			field = bytes.Trim(field, " \t\"'[]{}(),;")
		}
		if len(field) > 0 || separator != ' ' {
			tile, ok := r.tileFor(field)
			if !ok {
				return nil, l.fault(tooManyKinds)
			}
			tiles = append(tiles, tile)
		}
	}
	return bytes.TrimRight(tiles, " "), nil
}

const tooManyKinds = "this table has too many different entries to be a maze, which has a few, such as 0 and 1"

// tileFor returns the tile that stands for an entry of a table or an array.
func (r *reader) tileFor(field []byte) (tile byte, ok bool) {
	switch {
	case len(field) == 0:
		return ' ', true
	case len(field) == 1, isWholeDigit(field), isWideTile(field):
		return field[0], true
	}
	tile, ok = r.words[string(field)]
	if ok {
		return tile, true
	}
	const mostWords, firstWord = 40, 0xf0000 // from a plane that is kept for private use
	if len(r.words) == mostWords {
		return 0, false
	}
	if r.words == nil {
		r.words, r.names = map[string]byte{}, map[byte]string{}
	}
	var name []rune
	for _, b := range field[:min(len(field), 40)] {
		name = append(name, r.char(b))
	}
	tile = usualTile(string(name))
	if tile == 0 {
		tile = r.code(firstWord + rune(len(r.words)))
	}
	r.words[string(field)] = tile
	if r.names[tile] == "" {
		r.names[tile] = string(name)
	}
	return tile, true
}

// isWholeDigit reports whether a field is one digit written as a decimal, such as "1.", "1,0" or "1.00e+00".
func isWholeDigit(field []byte) bool {
	if !isDigit(field[0]) || !among(field[1], ".,eE") {
		return false
	}
	rest := field[1:]
	if among(rest[0], ".,") {
		rest = bytes.TrimLeft(rest[1:], "0")
	}
	return len(rest) == 0 || string(rest) == "f" || len(rest) > 2 && rest[0]|0x20 == 'e' && rest[1] == '+' && len(bytes.TrimLeft(rest[2:], "0")) == 0
}

// usualTile returns the character that means what a word does, or 0.
func usualTile(word string) byte {
	if len(word) > 24 {
		return 0
	}
	if word == "-1" || strings.HasPrefix(word, "-1.") {
		return '#'
	}
	switch strings.ToLower(word[strings.LastIndexAny(word, ".:")+1:]) { // as in Cell.WALL
	case "true", "255":
		return '1'
	case "false":
		return '0'
	case "wall", "block", "blocked", "obstacle", "solid":
		return '#'
	case "floor", "path", "open", "empty", "free", "space", "passage":
		return '_'
	case "start", "entry", "entrance", "player":
		return 'S'
	case "goal", "end", "exit", "finish", "target":
		return 'G'
	case "mud":
		return mudMark
	}
	return 0
}

// keepOpenRows puts back the blank lines that are rows of floor: those as wide as the maze.
func (r *reader) keepOpenRows(rows []line) []line {
	w, blanks := widest(rows), 0
	for _, l := range rows[1:] {
		if l.blank > 0 {
			blanks++
		}
	}
	if blanks == 0 {
		return rows
	}
	spacing, told := lineSpacing(rows), false
	kept := append(make([]line, 0, len(rows)), rows[0])
	for i, l := range rows[1:] {
		switch between := (l.number-rows[i].number)/spacing - 1; {
		case between > 0 && int(l.blank) > w:
			for n := range min(between, mostTitles) {
				kept = append(kept, line{number: rows[i].number + (n+1)*spacing})
			}
		case between > 0 && !told:
			told = true
			r.guess(fmt.Sprintf("A blank line inside the maze, before line %d, was left out.", l.number))
		}
		kept = append(kept, l)
	}
	return kept
}

// isWideTile reports whether an entry is one character two or three times, such as "##".
func isWideTile(field []byte) bool {
	return !isDigit(field[0]) && len(field) <= 3 && bytes.Count(field, field[:1]) == len(field)
}
