package tour

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"clew/maze/link"
	"clew/maze/settings"
	"clew/wasm/internal/model/library"
	"clew/wasm/internal/model/playback"
)

const file = `# Sample
## Early
settings: gen=kruskal&size=5x3&seed=a&step=3
point: 1,1
## Later
settings: gen=kruskal&size=5x3&seed=a&step=9&labels=id
- [ ] five
- [x] three
  Yes.
- [ ] two
  Too few.

Count them.
## Predict
settings: gen=kruskal&size=5x3&seed=a&step=10&predict=on
## Solved
settings: gen=kruskal&size=5x3&seed=a&solve=bfs&step=end
## Nothing to predict
settings: gen=eller&size=5x3&seed=a&step=2&predict=on
`

func open(t *testing.T) *Tour {
	t.Helper()
	tour, err := Read(file, nil)
	if err != nil {
		t.Fatal(err)
	}
	return tour
}

func parse(text string) settings.Settings {
	s, err := settings.Parse(text)
	if err != nil {
		panic(err)
	}
	return s
}

const kruskal = "gen=kruskal&size=5x3&seed=a"

func TestOnlyALaterStopOfTheSameRunIsPlayedTo(t *testing.T) {
	tour := open(t)
	for _, c := range []struct {
		from, stop, step string
		playTo           int
	}{
		{kruskal + "&step=3", "2", "3", 9},
		{kruskal + "&step=3&solve=dfs&phase=generate", "2", "9", 0},
		{kruskal + "&step=12", "2", "9", 0},
		{kruskal + "&step=end", "2", "9", 0},
		{kruskal + "b&step=3", "2", "9", 0},
		{kruskal + "&step=3", "4", "end", 0},
		{kruskal + "&step=3&solve=bfs", "4", "3", playback.End},
		{kruskal + "&step=3&solve=bfs&phase=generate", "4", "end", 0},
		{kruskal + "&step=3&solve=bfs&order=wsen", "4", "end", 0},
	} {
		wanted := parse("ui=present&theme=dark&mud=50&stop=" + c.stop)
		visit := tour.VisitTo(wanted, parse(c.from), true)
		if s := visit.Settings; s.Get(settings.Step) != c.step || visit.PlayTo != c.playTo || !s.Presents() || s.Has(settings.Mud) {
			t.Errorf("from %s to stop %s: %s, then to %d", c.from, c.stop, s.Without(settings.Tour).Link(), visit.PlayTo)
		}
		if tour.VisitTo(wanted, parse(c.from), false).PlayTo != 0 {
			t.Error("it plays for someone who wants no motion")
		}
	}
}

func TestAReaderIsAtAStopOnlyAtItsMoment(t *testing.T) {
	stops := open(t).Stops
	for _, c := range []struct {
		stop  int
		shown string
		at    playback.Status
		want  bool
	}{
		{0, "&ui=none&speed=3", playback.Status{Target: 3}, true},
		{0, "", playback.Status{Target: 4}, false},
		{0, "", playback.Status{Target: 3, Playing: true}, false},
		{0, "&goal=1,1", playback.Status{Target: 3}, false},
		{1, "", playback.Status{Target: 9}, false},
		{3, "&solve=bfs", playback.Status{Target: 17, Done: true, Solving: true}, true},
		{3, "&solve=bfs", playback.Status{Target: 17, Done: true}, false},
	} {
		c.at.HasSteps = true
		if got := IsAt(stops[c.stop], parse(kruskal+c.shown), c.at); got != c.want {
			t.Errorf("%+v", c)
		}
	}
}

func TestOnlyFirstAnswersCountAndTheResultComesOnce(t *testing.T) {
	var results []Result
	score := Score{Finished: func(r Result) { results = append(results, r) }}
	score.Begin(open(t).Tour)
	score.Choose(1, 0)
	score.Choose(1, 1)
	score.Guessed(0, true)
	if chosen, _ := score.Chosen(1); results != nil || chosen != 1 {
		t.Fatal(results, chosen)
	}
	score.Guessed(2, true)
	score.Guessed(2, false)
	if len(results) != 1 || results[0] != (Result{1, 2}) {
		t.Error(results)
	}
}

func TestEveryAnswerGetsAReason(t *testing.T) {
	stop := open(t).Stops[1]
	for answer, want := range []string{"The answer is: three. Yes. Count them.", "Yes. Count them.", "Too few. Count them."} {
		if got := Reason(stop, answer); got != want {
			t.Errorf("%q, want %q", got, want)
		}
	}
}

func TestEditsLeaveATourThatOpens(t *testing.T) {
	tour := open(t)
	plan, _ := link.Open(kruskal)
	if tour.Ring(0, plan, "9,9") == nil || tour.Add(0, parse("view=play")) == nil {
		t.Error("a ring outside the maze, or a stop with no run, is accepted")
	}
	tour.ToggleRing(0, plan, 0)
	tour.ToggleRing(0, plan, 6)
	tour.Retake(0, parse(kruskal+"&step=4&ui=present&tour=1.x&stop=2"))
	RemoveAnswer(&tour.Stops[1], 1)
	AddAnswer(&tour.Stops[2])
	tour.Rewrite()
	again, err := Unpack(tour.Packed, nil)
	if err != nil || !strings.Contains(again.Text, "seed=a&step=4\npoint: 0,0\n") || !strings.Contains(again.Text, "- [x] five") {
		t.Fatal(err, tour.Text)
	}
	tour.Retake(0, parse("size=1&seed=b"))
	RemoveAnswer(&tour.Stops[1], 0)
	RemoveAnswer(&tour.Stops[1], 0)
	if tour.Stops[0].Settings.Has(settings.Point) || Asks(tour.Stops[1]) || tour.Stops[1].Caption != "Count them." {
		t.Errorf("%+v", tour.Stops[:2])
	}
}

func TestFileNames(t *testing.T) {
	for heading, want := range map[string]string{"From breadth-first to A*": "from-breadth-first-to-a", "../..\\x:y": "x-y", "Ещё раз?": "ещё-раз", "?": "tour"} {
		if got := FileName(heading); got != want {
			t.Errorf("%q, want %q", got, want)
		}
	}
}

func TestAnEditReplacesOnlyTheVersionThatItWasMadeFrom(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l := library.New(nil, library.Entries{})
		l.OnChange = func() {}
		retitle := func(tour *Tour, title string) {
			tour.Title = title
			tour.Rewrite()
			tour.Keep(l)
			time.Sleep(time.Second)
		}
		first := open(t)
		retitle(first, "A")
		retitle(first, "AB")
		reloaded, _ := Unpack(first.Packed, nil)
		retitle(reloaded, "ABC")
		retitle(first, "In another tab")
		if got := strings.Join(library.Names(l.Items()), ", "); got != "In another tab, ABC" {
			t.Error(got)
		}
	})
}

func TestSavedAnswersAreFrozen(t *testing.T) {
	const saved = `{"right":{"1":false,"2":true},"chosen":{"1":2}}`
	var score Score
	score.Begin(open(t).Tour)
	score.Resume(`{"right":{"0":true,"9":true},"chosen":{"1":7}}`)
	score.Resume(saved)
	if result, finished := score.Result(); !finished || result.Score != 1 || score.Saved() != saved {
		t.Error(result, score.Saved())
	}
}
