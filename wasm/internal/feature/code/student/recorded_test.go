package student

import (
	"os"
	"reflect"
	"strings"
	"testing"

	"clew/maze/runfile"
	"clew/maze/textfile"
	"clew/maze/textfile/textfiletest"
	"clew/maze/verdict"
)

// testdata/run-1.txt is frozen: every release must open it.
func frozenRun(t *testing.T) string {
	file, err := os.ReadFile("testdata/run-1.txt")
	if err != nil {
		t.Fatal(err)
	}
	return string(file)
}

func TestTheFrozenRunOpens(t *testing.T) {
	files := textfiletest.Encodings(strings.ReplaceAll(frozenRun(t), "\n", "\r\n"))
	files["as written"] = []byte(frozenRun(t))
	for _, file := range files {
		r, err := ReadRecorded(textfile.Decode(file), nil)
		if err != nil {
			t.Fatal(err)
		}
		if v := r.Verdict; v.Problem != verdict.Timeout || v.Step != 6 || !strings.HasPrefix(v.Message, "Stopped after 2 seconds") ||
			r.Task.Layout.Size.H != 7 || r.Task.Require != verdict.Shortest || r.File.Console[0] != "stuck" {
			t.Errorf("got %+v on %+v", v, r.Task)
		}
		if again := string(r.File.Bytes()); again != frozenRun(t) {
			t.Errorf("written again as %s", again)
		}
	}
}

func TestEveryTaskComesBackFromItsFile(t *testing.T) {
	for _, seed := range []string{"", "a&b=\n#c", strings.Repeat("s", 97)} {
		suite := verdict.Suite{Seed: seed, Require: verdict.Cheapest}
		for _, task := range append(suite.GeneratorTasks(), suite.SolverTasks()...) {
			r, err := ReadRecorded(runfile.New(task).Bytes(), nil)
			if err != nil {
				t.Fatalf("%s: %v", task.Title, err)
			}
			if !reflect.DeepEqual(EncodeTask(r.Task, nil), EncodeTask(task, nil)) || r.Verdict != task.Judge(func(*verdict.Maze) {}) {
				t.Errorf("%s came back as another maze, with %+v", task.Title, r.Verdict)
			}
		}
	}
}

func TestDamagedRunsAreRefused(t *testing.T) {
	for _, c := range [][3]string{
		{"clew-run 1", "clew-run 3", "newer Clew"},
		{"half solve", "half both", "line 2"},
		{"half solve", "half gen", "a generator’s none"},
		{"size=1x7", "size=2000", "too large"},
		{"maze=", "maze=9", "maze"},
		{"advance 1", "advance", "line 5 of the run is damaged: advance takes 1 cell"},
		{"retreat", "cells", "not a step"},
		{"retreat\n", strings.Repeat("retreat\n", 200_000), "too long"},
		{"end timeout", "end loop", "only error, timeout"},
		{"end timeout", "log", "cut short"},
	} {
		if _, err := ReadRecorded([]byte(strings.Replace(frozenRun(t), c[0], c[1], 1)), nil); err == nil || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("%.20q: got %v, want %q", c[1], err, c[2])
		}
	}
}
