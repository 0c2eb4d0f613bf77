package internal_test

import (
	"cmp"
	"fmt"
	"maps"
	"os"
	"strings"
	"testing"

	"clew/maze/exercise"
	"clew/maze/settings"
	"clew/maze/verdict"
	"clew/wasm/internal/feature/code/marking"
	"clew/wasm/internal/feature/code/student"
	"clew/wasm/internal/feature/files/picture"
	"clew/wasm/internal/feature/play/dungeon"
	"clew/wasm/internal/feature/play/saved"
	"clew/wasm/internal/feature/predict"
	"clew/wasm/internal/feature/tour"
	"clew/wasm/internal/jobs"
	"clew/wasm/internal/model/library"
)

// frozenBackup was downloaded from the page, after making one of each kind of work. Never change it.
// A backup has every key as it is stored, so it is a sample of the library too.
const frozenBackup = "testdata/backup-2.txt"

// frozenWork is what was made, newest first.
const frozenWork = `3 moves so far: Easy, Minotaur, seed “a” | 3 moves, won: false
Won in 17 moves: Custom, square, 4×4, seed “a” | 17 moves, won: true
Answers of Ada to a test on Breadth-first search | Ada ["A, cell 1,0" "A, cell 4,3"] "2"
Sets | 3 stops, 2 answers, tour.1.answers.1yteo6g2udblv
Marks of 3 students: Week 3 | secret, 2slzsoz14u0y2 "Find **the** way." [1 1] shortest 516+563
Ada 1 Ada.js: 17 of 41, 62.5% "See me." "Solver, 1×7, variant 1: The route ends"
Bo 2 solve.js: 22 of 41, 45.8% "" "Generator: There is no function called"
Cy 3 essay.pdf: 0 of 0, 0.0% "" "It is not a text file."
Your generator for “Week 3” | "function generate(maze) {" from "", in JavaScript, 2slzsoz14u0y2 "Find **the** way." [1 1] shortest 516+563
Week 3 | 5x4, 2slzsoz14u0y2 "Find **the** way." [1 1] shortest 516+563
Your changes to a generator: “theirs”, 1 line | "// theirs, changed" from "// theirs", in JavaScript
Your generator in Python | "# my own" from "", in Python
An earlier generator: “replaced”, 1 line | "# replaced" from "", in JavaScript
rooms.svg, 16×16 | found by its walls: true, goal "", picture "rooms.svg"
rooms.svg | image/svg+xml 161 [{378 420} {980 420}] [{false 66.7 [{560 420} {612.5 420} {665 420} {717.5 420} {770 420}]}]
Zoë’s maze | found by its walls: true, goal "1,2", picture ""
last game: v=2&view=play&level=easy&seed=a&minotaur=on
best score: 17
last exercise: recent false, 2slzsoz14u0y2 "Find **the** way." [1 1] shortest 516+563
a fault finds its maze: true, which is secret: true
score of the exercise: 50`

// A disk holds what a browser has stored. These tests write nothing to it.
type disk library.Entries

func (d disk) Write(library.Entries, func(error)) {}

func (d disk) Read(_ *jobs.Job, keys []string) (library.Entries, error) {
	found := library.Entries{}
	for _, key := range keys {
		found[key] = d[key]
	}
	return found, nil
}

func stored(entries library.Entries) *library.Library {
	small := maps.Clone(entries)
	maps.DeleteFunc(small, func(key, _ string) bool { return strings.HasPrefix(key, library.LargePrefix) })
	return library.New(disk(entries), small)
}

func restored(entries library.Entries) *library.Library {
	l := stored(library.Entries{})
	l.AddMerger(student.Listing{Library: l}.Merge)
	l.AddMerger(predict.Listing{Library: l}.Merge)
	games := saved.New(l)
	l.Merge(entries)
	games.ListMerged(nil)
	return l
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestEachKindOfWorkInVersion2StillOpens(t *testing.T) {
	file := must(os.Open(frozenBackup))
	defer file.Close()
	entries := must(library.ReadBackup(nil, file))
	for how, l := range map[string]*library.Library{"as stored": stored(entries), "restored": restored(entries)} {
		var got []string
		for _, item := range l.Items() {
			got = append(got, cmp.Or(item.Name, item.Title)+" | "+opened(l, item))
		}
		got = append(got, unlisted(l)...)
		if strings.Join(got, "\n") != frozenWork {
			t.Errorf("%s, it opens as\n%s", how, strings.Join(got, "\n"))
		}
	}
}

// opened has an item's own feature open it, and says what came out.
func opened(l *library.Library, item library.Item) string {
	text := must(l.Text(nil, item.ID))
	switch item.Kind {
	case library.MazeKind:
		s := must(settings.Parse(text))
		reading, _ := l.ReadingOf(s.Get(settings.Maze))
		return fmt.Sprintf("found by its walls: %v, goal %q, picture %q", library.MazeID(s) == item.ID, s.Get(settings.Goal), reading.Name)
	case library.PictureKind:
		reading, _ := l.LastReading(item)
		options, _ := picture.ParseOptions(reading.Options)
		return fmt.Sprint(reading.Type, " ", len(text), options.Picture.Taps, options.Picture.Strokes)
	case student.DraftKind, student.EditedKind, student.EarlierKind:
		code := student.Listing{Library: l}.Read(item, text)
		return fmt.Sprintf("%.25q from %q, in %s%s", code.Code, code.Original, student.LanguageIn(code.Settings).Title(), exerciseIn(code.Settings))
	case "exercise":
		s, _, err := student.ReadExercise(text)
		return must(s, err).Get(settings.Size) + exerciseIn(s)
	case marking.Kind:
		return marksIn(marking.NewTable(l, text, marking.Terms{}))
	case tour.Kind:
		t := must(tour.Read(text, nil))
		return fmt.Sprintf("%d stops, %d answers, %s", len(t.Stops), len(t.Stops[1].Answers), t.AnswersKey())
	case predict.AnswersKind:
		tests := predict.Listing{Library: l}
		attempt := predict.ResumeAttempt(tests.Store(), must(tests.Resume(text)))
		return fmt.Sprintf("%s %q %q", attempt.Name, attempt.Answers, l.Get(attempt.Progress().Keys[2]))
	case saved.GameKind, saved.ResultKind:
		g := saved.New(l).Replay(item, text, nil)
		return fmt.Sprintf("%d moves, won: %v", g.Moves(), g.Won())
	}
	return "nothing opens " + item.Kind
}

func exerciseIn(s settings.Settings) string {
	e := must(exercise.In(s))
	if e == nil {
		return ""
	}
	return fmt.Sprintf(", %s %q %v %s %d+%d", e.ID(), e.Brief, e.Weights, s.Get(settings.Require), len(e.Starters[0]), len(e.Starters[1]))
}

func marksIn(table *marking.Table) string {
	said := must(table, table.Refresh(nil)).Terms().Seed + exerciseIn(table.Terms().Rules())
	for _, row := range table.Rows() {
		passed, total := row.Count()
		percent, _ := row.Percent()
		said += fmt.Sprintf("\n%s %s %s: %d of %d, %.1f%% %q %.38q", row.Name, row.ID, row.Files[0].Path, passed, total, percent, row.Comment, row.FirstFault())
	}
	return said
}

// unlisted says what is kept beside the items.
func unlisted(l *library.Library) []string {
	games := saved.New(l)
	lastGame, _ := games.Last()

	var known marking.Known
	known.Recall(l)
	table := marking.NewTable(l, l.Get(marking.CurrentKey), marking.Terms{})
	solver := must(table, table.Refresh(nil)).Rows()[0].Parts()[1]
	_, canReplay := must(table.Terms().Scheme()).TaskOf(solver, solver.Faults[0])
	replayed := must(settings.Parse("maze=1.BnNxdWFyZQEHAQEAAAA_AAEG"))

	// The generator was checked before, so it counts beside a solver that passes nothing.
	w := student.NewWorkspace(l)
	must(w.Prepare(student.Request{Settings: known.Latest.With(settings.View, settings.CodeView), FromLink: true}, nil)).Commit()
	score, _, _ := w.Checked(verdict.Solver, "", 0, 24)

	return []string{
		"last game: " + lastGame.Link(),
		fmt.Sprint("best score: ", dungeon.ReadBest(games.Store, "game.2c6is2b790zgq").Score.Moves),
		fmt.Sprint("last exercise: recent ", known.IsRecent, exerciseIn(known.Latest)),
		fmt.Sprint("a fault finds its maze: ", canReplay, ", which is secret: ", marking.HoldsSecretMaze(l, replayed)),
		fmt.Sprint("score of the exercise: ", score),
	}
}
