package marking

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"clew/maze"
	"clew/maze/class/marks"
	"clew/maze/class/submission"
	"clew/maze/exercise"
	"clew/maze/settings"
	"clew/maze/verdict"
	"clew/wasm/internal/feature/code/handin"
	"clew/wasm/internal/feature/code/student"
	"clew/wasm/internal/jobs"
	"clew/wasm/internal/model/library"
)

var solvers = Terms{Settings: "require=shortest", Halves: "solve", Seed: "secret"}

// pretend is a sandbox in which a program finds a shortest route, unless its source says how it goes wrong.
func pretend(program student.Program, task verdict.Task, _ maze.Pace) student.Recording {
	const opRoute, opReturned, opUnavailable = 3, 7, 16 // site/src/sandbox/protocol.js
	route := task.Maze.Route(nil)
	words := slices.Concat([]maze.Cell{opRoute, 1, maze.Cell(len(route)), 0}, route, []maze.Cell{opReturned, 1, 0, 0})
	switch {
	case strings.Contains(program.Source, "no sandbox"):
		words = []maze.Cell{opUnavailable, 0, 0, 0}
	case strings.Contains(program.Source, "nothing"):
		words = []maze.Cell{opReturned, 1, 0, 0}
	}
	var data []byte
	for _, w := range words {
		data = append(data, byte(w), byte(w>>8), byte(w>>16), byte(w>>24))
	}
	return student.ReadRecording(data, "")
}

// A browser has a disk, and tells each tab's library what the others write.
type browser struct {
	disk library.Entries
	tabs []*library.Library
}

func newBrowser() *browser { return &browser{disk: library.Entries{}} }

func (b *browser) Write(changes library.Entries, done func(error)) {
	maps.Copy(b.disk, changes)
	done(nil)
}

func (b *browser) Read(_ *jobs.Job, keys []string) (library.Entries, error) {
	found := library.Entries{}
	for _, key := range keys {
		found[key] = b.disk[key]
	}
	return found, nil
}

func (b *browser) small() library.Entries {
	small := maps.Clone(b.disk)
	maps.DeleteFunc(small, func(key, _ string) bool { return strings.HasPrefix(key, library.LargePrefix) })
	return small
}

func (b *browser) sync(tables ...*Table) {
	for _, tab := range b.tabs {
		tab.Flush()
	}
	for _, tab := range b.tabs {
		tab.Receive(b.small())
	}
	for _, t := range tables {
		_ = t.Refresh(nil)
	}
}

// open is a new tab, or a reload.
func (b *browser) open() *Table {
	b.sync()
	small := b.small()
	maps.DeleteFunc(small, func(_, text string) bool { return text == "" })
	b.tabs = append(b.tabs, library.New(b, small))
	t := NewTable(b.tabs[len(b.tabs)-1], "one", solvers)
	_ = t.Refresh(nil)
	return t
}

func classOf(pathsAndTexts ...string) []submission.Submission {
	var files []submission.File
	for file := range slices.Chunk(pathsAndTexts, 2) {
		files = append(files, submission.File{Path: file[0], Data: []byte(file[1])})
	}
	DropUnread(files)
	return submission.Gather(files, nil)
}

func add(t *Table, pathsAndTexts ...string) {
	if err := t.Add(nil, classOf(pathsAndTexts...), "seed=set"); err != nil {
		panic(err)
	}
}

func quiz(text string, set settings.Settings, _ maze.Pace) (marks.Answers, bool, error) {
	if text == "quiz, damaged" {
		return marks.Answers{}, true, errors.New("it is damaged")
	}
	return marks.Answers{Name: set.Get(settings.Seed), Part: marks.Part{Title: "Quiz", Weight: 1, Passed: 2, Total: 3}}, text == "quiz", nil
}

// mark is cancelled after some students.
func mark(t *Table, most int) {
	defer func() {
		if cause := recover(); cause != nil && cause != "cancelled" {
			panic(cause)
		}
	}()
	_ = Marker{Sandbox: pretend, Tests: []marks.TestMarker{quiz}}.Mark(t, func(float64) {
		most--
		if most == 0 {
			panic("cancelled")
		}
	})
}

func expect(t *testing.T, table *Table, beginnings ...string) {
	t.Helper()
	var got []string
	for _, r := range table.Rows() {
		percent, _ := r.Percent()
		got = append(got, fmt.Sprintf("%s|%.0f|%s|%s|%s", r.Name, percent, r.Comment, r.Note(), r.FirstFault()))
	}
	if !slices.EqualFunc(got, beginnings, strings.HasPrefix) {
		t.Errorf("got\n%s\nwant\n%s", strings.Join(got, "\n"), strings.Join(beginnings, "\n"))
	}
}

const right, idle = "function solve() {}", "function solve() { nothing }"

func TestEachStudentGetsTheirRow(t *testing.T) {
	table := newBrowser().open()
	add(table, "a.js", right, "b.js", idle+" // passed 24 of 24", "d.js", "function generate() {}", "e.pdf", "%PDF\x00",
		"f.js", "function solve() { no sandbox }", "g.txt", "quiz", "h.txt", "quiz, damaged")
	mark(table, -1)
	expect(t, table, "a|100|||", "b|0|||1×7", "d|0|||It has no function called solve", "e|0|||It is not a text file",
		"f|0|||This page would not", "g|67||The questions were those of the name “set”", "h|0|||It is damaged.")
	if got := table.Spread(); got != [10]int{0: 1, 6: 1, 9: 1} {
		t.Errorf("the marks are spread as %v", got)
	}
}

func TestAReloadLosesNothingAndMarkingGoesOn(t *testing.T) {
	b := newBrowser()
	first := b.open()
	add(first, "a.js", right, "b.js", idle)
	mark(first, 1)
	first.SetComment("name b", "See me")
	_ = first.SetOverride("name b", "40,4 %")
	reloaded := b.open()
	expect(t, reloaded, "a|100|||", "b|40|See me||Not marked yet")
	mark(reloaded, 1)
	_ = reloaded.SetOverride("name b", "")
	expect(t, b.open(), "a|100|||", "b|0|See me||1×7")

	other := solvers
	other.Seed = "other"
	reloaded.SetTerms(other)
	expect(t, b.open(), "a|0|||Not marked yet", "b|0|See me||Not marked yet")
	reloaded.SetTerms(solvers)
	add(reloaded, "b.js", right)
	expect(t, b.open(), "a|100|||", "b|0|See me|Sent again, with changes.|Not marked yet")
}

func TestTwoTabsDoNotUndoEachOther(t *testing.T) {
	b := newBrowser()
	one, two := b.open(), b.open()
	add(one, "a.js", right)
	add(two, "b.js", idle)
	b.sync(one, two)
	mark(one, -1)
	one.SetComment("name a", "Good")
	_ = two.SetOverride("name a", "90")
	b.sync(one, two)
	for _, table := range []*Table{one, two, b.open()} {
		expect(t, table, "a|90|Good||", "b|0|||1×7")
	}

	items := one.library.Items()
	removed, _ := one.library.Delete(nil, items[0])
	b.sync(one, two)
	if left := strings.Join(slices.Collect(maps.Values(b.disk)), ""); len(items) != 1 || left != "" || two.Len() != 0 {
		t.Errorf("deleting one of %d items left %q", len(items), left)
	}
	one.library.Merge(removed)
	expect(t, b.open(), "a|90|Good||", "b|0|||1×7")
}

func TestABackupHoldsTheWholeTable(t *testing.T) {
	table := newBrowser().open()
	add(table, "a.js", right)
	mark(table, -1)
	table.SetComment("name a", "Good")
	var file strings.Builder
	_ = table.library.Backup(nil, &file)
	entries, _ := library.ReadBackup(nil, strings.NewReader(file.String()))

	elsewhere := newBrowser()
	same := elsewhere.open()
	add(same, "b.js", idle)
	same.library.Merge(entries)
	expect(t, elsewhere.open(), "a|100|Good||", "b|0|||Not marked yet")
}

// This is frozen: add to it, and never change it.
func TestVersion1StillOpens(t *testing.T) {
	b := newBrowser()
	b.disk = library.Entries{
		"marks.1.one.terms":    `{"settings":"require=shortest","halves":"solve","seed":"secret"}`,
		"marks.1.one.sent.x":   "digest",
		"marks.1.one.marked.x": "2h3d1x7qfwhor 50",
		"~marks.1.one.files.x": `{"key":"Moodle 7","platform":"Moodle","name":"Ada","id":"7","origin":"Ada_7","files":[{"path":"a.py","data":"cGFzcw=="}],"notes":["Late."]}`,
		"~marks.1.one.mark.x": `{"parts":[{"title":"Solver","weight":1,"passed":1,"total":2,"passes":["1×1"],` +
			`"faults":[{"title":"2×2","message":"No route."}]}],"stamp":"2h3d1x7qfwhor"}`,
		"marks.1.one.comment.x": "See me",
	}
	expect(t, b.open(), "Ada|50|See me|Late.|2×2: No route.")
	b.disk["marks.1.one.override.x"] = "75"
	if row := b.open().Rows()[0]; *row.Override != 75 || row.Files[0].Text() != "pass" || row.ID != "7" {
		t.Errorf("%+v", row)
	}
}

func exerciseOf(title, rule string) (s settings.Settings, answer string) {
	e := exercise.Exercise{Title: title, Weights: [2]int{verdict.Solver: 1}}
	return e.Settings(s.With(settings.Require, rule)), handin.HandIn{Name: title + "er", Code: student.Code{"", right}, Exercise: e.ID()}.File()
}

func TestAHandInIsMarkedOnTheTeachersCopyOfItsExercise(t *testing.T) {
	cheap, cheapAnswer := exerciseOf("Cheap", "cheapest")
	easy, easyAnswer := exerciseOf("Easy", "any")
	forged, _ := exerciseOf("Cheap", "any")
	known := Known{Kept: []settings.Settings{easy, cheap}, Latest: forged}
	class := classOf("1.js", cheapAnswer, "2.js", strings.Replace(cheapAnswer, "Cheaper", "Cheapest", 1), "3.js", easyAnswer)

	table := newBrowser().open()
	_ = table.Add(nil, class, "")
	mark(table, -1)
	expect(t, table, "Cheaper|0|||It was handed in for an exercise", "Cheapest|0|||It was handed", "Easyer|0|||It was handed")
	table.SetTerms(solvers.For(class, known.Exercises()))
	mark(table, -1)
	if rows := table.Rows(); !strings.Contains(rows[0].FirstFault(), "The cheapest costs") || !rows[2].Mark.IsForOtherExercise() {
		t.Errorf("%s\n%s", rows[0].FirstFault(), rows[2].FirstFault())
	}
	if got := known.FirstRules().Get(settings.Require); got != "cheapest" {
		t.Errorf("after a changed link, marking starts on %q", got)
	}
}

func TestMarkingTakesUpANewExerciseOnce(t *testing.T) {
	cheap, answer := exerciseOf("Cheap", "cheapest")
	corrected, _ := exerciseOf("Cheap", "shortest")
	next, _ := exerciseOf("Next", "any")
	table := newBrowser().open()
	add(table, "1.js", answer)
	for i, step := range []struct {
		latest   settings.Settings
		needsNew bool
		rule     string
	}{{cheap, false, "cheapest"}, {corrected, false, "shortest"}, {next, true, "shortest"}, {next, false, "shortest"}} {
		needsNew := table.TakeUp(Known{Latest: step.latest}, true)
		if rule := table.Terms().Rules().Get(settings.Require); needsNew != step.needsNew || rule != step.rule {
			t.Errorf("step %d: %t, on %s", i, needsNew, rule)
		}
	}
}
