package exercise

import (
	"errors"
	"fmt"

	"clew/maze/link"
	"clew/maze/settings"
	"clew/maze/shape"
	"clew/maze/verdict"
)

// MaxCells is the size of a teacher's own maze. Plain recursion fits it in every language.
const MaxCells = 900

// A Part is one function to mark.
type Part struct {
	Role verdict.Role
	// Weight is its share of the whole mark, beside those of the other parts.
	Weight int
	// Suite holds its rules and seed. Tasks are the suite's, and then the teacher's own.
	Suite verdict.Suite
	Tasks []verdict.Task
}

// Scheme returns how answers to some settings are marked. The secret seed may be "", for the mazes that students
// check on. With no roles, it has those that the settings' exercise asks for.
func Scheme(s settings.Settings, secretSeed string, roles ...verdict.Role) (parts []Part, err error) {
	e, err := In(s)
	if err != nil {
		return nil, err
	}
	if e == nil {
		e = &Exercise{}
	}
	if len(roles) == 0 {
		roles = e.Roles()
	}
	suite := verdict.SuiteOf(s)
	suite.Seed = secretSeed
	for _, role := range roles {
		part := Part{Role: role, Weight: max(e.Weights[role], 1), Suite: suite, Tasks: suite.Tasks(role)}
		for i, text := range e.Mazes {
			task, err := ownTask(suite, role, text)
			if err != nil {
				return nil, fmt.Errorf("the exercise’s maze %d cannot be used: %w", i+1, err)
			}
			task.Title = fmt.Sprintf("Teacher’s maze %d, %s", i+1, task.Title)
			part.Tasks = append(part.Tasks, task)
		}
		parts = append(parts, part)
	}
	return parts, nil
}

// ownTask gives a solver the teacher's maze, and a generator its grid.
func ownTask(suite verdict.Suite, role verdict.Role, text string) (task verdict.Task, err error) {
	plan, err := openSmall(text)
	if err != nil {
		return task, err
	}
	layout := plan.Layout
	title := fmt.Sprintf("%d×%d", layout.Size.W, layout.Size.H)
	switch {
	case role == verdict.Solver && suite.Method == verdict.AStar && !layout.IsPlainSquares():
		return task, errors.New("under the A* rule, a maze must be one floor of squares")
	case role == verdict.Solver:
		return suite.TaskOn(title, layout, plan.Maze(nil)), nil
	case layout.KeepIslands: // its cells may not all touch, so no generator could join them
		layout, err = shape.Spec{Shape: layout.Shape, Size: layout.Size, Floors: layout.Floors}.Build(nil)
	}
	if err != nil {
		return task, err
	}
	return suite.TaskOn(title, layout, nil), nil
}

func openSmall(text string) (*link.Plan, error) {
	tooLarge := fmt.Errorf("it has more than %d cells", MaxCells)
	s, err := settings.Parse(text)
	if err != nil {
		return nil, err
	}
	if s.Cells() > MaxCells {
		return nil, tooLarge
	}
	plan, err := link.New(s, link.Options{})
	if err == nil && plan.Layout.Graph.Cells() > MaxCells { // a packed maze has its own size
		return nil, tooLarge
	}
	return plan, err
}
