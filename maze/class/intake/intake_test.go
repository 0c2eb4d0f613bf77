package intake_test

import (
	"errors"
	"fmt"
	"iter"
	"slices"
	"strings"
	"testing"

	"clew/maze/class/intake"
)

// A fake is a folder if its path ends in a slash.
type fake struct {
	path, text string
	size       int
	inside     []fake
	broken     error
}

func (f fake) Path() string   { return strings.TrimSuffix(f.path, "/") }
func (f fake) Size() int      { return max(f.size, len(f.text)) }
func (f fake) IsFolder() bool { return strings.HasSuffix(f.path, "/") }

func (f fake) Inside() iter.Seq2[intake.Entry, error] {
	return func(yield func(intake.Entry, error) bool) {
		for _, entry := range f.inside {
			if !yield(entry, nil) {
				return
			}
		}
		if f.broken != nil {
			yield(nil, f.broken)
		}
	}
}

func (f fake) Read() func() ([]byte, error) {
	return func() ([]byte, error) { return []byte(f.text), f.broken }
}

func TestEachFileGetsItsTextOrItsProblem(t *testing.T) {
	deep := fake{path: "5.zip"}
	for n := 4; n > 0; n-- {
		deep = fake{path: fmt.Sprintf("%d.zip", n), inside: []fake{deep}}
	}
	files, err := intake.Read([]intake.Entry{fake{path: "class/", inside: []fake{
		{path: "class/a.py", text: "\xef\xbb\xbfpass"},
		{path: "class/b.py", text: "\xff\xfep\x00a\x00s\x00s\x00"},
		{path: "class/.git/", inside: []fake{{path: "class/.git/config"}}},
		{path: "class/Thumbs.db"},
		{path: "class/c.ZIP", inside: []fake{{path: "src/"}, {path: "./src/c.js", text: "c"}, {path: "__MACOSX/c.js"}}},
		{path: "class/d.zip", inside: []fake{{path: ".DS_Store"}}},
		{path: "class/e.zip", broken: errors.New("it is not a zip")},
		{path: "class/f.png", text: "\x89PNG\x00"},
		{path: "class/g.js", size: 1001},
	}}, deep}, 1000, func(float64) {})
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, f := range files {
		cause, _, _ := strings.Cut(f.Problem, ":")
		got = append(got, f.Path+": "+f.Text()+cause)
	}
	want := []string{
		"class/a.py: pass", "class/b.py: pass", "class/c.ZIP/./src/c.js: c", "class/d.zip: the zip has no files in it",
		"class/e.zip: it is not a zip", "class/f.png: ", "class/g.js: it is too large to be a hand-in",
		"1.zip/2.zip/3.zip/4.zip/5.zip: it is a zip inside 4 others, which is too deep",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got\n%s", strings.Join(got, "\n"))
	}
}

func TestTooMuchIsRefusedWhole(t *testing.T) {
	for cause, inside := range map[string][]fake{
		"more than 20,000 files":                slices.Repeat([]fake{{path: "a.js"}}, intake.MaxFiles+1),
		"files, the most allowed":               slices.Repeat([]fake{{path: ".hidden"}}, 11*intake.MaxFiles),
		"is all.zip/inner.zip/big, at 5,000 MB": {{path: "a.js", text: "a"}, {path: "inner.zip", inside: []fake{{path: "big", size: 5e9}}}},
	} {
		files, err := intake.Read([]intake.Entry{fake{path: "all.zip", inside: inside}}, 1000, func(float64) {})
		if files != nil || err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%d files and %v, want %q", len(files), err, cause)
		}
	}
}
