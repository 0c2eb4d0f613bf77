package mazefile

import (
	"bytes"
	"fmt"
	"runtime"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"pgregory.net/rapid"

	"clew/maze"
	"clew/maze/internal/mazetext"
	"clew/maze/internal/reading"
)

// remarks is everything that a reading says.
func remarks(r *Reading) string {
	text := strings.Join(append(r.Guesses, r.Notes...), " ")
	for _, check := range r.Checks {
		text += fmt.Sprint(" ", check)
	}
	return text
}

func TestWhatIsSaidOfDoubtfulFiles(t *testing.T) {
	const snake = "B953/C6D2/D556"
	for _, f := range []struct{ text, want, said string }{
		// Lines that are left out, and lines that are not.
		{"Week 3/#S###/#   #/###G#/by the class/of 2024", "5×3 1,0→3,2 4", "Lines 1 and 5 to 6 were left out. Line 1 is “Week 3”."},
		{"1,0,1,oops,1/1,0,0,0,1/1,1,1,0,1", "5×3 1,0→3,2 4", "“oops” was read as wall. It is tile 4 of line 1."},
		{"1,0,1,1,1/1,0,0,0,1/1,N\\A,1,0,1", "5×3 1,0→3,2 4", "It is tile 2 of line 3."},
		{"1 0 1 1abc 1/1 0 0 0 1/1 1 1 0 1", "5×3 1,0→3,2 4", "“1abc”"},
		{"#S##oops#####/#           #/###########G#", "13×3 1,0→11,2 12", "“p” was read as wall"},
		{"#########/#b.A.@.a#/#cdE#####/#########", "9×4 3,1→3,2 1", "“b”"},
		{",0,1,2,3,4/0,1,0,1,1,1/1,1,0,0,0,1/2,1,1,1,0,1/3,1,1,1,0,1", "5×4 1,0→3,3 5", "The numbers of the rows were left out."},
		{"  01234/0 #S###/1 #   #/2 ### #/3 ###G#", "5×4 1,0→3,3 5", "Line 1 was left out"},
		{"+--+  +/|     |/+  +--+/|     |/+--+--+", "2×2 1,0→1,1 3", "No goal is marked"},
		{"+--+--+/|     |/+  +--+/|      /+--+--+", "2×2 0,0→1,1 2", "No start is marked"},
		{"#####/#####/     /     /#####", "5×5 0,2→4,3 5", ""},
		{"#####/#S  #//#  G#/#####", "5×4 1,1→3,2 3", "A blank line inside the maze, before line 4, was left out."},
		{"grid = [[0,0,0,0],/[1,1,1,0],/[0,0,0,0]]/start = (2, 1)/end = (0, 2)", "4×3 1,2→2,0 5", "row, column"},
		{"maze = [[0,0,1],[1,0,0],[1,1,0]]/start = (7, 7)/goal = (9, 9)", "3×3 0,0→2,2 4", "Lines 2 to 3 were left out"},
		{"[[0,0,1],/[1,0,0],/[1,1,0],", "3×3 0,0→2,2 4", "cut short"},
		{`m = ["  #", "#  ", "   "]`, "3×3 0,0→2,2 4", ""},
		{"█ █▀▀▀█/█ ▀ █ █/▀▀▀▀▀ ▀", "7×5 1,0→5,4 12", "half blocks"},
		{"##  ####/##  ####/##    ##/##    ##/####  ##/####  ##", "8×6 2,0→5,5 8", ""},
		{"1,0,1,,1/1,0,0,0,1/1,1,1,0,1", "5×3 1,0→3,2 4", "It is tile 4 of line 1."},
		{`[["n\a", 0, 1, 1, 1], [1, 0, 0, 0, 1], [1, 1, null, 0, 1]]`, "5×3 1,0→3,2 4", "“null” was read as wall"},
		{"> #S###/> #   #/> ###G#", "5×3 1,0→3,2 4", "“>” that begins each line"},
		{"# m = [[0, 0, 0],/#      [1, 1, 0],/#      [0, 0, 0]]", "3×3 0,0→2,2 4", "“#” that begins each line"},
		{"Row 0: 1 0 1 1 1/Row 1: 1 0 0 0 1/Row 2: 1 1 1 0 1", "5×3 1,0→3,2 4", "numbers of the rows"},
		{"     [,1] [,2] [,3] [,4] [,5]/[1,] 1 0 1 1 1/[2,] 1 0 0 0 1/[3,] 1 1 1 0 1", "5×3 1,0→3,2 4", "numbers of the rows"},
		{"| 1 | 0 | 1 | 1 | 1 |/|---|---|---|---|---|/| 1 | 0 | 0 | 0 | 1 |/| 1 | 1 | 1 | 0 | 1 |", "5×3 1,0→3,2 4", ""},
		{"r = (9, 0, 0)/b = (0, 0, 0)/w = (9, 9, 9)/m = [[r,b,r,r],[r,b,b,r],[r,b,b,r],[r,r,b,r]]", "4×4 1,0→2,3 4", "Lines 1 to 3 were left out"},
		{"{{1,0,1},{1,1,1},{1,1,1}}", "3×3 0,0→2,2 4", "0 was taken as the wall"},
		{"#######/#     #/# ### #/#   # #//### # #/#     #/#######", "7×7 1,1→5,5 8", "A blank line inside the maze"},
		{"+--+--+/|     |/+  +--+//+--+  +/|     |/+--+--+", "2×3 0,1→1,1 1", "two doors"},
		{"type octile/height 2/width 4/map/.WW./.WW.", "4×2 0,0→0,1 1", "joins only other water"},
		{" _____/|_  | |/|___| |/|___ _|", "3×3 0,0→2,2 -1", "no marks or doors"},
		{"B97/C6F//0,0/1,0", "3×2 0,0→1,0 3", "sealed on purpose"},
		{"%%%%%%/%P...%/%%%%.%/%....%/%%%%%%", "6×5 1,1→1,3 8", "one line from the start"},
		// Characters that are not known.
		{"#####/#S?G#/#####", "5×3 1,1→3,1 2", "“?” was read as floor. It is tile 3 of line 2."},
		{"0 0 1/1 7 1/1 0 0", "3×3 0,0→2,2 4", "“7” was read as floor"},
		{"0,0,1/1,10,1/1,0,0", "3×3 0,0→2,2 4", "“10” was read as floor"},
		{"#####/#S T#/#####", "5×3 1,1→3,1 2", "“T” was taken as the goal."},
		{"00000/01110/00110/00090/00000", "5×5 1,1→3,3 4", "“9” was taken as the goal."},
		{"type octile/height 2/width 5/map/.@.../@@.@.", "5×2 2,0→4,1 3", "largest piece"},
		{"type octile/height 2/width 3/map/..%/@..", "3×2 0,0→2,1 3", "“%” was read as wall"},
		// Routes that are drawn or written out.
		{"#x#####/#xxx  #/# #xxx#/#####x#", "7×4 1,0→5,3 7", "The drawn route reaches the goal in 7 moves, and none is shorter."},
		{"#######/#Sxx  #/# #x# #/# #xx #/#######", "7×5 1,1→4,3 5", "where the drawn route ends"},
		{"#######/#Sooo #/#   o #/# Goo #/#######", "7×5 1,1→2,3 3", "in 7 moves, but the shortest takes 3."},
		{"#######/#S** *#/#####*#/#G****#/#######", "7×5 1,1→1,3 10", "stops at 3,1 after 2 moves, and that is not the goal. true 10 -1"},
		{"+ x +---+/| x   x |/+---+   +/|     x |/+---+ x +", "2×2 0,0→1,1 2", "The drawn route reaches"},
		{"#S###/#   #/###G#/DRRD", "5×3 1,0→3,2 4", "reaches the goal in 4 moves"},
		{"#S###/#   #/###G#//Path: down, right, down", "5×3 1,0→3,2 4", "Move 3 of the file's route goes south from 2,1, into a wall. true 7 12"},
		{"#S###/#   #/###G#/[(0, 1), (1, 1), (1, 2), (1, 3), (2, 3)]", "5×3 1,0→3,2 4", "reaches the goal in 4 moves"},
		{"#S###/#   #/###G#/route = (1,0) -> (1,1) -> (3,1)", "5×3 1,0→3,2 4", "Move 2 of the file's route goes to (3, 1)"},
		// Walls as numbers.
		{snake + "//0,0/0,2/SENEESSWWW", "4×3 0,0→0,2 10", "Neighbouring rooms agree about every wall. false -1 -1} {The file's route reaches the goal in 10 moves"},
		{"# seed 4/b953/c6d2/d556//(0, 0)/(3, 0)/S E N E E", "4×3 0,0→3,0 5", "reaches the goal"},
		{snake + "//ENTRY=0,0/EXIT=3, 0/SENS", "4×3 0,0→3,0 5", "stops at 1,1 after 4 moves"},
		{snake + "//0 0/3 0/SEE", "4×3 0,0→3,0 5", "Move 3 of the file's route goes east from 1,1, into a wall. true 5 6"},
		{snake + "//0,0/9,9", "4×3 0,0→3,2 7", "is outside this 4×3 maze"},
		{snake + "//0,0/2,3", "4×3 0,0→3,2 7", "should be x, y"},
		{"B953/C6F2/D556//0,0/3,0", "4×3 0,0→3,0 5", "Room 2,1 has a wall to the east, but 3,1 has none to the west. A wall that either room has was kept. true 6 7"},
		{"B943/C6D2/D556//0,0/3,0", "4×3 0,0→3,0 5", "Room 2,0 has no wall to the north, at the edge"},
		{"A953/C6D2/D554", "4×3 0,0→3,2 7", "two doors"},
		{"B 9 5 3/C 6 D 2/D 5 5 6", "4×3 0,0→3,2 7", "agree"},
		{"[[11, 9, 5, 3], [12, 6, 13, 2], [13, 5, 5, 6]]", "4×3 0,0→3,2 7", "agree"},
		{"[[2, 6, 12, 10], [5, 9, 4, 11], [4, 12, 12, 9]]", "4×3 0,0→3,2 7", "1 north, 2 south, 4 east, 8 west for each passage"},
		{"0 0 0 1 1 1/0 1 1 0 0 1/1 0 0 0 1 0/1 1 1 1 0 0/2 0 0 1 1 0/2 1 1 1 0 1", "3×2 0,1→1,0;1,1 2", "Room 0,1 has a wall to the east, but 1,1 has none"},
		{snake + "//0,0/3,0/SENXEE", "4×3 0,0→3,0 5", "on line 7, has “X”"},
		// Several mazes.
		{"#S###   #####/#   #   S   #/###G#   ###G#", "5×3 1,0→3,2 4", "holds 2 mazes"},
		{"+--+--+/|S   G|/+--+--+//+--+--+/|G   S|/+--+--+", "2×1 0,0→1,0 1", "holds 2 mazes"},
		{"+  +--+/|     |/+--+  +/+  +--+/|     |/+--+  +", "2×1 0,0→1,0 1", "holds 2 mazes"},
		{"# #####/#     #/##### #/# #####/#     #/##### #", "7×3 1,0→5,2 6", "holds 2 mazes"},
		{"#######/#S   G#/#######/#######/#G   S#/#######", "7×3 1,1→5,1 4", "holds 2 mazes"},
		{"#######/#S    #/##### #/##### #/#G    #/#######", "7×6 1,1→1,4 11", ""},
		{"001/100/110//000/011/000", "3×3 0,0→2,2 4", "holds 2 mazes"},
		{snake + "//0,0/3,0//" + snake + "//0,0/0,2", "4×3 0,0→3,0 5", "holds 2 mazes"},
	} {
		r, err := Read([]byte(rows(f.text)), Options{}, nil)
		if err != nil {
			t.Errorf("%q: %v", f.text, err)
		} else if !strings.HasPrefix(summary(r), f.want) || !strings.Contains(remarks(r), f.said) {
			t.Errorf("%q: %s, saying %s", f.text, summary(r), remarks(r))
		}
	}
}

func TestTheUserSetsTheLegend(t *testing.T) {
	for _, f := range []struct {
		text    string
		options Options
		want    string
	}{
		{"#######/#S?Q G#/#######", Options{Roles: map[string]Role{"?": Wall}}, "7×3 1,1→5,1 -1"},
		{"#######/#S?Q G#/#######", Options{Roles: map[string]Role{"Q": Start, "?": Goal, "G": Floor}}, "7×3 3,1→2,1 1"},
		{"#x###/#xxx#/###x#", Options{Roles: map[string]Role{"x": Goal}}, "5×3"},
		{"[[True, False], [True, True]]", Options{Roles: map[string]Role{"True": Floor, "False": Wall}}, "2×2 0,0→1,1 2"},
		{"+--+--+--+/|S  ?  G |/+--+--+--+", Options{Roles: map[string]Role{"?": Goal, "G": Mud}}, "3×1 0,0→1,0 1"},
		{"##  ######/##      ##/######  ##", Options{NarrowTiles: true}, "10×3"},
	} {
		r := mustRead(t, rows(f.text), f.options)
		if !strings.HasPrefix(summary(r), f.want) {
			t.Errorf("%q with %v: %s", f.text, f.options, summary(r))
		}
		for _, entry := range r.Legend {
			if role, set := f.options.Roles[entry.Text]; set && (entry.Role != role || entry.Guessed) {
				t.Errorf("%q: the legend has %+v", f.text, entry)
			}
		}
	}
	r := mustRead(t, rows("#####/#S?G#/#####"), Options{Roles: map[string]Role{"?": Mud}})
	if r.Maze.Cost(7) != maze.MudCost || fmt.Sprint(r.Legend[0]) != "{# wall 12 false}" {
		t.Errorf("the legend is %v", r.Legend)
	}
}

// Like those in formats_test.go, these must open for ever.
const (
	frozenHex = "D3B\nD46\n\n0,0\n2,1\nESE\n"
	// frozenMaz is the first two columns of a maze with only its border, and a wall to the east of the start.
	frozenMaz = "\x0e\x08\x08\x08\x08\x08\x08\x08\x08\x08\x08\x08\x08\x08\x08\x09\x0c\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x01"
)

func TestFrozenWallBits(t *testing.T) {
	saved := mustRead(t, frozenSaved, Options{})
	if got, _ := WriteHex(saved.Layout, saved.Maze, saved.Maze.Route(nil), nil); string(got) != frozenHex {
		t.Errorf("written as\n%s", got)
	}
	if r := mustRead(t, frozenHex, Options{}); summary(r) != "3×2 0,0→2,1 3" || len(r.Route) != 4 {
		t.Errorf("read as %s", summary(r))
	}
	file := frozenMaz + strings.Repeat("\x04"+strings.Repeat("\x00", 14)+"\x01", 13) + "\x06" + strings.Repeat("\x02", 14) + "\x03"
	r := mustRead(t, file, Options{})
	if got, _ := WriteMaz(r.Layout, r.Maze); summary(r) != "16×16 0,15→7,7;8,7;7,8;8,8 14" || reading.IsPassage(r.Maze, 240, 241) || string(got) != file {
		t.Errorf("read as %s, and written as %q", summary(r), got)
	}
}

func TestWallBitsOpenAgain(t *testing.T) {
	passages := func(m *maze.Maze) (pairs [][2]maze.Cell) {
		for e, open := range m.Open {
			if l := maze.Edge(e).Link(); open {
				pairs = append(pairs, [2]maze.Cell{m.Graph.From(l), m.Graph.To(l)})
			}
		}
		return pairs
	}
	rapid.Check(t, func(t *rapid.T) {
		spec := squareSpec(rapid.IntRange(1, 12).Draw(t, "w"), rapid.IntRange(1, 12).Draw(t, "h"))
		if rapid.Bool().Draw(t, "contest") {
			spec = squareSpec(16, 16)
		}
		l, m := anyMaze(t, spec)
		m.Goals = m.Goals[:1]
		hex, _ := WriteHex(l, m, m.Route(nil), nil)
		text := anyVariant(t)(string(hex))
		r := mustRead(t, text, Options{})
		if fmt.Sprint(r.Maze.Start, r.Maze.Goals, passages(r.Maze), r.Route) != fmt.Sprint(m.Start, m.Goals, passages(m), m.Route(nil)) || strings.Contains(remarks(r), "true") {
			t.Fatalf("read as %s, saying %s:\n%s", summary(r), remarks(r), text)
		}
		if maz, err := WriteMaz(l, m); (err == nil) != (l.Size.W == 16) {
			t.Fatalf("%v", err)
		} else if err == nil && fmt.Sprint(passages(mustRead(t, string(maz), Options{}).Maze)) != fmt.Sprint(passages(m)) {
			t.Fatalf("%q came back changed", maz)
		}
	})
}

func TestSavedFileHasStrictNumbers(t *testing.T) {
	for number, good := range map[string]bool{"1abc": false, "1.2.3": false, "-": false, "01": false, "1.": false, ".5": false, "1e": false, "+1": false,
		"0": true, "-0.5": true, "1E+3": true, "2.50e-2": true} {
		text := strings.Replace(frozenSaved, `"path": [`, `"path": [`+number+",", 1)
		if _, err := ReadSaved(iotest.OneByteReader(strings.NewReader(text)), Options{}, nil); (err == nil) != good || !good && !strings.Contains(err.Error(), "line 11: the JSON is broken at “"+number) {
			t.Errorf("%s: %v", number, err)
		}
	}
}

func allocatedBy(work func()) (megabytes uint64) {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	work()
	runtime.ReadMemStats(&after)
	return (after.TotalAlloc - before.TotalAlloc) >> 20
}

func TestTooManyCellsAreRefusedWithoutMemory(t *testing.T) {
	for _, unit := range []string{"1,0\n", "#.\n", "1 0 1\n", "[1,0],", "#"} {
		data := bytes.Repeat([]byte(unit), 16<<20/len(unit))
		if used := allocatedBy(func() {
			if _, err := ReadDecoded(data, Options{}, nil); err != reading.ErrTooManyCells {
				t.Errorf("%q: %v", unit, err)
			}
		}); used > 8 {
			t.Errorf("%q took %d MB", unit, used)
		}
	}
}

func TestManyRowsOfHexDigitsAreNotWriting(t *testing.T) {
	l, m := perfect(t, squareSpec(40, mazetext.MostTitles+1))
	if text, _ := WriteHex(l, m, nil, nil); !slices.Equal(mustRead(t, string(text), Options{}).Maze.Open, m.Open) {
		t.Error("it came back changed")
	}
}
