package main

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// The test binary is also the command, so tests see real statuses, pipes and signals.
func TestMain(m *testing.M) {
	if os.Getenv("CLEW_BE_COMMAND") != "" {
		changeLimits(os.Getenv("CLEW_LIMIT"))
		main()
		return
	}
	os.Exit(m.Run())
}

func clewCommand(args ...string) *exec.Cmd {
	self, _ := os.Executable()
	cmd := exec.Command(self, args...)
	cmd.Env = append(os.Environ(), "CLEW_BE_COMMAND=1")
	return cmd
}

type outcome struct {
	out, messages string
	status        int
}

func clew(t *testing.T, input string, args ...string) outcome {
	t.Helper()
	var out, messages strings.Builder
	cmd := clewCommand(args...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = strings.NewReader(input), &out, &messages
	if err := cmd.Run(); err != nil && !errors.As(err, new(*exec.ExitError)) {
		t.Fatal(err)
	}
	return outcome{out.String(), messages.String(), cmd.ProcessState.ExitCode()}
}

// quietly returns the output of a command that must succeed and say nothing else.
func quietly(t *testing.T, input string, args ...string) string {
	t.Helper()
	got := clew(t, input, args...)
	if got.status != 0 || got.messages != "" {
		t.Fatalf("clew %q: status %d: %s", args, got.status, got.messages)
	}
	return got.out
}

func (o outcome) wantRefusal(t *testing.T, cause string) {
	t.Helper()
	if o.status != 2 || o.out != "" || strings.Count(o.messages, "\n") != 1 || !strings.Contains(o.messages, cause) {
		t.Errorf("got %+v, want status 2 and one line with %q", o, cause)
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func fileWith(t *testing.T, name, content string) string {
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(content), 0o644); err != nil {
		t.Fatal(err)
	}
	return path
}

func wantOnlyFile(t *testing.T, path, content string) {
	t.Helper()
	if got := string(must(os.ReadFile(path))); got != content {
		t.Errorf("%s holds %.200q, want %.200q", path, got, content)
	}
	if files := must(os.ReadDir(filepath.Dir(path))); len(files) != 1 {
		t.Errorf("left behind: %v", files)
	}
}

func TestHelpHasExamples(t *testing.T) {
	general := quietly(t, "", "--help")
	for _, cmd := range commands {
		own := quietly(t, "", cmd.name, "--help")
		if !strings.Contains(general, cmd.examples[0]) || !strings.Contains(own, strings.Join(cmd.examples, "\n  ")) {
			t.Errorf("examples of %s are missing", cmd.name)
		}
		if quietly(t, "", "help", cmd.name) != own || quietly(t, "", "-h", cmd.name) != own {
			t.Errorf("the ways to ask for help on %s differ", cmd.name)
		}
	}
}

func TestOptionsGoAnywhere(t *testing.T) {
	want := quietly(t, "", "make", small, "--format", "json")
	for _, args := range [][]string{{"make", "--format=json", small}, {"--format", "JSON", "make", small}, {"-o", "-", "make", "--format", "json", "--", small}} {
		if quietly(t, "", args...) != want {
			t.Errorf("%q differs", args)
		}
	}
	if quietly(t, want, "--json", "solve", "-") != quietly(t, want, "solve", "-", "--json") {
		t.Error("--json first differs")
	}
}

func TestBadCommandLines(t *testing.T) {
	for line, cause := range map[string]string{
		"":                          "use make, solve, check, mark or starter",
		"mkae x":                    "no command called “mkae”",
		"--version":                 "“--version”",
		"make":                      "settings are needed",
		"make size=3 seed=a":        "join the settings with &",
		"make size=3 --json":        "unknown flag: --json (see clew make --help)",
		"make size=3 -o":            "needs an argument",
		"make size=3 --format pdf":  "no format called “pdf”",
		"make size=3 -o maze.pdf":   "ending “.pdf”",
		"make size=3 -o none/a.txt": "cannot write none/a.txt",
		"solve":                     "a maze file is needed",
		"solve none.txt":            "cannot open none.txt",
		"solve .":                   "cannot open .",
		"solve -":                   "standard input",
		"solve - solve=custom":      "only in the page",
		"solve - slove=bfs":         "no setting called “slove”",
	} {
		clew(t, "", strings.Fields(line)...).wantRefusal(t, cause)
	}
	clew(t, "", "solve", "two\nlines").wantRefusal(t, "two lines")
}
