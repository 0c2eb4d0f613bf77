package mazefile

import (
	"encoding/binary"
	"errors"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"clew/maze"
	"clew/maze/internal/reading"
)

// rows joins lines written with "/" between them.
func rows(text string) string { return strings.ReplaceAll(text, "/", "\n") + "\n" }

// forms has a small file of each form, with its answer worked out from the drawing.
var forms = []struct{ name, text, form, want string }{
	{"hashes", "#S###/#   #/### #/#G  #/#####", "tiles", "5×5 1,0→1,3 7"},
	{"gaps", "XXXXX/    X/XXX X/X    /XXXXX", "tiles", "5×5 0,1→4,3 6"},
	{"no ends", "*****/*..**/**..*/*****", "tiles", "5×4 1,1→3,2 3"},
	{"blocks", "█████/█A█B█/█   █/█████", "tiles", "5×4 1,1→3,1 4"},
	{"ragged", "#####/o #/  # x/", "tiles", "5×3 0,1→4,2 -1"},
	{"open border", "A #  / ## #/    B", "tiles", "5×3 0,0→4,2 6"},
	{"one mark", "### #/#P  #/#####", "tiles", "5×3 1,1→3,0 3"},
	{"several goals", "#######/#G S G#/#######", "tiles", "7×3 3,1→1,1;5,1 2"},
	{"route drawn in", "#S###/#***#/# #*#/###E#", "tiles", "5×4 1,0→3,3 5"},
	{"spaced characters", "# # # # #/# S   G #/# # # # #", "tiles", "5×3 1,1→3,1 2"},
	{"quoted rows", `"#S###",/"#   #",/"###F#"`, "tiles", "5×3 1,0→3,2 4"},
	{"emoji", "⬛⬜⬛⬛/⬛⬜⬜⬛/⬛⬛⬜⬛", "tiles", "4×3 1,0→2,2 3"},
	{"unusual wall", "WWWWW/W   W/WWW W/W   W/WWWWW", "tiles", "5×5 1,1→3,3 4"},
	{"size header", "4/#S##/#..#/##.#/##G#", "tiles", "4×4 1,0→2,3 4"},
	{"size header, rows first", "3 5/#S###/#...#/###G#", "tiles", "5×3 1,0→3,2 4"},
	{"size header in rooms", "2x1/#####/#S G#/#####", "tiles", "5×3 1,1→3,1 2"},
	{"labelled ends", "start: 3,1/goal: 1,1/#####/#...#/#####", "tiles", "5×3 3,1→1,1 2"},
	{"ends below", "#####/#...#/#####/1 3/1 1", "tiles", "5×3 3,1→1,1 2"},
	{"packed bits", "00100/10101/10001/11100", "0/1 grid", "5×4 0,0→4,3 7"},
	{"packed bits under 11", "11/" + strings.Repeat("00000000001/", 10) + "10000000000", "0/1 grid", "11×11 0,0→10,10 20"},
	{"commas", "0,0,1/1,0,1/1,0,0", "0/1 grid", "3×3 0,0→2,2 4"},
	{"semicolons", "0;0;1;/1;0;1;/1;0;0;", "0/1 grid", "3×3 0,0→2,2 4"},
	{"tabs", "3\t3/0\t0\t1/1\t0\t1/1\t0\t0", "0/1 grid", "3×3 0,0→2,2 4"},
	{"a list of lists", "[[0, 0, 1],/ [1, 0, 1],/ [1, 0, 0]]", "0/1 grid", "3×3 0,0→2,2 4"},
	{"decimals", "0.0 0.0 1.0/1.0 0.0 1.0/1.0 0.0 0.0", "0/1 grid", "3×3 0,0→2,2 4"},
	{"column names", "A,B,C,D/0,0,1,1/1,0,1,1/1,0,0,0", "0/1 grid", "4×3 0,0→3,2 5"},
	{"six bits wide", "0 0 0 1 0 0/0 1 0 1 0 1/1 1 0 0 0 1/1 0 1 1 0 0", "0/1 grid", "6×4 0,0→5,3 8"},
	{"marked bits", "1 S 1 1/1 0 0 1/1 1 E 1", "0/1 grid", "4×3 1,0→2,2 3"},
	{"zero is the border", "01000/01110/00010/01110/01000", "0/1 grid", "5×5 1,0→1,4 8"},
	{"one is the path", "1 0 0 0/1 1 0 1/0 1 0 0/1 1 1 1", "0/1 grid", "4×4 0,0→3,3 6"},
	{"three lines, x first", "5 3/1 1/3 1/1 1 1 1 1/1 0 0 0 1/1 1 1 1 1", "0/1 grid", "5×3 1,1→3,1 2"},
	{"three lines, row first", "3 5/1 1/1 3/1 1 1 1 1/1 0 0 0 1/1 1 1 1 1", "0/1 grid", "5×3 1,1→3,1 2"},
	{"pacman", "%%%%%%/%P G.% /%o%%%%/%%%%%%", "Pacman layout", "6×4 1,1→4,1 3"},
	{"at and dash", "--@-/@-@-/@---", "tiles", "4×3 0,0→3,2 5"},
	{"moving ai", "type octile/height 3/width 4/map/@@@@/@.TG/@S..", "Moving AI map", "4×3 1,1→3,2 3"},
	{"one wide", "+-+-+/|   |/+-+ +/|   |/+-+-+", "thin walls", "2×2 0,0→1,1 2"},
	{"doors", "+--+  +/|     |/+  +--+/|     |/+--+  +", "thin walls", "2×2 1,0→1,1 3"},
	{"side doors", "+--+--+/       /+  +--+/|     |/+--+--+", "thin walls", "2×2 0,0→1,0 1"},
	{"arrows", "+--+--+/<  |  |/+  +  +/|     </+--+--+", "thin walls", "2×2 1,1→0,0 2"},
	{"marked doors", "+ E +---+/|       |/+---+   +/S       |/+---+---+", "thin walls", "2×2 0,1→0,0 3"},
	{"tall cells", "+---+---+/| S |   |/|   |   |/+   +   +/|       |/|     G |/+---+---+", "thin walls", "2×2 0,0→1,1 2"},
	{"few posts", "+-----+/|S  |G|/+-- + |/|     |/+-----+", "thin walls", "3×2 0,0→2,0 4"},
	{"box drawing", "┌───┬─┐/⇨   │ │/├─╴ ╵ │/│     ⇨/└─────┘", "thin walls", "3×2 0,0→2,1 3"},
	{"compact box drawing", "┌───┬─┐/├─╴ ╵ │/└─────┘", "thin walls", "3×2 0,0→2,1 3"},
	{"underscores", " _____/|_  | |/|_____|", "thin walls", "3×2 0,0→2,1 3"},
	{"micromouse", "o---o---o/| G   G |/o   o---o/| S |   |/o---o---o", "micromouse", "2×2 0,1→0,0;1,0 1"},
	{"hex digits", "B953/C6D2/D556//0,0/3,0/SENEE", "hex digits", "4×3 0,0→3,0 5"},
	{"frozen lake", "SFFF/FHFH/FFFH/HFFG", "FrozenLake map", "4×4 0,0→3,3 6"},
	{"a corridor", "####/####/    /####", "tiles", "4×4 0,2→3,2 3"},
	{"source code", "int m[3][3] = {{0, 0, 1}, // top/{1, 0, 1},/{1, 0, 0}};", "0/1 grid", "3×3 0,0→2,2 4"},
	{"double width", "##  ######/##      ##/######  ##", "tiles", "5×3 1,0→3,2 4"},
	{"dante", "*X***/*X*X*/***X*", "Dante maze", "5×3 0,0→4,2 10"},
	{"dante with few walls", "****/*X**/****/**X*", "Dante maze", "4×4 0,0→3,3 6"},
	{"dante with no walls", "*****/*****/*****", "Dante maze", "5×3 0,0→4,2 6"},
	{"cub3D with no header", "  1111/111001/1N0011/11111", "cub3D map", "6×4 1,2→3,2 2"},
	{"dante solved", "oXooo/oXoXo/oooXo/*XXXo", "Dante maze", "5×4 0,0→4,3 11"},
	{"stars for floor", "*****/*@@@*/**@**/**@*X", "tiles", "5×4 0,0→4,3 7"},
	{"so_long", "111111/1P0C01/1110E1/111111", "so_long map", "6×4 1,1→4,2 4"},
	{"pacman solved", "%%%%%%%/%P..% %/% %.  %/% %...%/%%%%%%%", "Pacman layout", "7×5 1,1→5,3 6"},
	{"cub3D", "NO a.xpm/SO b.xpm/WE c.xpm/EA d.xpm/F 1,2,3/C 4,5,6/  1111/111001/1E0011/11111", "cub3D map", "6×4 1,2→3,2 2"},
	{"cub3D with spaces", "R 640 480/NO a/SO b/WE c/EA d/S e/1 1 1 1/1 W 0 1/1 1 0 1/1 1 1 1", "cub3D map", "4×4 1,1→2,2 2"},
	{"Tiled layer", "0,-1,0,0,0/0,-1,-1,-1,0/0,0,0,-1,0/0,-1,-1,-1,0/0,-1,0,0,0", "Tiled layer", "5×5 1,0→1,4 8"},
	{"dante with open rows", "*******/**XX***/*X*X*X*/*******/*******/*X*X*X*/**XX***/*******", "Dante maze", "7×8 0,0→6,7 13"},
	{"water", "type octile/height 3/width 4/map/.WW./.WW./....", "Moving AI map", "4×3 0,0→3,2 5"},
	{"wide rooms", "#############/# S #       #/#   #   #   #/#       # G #/#############", "thin walls", "3×2 0,0→2,1 5"},
	{"wide rooms with doors", "#  #######/#  #     #/#  ####  #/#        #/#######  #", "thin walls", "3×2 0,0→2,1 3"},
	{"wall list", "0 0 0 1 1 1/0 1 1 0 0 1/1 0 0 0 1 1/1 1 1 1 0 0/2 0 0 1 1 0/2 1 1 1 0 1", "micromouse wall list", "3×2 0,1→1,0;1,1 2"},
}

func inUTF16(text string, order binary.AppendByteOrder) string {
	var data []byte
	for _, unit := range utf16.Encode([]rune(text)) {
		data = order.AppendUint16(data, unit)
	}
	return string(data)
}

func eachLine(before, after string) func(string) string {
	return func(text string) string {
		return before + strings.ReplaceAll(strings.TrimSuffix(text, "\n"), "\n", after+"\n"+before) + after + "\n"
	}
}

func above(title string) func(string) string { return func(text string) string { return title + text } }

var variants = map[string]func(string) string{
	"CRLF":             eachLine("", "\r"),
	"CR":               func(text string) string { return strings.ReplaceAll(text, "\n", "\r") },
	"byte-order mark":  above("\ufeff"),
	"UTF-16 LE":        func(text string) string { return inUTF16("\ufeff"+text, binary.LittleEndian) },
	"UTF-16 BE":        func(text string) string { return inUTF16("\ufeff"+text, binary.BigEndian) },
	"title":            above("Week 3: maze 12 (10 x 10)\n"),
	"date":             above("2024-01-05\n"),
	"short title":      above("Maze\n\n"),
	"comment":          above("# Level 1\n"),
	"underlined title": above("My maze\n=======\n"),
	"boxed underline":  above("My maze\n───────\n"),
	"foreign title":    above("迷路の例\n"),
	"footer":           func(text string) string { return text + "\nSolved in 12 moves\n" },
	"code fence":       func(text string) string { return "```\n" + text + "```\n" },
	"blank lines":      func(text string) string { return "\n \n" + text + "\n\n" },
	"double spacing":   eachLine("", "\n"),
	"trailing spaces":  eachLine("", "  "),
	"indented":         eachLine("    ", ""),
	"tabbed":           eachLine("\t", ""),
	"no final newline": func(text string) string { return strings.TrimRight(text, "\n") },
}

func TestFormsAndTheirVariants(t *testing.T) {
	for _, f := range forms {
		t.Run(f.name, func(t *testing.T) {
			plain := mustRead(t, rows(f.text), Options{})
			if got := summary(plain); got != f.want || plain.Form != f.form {
				t.Fatalf("read as %s, %s; want %s, %s", plain.Form, got, f.form, f.want)
			}
			for name, vary := range variants {
				r, err := Read([]byte(vary(rows(f.text))), Options{}, nil)
				if err != nil {
					t.Errorf("%s: %v", name, err)
				} else if contents(r.Maze) != contents(plain.Maze) {
					t.Errorf("%s: read as %s", name, summary(r))
				}
			}
		})
	}
}

func TestFaultsNameTheLineAndCause(t *testing.T) {
	for _, f := range []struct {
		text  string
		line  int
		cause string
	}{
		{" ", 1, "only spaces"},
		{"[[]]", 1, "not a"},
		{"/Dear class,/here is your homework.", 2, "writing"},
		{strings.Repeat("a long story/", 2000) + "\x01", 1, "writing"},
		{"name,age/Ada,36/Bob,41", 1, "writing"},
		{"PK\x03\x04\x14", 1, "neither text"},
		{"12,7.5,3/41,8.25,9/17,6.5,40", 3, "which is not a wall"},
		{"array([[1, 1, ..., 1],/[1, 0, ..., 1],/[1, 1, ..., 1]])", 1, "savetxt"},
		{"B953/C6D/D556//0,0/3,0", 2, "3 digits"},
		{"B9553/C6D52/D5G52/D5556//0,0/3,0", 3, "digit 3 is “G”"},
		{"version 1/0 a.map 3 3 0 0 1 1 1.41", 1, "list of problems"},
		{"#####/#S  #/oops, lost a row/#  G#/#####", 3, "words in the middle"},
		{"+-----+/|S #  |/|    G|/+-----+", 1, "a frame"},
		{"4 3/1 1/4 3/0001/1100/0100", 2, "counted from 0"},
		{"###/###", 1, "every tile is a wall"},
		{"5 5/#####/#S G#/#####", 1, "3 rows of 5"},
		{"5 3/0 0/3 1/11111/10001/11111", 2, "in a wall"},
		{"type octile/height 3/width 2/map/../..", 6, "after 2 rows"},
		{"type octile/height 2/width 2/map/../...", 6, "3 tiles"},
		{"+--+--+/|     |/+  +--+/|     |", 4, "bottom wall"},
		{"+--+--+/|     |/+  +--+/|   | |/+--+--+", 4, "column 5"},
		{"+  +--+--+/|        |/+  +--+  +/+--+  +--+/|        |/+--+--+  +", 4, "missing or doubled"},
		{"+--+--+/|     |/+  +--+/+--+  +/|     |/+--+--+", 4, "missing or doubled"},
		{"+--+--+/|     |/+  +?-+/|     |/+--+--+", 3, "“?”"},
		{"0 0 0 1 1 1/0 1 1 0 0 1/1 0 0 0 1 1/2 0 0 1 1 0/2 1 1 1 0 1", 5, "without cell 1 1"},
		{"0 0 0 1 1 1/0 1 1 0 0 1/1 0 0 0 1/1 1 1 1 0 0/2 0 0 1 1 0/2 1 1 1 0 1", 3, "six numbers"},
		{`{"name": "Ada"}`, 1, "not a maze saved by Clew"},
		{`{"format": "clew",/"version": 3}`, 2, "newer"},
		{`{"format": "clew",/"version": 1,/"walls": [[1,`, 4, "stops before"},
		{`<?xml version="1.0"?>/<map width="3" height="3" tilewidth="100">/<data>/1,1,1,/1,0,1,/1,1,1`, 2, "Tiled map"},
		{`<!-- mine --><maze rows="101">/<row cells="1001">`, 1, "XML"},
		{`<?xml version="1.0"?>/<!--/` + strings.Repeat("0101/", 300), 1, "XML"},
		{`<!--/` + strings.Repeat("0101/", 300), 1, "XML"},
		{`<!DOCTYPE html>/<html lang="en">`, 2, "web page"},
		{`<svg xmlns="">`, 1, "SVG"},
	} {
		var fault *Error
		if _, err := Read([]byte(rows(f.text)), Options{}, nil); !errors.As(err, &fault) || fault.Line != f.line || !strings.Contains(fault.Cause, f.cause) {
			t.Errorf("%q: got %v, want line %d and %q", f.text, err, f.line, f.cause)
		}
	}
}

func TestGuessesAreShownAndCanBeChanged(t *testing.T) {
	for _, f := range []struct {
		text, guess, first string
		options            Options
		second             string
	}{
		{"4 4/1 0/2 3/1011/0000/1000/1101", "row, column", "4×4 1,0→2,3 4", Options{Order: RowColumn}, "4×4 0,1→3,2 4"},
		{"0 0 1/1 0 1/1 0 0", "1 was taken as the wall", "3×3 0,0→2,2 4", Options{Roles: map[string]Role{"0": Wall, "1": Floor}}, "3×3 2,0→0,2 -1"},
		{"######/#S**G#/######", "“*” was read as floor", "6×3 1,1→4,1 3", Options{Roles: map[string]Role{"*": Wall}}, "6×3 1,1→4,1 -1"},
	} {
		r := mustRead(t, rows(f.text), Options{})
		if summary(r) != f.first || !strings.Contains(strings.Join(r.Guesses, " "), f.guess) {
			t.Errorf("%q: %s, guessing %q", f.text, summary(r), r.Guesses)
		}
		if got := summary(mustRead(t, rows(f.text), f.options)); got != f.second {
			t.Errorf("%q with %+v: %s", f.text, f.options, got)
		}
	}
	if r := mustRead(t, rows("#####/#S?G#/#####"), Options{Lenient: true}); summary(r) != "5×3 1,1→3,1 2" || len(r.Guesses) != 1 {
		t.Errorf("leniently: %s, guessing %q", summary(r), r.Guesses)
	}
	if r := mustRead(t, rows("#####/#S G#/#####"), Options{}); r.Guesses != nil {
		t.Errorf("a clear file has guesses: %q", r.Guesses)
	}
}

func TestOddLayouts(t *testing.T) {
	for text, want := range map[string]string{
		"<pre>/#####/#S G#/#####":            "5×3 1,1→3,1 2",
		"A/#####/#S G#/#####":                "5×3 1,1→3,1 2",
		"[[0,0,1],[1,0,0]]":                  "3×2 0,0→2,1 3",
		"[/ [/  0,/  1/ ],/ [/  0,/  0/ ]/]": "2×2 0,0→1,1 2",
		"\x1b[31m####\x1b[0m/#SG#/####":      "4×3 1,1→2,1 1",
		"####/S#G /    / ###":                "4×4 0,1→2,1 4",
	} {
		if got := summary(mustRead(t, rows(text), Options{})); got != want {
			t.Errorf("%q: %s", text, got)
		}
	}
}

func TestUnmarkedMicromouse(t *testing.T) {
	l, m := perfect(t, squareSpec(16, 16))
	set := func(a, b maze.Cell, open bool) { m.Open[m.Graph.Between(a, b).Edge()] = open }
	read := func() *Reading {
		text, _ := WriteThin(l, m, nil, nil)
		return mustRead(t, strings.NewReplacer("S", " ", "G", " ").Replace(string(text)), Options{})
	}
	if r := read(); r.Maze.Start != 0 {
		t.Errorf("a perfect maze was read as %s", r.Form)
	}
	set(240, 241, false)
	for _, pair := range [][2]maze.Cell{{240, 224}, {119, 120}, {120, 136}, {136, 135}, {135, 119}} {
		set(pair[0], pair[1], true)
	}
	if r := read(); r.Form != "micromouse" || r.Maze.Start != 240 || !slices.Equal(r.Maze.Goals, []maze.Cell{119, 120, 135, 136}) || r.Guesses == nil {
		t.Errorf("read as %s, %s, guessing %q", r.Form, summary(r), r.Guesses)
	}
}

func TestLimits(t *testing.T) {
	header := func(w, h uint32) []byte {
		return binary.BigEndian.AppendUint32(binary.BigEndian.AppendUint32([]byte(pngMagic+"\x00\x00\x00\rIHDR"), w), h)
	}
	for _, f := range []struct {
		head    []byte
		size    int64
		refusal string
	}{
		{[]byte("####"), 64 << 20, ""},
		{[]byte("####"), 64<<20 + 1, "64 MB"},
		{[]byte(frozenSaved), 300 << 20, ""},
		{StampSVG([]byte("<svg>"), frozenMaze), 900 << 20, ""},
		{header(8000, 8000), 100, ""},
		{header(8001, 8000), 100, "64 megapixels"},
		{header(1<<32-1, 1<<32-1), 100, "64 megapixels"},
		{[]byte("P5\n90000 90000\n255\n"), 100, "64 megapixels"},
		{[]byte("GIF89a\xff\xff\xff\xff"), 100, "64 megapixels"},
		{[]byte("\xff\xd8\xff\xe0\x00\x02\xff\xc0\x00\x11\x08\x40\x00\x40\x00\x03"), 100, "64 megapixels"},
	} {
		if _, err := CheckLimits(f.head, f.size); (err == nil) != (f.refusal == "") || err != nil && !strings.Contains(err.Error(), f.refusal) {
			t.Errorf("%.20q of %d bytes: %v", f.head, f.size, err)
		}
	}
	for _, text := range []string{
		strings.Repeat("# ", 2000) + "#" + strings.Repeat("\n##", 2000),
		rows("type octile/height 3000/width 3000/map/.."),
		rows("0 0 1 1 1 1/5000 5000 1 1 1 1"),
		`{"format": "clew", "version": 1, "cellCount": 4194305}`,
	} {
		if _, err := Read([]byte(text), Options{}, nil); err != reading.ErrTooManyCells {
			t.Errorf("%.20q: %v", text, err)
		}
	}
}

func TestUTF16NeedsItsMark(t *testing.T) {
	file := inUTF16(rows("#####/#S G#/#####"), binary.LittleEndian)
	if _, err := Read([]byte(file), Options{}, nil); err == nil || !strings.Contains(err.Error(), "neither text") {
		t.Errorf("got %v", err)
	}
}
