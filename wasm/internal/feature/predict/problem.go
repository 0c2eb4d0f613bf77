package predict

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	"clew/maze"
	"clew/maze/link"
	"clew/maze/settings"
	"clew/maze/words"
	"clew/wasm/internal/model/playback"
)

// Marking draws a hand-in's problems again, so whatever changes them needs a new version of the hand-in.
const (
	// A problem is sought at some moments in each of some mazes, which may take so many steps to make in all.
	mazesTried, momentsTried, mostSteps = 24, 24, 1_000_000
	mostChoices                         = 8
	// tooClose is a gap between priorities that g and h, each shown to two places, could hide.
	tooClose = maze.Unit / 40
)

// A Problem is one question of a test. Each is a moment in a maze of its own, so that none shows another's answer.
type Problem struct {
	Question
	// Choices are in random order. At least one is right, and at most half.
	Choices []maze.Step
	// Replay opens the moment as practice.
	Replay settings.Settings
}

var errNoChoices = errors.New("this maze leaves the algorithm too few choices for a Predict test. Make it larger, or give it loops")

// draw finds the problem that belongs to a text.
func (e *Exam) draw(whose string, pace maze.Pace) (Problem, error) {
	steps := 0
	for try := range mazesTried {
		seed := words.Digest(fmt.Sprintf("%d\n%s\n%s", try, whose, e.ID()))
		// The ends move too, since open ground and an opened maze are the same for every seed.
		s := e.Settings.Without(settings.Questions, settings.Heading).With(settings.Seed, seed).With(settings.Ends, "random")
		plan, err := link.New(s, link.Options{Pace: pace})
		if err != nil {
			return Problem{}, err
		}
		run := plan.Generation()
		for range run.Steps(run.NewState(), pace) {
			pace.At(steps)
			if steps == mostSteps {
				return Problem{}, errors.New("this maze takes too long to make for a Predict test. Make it smaller, or choose another generator")
			}
			steps++
		}
		if s.Has(settings.Solve) {
			run, err = plan.Solving(e.Algorithm, s, pace)
			if err != nil {
				return Problem{}, err
			}
		}
		fewest := 3
		if try >= mazesTried/2 {
			fewest = 2
		}
		if p, found := findMoment(run, fewest, maze.NewRandom(seed, "test")); found {
			p.Replay = s.With(settings.Predict, "on").With(settings.Step, strconv.Itoa(p.Position))
			return p, nil
		}
		if pace != nil {
			pace()
		}
	}
	return Problem{}, errNoChoices
}

// findMoment looks for a fair question with enough choices. Its timeline is closed, and can only be read.
func findMoment(source link.PlannedRun, fewest int, random *maze.Random) (p Problem, found bool) {
	run := playback.NewTimeline(source)
	defer run.Close()
	run.Seek(playback.End, nil)
	total := run.Position()
	for range momentsTried {
		// One step in, Prim's first cell does not yet show in the walls.
		run.Seek(2+random.Below(total), nil)
		q, due := Next(run, source.Maze)
		if !due {
			continue
		}
		p = Problem{Question: q}
		right, wrong := p.candidates(random)
		if len(right) == 0 || !p.isFair(right[0].Cell, wrong) {
			continue
		}
		switch {
		case p.IsReadFromWalls(): // right answers are everywhere
			right, wrong = right[:1], wrong[:min(len(wrong), 3)]
		case len(right)+len(wrong) > mostChoices:
			right = right[:min(len(right), 2)]
			wrong = wrong[:min(len(wrong), mostChoices-len(right))]
		}
		p.Choices = slices.Concat(right, wrong)
		maze.Shuffle(random, p.Choices, nil)
		if len(p.Choices) >= fewest && len(right) <= len(wrong) {
			return p, true
		}
	}
	return p, false
}

// hasFrontier reports whether the choices are cells that wait to be expanded.
func (p Problem) hasFrontier() bool { return p.Run.Algorithm().Traits.Has(maze.KeepsFrontier) }

// IsReadFromWalls is true for Prim and Kruskal, whose frontier or sets would be the answer if they were shown.
func (p Problem) IsReadFromWalls() bool {
	return !p.hasFrontier() && p.Run.Algorithm().Structure != maze.Stack
}

// candidates returns the guesses that are worth offering, in random order.
func (p Problem) candidates(random *maze.Random) (right, wrong []maze.Step) {
	s, g := p.Run.State(), p.Run.State().Graph()
	var guesses []maze.Step
	switch {
	case p.Run.Algorithm().Structure == maze.Stack:
		guesses = neighbours(g, s.Tip())
	case p.Wall:
		for e := range maze.Edge(g.Edges()) {
			if !s.IsOpen(e) {
				guesses = append(guesses, maze.Step{Cell: g.From(e.Link()), Other: g.To(e.Link())})
			}
		}
	case p.hasFrontier():
		for _, c := range s.Frontier(maze.Queue) {
			guesses = append(guesses, maze.Step{Cell: c})
		}
	default:
		for _, item := range s.Waiting() {
			guesses = append(append(guesses, maze.Step{Cell: item.Cell()}), neighbours(g, item.Cell())...)
		}
	}
	maze.Shuffle(random, guesses, nil)
	seen := map[maze.Step]bool{}
	for _, guess := range guesses {
		switch {
		case seen[guess]:
		case p.Judge(s, guess).Right:
			right = append(right, guess)
		default:
			wrong = append(wrong, guess)
		}
		seen[guess] = true
	}
	return right, wrong
}

// isFair reports whether the facts on screen are enough to tell a right cell from every wrong one.
func (p Problem) isFair(right maze.Cell, wrong []maze.Step) bool {
	s := p.Run.State()
	switch {
	case !p.hasFrontier():
		return true
	case p.Run.Algorithm().Structure != maze.Heap: // the order among cells that joined together is not shown
		return !slices.ContainsFunc(wrong, func(guess maze.Step) bool { return s.Parent(guess.Cell) == s.Parent(right) })
	}
	for i, item := range s.Waiting() {
		if s.Priority(i)-s.Priority(0) < tooClose && slices.Contains(wrong, maze.Step{Cell: item.Cell()}) {
			return false
		}
	}
	return true
}

// Name says which cell or wall a choice is.
func (p Problem) Name(choice int) string {
	guess, layout := p.Choices[choice], p.Run.Run().Layout()
	if p.Wall {
		return "wall " + words.CellName(layout, guess.Cell) + " | " + words.CellName(layout, guess.Other)
	}
	return "cell " + words.CellName(layout, guess.Cell)
}

// Answer is a choice as a hand-in has it.
func (p Problem) Answer(choice int) string { return Letter(choice) + ", " + p.Name(choice) }

// Chosen returns the choice that an answer stands for, or -1.
func (p Problem) Chosen(answer string) int {
	for i := range p.Choices {
		if p.Answer(i) == answer {
			return i
		}
	}
	return -1
}

// Situation says where the run is, and what the choices are.
func (p Problem) Situation() string {
	s, run := p.Run.State(), p.Run.Run()
	switch {
	case run.Algorithm.Structure == maze.Stack:
		return "The algorithm is at " + words.CellName(run.Layout(), s.Tip()) + ", at depth " + words.Number(s.ThreadLen()) + " of the stack."
	case !p.hasFrontier():
		return "The maze is partly made. Look at which walls are already open."
	}
	text := "These are all the cells that are waiting, in random order."
	if waiting := len(s.Frontier(maze.Queue)); waiting > len(p.Choices) {
		text = "These are " + words.Number(len(p.Choices)) + " of the " + words.Number(waiting) + " cells that are waiting, in random order."
	}
	if run.Maze.Search.Weight > 1000 {
		text += " Each h includes the weight."
	}
	return text
}

// Facts gives what the algorithm knows of a choice. It leaves out f, which is for the student to work out.
func (p Problem) Facts(choice int) string {
	s, a := p.Run.State(), p.Run.Algorithm()
	c := p.Choices[choice].Cell
	facts := ""
	switch {
	case p.hasFrontier():
		facts = "g = " + s.CostSoFar(c).Text(2)
		if a.Traits.Has(maze.TakesHeuristic) {
			return facts + " · h = " + s.Heuristic(c).Text(2)
		}
		facts += " · added in expansion " + words.Number(s.Order(s.Parent(c)))
	case a.Structure == maze.Stack:
		facts = "not visited"
		if s.Mark(c) != maze.Untouched {
			facts = "visited"
		}
		if at := slices.Index(s.Thread(), c); at >= 0 {
			facts = "at depth " + words.Number(at+1)
		}
		if p.Run.Run().Solving() && !s.IsOpen(s.Graph().Between(s.Tip(), c).Edge()) {
			facts += " · behind a wall"
		}
	}
	return facts
}
