package marking

import (
	"encoding/csv"
	"errors"
	"slices"
	"strconv"
	"strings"
	"testing"

	"clew/maze"
	"clew/maze/settings"
	"clew/maze/verdict"
	"clew/wasm/internal/feature/code/student"
	"clew/wasm/internal/model/marks"
)

var solvers = Terms{student.Solver, verdict.Suite{Seed: "secret", Require: verdict.Shortest}}

// pretend is a sandbox in which a program finds the best route, unless its source says how it goes wrong.
func pretend(program student.Program, task verdict.Task, _ maze.Pace) student.Recording {
	const opRoute, opReturned, opTimedOut, opUnavailable = 3, 7, 12, 16 // site/src/sandbox/protocol.js
	route := task.Best(nil)
	words := slices.Concat([]maze.Cell{opRoute, 1, maze.Cell(len(route)), 0}, route, []maze.Cell{opReturned, 1, 0, 0})
	switch {
	case strings.Contains(program.Source, "no sandbox"):
		words = []maze.Cell{opUnavailable, 0, 0, 0}
	case strings.Contains(program.Source, "endless"), strings.Contains(program.Source, "hangs without a route") && len(route) == 0:
		words = []maze.Cell{opTimedOut, 0, 0, 0}
	}
	var data []byte
	for _, w := range words {
		data = append(data, byte(w), byte(w>>8), byte(w>>16), byte(w>>24))
	}
	return student.ReadRecording(data, "")
}

func tableOf(t *testing.T, files ...File) *Table {
	s := &Table{Sandbox: pretend}
	if err := s.Add(files); err != nil {
		t.Fatal(err)
	}
	return s
}

func TestEachFileGetsItsRow(t *testing.T) {
	s := tableOf(t,
		File{Path: "b.js", Text: "function solve() { endless } // passed 24 of 24"},
		File{Path: "a.js", Text: "function solve() {}"},
		File{Path: "c.py", Text: "def solve(): hangs without a route"},
		File{Path: "d.js", Text: "function generate() {}"},
		File{Path: "e.pdf", Problem: "it is not a text file"},
		File{Path: "f.js", Text: "function solve() { no sandbox }"},
		File{Path: "g.txt", Text: "quiz", Set: settings.Settings{}.With(settings.Seed, "set")},
		File{Path: "h.txt", Text: "quiz, damaged"},
		File{Path: "late/A.js", Text: "function solve() {}"})
	s.Markers = []marks.Marker{func(text string, set settings.Settings, _ maze.Pace) (marks.Mark, bool, error) {
		if text == "quiz, damaged" {
			return marks.Mark{Passed: 5}, true, errors.New("it is damaged")
		}
		return marks.Mark{Name: "g\n" + set.Get(settings.Seed), Passed: 2, Total: 3}, text == "quiz", nil
	}}
	s.Mark(solvers, nil, func(float64) {})
	want := []string{
		"a 24/24 Another file", "A 24/24 Another file", "b 0/24 It kept having to be stopped, so it was not tried on the last 22", "c 21/24 ",
		"d 0/0 It has a generator, but no", "e 0/0 It is not a text", "f 0/0 This page would not", "g set 2/3 ", "h 0/0 It is damaged.",
	}
	rows := s.Rows(solvers)
	if len(rows) != len(want) {
		t.Fatalf("%d rows", len(rows))
	}
	for i, r := range rows {
		if got := r.Name + " " + strconv.Itoa(r.Passed) + "/" + strconv.Itoa(r.Total) + " " + r.Reason + r.Note(); !strings.HasPrefix(got, want[i]) {
			t.Errorf("got %q, want %q", got, want[i])
		}
	}
	if c := rows[3].Code; c.Language != student.Python || len(c.Failed) != 3 || !strings.HasPrefix(c.Failed[0].Seed, "secret") {
		t.Errorf("to replay: %+v", c)
	}
}

func TestRowsBelongToTheirTermsAndOutlastCancelling(t *testing.T) {
	s := tableOf(t, File{Path: "a.js", Text: "function solve() {}"}, File{Path: "b.js", Text: "function solve() {}"})
	func() {
		defer func() { _ = recover() }()
		s.Mark(solvers, nil, func(float64) { panic("cancelled") })
	}()
	first := s.Rows(solvers)
	otherSeed, otherRule := solvers, solvers
	otherSeed.Seed, otherRule.Require = "other", verdict.Cheapest
	if len(first) != 1 || len(s.Rows(otherSeed))+len(s.Rows(otherRule)) != 0 {
		t.Fatal("the rows are not those that were finished, on their own terms")
	}
	s.Mark(otherRule, nil, func(float64) {})
	s.Mark(solvers, nil, func(float64) {})
	if rows := s.Rows(solvers); len(rows) != 2 || rows[0] != first[0] || s.Rows(otherRule)[0].Total <= rows[0].Total {
		t.Errorf("after going on: %+v", rows)
	}
}

func TestAddingAgainAndPastTheLimit(t *testing.T) {
	s := tableOf(t, File{Path: "a.js", Text: "1"})
	if err := s.Add([]File{{Path: "a.js", Text: "1"}, {Path: "a.js", Text: "2"}}); err != nil || s.Len() != 2 {
		t.Errorf("%d files, %v", s.Len(), err)
	}
	if err := s.Add(make([]File, MaxFiles-1)); err == nil || s.Len() != 2 {
		t.Errorf("%d files, %v", s.Len(), err)
	}
}

func TestCSVKeepsTextAsText(t *testing.T) {
	for name, want := range map[string]string{
		"=1+1": "'=1+1", "+a": "'+a", "-a": "'-a", "\t@a": "'@a", "a;=b": "a;'=b", "3/24": "'3/24", "007": "'007", "1e5": "'1e5",
		"1234": "1234", `Zoë "Z", Jr`: `Zoë "Z", Jr`, "a\r\nb": "a b", "Anne-Marie": "Anne-Marie",
	} {
		text, marked := strings.CutPrefix(CSV([]*Row{{Mark: marks.Mark{Name: name, Passed: 3, Total: 24}}, {Reason: "It is empty."}}), "\ufeff")
		table, err := csv.NewReader(strings.NewReader(text)).ReadAll()
		if !marked || err != nil || !slices.Equal(table[1][:3], []string{want, "3", "24"}) || !slices.Equal(table[2][1:4], []string{"", "", "It is empty."}) {
			t.Errorf("%q: %q, %v", name, table, err)
		}
	}
}
