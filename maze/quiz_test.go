package maze_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"clew/maze"
	"clew/maze/generate"
	"clew/maze/solve"
)

// legalGuesses returns what a quiz accepts at this moment.
func legalGuesses(t failer, quiz *maze.Quiz, s *maze.State) (legal []maze.Step) {
	g := s.Graph()
	var guesses []maze.Step
	for _, c := range cellsOf(g) {
		if !quiz.Wall {
			guesses = append(guesses, maze.Step{Cell: c})
			continue
		}
		for _, l := range g.Links(c) {
			guesses = append(guesses, maze.Step{Cell: c, Other: g.To(l)})
		}
	}
	for _, guess := range guesses {
		answer := quiz.Judge(s, guess)
		if answer.Why == "" {
			t.Fatalf("the guess %+v is not explained", guess)
		}
		if answer.Right {
			legal = append(legal, guess)
		}
	}
	return legal
}

func TestAQuizAcceptsWhatTheAlgorithmThenDoes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		for _, run := range trials(drawMaze(t), drawSeed(t), nil) {
			quiz, s := run.algorithm.Quiz, run.state
			if quiz == nil || s.Graph().Present() > 40 {
				continue
			}
			var legal []maze.Step
			due := quiz.Due(s, run.maze, maze.Step{Event: -1})
			if due {
				legal = legalGuesses(t, quiz, s)
			}
			for step, last := range run.steps {
				choice := maze.Step{Cell: step.Cell}
				if quiz.Wall {
					choice.Other = step.Other
				}
				if due && run.algorithm.Structure == maze.Queue && len(legal) != 1 {
					t.Fatalf("%s takes from a queue, but its quiz accepts %+v", run.name, legal)
				}
				keptWall := quiz.Wall && !last && !s.IsOpen(s.Graph().Between(step.Cell, step.Other).Edge())
				if due && slices.Contains(legal, choice) == keptWall {
					t.Fatalf("%s chose %+v, but its quiz accepts %+v", run.name, step, legal)
				}
				due = !last && quiz.Due(s, run.maze, step)
				if due {
					legal = legalGuesses(t, quiz, s)
				}
			}
		}
	})
}

// The maze is an empty room with mud at 1, its start at 4 and its goal at 8:
//
//	0 1 2
//	3 4 5
//	6 7 8
func TestAQuizAcceptsEveryLegalChoiceAndNoOther(t *testing.T) {
	m := emptyRoom(t, 3, 4, 8)
	m.Mud = []bool{1: true, 8: false}
	for _, c := range []struct {
		run   trial
		steps int
		want  []maze.Cell
	}{
		{generating("backtracker", generate.Named("backtracker", ""), m.Graph, "", nil), 1, []maze.Cell{1, 3}},
		{generating("prim", generate.Named("prim", ""), graphOf(t, "square", 2, 2), "", nil), 3, nil},
		{solving(solve.Named("dfs"), m, "", nil), 1, []maze.Cell{1, 3, 5, 7}},
		{solving(solve.Named("bfs"), m, "", nil), 3, []maze.Cell{5}},
		{solving(solve.Named("dijkstra"), m, "", nil), 2, []maze.Cell{3, 5, 7}},
		{solving(solve.Named("astar"), m, "", nil), 2, []maze.Cell{5, 7}},
		{solving(solve.Named("greedy"), m, "", nil), 3, []maze.Cell{8}},
	} {
		for range c.run.steps {
			c.steps--
			if c.steps == 0 {
				break
			}
		}
		if c.want == nil { // Prim starts anywhere, and has one cell to go
			c.want = []maze.Cell{c.run.state.Waiting()[0].Cell()}
		}
		var got []maze.Cell
		for _, guess := range legalGuesses(t, c.run.algorithm.Quiz, c.run.state) {
			got = append(got, guess.Cell)
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%s accepts %v, want %v", c.run.name, got, c.want)
		}
	}
}
