package importers

import (
	"bytes"
	"encoding/binary"
	"errors"
	"math"
	"slices"
	"strconv"
	"strings"

	"clew/maze/internal/mazegrid"
	"clew/maze/internal/mazetext"
	"clew/maze/internal/reading"
)

var errArrayDamaged = errors.New("this NumPy array is damaged or cut short")

// numPy claims an array that NumPy's save has written. Its entries are read as those of an array in a program are.
func numPy(d *reading.Draft, file []byte) (read func() error) {
	if !bytes.HasPrefix(file, []byte("\x93NUMPY")) {
		return nil
	}
	return func() error {
		// The header is a Python dictionary on one line, after its version and its length.
		header, data, _ := bytes.Cut(file[min(len(file), 10):], []byte("\n"))
		a, err := parseArray(strings.NewReplacer(" ", "", `"`, "'").Replace(string(mazetext.Head(header, 1024))), data)
		if err != nil {
			return err
		}
		t := &mazetext.Text{Alphabet: new(mazetext.Alphabet), Draft: d}
		rows, err := a.rows(t)
		if err != nil {
			return err
		}
		err = mazegrid.ReadTiles(t, &mazetext.Body{Rows: rows})
		if d.Form == "tiles" || d.Form == "0/1 grid" {
			d.Form = "NumPy array"
		}
		return err
	}
}

type array struct {
	size reading.Grid
	// kind is NumPy's letter for the type of an entry, and width its size in bytes.
	kind                   byte
	width                  int
	isBigEndian, byColumns bool
	data                   []byte
}

func parseArray(header string, data []byte) (*array, error) {
	field := func(before, after string) string {
		_, rest, _ := strings.Cut(header, before)
		value, _, _ := strings.Cut(rest, after)
		return value
	}
	kind := field("'descr':'", "'")
	shape, _ := mazetext.Numbers(nil, []byte(field("'shape':(", ")")))
	if len(shape) > 2 { // as a picture with one channel has
		shape = slices.DeleteFunc(shape, func(n int) bool { return n == 1 })
	}
	switch {
	case !strings.Contains(header, "}"):
		return nil, errArrayDamaged
	case len(kind) < 3 || !slices.Contains(strings.Fields("b1 i1 i2 i4 i8 u1 u2 u4 u8 f4 f8 S1 U1"), kind[1:]):
		return nil, errors.New("this NumPy array should hold numbers, booleans or single characters; convert it with astype(int), and save it again")
	case len(shape) != 2 || slices.Min(shape) == 0:
		return nil, errors.New("this NumPy array should have two dimensions, with a row for each row of the maze")
	}
	a := &array{size: reading.Grid{W: shape[1], H: shape[0]}, kind: kind[1], width: int(kind[2] - '0'), data: data}
	a.isBigEndian, a.byColumns = kind[0] == '>', strings.Contains(header, "'fortran_order':True")
	if a.kind == 'U' {
		a.width = 4
	}
	switch {
	case a.size.IsTooLarge():
		return nil, reading.ErrTooManyCells
	case len(data) < a.size.W*a.size.H*a.width:
		return nil, errArrayDamaged
	}
	return a, nil
}

func (a *array) rows(t *mazetext.Text) ([]mazetext.Line, error) {
	rows, known := make([]mazetext.Line, a.size.H), map[string]byte{}
	for y := range rows {
		t.Draft.Did(4 * a.size.W)
		rows[y].Text = make([]byte, a.size.W)
		for x := range a.size.W {
			at := y*a.size.W + x
			if a.byColumns {
				at = x*a.size.H + y
			}
			entry := a.data[at*a.width:][:a.width]
			tile, ok := known[string(entry)]
			if !ok {
				tile, ok = t.Alphabet.TileNamed(a.text(entry))
				known[string(entry)] = tile
			}
			if !ok {
				return nil, errors.New(mazetext.TooManyKinds)
			}
			rows[y].Text[x] = tile
		}
	}
	return rows, nil
}

// text returns an entry as Python prints it.
func (a *array) text(entry []byte) string {
	var whole [8]byte
	copy(whole[:], entry)
	if a.isBigEndian {
		slices.Reverse(whole[:a.width])
	}
	bits, unused := binary.LittleEndian.Uint64(whole[:]), 64-8*a.width
	switch {
	case a.kind == 'b':
		return [...]string{"False", "True"}[min(bits, 1)]
	case a.kind == 'i':
		return strconv.FormatInt(int64(bits<<unused)>>unused, 10)
	case a.kind == 'u':
		return strconv.FormatUint(bits, 10)
	case a.kind == 'f' && a.width == 4:
		return strconv.FormatFloat(float64(math.Float32frombits(uint32(bits))), 'g', -1, 32)
	case a.kind == 'f':
		return strconv.FormatFloat(math.Float64frombits(bits), 'g', -1, 64)
	}
	return string(max(rune(bits), ' ')) // an empty string is floor
}
