package verdict

import (
	"errors"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"clew/maze/settings"
)

func TestDoingNothingScoresNothing(t *testing.T) {
	for _, suite := range []Suite{{}, {Require: Cheapest}, {Method: DepthFirst, Recursive: true}, {Method: AStar}} {
		for _, role := range []Role{Generator, Solver} {
			r := scoreOf(suite.Tasks(role), func(*Maze) {})
			if r.Passed != 0 || r.Verdicts[0].Problem != NoWork || r.FirstFault() != 1 {
				t.Errorf("%+v, %s: passed %d, with %+v", suite, role.Name(), r.Passed, r.Verdicts[0])
			}
		}
	}
	if r := scoreOf([]Task{hook().withNoRoute()}, backtrack); r.Passed != 1 {
		t.Error("where no maze needs work, nobody can score")
	}
}

func TestAGeneratorMustBeRandomWhereItCanBe(t *testing.T) {
	for name, generator := range map[string]func(*Maze){"unshuffled": unshuffled, "comb": kruskal(0)} {
		r := scoreOf(GeneratorTasks(), generator)
		if r.Passed != 3 || r.count(NotRandom) != r.Total()-3 {
			t.Errorf("%s passed %d", name, r.Passed)
		}
		for i, task := range r.Tasks {
			alone, _ := task.JudgeRandomness(task.Judge(generator), func(probe Task) (Verdict, error) { return probe.Judge(generator), nil })
			if alone != r.Verdicts[i] {
				t.Errorf("%s on %s: %+v alone, but %+v in the suite", name, task.Title, alone, r.Verdicts[i])
			}
		}
	}
	for seed := range 20 {
		if r := scoreOf(Suite{Seed: strconv.Itoa(seed)}.GeneratorTasks(), carveRecursively); r.Passed != r.Total() {
			t.Errorf("seed %d: %+v", seed, r.Verdicts[r.FirstFault()])
		}
	}
}

func TestAHangCostsOnlyItsOwnMazesUnlessItKeepsOn(t *testing.T) {
	for _, c := range []struct {
		hangsOn         []string
		passed, untried int
	}{
		{[]string{"1×1,"}, 23, 0},
		{[]string{"1×1,", "1×7", "7×1"}, 21, 0},
		{[]string{"loops", "no route"}, 17, 0},
		{[]string{"seed"}, 0, 20},
	} {
		r := scoreOf(SolverTasks(), func(m *Maze) {
			if slices.ContainsFunc(c.hangsOn, func(part string) bool { return strings.Contains(m.task.Title, part) }) {
				m.Stop(Timeout, "It hung.")
			}
			backtrack(m)
		})
		if r.Passed != c.passed || r.Untried != c.untried || len(r.Verdicts) != r.Total() {
			t.Errorf("hanging on %q: passed %d, with %d not tried", c.hangsOn, r.Passed, r.Untried)
		}
	}
}

func TestALostRunIsTriedAgainAndNeverLowersAMark(t *testing.T) {
	lost := errors.New("lost")
	tasks := GeneratorTasks()
	for first := range len(tasks) + 2 { // the last two are probes
		for _, times := range []int{1, 2} {
			runs := 0
			r, err := Score(tasks, func(task Task) (Verdict, error) {
				runs++
				if first < runs && runs <= first+times {
					return Verdict{Problem: Error}, lost
				}
				return task.Judge(carveRecursively), nil
			})
			if times == 1 && (err != nil || r.Passed != len(tasks)) || times == 2 && err != lost {
				t.Errorf("losing run %d %d times: passed %d, %v", first, times, r.Passed, err)
			}
		}
	}
}

func TestTheSeedIsInNothingPublic(t *testing.T) {
	for seed := range 20 {
		suite := Suite{Seed: "hush" + strconv.Itoa(seed), Require: Cheapest, Method: DepthFirst}
		for _, task := range append(suite.GeneratorTasks(), suite.SolverTasks()...) {
			public := task.Public()
			if strings.Contains(task.Title+public.Seed+public.Layout.Seed, "hush") || !reflect.DeepEqual(public.Layout.Graph, task.Layout.Graph) {
				t.Fatalf("%s has the seed %s in public, or another grid", task.Title, public.Seed)
			}
		}
	}
}

func TestRulesComeBackFromSettings(t *testing.T) {
	s, _ := settings.Parse("seed=a&require=shortest&method=breadth-first&recursive=on")
	suite := SuiteOf(s)
	if suite != (Suite{"a", Shortest, BreadthFirst, true}) {
		t.Fatalf("read %+v", suite)
	}
	own := suite.TaskOn("Mine", hook().Layout, hook().Maze)
	if got := own.RulesIn(settings.Settings{}).Link(); got != s.Without(settings.Seed).Link() {
		t.Errorf("wrote %s", got)
	}
}
