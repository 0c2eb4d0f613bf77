package verdict

import (
	"reflect"
	"strconv"
	"strings"
	"testing"

	"clew/maze"
)

// relaxing finds a least-cost route by Bellman and Ford's method, which shares nothing with the judge's.
func relaxing(cost func(m *Maze, a, b maze.Cell) int) func(*Maze) {
	return func(m *Maze) {
		routes, costs := map[maze.Cell][]maze.Cell{m.Start(): {m.Start()}}, map[maze.Cell]int{m.Start(): 0}
		for changed := true; changed; {
			changed = false
			for _, a := range m.Cells() {
				for _, b := range m.Exits(a) {
					if through := costs[a] + cost(m, a, b); routes[a] != nil && (routes[b] == nil || through < costs[b]) {
						routes[b], costs[b], changed = append(append([]maze.Cell{}, routes[a]...), b), through, true
					}
				}
			}
		}
		m.Route(routes[m.Goals()[0]])
	}
}

func TestEachRuleFailsOnlyAWorseRoute(t *testing.T) {
	cheapest, shortest := relaxing((*Maze).Cost), relaxing(func(*Maze, maze.Cell, maze.Cell) int { return 1 })
	for seed := range 5 {
		tasks := Suite{Seed: strconv.Itoa(seed), Require: Cheapest}.SolverTasks()
		for _, task := range tasks {
			if v := task.Judge(cheapest); !v.OK() {
				t.Errorf("%s: %s", task.Title, v.Message)
			}
		}
		swamp := tasks[len(tasks)-1]
		if v := swamp.Judge(shortest); v.Problem != NotBest || !strings.HasSuffix(v.Message, "4 moves, and costs 16. The cheapest costs 6.") {
			t.Errorf("wading through the swamp gives %+v", v)
		}
		swamp.Require = Shortest
		if !swamp.Judge(shortest).OK() || swamp.Judge(cheapest).Problem != NotBest {
			t.Error("the shortest route is not required")
		}
		swamp.Require = Any
		if !swamp.Judge(shortest).OK() || !swamp.Judge(cheapest).OK() {
			t.Error("some route is refused")
		}
	}
}

func TestASeedGivesItsOwnSuite(t *testing.T) {
	walls := func(seed string) []bool { return Suite{Seed: seed}.SolverTasks()[11].Maze.Open }
	if !reflect.DeepEqual(walls("a"), walls("a")) || reflect.DeepEqual(walls("a"), walls("b")) || reflect.DeepEqual(walls("a"), walls("")) {
		t.Error("the seed does not decide the walls")
	}
}
