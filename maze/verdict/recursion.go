package verdict

import (
	"runtime"
	"slices"
	"strings"

	"clew/maze"
)

// Recursion is what is known of a run's call stack.
type Recursion int

const (
	// RecursionUnknown is for a stack that cannot be seen. It is "not checked", and fails nobody.
	RecursionUnknown Recursion = iota
	// RecursionAbsent is for a stack that was watched, and never held a function twice.
	RecursionAbsent
	// RecursionSeen is for one of the program's functions running inside itself, directly or through others.
	RecursionSeen
)

// SetRecursion is for a client to say what it saw of the program's stack, at any time before the
// program's end. It is enough to look during calls on the maze. The judge allows for mazes that are too
// small to need recursion, and for solvers that ask for every cell's exits before they search.
func (m *Maze) SetRecursion(seen Recursion) { m.recursion, m.onCall = seen, nil }

func (m *Maze) judgeRecursion() {
	switch {
	case m.recursion == RecursionSeen || !m.needsRecursion():
	case m.recursion == RecursionUnknown:
		m.notChecked = append(m.notChecked, "Recursion was not checked: this program’s call stack cannot be seen.")
	case m.task.Maze != nil && m.searchIsHidden():
		m.notChecked = append(m.notChecked, "Recursion was not checked: the solver does not ask for exits as it searches.")
	default:
		m.conclude(WrongMethod, maze.NoCell, maze.NoCell, "The "+m.task.Role().Noun()+
			" must be recursive, but none of its functions called itself while it worked on the maze.")
	}
}

// needsRecursion allows for a program that follows corridors in a loop, and calls itself only where there is a choice.
func (m *Maze) needsRecursion() bool {
	if m.task.Maze == nil {
		return m.task.hasManyMazes() && m.graph.Present() >= 9
	}
	junctions := 0
	for _, v := range m.visits {
		if len(m.exits(v.cell)) > 2 && !m.IsGoal(v.cell) {
			junctions++
		}
	}
	return junctions >= 2
}

// lookForRecursion looks at the stack of a program in Go, during one of its calls.
func (m *Maze) lookForRecursion(isQuestion bool) {
	if stackRepeats() {
		m.SetRecursion(RecursionSeen)
		return
	}
	// A generator that asks nothing between its carves may have made its maze earlier, unseen.
	if m.task.Maze != nil || m.questioned && !isQuestion {
		m.recursion = RecursionAbsent
	}
	m.questioned = isQuestion && len(m.visits) > 0
}

// stackRepeats reports whether a function is on the stack twice, between here and the judge.
func stackRepeats() bool {
	callers := make([]uintptr, 64)
	frames := runtime.CallersFrames(callers[:runtime.Callers(1, callers)])
	var functions []string
	for {
		frame, more := frames.Next()
		if slices.Contains(functions, frame.Function) {
			return true
		}
		if !more || strings.HasSuffix(frame.Function, "verdict.Task.JudgeIn") {
			return false
		}
		functions = append(functions, frame.Function)
	}
}
