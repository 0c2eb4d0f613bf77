package exercise

import (
	"slices"

	"clew/maze/link"
	"clew/maze/settings"
	"clew/maze/verdict"
)

// Settings returns all that opens the exercise. Of chosen, it takes only the language, the rules, the labels
// and a maze that needs no code, so that nothing of the teacher's own work goes with it.
func (e Exercise) Settings(chosen settings.Settings) settings.Settings {
	keys := slices.Concat(settings.MazeKeys(), settings.RuleKeys(), []settings.Key{settings.Language, settings.Labels})
	s := settings.Settings{}.With(settings.View, settings.CodeView).WithKeysOf(chosen, keys...).With(settings.Exercise, e.Pack())
	if s.Get(settings.Gen) == settings.Custom {
		s = s.Without(settings.Gen)
	}
	if e.Asks(verdict.Solver) {
		return s.With(settings.Step, "end")
	}
	if !verdict.SuiteOf(s).Method.Binds(verdict.Generator) {
		s = s.Without(settings.Method)
	}
	return s.Without(settings.Require, settings.Gen, settings.Pick, settings.Maze, settings.Loops, settings.Mud).With(settings.Step, "0")
}

// ShowingRule returns s with a maze on which a solver can break its rule for routes: one with
// loops for a shortest route, and mud to go round for a cheapest. It changes as little as it can.
func ShowingRule(s settings.Settings) settings.Settings {
	suite := verdict.SuiteOf(s)
	rule := verdict.Task{}.Under(suite).Rule()
	if rule != verdict.Shortest && rule != verdict.Cheapest {
		return s
	}
	roughened := func(s settings.Settings) settings.Settings {
		if rule == verdict.Cheapest {
			s = s.With(settings.Mud, "25")
		}
		return s.With(settings.Loops, "60")
	}
	for _, near := range []settings.Settings{s, roughened(s)} {
		if showsRule(near, rule, suite.Method) {
			return near
		}
	}
	return roughened(s.Without(settings.MazeKeys()...)).With(settings.Seed, "1")
}

func showsRule(s settings.Settings, rule verdict.Rule, method verdict.Method) bool {
	const quickToMake = 40_000
	if s.Cells() > quickToMake {
		return s.Has(settings.Loops) && (rule == verdict.Shortest || s.Has(settings.Mud))
	}
	plan, err := link.New(s, link.Options{})
	if err != nil || method == verdict.AStar && !plan.Layout.IsPlainSquares() {
		return false
	}
	m := plan.Maze(nil)
	if rule == verdict.Cheapest {
		return m.RouteCost(m.CheapestRoute(nil)) != m.RouteCost(m.Route(nil))
	}
	passages := 0
	for _, open := range m.Open {
		if open {
			passages++
		}
	}
	return passages >= m.Graph.Present() // a tree has one fewer
}
