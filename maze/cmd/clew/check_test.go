package main

import (
	"encoding/json"
	"os"
	"strings"
	"testing"
	"time"

	"clew/maze/verdict"
)

// changeLimits makes one limit short and the other times long, so that the tests are quick and each meets the limit that it names.
func changeLimits(short string) {
	for name, limit := range map[string]*time.Duration{
		"start": &limits.start, "idle": &limits.idle, "total": &limits.total,
		"firstWait": &limits.firstWait, "wait": &limits.wait, "backstop": &limits.backstop,
	} {
		*limit = 2 * time.Minute
		if name == short {
			*limit = 300 * time.Millisecond
		}
	}
	switch short {
	case "output":
		limits.output = megabyte
	case "memory":
		limits.memory = 50 * megabyte
	}
}

type results struct {
	Score int
	Tests []struct {
		Name, Status, Output string
		Score                int
		MaxScore             int `json:"max_score"`
	}
}

func (o outcome) results(t *testing.T) (r results) {
	t.Helper()
	if err := json.Unmarshal([]byte(o.out), &r); err != nil {
		t.Fatalf("%v: %+v", err, o)
	}
	return r
}

func TestBadChecks(t *testing.T) {
	for line, cause := range map[string]string{
		"check":                              "gen or solve",
		"check -- gen":                       "gen or solve",
		"check both -- x":                    "cannot check “both”",
		"check gen x":                        "write -- and then",
		"check gen --":                       "write -- and then",
		"check gen seed=a require=any -- x":  "join the settings with &",
		"check solve require=best -- x":      "require",
		"check solve method=dfs -- x":        "depth-first",
		"check solve sede=1 -- x":            "no setting called “sede”",
		"check gen --replay - -- x":          "name of a file",
		"check gen --replay none/a.txt -- x": "cannot write none/a.txt",
		"starter":                            "java, python or cpp",
		"starter rust":                       "no starter called “rust”",
	} {
		clew(t, "", strings.Fields(line)...).wantRefusal(t, cause)
	}
}

func TestAProgramThatCannotStartScoresNothing(t *testing.T) {
	t.Chdir(t.TempDir())
	os.WriteFile("mine", nil, 0o755)
	got := clew(t, "", "--json", "check", "gen", "--", "mine", "--help")
	r := got.results(t)
	if got.status != 2 || !strings.Contains(got.messages, "for the file in this folder") || r.Score != 0 ||
		len(r.Tests) != len(verdict.GeneratorTasks()) || !strings.HasPrefix(r.Tests[0].Output, "error at step 1: Cannot start “mine”") {
		t.Errorf("got %+v", got)
	}
}

func TestStarterOverwritesNothing(t *testing.T) {
	t.Chdir(t.TempDir())
	os.WriteFile("main.py", []byte("mine"), 0o644)
	if got := clew(t, "", "starter", "python"); got.status != 0 || !strings.HasPrefix(got.out, "Wrote clew.py.") || !strings.Contains(got.messages, "main.py is here already") {
		t.Errorf("got %+v", got)
	}
	clew(t, "", "starter", "python").wantRefusal(t, "exist here already")
	os.Remove("clew.py")
	wantOnlyFile(t, "main.py", "mine")
}
