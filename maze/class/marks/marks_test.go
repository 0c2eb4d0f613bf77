package marks

import (
	"bytes"
	"encoding/csv"
	"errors"
	"slices"
	"strings"
	"testing"

	"clew/maze"
	"clew/maze/class/submission"
	"clew/maze/exercise"
	"clew/maze/settings"
	"clew/maze/verdict"
)

const secret = "hush-7q"

// weighted asks for both functions, and the solver counts three times as much.
func weighted(t *testing.T) *Scheme {
	e := exercise.Exercise{Title: "Week 3", Weights: [2]int{1, 3}}
	s, err := NewScheme(e.Settings(settings.Settings{}), secret, e.Roles())
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func inGo(program func(*verdict.Maze, verdict.Task)) Program {
	return func(tasks []verdict.Task) (result verdict.Result, runs []Run, err error) {
		result, err = verdict.Score(tasks, func(task verdict.Task) (verdict.Verdict, error) {
			runs = append(runs, Run{End: task.State()})
			return task.JudgeIn(runs[len(runs)-1].End, nil, func(m *verdict.Maze) { program(m, task) }), nil
		})
		return result, runs, err
	}
}

var (
	solver = inGo(func(m *verdict.Maze, task verdict.Task) { m.Route(task.Best(nil)) })
	// carver removes every wall.
	carver = inGo(func(m *verdict.Maze, _ verdict.Task) {
		for _, c := range m.Cells() {
			for _, next := range slices.DeleteFunc(m.Neighbours(c), func(next maze.Cell) bool { return next < c }) {
				m.Carve(c, next)
			}
		}
	})
)

func rowOf(name string, mark Mark) Row {
	return Row{Submission: submission.Submission{Name: name}, Mark: &mark}
}

func readCSV(t *testing.T, file []byte) [][]string {
	text, isMarked := bytes.CutPrefix(file, []byte("\ufeff"))
	table, err := csv.NewReader(bytes.NewReader(text)).ReadAll()
	if !isMarked || err != nil {
		t.Fatalf("%q, %v", file, err)
	}
	return table
}

func TestTheTable(t *testing.T) {
	s, half := weighted(t), 50.0
	lost := func([]verdict.Task) (verdict.Result, []Run, error) {
		return verdict.Result{}, nil, errors.New("the sandbox was lost")
	}
	rows := []Row{
		rowOf("Ada", s.Mark(map[verdict.Role]Program{verdict.Solver: solver})),
		rowOf("Bo", s.Mark(map[verdict.Role]Program{verdict.Generator: carver, verdict.Solver: lost})),
		rowOf("Cy", s.Fail(Fault{Message: "The build failed."})),
		{Submission: submission.Submission{Name: "Di", ID: "007"}},
	}
	rows[2].Review = Review{&half, "Two\nlines"}
	want := []string{
		"Name|ID|Passed|Total|Percent|Generator passed|Solver passed|First fault|Comment|Note|Marked on|From",
		"Ada||24|41|75|0|24|Generator: There is no function called generate.|||Week 3: generator, and solver for any route|",
		"Bo|||||||The sandbox was lost.|",
		"Cy||0|41|50|0|0|Generator: The build failed.|Two lines|The teacher gave this mark.|",
		"Di|'007||||||Not marked yet.|",
	}
	for i, row := range readCSV(t, s.CSV(rows)) {
		if got := strings.Join(row, "|"); !strings.HasPrefix(got, want[i]) {
			t.Errorf("got %s\nwant %s", got, want[i])
		}
	}
}

func TestCSVKeepsTextAsText(t *testing.T) {
	s := weighted(t)
	for name, want := range map[string]string{
		"=1+1": "'=1+1", "+a": "'+a", "-a": "'-a", "\t@a": "'@a", "a;=b": "a;'=b", "3/24": "'3/24", "007": "'007", "1e5": "'1e5",
		"1234": "1234", `Zoë "Z", Jr`: `Zoë "Z", Jr`, "a\r\nb": "a b", "Anne-Marie": "Anne-Marie",
	} {
		r := rowOf(name, Mark{Reason: name})
		r.ID, r.Origin, r.Comment, r.Notes = name, name, name, []string{name}
		if row := readCSV(t, s.CSV([]Row{r}))[1]; strings.Count(strings.Join(row, "|")+"|", want+"|") != 6 {
			t.Errorf("%q: %q", name, row)
		}
	}
}

func TestFeedbackShowsTheFirstFaultAndNoSeed(t *testing.T) {
	s := weighted(t)
	row := rowOf("Ada", s.Mark(map[verdict.Role]Program{verdict.Generator: carver, verdict.Solver: solver}))
	row.Comment = "Keep a set\nof seen cells.\x1b[2J"
	text := s.Feedback([]Row{row})[0].Text
	for _, want := range []string{
		"Clew feedback for Ada\nWeek 3", "  Keep a set\n  of seen cells. [2J\n", "== Generator: 3 of 17 passed ==\n\nThe first fault is on 2×2, variant 1:\n",
		"  +--+--+\n  |S    |\n  +  +  +\n  |    X|\n  +--+--+\n", "Passed:\n  1×1, variant 1\n", "== Solver: 24 of 24 passed ==",
	} {
		if !strings.Contains(text, want) {
			t.Errorf("no %q in\n%s", want, text)
		}
	}
	if strings.Contains(text+string(s.CSV([]Row{row})), secret) {
		t.Error("the seed is shown")
	}
	part := row.Parts()[0]
	if task, _ := s.TaskOf(part, part.Faults[0]); !strings.HasPrefix(task.Seed, secret) || task.Layout.Size.W != 2 {
		t.Errorf("to replay: %+v", task)
	}
}

func TestFeedbackIsInTheFormThatEachPlatformTakes(t *testing.T) {
	var files []submission.File
	for _, path := range []string{
		"Ada L_1_assignsubmission_file_/a.py", "Bo_2_assignsubmission_file_a.py", "cy_3_30_essay.pdf", "cy_3_31_Main-1.java", "di_LATE_4_40_w.zip/a.py",
		"ed_5_50_essay.pdf", "M_flo_attempt_2026-10-01-09-15-22_a.py", "g:o/a.py", "G?O/a.py",
	} {
		files = append(files, submission.File{Path: path})
	}
	var rows []Row
	for _, work := range submission.Gather(files, nil) {
		rows = append(rows, Row{Submission: work, Mark: &Mark{Reason: "It is empty."}})
	}
	Sort(rows)
	var got []string
	for _, l := range weighted(t).Feedback(append(rows, Row{})) {
		got = append(got, l.Path+"|"+l.Inside+"|"+l.Text[:3])
	}
	want := []string{
		"Ada L_1_assignsubmission_file_/feedback.txt||Cle", "Bo_2_assignsubmission_file_feedback.txt||Cle", "cy_3_31_Main-1.java||// ",
		"di_LATE_4_40_w.zip|feedback.txt|Cle", "ed_5_50_essay.pdf.txt||Cle", "flo.txt||Cle", "g-o.txt||Cle", "G-O (2).txt||Cle",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got\n%s", strings.Join(got, "\n"))
	}
}

func TestAnOverrideIsAPercentage(t *testing.T) {
	for typed, want := range map[string]string{" 87,5 % ": "87.5", "0": "0", "100.": "100", "": "none", "101": "", "-1": "", "NaN": "", "1e1": "", "3/4": "", ".": ""} {
		got := "none"
		if percent, err := ParseOverride(typed); err != nil {
			got = ""
		} else if percent != nil {
			got = PercentText(*percent)
		}
		if got != want {
			t.Errorf("%q gives %q", typed, got)
		}
	}
}
