package student

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"clew/maze/exercise"
	"clew/maze/settings"
	"clew/maze/textfile"
	"clew/maze/verdict"
	"clew/wasm/internal/model/storage"
)

// These are what version 1 wrote. Every later release must open them.
func TestVersion1ExercisesStillOpen(t *testing.T) {
	want, _ := exercise.Unpack("1.solve.hidden.V2sgMw.YQpi.cGFzcwo.end")
	const file = "# Clew exercise, version 1\r\n# Title: Wk 3\r\n# Half: solve\r\n# Example: hidden\r\n" +
		"# Settings: v=1&view=code&language=python&require=cheapest\r\n# Brief: a\r\n# Brief: b\r\n\r\npass\r\n"
	s, _, err := ReadExercise(string(textfile.Decode([]byte("\ufeff" + file))))
	if s.Get(settings.Exercise) != want.Pack() || LanguageIn(s) != Python || s.Get(settings.Require) != "cheapest" {
		t.Errorf("the file gives %s, %v", s.Link(), err)
	}
	w := NewWorkspace(storage.Memory{"code.1.solve.python-mine": ":own", "code.1.solve.python-1bj6ow8783zqf-mine": ":answer"})
	for link, work := range map[string]string{"language=python": "own", s.Link(): "answer"} {
		follow(t, w, link, Code{})
		if w.Mine(verdict.Solver).Text != work {
			t.Errorf("%s, stored as %s, has %q", link, w.Mine(verdict.Solver).name, w.Mine(verdict.Solver).Text)
		}
	}
}

func TestAnExerciseSurvivesItsFile(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := rapid.StringOf(rapid.RuneFrom([]rune("a #/:\né<")))
		e := exercise.Exercise{
			Title: "é: <b>", Brief: text.Draw(t, "brief"), ShowsExample: rapid.Bool().Draw(t, "shows"), Mazes: []string{"size=4&seed=a"},
			Weights: rapid.SampledFrom([][2]int{{1, 0}, {0, 1}, {2, 3}}).Draw(t, "weights"), Starters: Code{text.Draw(t, "gen"), text.Draw(t, "solve")},
		}
		file := ExerciseFile(e, settings.Settings{})
		if s, _, err := ReadExercise(file); s.Get(settings.Exercise) != e.Pack() {
			t.Fatalf("%v from\n%s", err, file)
		}
	})
}

func TestEachLanguageAndExerciseKeepsItsOwnWork(t *testing.T) {
	store := storage.Memory{}
	titled := func(title string) string {
		return "exercise=" + exercise.Exercise{Title: title, Weights: [2]int{1, 0}, Starters: Code{"start"}}.Pack()
	}
	links := []string{"", "language=python", titled("one"), titled("two"), titled("one") + "&language=python"}
	w := NewWorkspace(store)
	for _, link := range links {
		follow(t, w, "view=code&"+link, Code{})
		typeIn(w, verdict.Generator, "work on "+link)
	}
	for _, w := range []*Workspace{w, NewWorkspace(store)} {
		for _, link := range links {
			follow(t, w, "view=code&"+link, Code{})
			d, hidden := w.Draft(verdict.Generator), len(w.Drafts(verdict.Generator)) == 1
			if d.Text != "work on "+link || (d.Language == Python) != strings.Contains(link, "python") || hidden != strings.Contains(link, "exercise") {
				t.Errorf("%s has %+v", link, d)
			}
			// The address holds the code, and must not pass for someone else's.
			follow(t, w, "view=code&"+link, Code{d.Text})
			if w.Draft(verdict.Generator) != d {
				t.Errorf("reloading %s gives %+v", link, w.Draft(verdict.Generator))
			}
		}
	}
}
