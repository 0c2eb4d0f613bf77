package student

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"clew/maze/settings"
	"clew/maze/textfile"
	"clew/wasm/internal/model/storage"
)

// These are what version 1 wrote. Every later release must open them.
func TestVersion1ExercisesStillOpen(t *testing.T) {
	want := Exercise{Title: "Wk 3", Brief: "a\nb", Starter: "pass\n", Role: Solver}
	if got, err := UnpackExercise("1.solve.hidden.V2sgMw.YQpi.cGFzcwo.end"); got != want {
		t.Errorf("the link gives %+v, %v", got, err)
	}
	const file = "# Clew exercise, version 1\r\n# Title: Wk 3\r\n# Half: solve\r\n# Example: hidden\r\n" +
		"# Settings: v=1&view=code&language=python&require=cheapest\r\n# Brief: a\r\n# Brief: b\r\n\r\npass\r\n"
	s, _, err := ReadExercise(string(textfile.Decode([]byte("\ufeff" + file))))
	if s.Get(settings.Exercise) != want.Pack() || LanguageIn(s) != Python || s.Get(settings.Require) != "cheapest" {
		t.Errorf("the file gives %s, %v", s.Link(), err)
	}
	w := NewWorkspace(storage.Memory{"code.1.solve.python-mine": ":own", "code.1.solve.python-1bj6ow8783zqf-mine": ":answer"}, nil)
	for link, work := range map[string]string{"language=python": "own", s.Link(): "answer"} {
		follow(t, w, link, Code{})
		if w.Mine(Solver).Text != work {
			t.Errorf("%s, stored as %s, has %q", link, w.Mine(Solver).name, w.Mine(Solver).Text)
		}
	}
}

func TestAnExerciseSurvivesItsFileAndNotACutLink(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := rapid.Map(rapid.StringOf(rapid.RuneFrom([]rune("a #/:\né<"))), NormaliseNewlines)
		e := Exercise{Title: "é: <b>", Brief: text.Draw(t, "brief"), Starter: text.Draw(t, "starter"), ShowsExample: rapid.Bool().Draw(t, "shows")}
		if s, _, err := ReadExercise(e.File(settings.Settings{})); s.Get(settings.Exercise) != e.Pack() {
			t.Fatalf("%v from\n%s", err, e.File(settings.Settings{}))
		}
		if _, err := UnpackExercise(e.Pack()[:rapid.IntRange(0, len(e.Pack())-1).Draw(t, "cut")]); err == nil {
			t.Fatal("a cut link opened")
		}
	})
}

func TestAnExerciseCarriesNoneOfTheTeachersWork(t *testing.T) {
	chosen := parse(t, "gen=custom&solve=custom&size=9&theme=dark&require=shortest&race=bfs,custom").With(settings.Code, Code{"a", "b"}.Pack())
	link := Exercise{Title: "t", Role: Solver}.Settings(chosen).Without(settings.Exercise).Link()
	if link != "v=1&view=code&size=9&step=end&require=shortest" {
		t.Error(link)
	}
}

func TestEachLanguageAndExerciseKeepsItsOwnWork(t *testing.T) {
	store := storage.Memory{}
	exercise := func(title string) string { return "exercise=" + Exercise{Title: title, Starter: "start"}.Pack() }
	links := []string{"", "language=python", exercise("one"), exercise("two"), exercise("one") + "&language=python"}
	w := NewWorkspace(store, nil)
	for _, link := range links {
		follow(t, w, "view=code&"+link, Code{})
		typeIn(w, Generator, "work on "+link)
	}
	for _, w := range []*Workspace{w, NewWorkspace(store, nil)} {
		for _, link := range links {
			follow(t, w, "view=code&"+link, Code{})
			d, hidden := w.Draft(Generator), len(w.Drafts(Generator)) == 1
			if d.Text != "work on "+link || (d.Language == Python) != strings.Contains(link, "python") || hidden != strings.Contains(link, "exercise") {
				t.Errorf("%s has %+v", link, d)
			}
			// The address holds the code, and must not pass for someone else's.
			follow(t, w, "view=code&"+link, Code{d.Text})
			if w.Draft(Generator) != d {
				t.Errorf("reloading %s gives %+v", link, w.Draft(Generator))
			}
		}
	}
}
