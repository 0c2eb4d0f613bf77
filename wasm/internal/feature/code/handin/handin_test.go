package handin

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"clew/maze/class/submission"
	"clew/maze/textfile/textfiletest"
	"clew/maze/verdict"
	"clew/wasm/internal/feature/code/student"
)

// These are frozen: add to them, and never change one.
var samples = map[string]HandIn{
	"// Clew hand-in, version 1\n// Language: JavaScript\n// Name: Ada Lovelace\n\n// ===== Clew generator, version 1 =====\nfunction generate() {}\n\n// ===== Clew solver =====\nfunction solve() {}\n": {
		"Ada Lovelace", student.JavaScript, student.Code{"function generate() {}\n", "function solve() {}\n"}, ""},
	"# Clew hand-in, version 1\n# Language: Python\n# Name: 李 coding: ascii\n\ndef solve(maze): pass\n": {
		"李 coding: ascii", student.Python, student.Code{"def solve(maze): pass\n", "def solve(maze): pass\n"}, ""},
	"# Clew hand-in, version 2\n# Language: Python\n# Name: Bo\n# Exercise: 1x2y3z\n\ndef solve(maze): pass\n": {
		"Bo", student.Python, student.Code{"def solve(maze): pass\n", "def solve(maze): pass\n"}, "1x2y3z"},
}

// read returns what marking finds in one file.
func read(path string, data []byte) (h HandIn, err error) {
	work := submission.Gather([]submission.File{{Path: path, Data: data}}, nil)[0]
	programs, err := ProgramsIn(work)
	h.Name, h.Exercise = work.Name, strings.Join(work.Exercises(), "")
	for _, s := range programs.sources {
		h.Language, h.Code = s.language, s.halves
	}
	return h, err
}

func TestEveryVersionOpens(t *testing.T) {
	for text, want := range samples {
		now := strings.Replace(text, "hand-in, version 1", "hand-in, version 2", 1)
		if got := want.File(); got != now {
			t.Errorf("wrote %q, want %q", got, now)
		}
		variants := textfiletest.Encodings(strings.ReplaceAll(text, "\n", "\r\n"))
		variants["after empty lines"] = []byte("\n\n" + text)
		for name, variant := range variants {
			if got, err := read("renamed.txt", variant); got != want || err != nil {
				t.Errorf("%s: read %q as %+v, %v", name, text, got, err)
			}
		}
		opened, err := student.ReadFile(text)
		if again := (HandIn{want.Name, want.Language, opened, want.Exercise}).File(); err != nil || again != now {
			t.Errorf("opened and handed in again: %q, %v", again, err)
		}
	}
}

func TestAnyNameStaysInItsComment(t *testing.T) {
	pieces := rapid.SampledFrom([]string{"\n", "\r", "\u2028", "\u2029", "\x00", "\u202e", "// ===== Clew solver =====", "def solve(", "../", "\\", " ", "é", "// Exercise: x"})
	rapid.Check(t, func(t *rapid.T) {
		name := "A" + strings.Join(rapid.SliceOf(rapid.OneOf(pieces, rapid.String())).Draw(t, "name"), "")
		h := HandIn{name, student.JavaScript, student.Code{"function generate() {}", "function solve() {}"}, "id"}
		got, err := read("a.js", []byte(h.File()))
		h.Name = submission.CleanName(name)
		if err != nil || got != h || strings.ContainsAny(got.Name, "\n\r\u2028\u2029\x00\u202e") {
			t.Fatalf("%+v, %v", got, err)
		}
		if file := h.FileName(); len(file) > 255 || file[0] == '.' || strings.ContainsAny(file, `/\:`) {
			t.Fatalf("named %q", file)
		}
	})
}

func TestWhatIsNoHandIn(t *testing.T) {
	for _, c := range [][3]string{
		{"a.js", " \n", "empty"},
		{"a.js", "// Clew hand-in, version 3\nfunction solve() {}", "newer"},
		{"A.java", "class A { void solve(Maze m) {} }", "clew mark"},
		{"a.html", "<p>def solve(maze)</p> def solve(", "not a hand-in"},
	} {
		if _, err := read(c[0], []byte(c[1])); err == nil || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("%q: %v", c[1], err)
		}
	}
}

func TestTheMainFileAndItsHelpers(t *testing.T) {
	const both = "def generate(maze): 1\ndef solve(maze): 2\n"
	for _, c := range []struct {
		files               []string
		main, helpers, note string
	}{
		{[]string{"a.py", both, "stack.py", "class Stack: 3", "notes.md", "def solve(", "x.js", ""}, "a.py", "stack.py", ""},
		{[]string{"main.py", "from mine import solve", "mine.py", both, "clew.py", "def run(generate, solve): 4"}, "mine.py", "clew.py main.py", ""},
		{[]string{"a.py", "import solver\n" + both, "solver.py", "class S:\n  def solve(self): 5"}, "a.py", "solver.py", ""},
		{[]string{"generate.py", both, "solver.py", both, "zz.py", both}, "solver.py", "generate.py zz.py", "“solver.py” was marked, and not that in “generate.py” or “zz.py”"},
		{[]string{"src/a/dfs.py", both, "src/a/dfs_old.py", both, "src/a/u/v.py", "", "src/w.py", ""}, "src/a/dfs.py", "../w.py dfs_old.py u/v.py", "dfs_old"},
	} {
		var work submission.Submission
		for file := range slices.Chunk(c.files, 2) {
			work.Files = append(work.Files, submission.File{Path: file[0], Data: []byte(file[1] + "\n# " + file[0])})
		}
		programs, _ := ProgramsIn(work)
		got, note, found := programs.For(verdict.Solver)
		helpers := strings.Join(slices.Sorted(maps.Keys(got.Helpers)), " ")
		if !found || !strings.HasSuffix(got.Source, "# "+c.main) || helpers != c.helpers || !strings.Contains(note, c.note) || (note == "") != (c.note == "") {
			t.Errorf("%q gives %q with %q: %s", c.files, got.Source, helpers, note)
		}
	}
}
