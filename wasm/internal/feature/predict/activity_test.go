package predict

import (
	"testing"

	"clew/maze"
	"clew/wasm/internal/model/storage"
)

func TestWhichLinksAreActivities(t *testing.T) {
	for link, title := range map[string]string{
		"predict=on&gen=prim&step=end":                  "Predict: Prim",
		"predict=on&gen=prim&solve=bfs&step=3":          "Predict: Breadth-first search",
		"predict=on&gen=prim&solve=bfs&phase=generate":  "Predict: Prim",
		"predict=test&solve=bfs&heading=Week+3&ui=none": "Week 3",
		"predict=on&gen=wilson":                         "",
		"predict=on&view=race":                          "",
		"gen=prim":                                      "",
	} {
		a, found := ActivityIn(parse(t, link))
		if found != (title != "") || found && a.Title != title {
			t.Errorf("%s gives %q, %v", link, a.Title, found)
		}
		if again, _ := ActivityIn(a.Start); found && !again.Is(a) {
			t.Errorf("%s starts as another activity: %s", link, a.Start.Link())
		}
	}
}

func TestARoundCountsSkippedQuestionsAndResumes(t *testing.T) {
	const link = "size=5x1&solve=dfs&seed=a&predict=on"
	a, _ := ActivityIn(parse(t, link))
	saved := SavedRound{storage.Memory{}, a}
	visit := func(guesses map[int]maze.Cell) (score Score, outOf int) {
		run, m := runOf(t, link)
		score = saved.Resume(run)
		for position, cell := range guesses {
			run.Seek(position, nil)
			q, _ := Next(run, m)
			score.Mark(q, maze.Step{Cell: cell}, "")
			saved.Save(score)
		}
		return score, score.Questions(m, nil)
	}
	visit(map[int]maze.Cell{1: 1})
	visit(map[int]maze.Cell{2: 0})
	if place := saved.Progress().Place; place != "step=2" {
		t.Errorf("it resumes at %q", place)
	}
	// The second question has had its first try, and the fourth is skipped.
	if score, outOf := visit(map[int]maze.Cell{2: 2, 3: 3}); score.Right != 2 || score.Asked != 3 || outOf != 4 {
		t.Errorf("%d right of %d asked, out of %d", score.Right, score.Asked, outOf)
	}
	saved.Finish()
	if score, _ := visit(map[int]maze.Cell{1: 1}); score.Right != 1 {
		t.Errorf("a new round has %d right", score.Right)
	}
}

func TestATestsScoreGivesNoAnswerAway(t *testing.T) {
	e := open(t, "size=7&solve=bfs&loops=50&questions=3")
	s := StartAttempt(storage.Memory{}, e, "Ada")
	answer := func(number int, rightly bool) {
		s.GoTo(number)
		for i := range s.Problem.Choices {
			if (s.Problem.fault(i) == "") == rightly {
				s.Choose(i)
			}
		}
	}
	answer(0, true)
	answer(1, false)
	if _, isScored := s.FirstScore(); isScored {
		t.Error("an unfinished test has a score")
	}
	answer(2, true)
	first, _ := s.FirstScore()
	answer(1, true)
	if second, _ := s.FirstScore(); first != 2 || second != 2 {
		t.Errorf("the scores are %d, then %d", first, second)
	}
}

// This is what version 1 stored. Never change it.
func TestAFrozenRoundResumes(t *testing.T) {
	const link = "size=5x1&solve=dfs&seed=a&predict=on"
	a, _ := ActivityIn(parse(t, link))
	saved := SavedRound{storage.Memory{"predict.1.round.39iz6reftofxp": "2 1 3 2"}, a}
	run, _ := runOf(t, link)
	if score := saved.Resume(run); score.Asked != 2 || score.Right != 1 || score.closedBefore != 3 || saved.Progress().Place != "step=2" {
		t.Errorf("%+v at %q", score, saved.Progress().Place)
	}
}
