package mazefile

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"clew/maze"
)

// anyTiles draws a generated maze as rows of "#" and " ", with a few loops.
func anyTiles(t *rapid.T) [][]byte {
	spec := squareSpec(rapid.IntRange(3, 12).Draw(t, "w"), rapid.IntRange(3, 12).Draw(t, "h"))
	spec.Seed = rapid.String().Draw(t, "seed")
	l, m := perfect(t, spec)
	random := maze.NewRandom(spec.Seed, "loops")
	for range rapid.IntRange(0, 3).Draw(t, "loops") {
		m.Open[random.Below(len(m.Open))] = true
	}
	text, _ := WriteBlocks(l, m, nil, nil)
	var tiles [][]byte
	for row := range strings.Lines(strings.NewReplacer("S", " ", "G", " ").Replace(string(text))) {
		tiles = append(tiles, []byte(strings.TrimSuffix(row, "\n")))
	}
	return tiles
}

func anyVariant(t *rapid.T, except ...string) func(string) string {
	var names []string
	for name := range variants {
		if !slices.Contains(except, name) {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return variants[rapid.SampledFrom(names).Draw(t, "variant")]
}

func checkVariant(t *rapid.T, text, want string) *Reading {
	r := mustRead(t, anyVariant(t)(text), Options{})
	if !strings.HasPrefix(summary(r), want) {
		t.Fatalf("read as %s, want %s, guessing %q:\n%s", summary(r), want, r.Guesses, text)
	}
	return r
}

func TestTilesInAnyAlphabet(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		pick := func(label string, choices ...string) string { return rapid.SampledFrom(choices).Draw(t, label) }
		tiles, wall, floor, separator := anyTiles(t), pick("wall", "#", "X", "*", "%", "@", "█", "1", "0"), "0", ""
		isBit := wall == "0" || wall == "1"
		if wall == "0" {
			floor = "1"
		}
		if isBit {
			separator = pick("separator", "", " ", ",", ", ", ";", "\t")
		} else {
			floor = pick("floor", " ", ".", "-", "0")
		}
		ends := pick("ends", "marks", "marks in the border", "gaps", "none", "no border", "header")
		if ends == "no border" && floor != " " {
			tiles = tiles[1 : len(tiles)-1]
			for y, row := range tiles {
				tiles[y] = row[1 : len(row)-1]
			}
		}
		w, h := len(tiles[0]), len(tiles)
		edge := string(tiles[0]) + string(tiles[h-1])
		for _, row := range tiles {
			edge += string(row[:1]) + string(row[w-1:])
		}
		if isBit && strings.Count(edge, "#") <= 2 {
			t.Skip("read the other way round, this is a maze with a border and two gaps")
		}
		start, goal := [2]int{1, 1}, [2]int{w - 2, h - 2}
		header := pick("header", "", fmt.Sprintln(w, h), fmt.Sprintln(h, w))
		switch ends {
		case "no border":
			if floor != " " {
				start, goal = [2]int{0, 0}, [2]int{w - 1, h - 1}
			}
		case "gaps", "marks in the border":
			start, goal = [2]int{w - 2, 0}, [2]int{0, h - 2}
		case "header":
			goal[1] = 1
			header = fmt.Sprintf("%d %d\n1 1\n%d 1\n", w, h, goal[0])
			if w != h && rapid.Bool().Draw(t, "rows first") {
				header = fmt.Sprintf("%d %d\n1 1\n1 %d\n", h, w, goal[0])
			}
		}
		tiles[start[1]][start[0]], tiles[goal[1]][goal[0]] = ' ', ' '
		if strings.HasPrefix(ends, "marks") {
			tiles[start[1]][start[0]], tiles[goal[1]][goal[0]] = pick("start", "S", "A", "P", "o")[0], pick("goal", "G", "E", "B", "F", "x")[0]
		}

		text, floors := header, 0
		for _, row := range tiles {
			cells := strings.Split(strings.NewReplacer("#", wall, " ", floor).Replace(string(row)), "")
			text, floors = text+strings.Join(cells, separator)+"\n", floors+w-strings.Count(string(row), "#")
		}
		r := checkVariant(t, text, fmt.Sprintf("%d×%d %d,%d→%d,%d ", w, h, start[0], start[1], goal[0], goal[1]))
		if r.Layout.Graph.Present() != floors {
			t.Fatalf("%d floor tiles, want %d:\n%s", r.Layout.Graph.Present(), floors, text)
		}
	})
}

func TestThinWallsInAnyStyle(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		tiles, post, wide := anyTiles(t), rapid.SampledFrom([]string{"+", "o", "box"}).Draw(t, "post"), rapid.IntRange(1, 3).Draw(t, "wide")
		w, h := len(tiles[0])/2, len(tiles)/2
		start, goal := [2]int{0, 0}, [2]int{w - 1, h - 1}
		switch rapid.IntRange(0, 2).Draw(t, "doors") {
		case 1:
			start[0], goal[0] = rapid.IntRange(0, w-1).Draw(t, "top"), rapid.IntRange(0, w-1).Draw(t, "bottom")
			tiles[0][2*start[0]+1], tiles[2*h][2*goal[0]+1] = ' ', ' '
		case 2:
			start[1], goal[1] = rapid.IntRange(0, h-1).Draw(t, "left"), rapid.IntRange(0, h-1).Draw(t, "right")
			tiles[2*start[1]+1][0], tiles[2*goal[1]+1][2*w] = ' ', ' '
		}
		isWall := func(x, y int) bool { return y >= 0 && y <= 2*h && x >= 0 && x <= 2*w && tiles[y][x] == '#' }
		level, upright := "-", "|"
		if post == "box" {
			level, upright = "─", "│"
		}
		text := ""
		for y, row := range tiles {
			for x := range row {
				switch {
				case x%2 == 0 && y%2 == 0 && post != "box":
					text += post
				case x%2 == 0 && y%2 == 0:
					which := 0
					for arm, way := range [...][2]int{{0, -1}, {1, 0}, {0, 1}, {-1, 0}} {
						if isWall(x+way[0], y+way[1]) {
							which |= 1 << arm
						}
					}
					text += string([]rune(" │─└││┌├─┘─┴┐┤┬┼")[which])
				case !isWall(x, y):
					text += strings.Repeat(" ", max(1, x%2*wide))
				case y%2 == 0:
					text += strings.Repeat(level, wide)
				default:
					text += upright
				}
			}
			text += "\n"
		}
		m := checkVariant(t, text, fmt.Sprintf("%d×%d %d,%d→%d,%d ", w, h, start[0], start[1], goal[0], goal[1])).Maze
		for e, open := range m.Open {
			a, b := int(m.Graph.From(maze.Edge(e).Link())), int(m.Graph.To(maze.Edge(e).Link()))
			if open == isWall(a%w+b%w+1, a/w+b/w+1) {
				t.Fatalf("cells %d and %d:\n%s", a, b, text)
			}
		}
	})
}
