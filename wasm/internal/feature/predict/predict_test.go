package predict

import (
	"slices"
	"strconv"
	"testing"

	"clew/maze"
	"clew/maze/draw"
	"clew/maze/link"
	"clew/maze/settings"
	"clew/maze/solve"
	"clew/wasm/internal/model/playback"
)

func runOf(t *testing.T, text string) (*playback.Timeline, *maze.Maze) {
	t.Helper()
	plan, err := link.Open(text)
	if err != nil {
		t.Fatal(err)
	}
	run := plan.Generation()
	if solver := solve.Named(plan.Settings.Get(settings.Solve)); solver != nil {
		run, _ = plan.Solving(solver, plan.Settings, nil)
	}
	timeline := playback.NewTimeline(run)
	t.Cleanup(timeline.Close)
	return timeline, plan.Finished()
}

func TestEveryQuestionOffersARightOption(t *testing.T) {
	for _, algorithm := range []string{"gen=backtracker", "gen=kruskal", "gen=prim", "solve=dfs", "solve=bfs", "solve=dijkstra", "solve=astar", "solve=greedy"} {
		for _, layout := range []string{"size=6", "size=4&shape=hex&floors=2", "size=2&shape=cube", "size=2x1"} {
			link := algorithm + "&" + layout + "&loops=60&mud=30&seed=a"
			run, m := runOf(t, link)
			asked := 0
			for ; !run.Done(); run.Seek(run.Position()+1, nil) {
				q, due := Next(run, m)
				if !due {
					continue
				}
				asked++
				if !slices.ContainsFunc(q.Options(), func(guess maze.Step) bool { return q.Judge(run.State(), guess).Right }) {
					t.Fatalf("%s: none of %v is right at step %d", link, q.Options(), run.Position())
				}
			}
			if _, due := Next(run, m); due || asked == 0 {
				t.Errorf("%s: asked %d questions; one is due at the end: %v", link, asked, due)
			}
		}
	}
}

func TestOnlyAFirstTryScores(t *testing.T) {
	run, m := runOf(t, "size=4x1&solve=dfs&seed=a")
	var score Score
	guess := func(position int, cell maze.Cell) bool {
		run.Seek(position, nil)
		q, _ := Next(run, m)
		return score.Mark(q, maze.Step{Cell: cell}, "").Right
	}
	if got := []bool{guess(1, 3), guess(1, 1), guess(2, 2), guess(2, 2)}; !slices.Equal(got, []bool{false, true, true, true}) || score.Asked != 2 || score.Right != 1 {
		t.Errorf("answers were %v, scoring %d of %d", got, score.Right, score.Asked)
	}
	if !guess(1, 1) || !guess(2, 2) || score.Asked != 2 || score.Right != 1 {
		t.Errorf("after stepping back the score is %d of %d", score.Right, score.Asked)
	}
}

func TestAnAlgorithmWithoutAQuizAsksNothing(t *testing.T) {
	run, m := runOf(t, "gen=wilson&seed=a")
	run.Seek(5, nil)
	if _, due := Next(run, m); due {
		t.Error("a question is due")
	}
}

func TestRevealingStopsAtTheNextQuestion(t *testing.T) {
	run, m := runOf(t, "size=5&gen=kruskal&seed=a")
	matches := 0
	for opened := 1; opened <= 24; opened++ {
		q, due := Next(run, m)
		if !due {
			t.Fatalf("no question before wall %d", opened)
		}
		options := q.Options()
		guess := options[slices.IndexFunc(options, func(guess maze.Step) bool { return q.Judge(run.State(), guess).Right })]
		matched := q.Reveal(guess, m)
		if s := run.State(); s.SetCount() != 25-opened || matched != s.IsOpen(s.Graph().Between(guess.Cell, guess.Other).Edge()) {
			t.Fatalf("after %d answers there are %d sets; matched: %v", opened, s.SetCount(), matched)
		}
		if matched {
			matches++
		}
	}
	if !run.Done() || matches == 0 || matches == 24 {
		t.Errorf("done: %v, with %d matches", run.Done(), matches)
	}
}

func TestACellIsRightIfAndOnlyIfItShowsTheLeastF(t *testing.T) {
	nearTies := 0
	for seed := range 12 {
		run, m := runOf(t, "gen=scatter&size=30x20&solve=astar&heuristic=euclidean&diagonal=on&seed="+strconv.Itoa(seed))
		for ; !run.Done(); run.Seek(run.Position()+1, nil) {
			q, due := Next(run, m)
			if !due {
				continue
			}
			s := run.State()
			frontier := s.Frontier(maze.Heap)
			showsLeast := func(c maze.Cell, places int) bool {
				shown := func(c maze.Cell) float64 {
					f, _ := strconv.ParseFloat((s.CostSoFar(c) + s.Heuristic(c)).Text(places), 64)
					return f
				}
				return shown(c) == shown(frontier[0])
			}
			for _, c := range frontier {
				guess := maze.Step{Cell: c}
				for labels, want := range map[draw.Labels]bool{"": showsLeast(c, 2), "f": showsLeast(c, 2) || showsLeast(c, 1)} {
					if answer := new(Score).Mark(q, guess, labels); answer.Right != want {
						t.Fatalf("seed %d, labels %q: %+v", seed, labels, answer)
					}
				}
				if showsLeast(c, 2) && !q.Judge(s, guess).Right {
					nearTies++
				}
			}
		}
	}
	if nearTies == 0 {
		t.Error("no two cells differed by less than is shown")
	}
}
