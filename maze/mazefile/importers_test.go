package mazefile

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"clew/maze"
)

// npyFile writes tiles as NumPy's save does. entries are the bytes of a wall and of floor.
func npyFile(tiles [][]byte, kind string, entries [2]string, byColumns bool) []byte {
	w, h := len(tiles[0]), len(tiles)
	header := fmt.Sprintf("{'descr': '%s', 'fortran_order': %s, 'shape': (%d, %d), }   \n", kind, map[bool]string{true: "True", false: "False"}[byColumns], h, w)
	file := append(binary.LittleEndian.AppendUint16([]byte("\x93NUMPY\x01\x00"), uint16(len(header))), header...)
	for i := range w * h {
		x, y := i%w, i/w
		if byColumns {
			x, y = i/h, i%h
		}
		file = append(file, entries[floorBit(tiles[y][x])]...)
	}
	return file
}

func floorBit(tile byte) int { return min(int(tile^'#'), 1) }

func binaryForms(tiles [][]byte) [][]byte {
	one := string(binary.LittleEndian.AppendUint64(nil, math.Float64bits(1)))
	zeros := strings.Repeat("\x00", 8)
	return [][]byte{
		npyFile(tiles, "|u1", [2]string{"\x01", "\x00"}, false),
		npyFile(tiles, "|u1", [2]string{"\x00", "\xff"}, false),
		npyFile(tiles, "|b1", [2]string{"\x01", "\x00"}, true),
		npyFile(tiles, "<i8", [2]string{"\x01" + zeros[1:], zeros}, true),
		npyFile(tiles, ">i2", [2]string{"\xff\xff", "\x00\x00"}, false),
		npyFile(tiles, "<f8", [2]string{one, zeros}, false),
		npyFile(tiles, ">f4", [2]string{"\x3f\x80\x00\x00", zeros[4:]}, false),
		npyFile(tiles, "<U1", [2]string{"\x88\x25\x00\x00", " \x00\x00\x00"}, false),
	}
}

func TestArrays(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		tiles := anyTiles(t)
		want := withEnds(t, tiles)
		for _, file := range binaryForms(tiles) {
			checkTiles(t, mustRead(t, string(file), Options{}), tiles, want, fmt.Sprintf("%.80q", file))
			if _, err := Read(file[:len(file)-5], Options{}, nil); err == nil || !strings.Contains(err.Error(), "cut short") {
				t.Fatalf("%.80q cut short: %v", file, err)
			}
		}
	})
}

func TestArraysThatAreRefused(t *testing.T) {
	const npy = "\x93NUMPY\x01\x00\x40\x00{'fortran_order': False, "
	for file, cause := range map[string]string{
		npy + "'descr': '|O', 'shape': (3, 3)}\n":          "astype(int)",
		npy + "'descr': '|u1', 'shape': (3, 3, 3)}\n":      "two dimensions",
		npy + "'descr': '|u1', 'shape': (9,)}\n":           "two dimensions",
		npy + "'descr': '|u1', 'shape': (90000, 90000)}\n": "too large",
	} {
		if _, err := Read([]byte(file), Options{}, nil); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%q: %v", file, err)
		}
	}
}

func TestOneRoleTurnsAMazeInsideOut(t *testing.T) {
	for _, f := range []struct{ text, wall, floor string }{
		{"*X***/*X*X*/***X*", "X", "*"},
		{"0 0 1/1 0 1/1 0 0", "1", "0"},
		{"#####/#S..#/###.#/#G..#/#####", "#", "."},
	} {
		want := mustRead(t, rows(f.text), Options{Roles: map[string]Role{f.wall: Floor, f.floor: Wall}})
		for _, roles := range []map[string]Role{{f.wall: Floor}, {f.floor: Wall}} {
			if got := mustRead(t, rows(f.text), Options{Roles: roles}); contents(got.Maze) != contents(want.Maze) {
				t.Errorf("%q with %v: %v", f.text, roles, got.Legend)
			}
		}
	}
}

func TestPacmanDots(t *testing.T) {
	for _, f := range []struct {
		text       string
		goals      int
		isQuestion bool
	}{
		{"%%%%%%%/%P..% %/% %.  %/% %...%/%%%%%%%", 1, true},
		{"%%%%%%%/%P..% %/% %.  %/% %..G%/%%%%%%%", 1, true},
		{"%%%%%%%/%P..% %/% ..  %/% %...%/%%%%%%%", 1, true},
		{"%%%%%%%/%P. % %/% %.  %/% %. .%/%%%%%%%", 4, false},
		{"%%%%%%%/%P..%.%/%.%...%/%.%...%/%%%%%%%", 11, false},
	} {
		r := mustRead(t, rows(f.text), Options{})
		isQuestion := slices.ContainsFunc(r.Legend, func(e Entry) bool { return e.Text == "." && e.Guessed })
		if len(r.Maze.Goals) != f.goals || isQuestion != f.isQuestion || (f.goals == 1) != (len(r.Route) == 7) {
			t.Errorf("%q: %s, saying %s", f.text, summary(r), remarks(r))
		}
	}
}

func TestWhatOnlyTheUserCanTell(t *testing.T) {
	for _, f := range []struct {
		text, tile string
		answers    map[Role]string
	}{
		{"%%%%%%/%P.. %/% .. %/% .  %/% .  %/%%%%%%", ".", map[Role]string{Floor: "6×6 1,1→2,4 4", Goal: "6×6 1,1→2,1;3,1;2,2;3,2;2,3;2,4 1"}},
		{"111111/100E01/110001/111111", "E", map[Role]string{Start: "6×4 3,1→4,2 2", Goal: "6×4 1,1→3,1 2"}},
	} {
		if r := mustRead(t, rows(f.text), Options{}); r.Undecided != f.tile {
			t.Errorf("%q: %q is undecided", f.text, r.Undecided)
		}
		for role, want := range f.answers {
			if r := mustRead(t, rows(f.text), Options{Roles: map[string]Role{f.tile: role}}); r.Undecided != "" || summary(r) != want {
				t.Errorf("%q as %v: %s", f.text, role, summary(r))
			}
		}
	}
}

func TestWideRoomsKeepTheirWalls(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		tiles, wide := anyTiles(t), rapid.IntRange(2, 5).Draw(t, "wide")
		tall, wall := rapid.IntRange(1, min(wide-1, 3)).Draw(t, "tall"), rapid.SampledFrom([]string{"#", "█", "X"}).Draw(t, "wall")
		text := ""
		for y, row := range tiles {
			line := ""
			for x, tile := range row {
				line += strings.Repeat(strings.Replace(string(tile), "#", wall, 1), max(1, x%2*wide))
			}
			text += strings.Repeat(line+"\n", max(1, y%2*tall))
		}
		w, h := len(tiles[0])/2, len(tiles)/2
		if w*h < 20 {
			t.Skip("the few walls of so small a maze may fit another size of room")
		}
		m := checkVariant(t, text, fmt.Sprintf("%d×%d ", w, h)).Maze
		for e, open := range m.Open {
			a, b := int(m.Graph.From(maze.Edge(e).Link())), int(m.Graph.To(maze.Edge(e).Link()))
			if open == (tiles[a/w+b/w+1][a%w+b%w+1] == '#') {
				t.Fatalf("cells %d and %d:\n%s", a, b, text)
			}
		}
		// As tiles, it must stay tiles when it is saved.
		narrow := mustRead(t, text, Options{NarrowTiles: true})
		saved, _ := WriteBlocks(narrow.Layout, narrow.Maze, nil, nil)
		if narrow.Layout.Size.W != w*(wide+1)+1 || contents(mustRead(t, string(saved), Options{}).Maze) != contents(narrow.Maze) {
			t.Fatalf("as tiles it is %s, and saved as\n%s", summary(narrow), saved)
		}
	})
}

func FuzzBinaryForms(f *testing.F) {
	for _, file := range binaryForms(bytes.Split([]byte("# ###/#   #/### #"), []byte("/"))) {
		f.Add(file)
	}
	f.Fuzz(func(t *testing.T, file []byte) { checkRead(t, file, Options{}) })
}
