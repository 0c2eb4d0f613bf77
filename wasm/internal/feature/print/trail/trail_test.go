package trail

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"clew/maze"
	"clew/maze/link"
)

func lay(t *testing.T, text, settings string) (*Trail, *maze.Maze, []string) {
	t.Helper()
	trail, err := Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	plan, err := link.Open(settings)
	if err != nil {
		t.Fatal(err)
	}
	m := plan.Maze(nil)
	labels, err := trail.Lay(m, m.Route(nil), maze.NewRandom(settings, "trail"), nil)
	if err != nil {
		t.Fatalf("%s in %s: %v", text, settings, err)
	}
	return trail, m, labels
}

// rightWays tries every way that visits no cell twice, as a child would read it: any multiple
// will do, a letter must be the next one, and a blank cell says nothing.
func rightWays(m *maze.Maze, labels []string, table int, letters []string, way []maze.Cell, read int) (ways [][]maze.Cell) {
	c := way[len(way)-1]
	if label := labels[c]; label != "" {
		if n, _ := strconv.Atoi(label); table > 0 && n%table != 0 || table == 0 && !strings.EqualFold(label, letters[read%len(letters)]) {
			return nil
		}
		read++
	}
	if m.IsGoal(c) && read > 0 && (table > 0 || read%len(letters) == 0) {
		return [][]maze.Cell{slices.Clone(way)}
	}
	for _, next := range exits(m, c) {
		if !slices.Contains(way, next) {
			ways = append(ways, rightWays(m, labels, table, letters, append(way, next), read)...)
		}
	}
	return ways
}

func TestExactlyOneWayReadsRight(t *testing.T) {
	for seed := range 8 {
		for _, kind := range []string{"size=9", "size=9&loops=100&gen=prim", "shape=hex&size=8&loops=60", "shape=weave&size=9&loops=50", "size=8&gen=open", "shape=triangle&size=12x6&loops=80"} {
			for _, text := range []string{"2", "7", "10", "99", "because", "Anna", "no", "迷路"} {
				settings := fmt.Sprint(kind, "&seed=", seed)
				trail, m, labels := lay(t, text, settings)
				if ways := rightWays(m, labels, trail.Table, strings.Split(text, ""), []maze.Cell{m.Start}, 0); len(ways) != 1 || !slices.Equal(ways[0], m.Route(nil)) {
					t.Fatalf("%s in %s: %d right ways", text, settings, len(ways))
				}
			}
		}
	}
}

func TestWrongNumbersAreBelievableAndAsThickAsRightOnes(t *testing.T) {
	_, m, labels := lay(t, "7", "size=30&seed=a")
	route, on, off := m.Route(nil), 0, 0
	for c, label := range labels {
		n, _ := strconv.Atoi(label)
		switch {
		case label == "":
		case slices.Contains(route, maze.Cell(c)):
			on++
		case n < 1 || n > 94:
			t.Errorf("%s is not near the table", label)
		default:
			off++
		}
	}
	if a, b := 100*on/len(route), 100*off/(len(labels)-len(route)); a < 45 || b < a-10 || b > a+10 {
		t.Errorf("%d%% of the route has numbers, and %d%% of the rest", a, b)
	}
}

func TestParse(t *testing.T) {
	for text, want := range map[string]string{
		" 12 ": "12|24|36|48|60|72|84|96|108|120|132|144", "ice cream": "i|c|e|c|r|e|a|m", "e\u0301te": "e\u0301|t|e", "नमस्ते": "न|म|स्ते", "R2": "R|2",
		"1": "", "100": "", "-7": "", "2.5": "", " ": "", "Aa": "", "99999999999999999999": "",
	} {
		trail, err := Parse(text)
		if (err != nil) != (want == "") || err == nil && strings.Join(trail.labels, "|") != want {
			t.Errorf("%q: %v, %v", text, trail, err)
		}
	}
}

// Links must give the same trails in every release.
func TestTrailsAreFrozen(t *testing.T) {
	for text, want := range map[string]string{
		"7":       ",7,,42,49,,58,58,47,14,,35,56,64,51,40,21,,28,,75,,25,41,51,70,63,60,26,,,5,,12,6,11,15,,86,77,84,",
		"12":      ",12,,72,84,,98,98,82,24,,60,96,107,85,70,36,,48,,130,,62,71,86,120,108,110,46,,,10,,23,13,26,26,,146,132,144,",
		"because": ",b,e,b,e,,u,u,b,c,,e,c,c,u,b,a,u,s,,e,,v,c,u,u,a,v,b,,,e,,c,u,s,u,,u,s,e,",
		"No":      ",N,,o,N,,u,H,N,o,,N,o,M,,H,N,,o,,N,N,,o,u,N,,H,,,u,o,,,M,o,,,u,,o,",
	} {
		if _, _, labels := lay(t, text, "size=7x6&seed=a&loops=50"); strings.Join(labels, ",") != want {
			t.Errorf("%q: %q,", text, strings.Join(labels, ","))
		}
	}
}
