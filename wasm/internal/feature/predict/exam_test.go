package predict

import (
	"math"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"clew/maze"
	"clew/maze/link"
	"clew/maze/mazefile"
	"clew/maze/settings"
	"clew/maze/textfile"
	"clew/maze/textfile/textfiletest"
	"clew/wasm/internal/model/storage"
)

func parse(t *testing.T, text string) settings.Settings {
	t.Helper()
	s, err := settings.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func open(t *testing.T, text string) *Exam {
	t.Helper()
	e, err := NewExam(parse(t, "predict=test&"+text), nil)
	if err != nil {
		t.Fatal(text, ": ", err)
	}
	return e
}

// answered returns a hand-in in which pick has made each choice.
func answered(e *Exam, name string, pick func(Problem) int) string {
	s := StartAttempt(storage.Memory{}, e, name)
	for i := range e.Questions {
		s.GoTo(i)
		s.Choose(pick(s.Problem))
	}
	return s.Text()
}

func first(right bool) func(Problem) int {
	return func(p Problem) int {
		return slices.IndexFunc(p.Choices, func(c maze.Step) bool { return p.Judge(p.Run.State(), c).Right == right })
	}
}

func packed(t *testing.T, text string) string {
	plan, err := link.Open(text)
	if err != nil {
		t.Fatal(err)
	}
	return mazefile.Pack(plan.Layout, plan.Maze(nil), nil)
}

var searches = []string{
	"solve=bfs&loops=30", "solve=bfs&gen=open&diagonal=on&order=wsen", "solve=dfs-stack&gen=scatter&order=senw", "solve=dijkstra&loops=50&mud=30&ties=last",
	"solve=astar&loops=50&mud=30", "solve=astar&gen=scatter&diagonal=on&heuristic=euclidean", "solve=astar&gen=caves&weight=1.5&heuristic=octile&ties=first",
	"solve=greedy&gen=rooms&heuristic=chebyshev", "solve=jps&gen=scatter&diagonal=on", "solve=astar&shape=hex&size=6&floors=2&loops=40",
}

func TestRightAnswersPassAndWrongOnesReplay(t *testing.T) {
	for _, text := range append(searches, "", "gen=prim", "gen=kruskal", "shape=cube&size=3", "solve=dfs", "solve=dfs&gen=scatter&diagonal=on",
		"solve=bfs&maze="+packed(t, "size=7&loops=30&seed=a")) {
		e := open(t, "questions=6&"+text)
		if mark, _, err := Mark(answered(e, "Ada", first(true)), e.Settings, nil); err != nil || mark.Passed != 6 || mark.Total != 6 || mark.Faults != nil {
			t.Errorf("%s: %+v, %v", text, mark, err)
		}
		mark, _, err := Mark(answered(e, "Ada", first(false)), settings.Settings{}, nil)
		if err != nil || mark.Passed != 0 || len(mark.Faults) != 6 {
			t.Fatalf("%s: %+v, %v", text, mark, err)
		}
		p, replay := e.Problem("Ada", 5, nil), parse(t, mark.Faults[5].Replay)
		run, _ := runOf(t, replay.Link())
		run.Seek(replay.Int(settings.Step), nil)
		got, _ := run.Step()
		if want, _ := p.Run.Step(); got != want || !slices.Equal(run.State().Passages(), p.Run.State().Passages()) || strings.Contains(mark.Faults[5].Message, "{") {
			t.Errorf("%s: %+v does not replay its question", text, mark.Faults[5])
		}
	}
}

// A student who knows the rule needs nothing but the facts on screen.
func TestTheFactsShownDecideTheAnswer(t *testing.T) {
	for _, text := range searches {
		e, places := open(t, text), map[int]bool{}
		for i := range 30 {
			p := e.Problem("Ada", i, nil)
			var ranks []float64
			for choice := range p.Choices {
				var n []float64
				for word := range strings.FieldsSeq(p.Facts(choice)) {
					if value, err := strconv.ParseFloat(word, 64); err == nil {
						n = append(n, value)
					}
				}
				ranks = append(ranks, map[string]float64{"bfs": n[1], "dfs-stack": -n[1], "dijkstra": n[0], "greedy": n[1], "astar": n[0] + n[1], "jps": n[0] + n[1]}[e.Algorithm.Name])
			}
			for choice, rank := range ranks {
				right := p.fault(choice) == ""
				if rank == slices.Min(ranks) && !right || rank > slices.Min(ranks)+0.021 && right {
					t.Fatalf("%s, question %d: choice %d of %v is right: %v", text, i, choice, ranks, right)
				}
			}
			places[first(true)(p)] = true
		}
		if len(places) < 3 {
			t.Errorf("%s: the right answer is always at %v", text, places)
		}
	}
}

func TestPracticeAcceptsWhatASearchThenDoes(t *testing.T) {
	for _, text := range append(searches, "solve=dfs&gen=scatter&diagonal=on&order=wnes") {
		run, m := runOf(t, "size=12&seed=a&"+text)
		for !run.Done() {
			q, due := Next(run, m)
			run.Seek(run.Position()+1, nil)
			if step, _ := run.Step(); due {
				run.Seek(q.Position, nil)
				isRight := func(guess maze.Step) bool { return q.Judge(run.State(), guess).Right }
				if !isRight(maze.Step{Cell: step.Cell}) || !slices.ContainsFunc(q.Options(), isRight) {
					t.Fatalf("%s: step %d takes %d, and the options are %v", text, q.Position, step.Cell, q.Options())
				}
				run.Seek(q.Position+1, nil)
			}
		}
	}
}

func TestSumsThatAreEqualOnPaperTie(t *testing.T) {
	inexact := 0
	for seed := range 30 {
		run, m := runOf(t, "size=12&gen=scatter&solve=astar&diagonal=on&heuristic=euclidean&ends=random&seed="+strconv.Itoa(seed))
		for ; !run.Done(); run.Seek(run.Position()+1, nil) {
			q, due := Next(run, m)
			if !due {
				continue
			}
			s, goal := run.State(), m.Goals[0]
			f := func(c maze.Cell) float64 {
				return s.CostSoFar(c).Float() + math.Hypot(float64(c%12-goal%12), float64(c/12-goal/12))
			}
			cells := s.Frontier(maze.Heap)
			for _, c := range cells {
				gap, answer := math.Abs(f(c)-f(cells[0])), q.Judge(s, maze.Step{Cell: c})
				if gap < 1e-9 && !answer.Right || gap > 1e-3 && answer.Right {
					t.Fatalf("seed %d, step %d, a gap of %g: %s", seed, q.Position, gap, answer.Why)
				}
				if gap < 1e-9 && s.CostSoFar(c)+s.Heuristic(c) != s.CostSoFar(cells[0])+s.Heuristic(cells[0]) {
					inexact++
				}
			}
		}
	}
	if inexact == 0 {
		t.Error("met no tie that rounding had split")
	}
}

func TestOnlyTheNameAndTheTestDecideTheQuestions(t *testing.T) {
	answers := func(text, name string) string {
		_, after, _ := strings.Cut(answered(open(t, "solve=bfs&"+text), name, first(true)), "\n\n")
		return after
	}
	want := answers("size=9", "Zoë Σας")
	if answers("size=9x9&seed=b&ui=none&labels=g&loops=0&questions=10", " ZOËΣΑΣ\t") != want {
		t.Error("case, spacing or looks changed the questions")
	}
	if answers("size=9", "Zoe Σας") == want || answers("size=9&heading=Again", "Zoë Σας") == want {
		t.Error("another name or title has the same questions")
	}
}

// Never change the sample: released hand-ins must keep their marks.
func TestVersionOneKeepsItsMarks(t *testing.T) {
	samples, err := os.ReadFile("testdata/handins-1.txt")
	if err != nil {
		t.Fatal(err)
	}
	for text := range strings.SplitSeq(string(samples), "----\n") {
		for _, file := range textfiletest.Encodings(strings.ReplaceAll(text, "\n", " \r\n")) {
			mark, _, err := Mark(string(textfile.Decode(file)), settings.Settings{}, nil)
			if err != nil || mark.Name != "Ada Lovelace" || mark.Passed != 3 || mark.Total != 5 {
				t.Errorf("%s: %+v, %v", text, mark, err)
			}
		}
	}
	text, _, _ := strings.Cut(string(samples), "----\n")
	store := storage.Memory{"1.name.1ihej1hflgj02": "Ada Lovelace", "1.answers.chg8eul1vcf3": text}
	if s := ResumeAttempt(store, open(t, "size=8&questions=5")); s == nil || s.Number != 4 || s.Text() != text {
		t.Errorf("resumed %+v", s)
	}
}

func TestMarkRefuses(t *testing.T) {
	e := open(t, "size=8&solve=bfs&questions=3")
	good := answered(e, "Ada", first(true))
	change := func(from, to string) string { return strings.Replace(good, from, to, 1) }
	for want, text := range map[string]string{
		"not “2”":               change("version 1", "version 2"),
		"“Name:” is missing":    firstLine,
		"“Test:” is missing":    change("Test:", "Tset:"),
		"“3.” is missing":       good[:strings.Index(good, "3. ")],
		"goes on":               good + "Score: 3\n",
		"far too long":          good + strings.Repeat("x", longestHandIn),
		"not among":             change("Ada", "Bob"),
		"up to 100 characters":  change("Ada", strings.Repeat("a", 101)),
		"from 1 to 50":          change("questions=3", "questions=999999999"),
		"up to 2,500 cells":     change("8x8", "2000x2000"),
		"this one is larger":    change("8x8", "8x8&maze="+packed(t, "size=60")),
		"cannot be read":        change("8x8", "8x8&maze=1.AAAA"),
		"too long to make":      change("8x8", "2500x1&gen=aldous-broder"),
		"too few choices":       change("8x8", "1x1"),
		"of these algorithms":   change("bfs", "tremaux"),
		"one of Clew’s own maz": change("8x8", "8x8&gen=custom"),
	} {
		if mark, isMine, err := Mark(text, settings.Settings{}, nil); !isMine || err == nil || !strings.Contains(err.Error(), want) || mark.Total != 0 {
			t.Errorf("want %q, got %+v, %v", want, mark, err)
		}
	}
	if _, _, err := Mark(good, parse(t, "predict=test&size=8&solve=astar&questions=3"), nil); err == nil || !strings.Contains(err.Error(), "solve=bfs), not the one") {
		t.Errorf("another test gave %v", err)
	}
	if mark, _, err := Mark(good, parse(t, "view=code&seed=x&solve=astar"), nil); err != nil || mark.Title != "Predict test: 3 questions, size=8x8, solve=bfs" {
		t.Errorf("with no test set: %+v, %v", mark, err)
	}
	if _, isMine, err := Mark("// "+good, e.Settings, nil); isMine || err != nil {
		t.Error("claimed a program")
	}
}

func TestAnAttemptIsKeptForEachTestAndName(t *testing.T) {
	store, e := storage.Memory{}, open(t, "size=8&questions=3")
	one, other := StartAttempt(store, e, "Ada L"), StartAttempt(store, e, "ada l")
	one.Choose(0)
	other.GoTo(2)
	other.Choose(1)
	if s := ResumeAttempt(store, e); s.Number != 1 || s.Unanswered() != 1 {
		t.Errorf("two tabs left %+v", s.Answers)
	}
	if StartAttempt(store, e, "Bob").Unanswered() != 3 || StartAttempt(store, open(t, "size=9&questions=3"), "Ada L").Unanswered() != 3 {
		t.Error("answers leaked to another name or test")
	}
	one.Leave()
	if ResumeAttempt(store, e) != nil || StartAttempt(store, e, "ADAL").Unanswered() != 1 {
		t.Error("leaving kept the name, or lost the answers")
	}
}
