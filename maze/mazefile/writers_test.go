package mazefile

import (
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"clew/maze"
)

// A writer lays out rows of "#", " ", "S" and "G" as some program or person does.
type writer struct {
	name string
	// tiles are what it writes for wall, floor, start and goal, with "|" between. With two, the ends are the gaps.
	tiles string
	// The rest go round the whole, round and between the rows, and between the tiles.
	before, open, separator, close, between, after string
}

var writers = []writer{
	{"Python list", "1|0", "maze = [\n", "    [", ", ", "]", ",\n", ",\n]\n"},
	{"Python program", "1|0", "import heapq\n\nDIRS = [(0, 1), (1, 0), (0, -1), (-1, 0)]  # it's clockwise\nmaze = [", "[", ",", "]", ",  # a row\n        ", "]\n\ndef solve(maze, a, b):\n    return min(a, b)\n"},
	{"Python on one line", "1|0", "grid = [", "[", ", ", "]", ", ", "]"},
	{"Python tuples", "1|0", "MAZE = (\n", "(", ", ", ")", ",\n", ")\n"},
	{"Python booleans", "True|False", "[", "[", ", ", "]", ",\n ", "]\n"},
	{"Python characters", "'#'|' '|'O'|'X'", "maze = [\n", "  [", ", ", "]", ",\n", "\n]\n"},
	{"Python appends", `"#"|" "|"O"|"X"`, "def make():\n    maze = []\n", "    maze.append([", ",", "])", "\n", "\n    return maze\n"},
	{"Python strings", "X| |S|E", "level = [\n", `    "`, "", `"`, ",\n", "]\n"},
	{"Python lists of strings", "#|.|S|G", "maze = [", `list("`, "", `")`, ",\n        ", "]\n"},
	{"Python long string", "#| |A|B", `maze = """`, "", "", "", "\n", `"""` + "\nprint(maze)\n"},
	{"Python indented string", "#| |S|G", "def f():\n    text = '''\\\n", "    ", "", "", "\n", "\n    '''\n"},
	{"rows printed as lists", "1|0", "", "[", ", ", "]", "\n", "\n"},
	{"minus one", "-1|0", "[", "[", ", ", "]", ",\n", "]\n"},
	{"NumPy repr", "1|0", "array([", "[", ", ", "]", ",\n       ", "], dtype=int8)\n"},
	{"NumPy print", "1.|0.", "[", "[", " ", "]", "\n ", "]\n"},
	{"NumPy booleans", " True|False", "[", "[", " ", "]", "\n ", "]\n"},
	{"NumPy characters", "'#'|' '|'S'|'G'", "[", "[", " ", "]", "\n ", "]\n"},
	{"NumPy scalars", "np.int64(1)|np.int64(0)", "[", "[", ", ", "]", ", ", "]\n"},
	{"NumPy image", "  0|255", "array([", "[", ", ", "]", ",\n       ", "], dtype=uint8)\n"},
	{"NumPy savetxt", "1.000000000000000000e+00|0.000000000000000000e+00", "# maze\n", "", " ", "", "\n", "\n"},
	{"NumPy savetxt with commas", "1.000e+00|0.000e+00", "", "", ",", "", "\n", "\n"},
	{"C", "1|0", "#include <stdio.h>\n#define N 9\n/* 1 is\n a wall */\nint dx[] = {1, 0, -1, 0};\nint maze[N][N] = {\n", "\t{", ",", "}", ", // row\n", "\n};\nint main(void) { return solve(maze, 0, 1); }\n"},
	{"C flat", "1|0", "const uint8_t maze[W * H] = {\n", "  ", ", ", "", ",\n", "\n};\n"},
	{"C strings", "#| |S|E", "char maze[H][W + 1] = {\n", `    "`, "", `"`, ",\n", "\n};\n"},
	{"C joined strings", "#| |S|E", "const char *maze =\n", `    "`, "", `\n"`, "\n", ";\n"},
	{"Java", "0|1|2|3", "public class Maze {\n  static int[][] maze = new int[][] {\n", "    new int[] {", ", ", "}", ",\n", "\n  };\n}\n"},
	{"Java strings", "*| |S|F", "String[] rows = {", `"`, "", `"`, ",\n  ", "};\nfor (String s : rows) print(s);\n"},
	{"Java characters", "'*'|' '", "char[][] m = {\n", "{", ", ", "}", ",\n", "};\n"},
	{"Java enums", "Cell.WALL|Cell.OPEN|Cell.START|Cell.EXIT", "Cell[][] m = {\n", "{", ", ", "}", ",\n", "};\n"},
	{"Java toString", "#| |S|E", "", "[", ", ", "]", "\n", "\n"},
	{"JavaScript", "1|0|'S'|'E'", "export const maze = [\n", "  [", ", ", "]", ",\n", ",\n];\n"},
	{"JavaScript template", "#|.|S|G", "const maze = `\n", "", "", "", "\n", "\n`.trim().split('\\n');\n"},
	{"JavaScript constants", "W|_", "const W = 1, _ = 0;\nconst map = [\n", "[", ",", "]", ",\n", "];\n"},
	{"JSON object", "1|0", `{"name": "level 1", "maze": [`, "[", ",", "]", ",", "]}"},
	{"JSON indented", "1|0", "[\n", "  [\n    ", ",\n    ", "\n  ]", ",\n", "\n]\n"},
	{"JSON words", `"wall"|"path"|"start"|"end"`, "[", "[", ",", "]", ",\n", "]"},
	{"JSON string", "#| |S|G", `{"maze": "`, "", "", "", `\n`, `"}`},
	{"Go print", "1|0", "[", "[", " ", "]", " ", "]\n"},
	{"OCaml", "1|0", "let maze = [|\n", "  [|", "; ", "|]", ";\n", "\n|]\n"},
	{"Rust", "true|false", "let maze = vec![\n", "    vec![", ", ", "]", ",\n", "];\n"},
	{"MATLAB", "1|0", "maze = [", "", " ", "", ";\n  ", "];\n"},
	{"MATLAB on one line", "1|0", "maze = [", "", " ", "", "; ", "];\n"},
	{"CSV", "1|0|S|E", "", "", ",", "", "\n", "\n"},
	{"CSV with exponents", "1E+00|0E+00", "", "", ",", "", "\n", "\n"},
	{"CSV quoted", `"1"|"0"`, "", "", ",", "", "\n", "\n"},
	{"CSV with empty floor", "x||S|E", "", "", ",", "", "\n", "\n"},
	{"CSV of booleans", "TRUE|FALSE", "", "", ";", "", "\n", "\n"},
	{"CSV of words", "wall|path|start|goal", "", "", ",", "", "\n", "\n"},
	{"CSV with decimal commas", "1,0|0,0", "", "", ";", "", "\n", "\n"},
	{"spaced booleans", "True|False", "", "", " ", "", "\n", "\n"},
	{"ones and spaces", "1| ", "", "", "", "", "\n", "\n"},
	{"digits", "0|1|2|3", "", "", "", "", "\n", "\n"},
	{"other digits", "1|0|5|9", "", "", " ", "", "\n", "\n"},
	{"letters", "W|P|S|E", "", "", "", "", "\n", "\n"},
	{"small letters", "w|c", "", "", " ", "", "\n", "\n"},
	{"noughts and crosses", "X|O|S|G", "", "", "", "", "\n", "\n"},
	{"lake", "H|F|S|G", "", "", "", "", "\n", "\n"},
	{"double blocks", "██|  ", "", "", "", "", "\n", "\n"},
	{"double hashes", "##|  |S |G ", "", "", "", "", "\n", "\n"},
	{"double dots", "##|..|SS|EE", "", "", "", "", "\n", "\n"},
	{"double shades", "▓▓|░░", "", "", "", "", "\n", "\n"},
	{"triple", "###|   | S | G ", "", "", "", "", "\n", "\n"},
	{"brackets", "[]|  ", "", "", "", "", "\n", "\n"},
	{"boxes", "[#]|[ ]|[S]|[G]", "", "", "", "", "\n", "\n"},
	{"widely spaced", "#|.|S|G", "", "", "  ", "", "\n", "\n"},
	{"bars", "#| |S|G", "", "|", "|", "|", "\n", "\n"},
	{"YAML", "1|0", "maze:\n", "  - [", ", ", "]", "\n", "\n"},
	{"print statements", "#| |S|G", "", `System.out.println("`, "", `");`, "\n", "\n"},
	{"emoji", "⬛️|⬜️|🟩|🟥", "", "", "", "", "\n", "\n"},
	{"emoji on a dark screen", "⬜|⬛|🐭|🧀", "", "", "", "", "\n", "\n"},
	{"emoji in colour", "🟦|🟨|🚶🏽‍♀️|🏁", "", "", "", "", "\n", "\n"},
	{"emoji and spaces", "🧱|  |S |🚪", "", "", "", "", "\n", "\n"},
	{"full width", "＃|　|Ｓ|Ｇ", "", "", "", "", "\n", "\n"},
}

func (w writer) write(tiles [][]byte) string {
	names := strings.Split(w.tiles, "|")
	var rows []string
	for _, row := range tiles {
		var cells []string
		for _, tile := range row {
			i := strings.IndexByte("# SG", tile)
			if i >= len(names) {
				i = 1
			}
			cells = append(cells, names[i])
		}
		rows = append(rows, w.open+strings.Join(cells, w.separator)+w.close)
	}
	return w.before + strings.Join(rows, w.between) + w.after
}

// withEnds puts a start in the top or left wall and a goal in the bottom or right, and returns the summary's beginning.
func withEnds(t *rapid.T, tiles [][]byte) (want string) {
	w, h := len(tiles[0]), len(tiles)
	odd := func(n int) int { return 2*rapid.IntRange(0, n/2-1).Draw(t, "door") + 1 }
	start, goal := [2]int{odd(w), 0}, [2]int{odd(w), h - 1}
	if rapid.Bool().Draw(t, "side doors") {
		start, goal = [2]int{0, 1}, [2]int{w - 1, max(3, odd(h))}
	}
	tiles[start[1]][start[0]], tiles[goal[1]][goal[0]] = 'S', 'G'
	return fmt.Sprintf("%d×%d %d,%d→%d,%d ", w, h, start[0], start[1], goal[0], goal[1])
}

func checkTiles(t *rapid.T, r *Reading, tiles [][]byte, want, text string) {
	if !strings.HasPrefix(summary(r), want) {
		t.Fatalf("read as %s, want %s, guessing %q:\n%s", summary(r), want, r.Guesses, text)
	}
	for c := range maze.Cell(r.Maze.Graph.Cells()) {
		if w := len(tiles[0]); r.Maze.Graph.Has(c) == (tiles[int(c)/w][int(c)%w] == '#') {
			t.Fatalf("tile %s is misread, guessing %q:\n%s", r.Layout.Name(c), r.Guesses, text)
		}
	}
}

func TestAsProgramsWriteThem(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		tiles := anyTiles(t)
		want, vary := withEnds(t, tiles), anyVariant(t)
		for range 6 {
			w := rapid.SampledFrom(writers).Draw(t, "writer")
			text := w.write(tiles)
			r, err := Read([]byte(vary(text)), Options{}, nil)
			if err != nil {
				t.Fatalf("%s: %v in\n%s", w.name, err, vary(text))
			}
			checkTiles(t, r, tiles, want, w.name+"\n"+vary(text))
			if r.Mazes > 0 {
				t.Fatalf("%s: %d mazes in\n%s", w.name, r.Mazes, vary(text))
			}
		}
	})
}

func TestSeveralMazesInAFile(t *testing.T) {
	plain := []writer{{tiles: "#| "}, {tiles: "#|.|S|G"}, {tiles: "1|0", separator: " "}, {tiles: "1|0", separator: ","}, {tiles: "██|  "},
		{tiles: "1|0", before: "maze = [", open: "[", separator: ", ", close: "]", after: "]"}}
	rapid.Check(t, func(t *rapid.T) {
		w, between := rapid.SampledFrom(plain).Draw(t, "writer"), rapid.SampledFrom([]string{"\n", "\n\n\n", "Next maze:\n", "\nMaze 2\n\n", "=====\n", "size"}).Draw(t, "between")
		w.between, w.after = "\n", w.after+"\n"
		var mazes [][][]byte
		var wants []string
		text := ""
		for i := range rapid.IntRange(2, 3).Draw(t, "mazes") {
			tiles := anyTiles(t)
			mazes, wants = append(mazes, tiles), append(wants, withEnds(t, tiles))
			if between == "size" {
				text += fmt.Sprintln(len(tiles), len(tiles[0]))
			} else if i > 0 {
				text += between
			}
			text += w.write(tiles)
		}
		for i, tiles := range mazes {
			r := mustRead(t, text, Options{Maze: i})
			checkTiles(t, r, tiles, wants[i], text)
			if r.Mazes != len(mazes) {
				t.Fatalf("%d mazes in\n%s", r.Mazes, text)
			}
		}
	})
}
