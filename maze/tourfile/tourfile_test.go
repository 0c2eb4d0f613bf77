package tourfile

import (
	"errors"
	"os"
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"clew/maze/settings"
	"clew/maze/textfile"
	"clew/maze/textfile/textfiletest"
)

func sample(t testing.TB, name string) string {
	text, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func mustParse(t testing.TB, text string) *Tour {
	t.Helper()
	tour, err := Parse(text)
	if err == nil {
		err = tour.Check(nil)
	}
	if err != nil {
		t.Fatalf("%v in\n%s", err, text)
	}
	return tour
}

// Never change the samples: people have such files and links.
func TestVersion1IsFrozen(t *testing.T) {
	unpacked, err := Unpack(strings.TrimSpace(sample(t, "version1.packed")))
	if err != nil {
		t.Fatal(err)
	}
	for _, text := range []string{sample(t, "version1.md"), unpacked} {
		tour := mustParse(t, text)
		if tour.Title != "Sets, très vite" || tour.Intro != "Two stops." || len(tour.Stops) != 2 {
			t.Fatalf("%+v", tour)
		}
		first, second := tour.Stops[0], tour.Stops[1]
		if got := first.Settings.Link(); got != "v=1&size=5x3&gen=kruskal&labels=id&seed=a&step=9&point=1,1%3B2,1" {
			t.Error(got)
		}
		if first.Heading != "Two finds" || first.Caption != "Both **climb**.\n\n```\n## code\n- [x] code\n```" || first.Answers != nil {
			t.Errorf("%+v", first)
		}
		answers := []Answer{{Text: "5", Reason: "Count again."}, {Text: "`3`", Right: true}}
		if second.Caption != "How many sets?" || second.Reason != "Count the roots." || !reflect.DeepEqual(second.Answers, answers) {
			t.Errorf("%+v", second)
		}
	}
}

func TestAFileOpensAsPeopleSaveIt(t *testing.T) {
	clean := sample(t, "version1.md")
	want := mustParse(t, clean).Markdown()
	const firstSettings = "gen=kruskal&size=5x3&seed=a&step=9&labels=id"
	files := textfiletest.Encodings(clean)
	for name, pairs := range map[string][]string{
		"Windows lines":    {"\n", "\r\n"},
		"old Mac lines":    {"\n", "\r"},
		"trailing spaces":  {"\n", " \t\n"},
		"no marker":        {"<!-- Clew tour, version 1 -->\n", "\n\n"},
		"a loose marker":   {"<!-- Clew tour, version 1 -->", "<!--clew Tour v1-->"},
		"no last line end": {"roots.\n", "roots."},
		"capitals":         {"settings:", "Settings :", "point:", "POINT:", "[x] `3`", "[X] `3`"},
		"blank lines":      {"\nsettings:", "\n\nsettings:", "\npoint:", "\n\npoint:", "\n- [x] `", "\n\n- [x] `", "\n  Count", "\n\n    Count"},
		"no blank lines":   {"\n\n## ", "\n## ", "2,1\n\n", "2,1\n", "sets?\n\n", "sets?\n"},
		"closed headings":  {"Two finds", "Two finds ##"},
		"other bullets":    {"- [ ] 5", "* [] 5", "- [x] `3`", "2. [x]\t`3`"},
		"no-break spaces":  {"## Two", "##\u00a0Two", "settings: ", "settings:\u00a0", "- [ ] 5", "-\u00a0[\u00a0]\u00a05"},
		"a whole link":     {firstSettings, "https://example.edu/clew/?x#v=1&ui=full&theme=dark&" + firstSettings, "?x", ""},
		"an autolink":      {firstSettings, "<https://example.edu/#" + firstSettings + ">"},
		"a named link":     {firstSettings, "[here](https://example.edu/#" + firstSettings + ")"},
		"code":             {firstSettings, "`" + firstSettings + "`"},
		"escaped":          {"&size", `\&size`, "&seed", "&amp;seed"},
		"hard breaks":      {firstSettings, firstSettings + `\`},
		"loose points":     {"1,1; 2,1", "(1, 1) ;(2, 1);"},
		"points apart":     {"1,1; 2,1", "1,1\npoint: 2,1"},
	} {
		text := clean
		for i := 0; i < len(pairs); i += 2 {
			if !strings.Contains(text, pairs[i]) {
				t.Fatalf("%s changes nothing", name)
			}
			text = strings.ReplaceAll(text, pairs[i], pairs[i+1])
		}
		files[name] = []byte(text)
	}
	for name, file := range files {
		text := textfile.Decode(file)
		tour, err := Parse(string(text))
		if err != nil || !Is(text) || tour.Markdown() != want {
			t.Errorf("%s: recognised %v, %v, %+v", name, Is(text), err, tour)
		}
	}
}

func TestAHeadingLosesAnEditorsBackslashesAndKeepsItsOwn(t *testing.T) {
	tour := mustParse(t, `# From BFS to A\*`+"\n"+`## 1\. open\_set \ C:\maze \\*`+"\nsettings: size=3")
	for _, read := range []*Tour{tour, mustParse(t, tour.Markdown())} {
		if read.Title != "From BFS to A*" || read.Heading(0) != `1. open_set \ C:\maze \*` {
			t.Errorf("%q, %q", read.Title, read.Heading(0))
		}
	}
}

func TestAMazeIsNoTour(t *testing.T) {
	for _, text := range []string{"#####\n#S G#\n#####", "# # #\n## ##", "# Notes\n\n## Monday\nNothing.", `{"settings": "a=b"}`, ""} {
		if Is([]byte(text)) {
			t.Errorf("%q is taken for a tour", text)
		}
	}
}

func TestABadFileNamesItsLine(t *testing.T) {
	const stop = "## A\nsettings: size=3x3\n"
	for _, bad := range []struct {
		text  string
		line  int
		cause string
	}{
		{"<!-- Clew tour, version 2 -->\n" + stop, 1, "newer Clew"},
		{"# Only a title", 1, "no stop"},
		{stop + "## B\nWords.", 3, "no settings"},
		{stop + "## B\nsettings:", 4, "takes a link"},
		{stop + "## B\n\nsettings: gen=krusty", 5, "krusty"},
		{stop + "## B\nsettings: sise=4", 4, "sise"},
		{stop + "## B\nsettings: view=play", 4, "Watch or Race"},
		{stop + "## B\nsettings: shape=hex&solve=jps", 4, "square cells"},
		{stop + "## B\nsettings: shape=circle&view=race&race=prim,eller", 4, "Eller"},
		{stop + "## B\nsettings: maze=1.cut", 4, "maze setting"},
		{stop + "### B\nsettings: size=4", 4, "stop of their own"},
		{stop + "point: left", 3, "left"},
		{stop + "\npoint: 3,0", 4, "outside the maze"},
		{stop + "Which?\n- [ ] a\n- [ ] b", 4, "no right answer"},
		{stop + "- [x] a\n\nAnd which?\n\n- [x] b", 7, "one question"},
		{stop + strings.Repeat("- [x] a\n", 10), 12, "at most 9"},
		{stop + "\n```\ncode\n" + stop, 4, "block of code"},
		{stop + "caf\xe9", 3, "UTF-8"},
		{strings.Repeat(stop, 101), 201, "at most 100"},
	} {
		tour, err := Parse(bad.text)
		if err == nil {
			err = tour.Check(nil)
		}
		if fault, ok := errors.AsType[*Error](err); !ok || fault.Line != bad.line || !strings.Contains(err.Error(), bad.cause) {
			t.Errorf("%.80q: %v", bad.text, err)
		}
	}
}

func TestAStopWithNoSeedIsTheSameForEveryone(t *testing.T) {
	if !mustParse(t, "## A\nsettings: size=3").Stops[0].Settings.Has(settings.Seed) {
		t.Error("it has no seed")
	}
}

func TestWhateverIsTypedStaysInItsPlace(t *testing.T) {
	pieces := []string{
		"\n", "\n\n", "\r", " ", "    ", "\ufeff", "#", "## ", "# ", "- [x] ", "- [ ]", "1. []", "settings: size=9", "settings:", "point: 1,1", "point:",
		"```", "~~~", "<!-- Clew tour, version 9 -->", "word", `\`,
	}
	text := rapid.Custom(func(t *rapid.T) string {
		return strings.Join(rapid.SliceOfN(rapid.SampledFrom(pieces), 0, 6).Draw(t, "pieces"), "")
	})
	moment := settings.Settings{}.With(settings.Seed, "a `&\\>\n")
	rapid.Check(t, func(t *rapid.T) {
		tour := &Tour{Title: text.Draw(t, "title"), Intro: text.Draw(t, "intro")}
		for range rapid.IntRange(1, 3).Draw(t, "stops") {
			stop := Stop{Heading: text.Draw(t, "heading"), Settings: moment, Caption: text.Draw(t, "caption")}
			for i := range rapid.IntRange(0, 2).Draw(t, "answers") {
				stop.Answers = append(stop.Answers, Answer{Text: text.Draw(t, "answer"), Reason: text.Draw(t, "reply"), Right: i == 0})
				stop.Reason = text.Draw(t, "reason")
			}
			tour.Stops = append(tour.Stops, stop)
		}
		file := tour.Markdown()
		typed := strings.Count(file, "word")
		unpacked, _ := Unpack(Pack(file))
		read, err := Parse(unpacked)
		if err != nil || len(read.Stops) != len(tour.Stops) || strings.Count(read.Markdown(), "word") != typed {
			t.Fatalf("%v in\n%s", err, file)
		}
		for i, stop := range read.Stops {
			was := tour.Stops[i]
			sameWords := func(a, b string) bool { return strings.Count(a, "word") == strings.Count(b, "word") }
			inPlace := sameWords(stop.Heading, was.Heading) && sameWords(stop.Caption, was.Caption) && sameWords(stop.Reason, was.Reason)
			if !inPlace || stop.Settings.Link() != moment.Link() || len(stop.Answers) != len(was.Answers) {
				t.Fatalf("stop %d became %+v in\n%s", i, stop, file)
			}
		}
		if again := read.Markdown(); again != file {
			t.Fatalf("%q became %q", file, again)
		}
	})
}

func TestALinkThatWasCutShortIsRefused(t *testing.T) {
	whole := sample(t, "version1.md")
	packed := Pack(whole)
	for length := range len(packed) {
		if text, err := Unpack(packed[:length]); err == nil && text != whole {
			t.Fatalf("%d of %d characters give %q", length, len(packed), text)
		}
	}
	if _, err := Unpack("2" + packed[1:]); err != ErrDamaged {
		t.Error(err)
	}
	if _, err := Unpack(Pack(strings.Repeat(" ", MostBytes+1))); err != ErrTooLong {
		t.Error(err)
	}
}
