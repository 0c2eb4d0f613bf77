package mazefile

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"io"
	"strings"

	"clew/maze"
	"clew/maze/words"
)

// This file walks the brackets and whole numbers of a saved file, and leaves every other value to encoding/json.
// Given all of a 2048×2048 maze, that package needs 776 MB and 36 s in WebAssembly, against 181 MB and 14 s, and
// cannot let the page draw meanwhile.

// A document is a JSON object, flattened. A nested key is "outer.inner".
type document struct {
	fields map[string]*field

	// The file is read a window at a time. err is io.EOF after the last.
	file   io.Reader
	window []byte
	at     int
	err    error
	line   int
	pace   maze.Pace
}

// A field is one value: its text, or all the numbers in it.
type field struct {
	line    int
	text    string
	numbers numberList
	// numeric is set if it holds whole numbers and nothing else.
	numeric bool
	// pairs counts its inner arrays of two.
	pairs int
}

// A numberList keeps each number as its difference from the last but one, which in a
// list of edges takes a byte or two. Its blocks are never copied to make room.
type numberList struct {
	n      int
	first  maze.Cell
	last   [2]maze.Cell
	blocks [][]byte
}

func (l *numberList) add(c maze.Cell) {
	const blockSize = 1 << 16
	if l.n == 0 {
		l.first, l.blocks = c, [][]byte{nil}
	} else if len(l.blocks[len(l.blocks)-1]) > blockSize-binary.MaxVarintLen32 {
		l.blocks = append(l.blocks, make([]byte, 0, blockSize))
	}
	block := &l.blocks[len(l.blocks)-1]
	*block = binary.AppendVarint(*block, int64(c-l.last[l.n&1]))
	l.last[l.n&1] = c
	l.n++
}

func (l *numberList) all(yield func(int, maze.Cell) bool) {
	var last [2]maze.Cell
	i := 0
	for _, block := range l.blocks {
		for ; len(block) > 0; i++ {
			difference, size := binary.Varint(block)
			block = block[size:]
			last[i&1] += maze.Cell(difference)
			if !yield(i, last[i&1]) {
				return
			}
		}
	}
}

// parseJSON reads the first object in a file, which may have a title above it.
func parseJSON(file io.Reader, pace maze.Pace) (*document, error) {
	d := &document{file: file, window: make([]byte, 0, 1<<16), line: 1, pace: pace, fields: map[string]*field{}}
	for d.peek() != '{' && d.peek() != 0 {
		d.at++
	}
	ok := d.value("", &field{}, 0) && d.peek() == 0
	switch {
	case d.err != nil && d.err != io.EOF:
		return nil, d.err
	case ok:
		return d, nil
	case len(d.ahead(1)) == 0:
		return nil, &Error{Line: d.line, Cause: "the file stops before its JSON is complete"}
	}
	rest, _, _ := bytes.Cut(d.ahead(12)[:min(12, len(d.ahead(12)))], []byte("\n"))
	return nil, &Error{Line: d.line, Cause: "the JSON is broken at " + words.Quote(strings.ToValidUTF8(string(rest), ""))}
}

// ahead returns what comes next: at least n bytes, unless the file ends first.
func (d *document) ahead(n int) []byte {
	if len(d.window)-d.at < n {
		d.refill(n)
	}
	return d.window[d.at:]
}

func (d *document) refill(n int) {
	d.window, d.at = d.window[:copy(d.window, d.window[d.at:])], 0
	for len(d.window) < n && d.err == nil {
		if d.pace != nil {
			d.pace()
		}
		var read int
		read, d.err = d.file.Read(d.window[len(d.window):cap(d.window)])
		d.window = d.window[:len(d.window)+read]
	}
}

func (d *document) field(key string) *field {
	if f := d.fields[key]; f != nil {
		return f
	}
	return &field{}
}

// number returns a field's one number, or 0.
func (d *document) number(key string) int {
	if f := d.field(key); f.numeric && f.numbers.n == 1 {
		return int(f.numbers.first)
	}
	return 0
}

func (d *document) fault(key, cause string) error {
	return &Error{Line: max(1, d.field(key).line), Cause: cause}
}

// peek skips spaces and returns the next byte, or 0 at the end.
func (d *document) peek() byte {
	for ; len(d.ahead(1)) > 0; d.at++ {
		if b := d.window[d.at]; b > ' ' {
			return b
		} else if b == '\n' {
			d.line++
		}
	}
	return 0
}

func (d *document) take(b byte) bool {
	if d.peek() != b {
		return false
	}
	d.at++
	return true
}

// value reads any value into f. prefix goes before the keys of an object.
func (d *document) value(prefix string, f *field, depth int) (ok bool) {
	switch b := d.peek(); {
	case depth > 32:
		return false
	case b == '"':
		f.numeric = false
		f.text, ok = d.quoted()
		return ok
	case b == '{':
		f.numeric = false
		return d.object(prefix, depth)
	case b != '[':
		return d.literal(f)
	}
	d.at++
	n := 0
	for next := d.peek(); next != ']'; next = d.peek() {
		if n > 0 {
			if next != ',' {
				return false
			}
			d.at++
		}
		n++
		if !d.value(prefix, f, depth+1) {
			return false
		}
	}
	d.at++
	if n == 2 && depth == 2 {
		f.pairs++
	}
	return true
}

// literal reads a number, true, false or null.
func (d *document) literal(f *field) bool {
	const longest = 400
	text := d.ahead(longest)
	text = text[:min(len(text), longest)]
	n, digits := 0, 0
	for ; digits < len(text) && text[digits]-'0' <= 9; digits++ {
		n = min(n, 1e8)*10 + int(text[digits]-'0')
	}
	end := digits
	for end < len(text) && !endsLiteral(text[end]) {
		end++
	}
	hasLeadingZero := digits > 1 && text[0] == '0'
	switch {
	case digits > 0 && end == digits && !hasLeadingZero:
		f.numbers.add(maze.Cell(n))
	case json.Valid(text[:end]):
		f.numeric = false
		f.text = string(text[:end])
	default:
		return false
	}
	d.at += end
	return true
}

func endsLiteral(b byte) bool { return b <= ' ' || b == ',' || b == ']' || b == '}' }

func (d *document) object(prefix string, depth int) bool {
	d.at++
	for n := 0; !d.take('}'); n++ {
		if n > 0 && !d.take(',') || d.peek() != '"' {
			return false
		}
		key, ok := d.quoted()
		key = prefix + key[:min(len(key), 32)]
		f := &field{line: d.line, numeric: true}
		if !ok || !d.take(':') || !d.value(key+".", f, depth+1) {
			return false
		}
		if len(d.fields) < 1000 {
			d.fields[key] = f
		}
	}
	return true
}

// quoted reads a string.
func (d *document) quoted() (text string, ok bool) {
	raw := []byte{'"'}
	isEscaped := false
	for d.at++; len(d.ahead(1)) > 0; d.at++ {
		b := d.window[d.at]
		if b < ' ' || len(raw) > maxStamp {
			break
		}
		raw = append(raw, b)
		if b == '"' && !isEscaped {
			if json.Unmarshal(raw, &text) != nil {
				break
			}
			d.at++
			return text, true
		}
		isEscaped = b == '\\' && !isEscaped
	}
	return "", false
}
