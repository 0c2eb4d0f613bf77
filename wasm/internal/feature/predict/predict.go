// Package predict asks a student for an algorithm's next choice, and keeps the
// score. What is legal, and why, is up to the algorithm's [maze.Quiz].
package predict

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"clew/maze"
	"clew/maze/draw"
	"clew/maze/words"
	"clew/wasm/internal/model/playback"
)

// A Question is a choice that a run is about to make.
type Question struct {
	*maze.Quiz
	Run      *playback.Timeline
	Position int
}

// Next returns the question at a run's position, if one is due. m is the maze being solved, if any.
func Next(run *playback.Timeline, m *maze.Maze) (q Question, due bool) {
	quiz := run.Algorithm().Quiz
	if quiz == nil || run.Done() || run.NextStop() != run.Position() {
		return q, false
	}
	last, begun := run.Step()
	if !begun {
		last.Event = -1
	}
	if !quiz.Due(run.State(), m, last) {
		return q, false
	}
	return Question{quiz, run, run.Position()}, true
}

// Reveal moves the run on to the next question, or to its end, and reports whether
// it made the very choice that was guessed.
func (q Question) Reveal(guess maze.Step, m *maze.Maze) (matched bool) {
	for due := false; !due && !q.Run.Done(); _, due = Next(q.Run, m) {
		q.Run.Seek(q.Run.Position()+1, nil)
		step, _ := q.Run.Step()
		if q.Wall {
			matched = matched || guess.Cell == step.Cell && guess.Other == step.Other || guess.Cell == step.Other && guess.Other == step.Cell
		} else if q.Run.Position() == q.Position+1 {
			matched = guess.Cell == step.Cell
		}
	}
	return matched
}

// Options returns a few guesses in the order of their cells, one or more of them
// right, for those who cannot or would rather not point at the maze.
func (q Question) Options() []maze.Step {
	const mostRight, mostOptions = 2, 4
	s := q.Run.State()
	if q.Run.Algorithm().Structure == maze.Stack {
		return inOrder(neighbours(s.Graph(), s.Tip()))
	}
	var right, wrong []maze.Step
	suggest := q.suggestCells
	if q.Wall {
		suggest = q.suggestWalls
	}
	suggest(maze.NewRandom(strconv.Itoa(q.Position), "options"), func(guess maze.Step) bool {
		if slices.Contains(right, guess) || slices.Contains(wrong, guess) {
			return true
		}
		if !q.Judge(s, guess).Right {
			if len(wrong) < mostOptions-1 {
				wrong = append(wrong, guess)
			}
		} else if len(right) < mostRight {
			right = append(right, guess)
		}
		return len(right) == 0 || len(right)+len(wrong) < mostOptions
	})
	if len(right) == 0 {
		return nil
	}
	options := append(right, wrong...)
	return inOrder(options[:min(len(options), mostOptions)])
}

// Key says which of the options are right, and why.
func (q Question) Key(names words.Names) string {
	var paragraphs []string
	for i, option := range q.Options() {
		if answer := q.Judge(q.Run.State(), option); answer.Right {
			why := words.Plain(names.Narrate(answer.Why, answer.About, nil))
			paragraphs = append(paragraphs, Letter(i)+" is right. "+why)
		}
	}
	return strings.Join(paragraphs, "\n\n")
}

// Letter returns the name and key of an option. It skips F, G, K and S, which are
// shortcuts, and I and O, which look like digits.
func Letter(option int) string { return "ABCDEHJLMNPQRTUVWXYZ"[option:][:1] }

// suggestWalls offers standing walls from all over the maze until take has had enough.
func (q Question) suggestWalls(random *maze.Random, take func(maze.Step) bool) {
	// After some tries at random it goes through the edges in order, to be sure of a
	// right one. Late in a huge maze that is too rare to be worth a wait.
	const randomTries, mostTries = 100, 20_000
	s, g := q.Run.State(), q.Run.State().Graph()
	e := 0
	for try := range randomTries + min(g.Edges(), mostTries) {
		e = (e + 1) % g.Edges()
		if try < randomTries {
			e = random.Below(g.Edges())
		}
		wall := maze.Edge(e).Link()
		if !s.IsOpen(wall.Edge()) && !take(maze.Step{Cell: g.From(wall), Other: g.To(wall)}) {
			return
		}
	}
}

// suggestCells offers waiting cells and their neighbours, but not the cell that the run is at.
func (q Question) suggestCells(random *maze.Random, take func(maze.Step) bool) {
	s := q.Run.State()
	waiting := s.Waiting()
	guesses := []maze.Step{{Cell: waiting[0].Cell()}, {Cell: waiting[len(waiting)-1].Cell()}, {Cell: waiting[random.Below(len(waiting))].Cell()}}
	for _, near := range guesses[:3] {
		guesses = append(guesses, neighbours(s.Graph(), near.Cell)...)
	}
	maze.Shuffle(random, guesses[3:], nil)
	last, _ := q.Run.Step()
	for i, guess := range guesses {
		if (i == 0 || guess.Cell != last.Cell) && !take(guess) {
			return
		}
	}
}

func neighbours(g *maze.Graph, c maze.Cell) (guesses []maze.Step) {
	for _, l := range g.Links(c) {
		guesses = append(guesses, maze.Step{Cell: g.To(l)})
	}
	return guesses
}

// inOrder sorts a handful of guesses, so that their order gives nothing away.
func inOrder(guesses []maze.Step) []maze.Step {
	slices.SortStableFunc(guesses, func(a, b maze.Step) int { return cmp.Compare(a.Cell, b.Cell) })
	return guesses
}

// A Score counts the questions of one run, and those answered rightly at the first try.
type Score struct {
	Asked, Right int

	run *playback.Timeline
	// tried holds the positions of the questions that have been counted.
	tried map[int]bool
	// The round begins at position from. Questions before closedBefore were met on an earlier visit.
	from, closedBefore int
}

// Mark judges a guess and counts it, unless its question has been tried before, however long ago.
// A cell counts as the best if the screen, with these labels on the maze, shows no difference.
func (s *Score) Mark(q Question, guess maze.Step, labels draw.Labels) maze.Answer {
	answer := q.Judge(q.Run.State(), guess)
	if answer.Priority > answer.Least && looksTied(answer, labels) {
		answer.Right = true
		answer.Why += " They look the same once rounded, so your answer counts."
	}
	if q.Run != s.run {
		*s = NewScore(q.Run)
	}
	if !s.tried[q.Position] && q.Position >= s.closedBefore {
		s.from = min(s.from, q.Position)
		s.tried[q.Position] = true
		s.Asked++
		if answer.Right {
			s.Right++
		}
	}
	return answer
}

// looksTied tries the frontier's table and the labels, since rounding may part two numbers in either alone.
func looksTied(a maze.Answer, labels draw.Labels) bool {
	const tablePlaces = 2
	return a.Priority.LooksLike(a.Least, tablePlaces) || labels.AreLengths() && a.Priority.LooksLike(a.Least, draw.LabelPlaces)
}
