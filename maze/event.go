package maze

import (
	"slices"
	"strconv"
)

// An Event is a kind of step.
type Event struct {
	// Line is the line of pseudocode that matters most to it, counted from 1.
	Line int
	// Ran is all the lines that it runs, each once, in the order that it first comes to them.
	// A test counts as run whichever way it goes. nil stands for Line alone.
	Ran []int
	// Say is its sentence. {cell}, {other}, {n} and {m} stand for the step's
	// fields, {n:way|ways} for a number with its noun, and {{ for a brace.
	// {g}, {h} and {f} are those of the step's cell, and [Mention] names any other cell.
	Say string
	// Wall points out the edge between the step's two cells.
	Wall bool
	// GivesUp marks the last step of a solver that has run too long. It says nothing of whether there is a route.
	GivesUp bool
	// Refine, if not nil, fits the lines and the sentence to one step. It reads the
	// state when someone asks, so that a run that nobody reads pays nothing.
	Refine func(e *Event, at Moment)
}

// A Moment is a step and the state just after it.
type Moment struct {
	Step  Step
	State *State
	// Maze is nil for a generator.
	Maze *Maze
}

// EventAt returns the event of one step, refined, and with its Ran filled in. With no state, it is not refined.
func (a *Algorithm) EventAt(at Moment) Event {
	e := a.Events[at.Step.Event]
	if e.Ran == nil && e.Line > 0 {
		e.Ran = []int{e.Line}
	}
	e.Ran = slices.Clone(e.Ran)
	if e.Refine != nil && at.State != nil {
		e.Refine(&e, at)
	}
	return e
}

// Mention returns what stands for a cell in [Event.Say].
func Mention(c Cell) string { return "{at:" + strconv.Itoa(int(c)) + "}" }

// When returns a Refine for the steps that run other lines than usual.
func When(holds func(Moment) bool, ran ...int) func(*Event, Moment) {
	return func(e *Event, at Moment) {
		if !holds(at) {
			return
		}
		e.Ran = slices.Clone(ran)
		if !slices.Contains(ran, e.Line) {
			e.Line = ran[len(ran)-1]
		}
	}
}

// WhenNone is [When] the step's N is 0.
func WhenNone(ran ...int) func(*Event, Moment) {
	return When(func(at Moment) bool { return at.Step.N == 0 }, ran...)
}

// InFirstRound is [When] the step's M is 1.
func InFirstRound(ran ...int) func(*Event, Moment) {
	return When(func(at Moment) bool { return at.Step.M == 1 }, ran...)
}

// A Recursion describes the calls of an algorithm whose thread is its call stack, one call to a cell.
type Recursion struct {
	// Function is the name that the pseudocode calls. If TakesCost, its second argument is the cell's g.
	Function  string
	TakesCost bool
	// Left lists the ways on that the call for c may still take, and Choices is the word for them.
	Left    func(at Moment, c Cell) []Link
	Choices string
	// Returned gives the cell whose call the step ended, or NoCell, and says how.
	Returned func(at Moment) (c Cell, how string)
}
