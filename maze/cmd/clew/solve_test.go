package main

import (
	"encoding/json"
	"os"
	"slices"
	"strings"
	"testing"

	"clew/maze/link"
	"clew/maze/solve"
	"clew/maze/textfile/textfiletest"
)

const (
	corridor = "#S###\n#   #\n### #\n###G#\n"
	blocked  = "#####\n#S#G#\n#####\n"
	// corridorJSON has the cell ids y*5 + x.
	corridorJSON = `{"solved":true,"moves":5,"cost":5,"path":[1,6,7,8,13,18]}` + "\n"
)

func TestSolve(t *testing.T) {
	if got := quietly(t, "", "solve", fileWith(t, "a.txt", corridor), "--json"); got != corridorJSON {
		t.Error(got)
	}
	if got := quietly(t, corridor, "solve", "-"); got != "#S###\n#...#\n###.#\n###G#\nbfs found a route from 1,0 to 3,3: 5 moves, cost 5.\n" {
		t.Error(got)
	}
	if got := quietly(t, corridor, "solve", "-", "solve=dfs&start=3,1&goal=6"); !strings.HasSuffix(got, "dfs found a route from 3,1 to 1,1: 2 moves, cost 2.\n") {
		t.Error(got)
	}
	clew(t, corridor, "solve", "-", "start=0,0").wantRefusal(t, "not part of the maze")
}

func TestNoRoute(t *testing.T) {
	got := clew(t, blocked, "solve", "-", "--json")
	if got.status != 1 || got.out != `{"solved":false,"moves":-1,"cost":-1,"path":[]}`+"\n" || !strings.Contains(got.messages, "no route") {
		t.Errorf("%+v", got)
	}
}

func TestWhatMakeWritesOpensAgain(t *testing.T) {
	for settings, formats := range map[string]string{
		"size=9x6":                         "text json svg png",
		"shape=hex&size=3&floors=2":        "json svg png",
		"shape=cube&size=3":                "json svg",
		"size=150&gen=kruskal&ends=random": "json svg", // longer than the head that is read first
	} {
		settings += "&mud=30&loops=40&seed=a&solve=dijkstra"
		want, m := parseSaved(t, quietly(t, "", "make", settings, "--format", "json")).Path, must(link.Open(settings)).Maze(nil)
		for format := range strings.FieldsSeq(formats) {
			var got struct {
				Cost int
				Path []int
			}
			err := json.Unmarshal([]byte(quietly(t, quietly(t, "", "make", settings, "--format", format), "solve", "-", "solve=dijkstra", "--json")), &got)
			if err != nil || !slices.Equal(got.Path, want) || got.Cost != int(m.RouteCost(m.CheapestRoute(nil)).Whole()) {
				t.Errorf("%s as %s: %v, %v", settings, format, got, err)
			}
		}
	}
}

func TestGuessesAndIdleSettingsAreTold(t *testing.T) {
	got := clew(t, "0 0 1\n1 0 1\n1 0 0\n", "solve", "-", "mud=5", "--json")
	if !strings.Contains(got.out, `"path":[0,1,4,7,8]`) || !strings.Contains(got.messages, "guess: 1 was taken as the wall") ||
		!strings.Contains(got.messages, "mud setting has no effect") {
		t.Errorf("%+v", got)
	}
}

func TestChanceSolversAreListed(t *testing.T) {
	plan := must(link.Open("size=12&loops=100"))
	for _, solver := range solve.All() {
		routeWith := func(seed string) any {
			s, _ := plan.Settings.Set("seed", seed)
			route, _, _ := solveUpTo(new(console), must(link.ForMaze(plan.Layout, plan.Maze(nil), s, nil)), solver, allSteps)
			return string(must(json.Marshal(route)))
		}
		if varies := routeWith("a") != routeWith("b"); varies != slices.Contains(chanceSolvers, solver.Name) {
			t.Errorf("%s varies with the seed: %v", solver.Name, varies)
		}
	}
}

func TestOversizedInputIsRefused(t *testing.T) {
	path := fileWith(t, "a.txt", corridor)
	if err := os.Truncate(path, 65<<20); err != nil {
		t.Fatal(err)
	}
	clew(t, "", "solve", path).wantRefusal(t, "at most 64 MB")
	clew(t, strings.Repeat("#", 65<<20), "solve", "-").wantRefusal(t, "at most 64 MB")
	clew(t, "GIF89a\xff\xff\xff\xff", "solve", "-").wantRefusal(t, "64 megapixels")
}

func TestADiagonalRouteSavesInEveryFormat(t *testing.T) {
	const search = "solve=jps&diagonal=on"
	for _, settings := range []string{"gen=scatter&size=12x8&seed=a&", "size=20x12&loops=100&gen=division&seed=a&"} {
		path := parseSaved(t, quietly(t, "", "make", settings+search, "--format", "json")).Path
		if m := must(link.Open(settings)).Maze(nil); len(path) >= len(m.Route(nil)) {
			t.Fatalf("%s: the route %v has no diagonal", settings, path)
		}
		for _, format := range []string{"text", "json", "svg", "png"} {
			file := quietly(t, "", "make", settings+search, "--format", format)
			if got := clew(t, file, "solve", "-", search, "--json"); !strings.Contains(got.out, string(must(json.Marshal(path)))) {
				t.Errorf("%s as %s: %+v", settings, format, got)
			}
		}
	}
}

func TestCostsAreNotLostInText(t *testing.T) {
	const settings = "maze=2.BnNxdWFyZQMCAQEABAB5ABoABgAGAAQAAQU"
	clew(t, "", "make", settings).wantRefusal(t, "only costs of 1 and 5")
	for _, format := range []string{"json", "svg", "png"} {
		if got := clew(t, quietly(t, "", "make", settings, "--format", format), "solve", "-"); got.out != "bfs found a route from 0,0 to 2,1: 3 moves, cost 12.\n" {
			t.Errorf("%s: %+v", format, got)
		}
	}
}

func TestDoubtfulFiles(t *testing.T) {
	const two, faulty = "Week 3\n#####\n#S?G#\n#####\n\n####\n#SG#\n####\n", "B953\nC6D2\nD556\n\n0,0\n3,0\nSEE\n"
	scen := fileWith(t, "a.scen", "version 1\n0 a.map 2 2 0 0 1 1 1.41421356\n0 a.map 2 2 0 0 1 0 2\n")
	for _, c := range []struct {
		input, args  string
		status       int
		out, message string
	}{
		{two, "-", 0, "2 moves", "Line 1 was left out: “Week 3”."},
		{two, "- --as ?=wall", 1, "no route", "holds 2 mazes"},
		{two, "- --maze 2", 0, "1 move,", "number 2"},
		{two, "- --maze 3", 2, "", "no maze 3"},
		{two, "- --as Q=wall", 2, "", "no “Q”"},
		{faulty, "-", 0, "5 moves", "fault: Move 3 of the file's route goes east from 1,1, into a wall."},
		{faulty, "- --strict", 1, "5 moves", "fault: Move 3"},
		{"type octile\nheight 2\nwidth 2\nmap\n..\n..\n", scen + " --map -", 1, "1.414\n0,0    1,0   2.000      1.000 differs\n1 of 2 agree", ""},
		{"", scen, 2, "", "--map"},
	} {
		got := clew(t, c.input, append([]string{"solve"}, strings.Fields(c.args)...)...)
		if got.status != c.status || !strings.Contains(got.out, c.out) || !strings.Contains(got.messages, c.message) {
			t.Errorf("%s: %+v", c.args, got)
		}
	}
	for format, want := range map[string]string{"hex": "from 0,0 to 15,15", "maz": "from 0,15 to"} {
		if got := clew(t, clew(t, "", "make", "size=16&seed=a", "--format", format).out, "solve", "-"); !strings.Contains(got.out, want) {
			t.Errorf("%s: %+v", format, got)
		}
	}
}

func TestEveryEncodingGivesTheSameAnswer(t *testing.T) {
	openMap := fileWith(t, "a.map", "type octile\nheight 2\nwidth 2\nmap\n..\n..\n")
	for _, c := range []struct{ text, args string }{
		{"█████\n█S G█\n█████\n", "solve - --json"},
		{quietly(t, "", "make", "size=4&seed=a", "--format", "json"), "solve - --json"},
		{quietly(t, "", "make", "size=4&seed=a", "--format", "svg"), "solve - --json"},
		{"0 a.map 2 2 0 0 1 1 1.41421356\n", "solve - --map " + openMap},
	} {
		args := strings.Fields(c.args)
		want := clew(t, c.text, args...)
		for name, file := range textfiletest.Encodings(c.text) {
			if got := clew(t, string(file), args...); got != want || got.status != 0 {
				t.Errorf("%.20q in %s: got %+v, want %+v", c.text, name, got, want)
			}
		}
	}
}

func TestSolveStopsAtAnOpenQuestion(t *testing.T) {
	const lone = "111111\n100E01\n110001\n111111\n"
	if r := clew(t, lone, "solve", "-"); r.status != 2 || !strings.Contains(r.messages, "--as") {
		t.Errorf("%+v", r)
	}
	for _, answer := range []string{"--as=E=start", "start=3,1&goal=4,2"} {
		if r := clew(t, lone, "solve", "-", answer); !strings.Contains(r.out, "from 3,1 to 4,2") {
			t.Errorf("%s: %+v", answer, r)
		}
	}
}
