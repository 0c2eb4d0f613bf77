package main

import (
	"errors"
	"fmt"

	"github.com/spf13/pflag"

	"clew/maze/settings"
	"clew/maze/verdict"
	"clew/maze/words"
)

var checkCommand = command{
	name:      "check",
	arguments: "gen|solve [SETTINGS] [--json] -- PROGRAM ARGS...",
	summary:   "Judges a generator or solver, in any language, on many mazes.",
	details: "PROGRAM is started once for each maze. It writes one call a line, and ends by\n" +
		"exiting. Its standard error is its console. clew starter writes one to begin with.\n" +
		"Questions are answered by one line on its standard input:\n" +
		"  cells, start, goals, neighbours C, exits C, isGoal C, position C, cost A B,\n  random N\n" +
		"Steps get no answer:\n" +
		"  carve A B, advance C, retreat, route C..., mark C [KIND], say TEXT\n" +
		"SETTINGS are joined by & and put in quotes.\n" +
		helpRow("seed", []string{"any text", "for other mazes than the page's usual ones"}) +
		helpRow("require", []string{"any", "shortest", "cheapest"}) +
		"This is no sandbox: PROGRAM can do whatever you can.",
	examples: []string{
		`clew check gen -- python3 main.py`,
		`clew check solve "seed=week3&require=shortest" --json -- java Main`,
		`clew check solve --replay failure.txt -- ./main`,
	},
	define: func(options *pflag.FlagSet) func(*console, []string) error {
		asJSON := options.Bool("json", false, "write Gradescope's results.json")
		replay := options.String("replay", "", "write the first failing run to `FILE`, for the page to open")
		return func(c *console, args []string) error {
			dash := options.ArgsLenAtDash() - 1 // the command's name is not in args
			switch {
			case len(args) == 0 || dash == 0:
				return usageError("say what to check: gen or solve")
			case args[0] != "gen" && args[0] != "solve":
				return usageError("there is no half called " + words.Quote(args[0]) + ": use gen or solve")
			case dash < 0 || dash == len(args):
				return usageError("the program is needed, after --")
			case dash > 2:
				return errLooseSettings
			case options.Changed("replay") && (*replay == "" || *replay == "-"):
				return usageError("--replay needs the name of a file")
			}
			text := ""
			if dash == 2 {
				text = args[1]
			}
			tasks, err := chooseTasks(c, args[0], text)
			if err != nil {
				return err
			}
			return runCheck(c, tasks, args[dash:], *asJSON, *replay)
		}
	},
}

func chooseTasks(c *console, half, text string) ([]verdict.Task, error) {
	// Not parseSettings: a link from the Code view names custom, and is welcome here.
	s, err := settings.Parse(text)
	if err != nil {
		return nil, err
	}
	for _, k := range settings.MazeKeys() {
		if s.Has(k) && k != settings.Seed && s.Get(k) != settings.Custom {
			c.note("the %s setting has no effect on the suite of mazes", k)
		}
	}
	suite := verdict.Suite{Seed: s.Get(settings.Seed), Require: verdict.Rule(s.Get(settings.Require))}
	if half == "gen" {
		return suite.GeneratorTasks(), nil
	}
	return suite.SolverTasks(), nil
}

func runCheck(c *console, tasks []verdict.Task, program []string, asJSON bool, replayName string) (err error) {
	var replay *output
	if replayName != "" {
		// Each maze's seed is the suite's with a number after it, and must fit the file's settings.
		if _, err := (settings.Settings{}).Set(settings.Seed, tasks[len(tasks)-1].Seed); err != nil {
			return errors.New("the seed is too long for --replay: use at most 97 characters")
		}
		replay, err = openOutput(c, replayName)
		if err != nil {
			return err
		}
	}
	report := checkReport{tasks: tasks}
	var failure *trial
	var unstarted error
	for i, task := range tasks {
		c.progress.begin(fmt.Sprintf("Maze %d of %d", i+1, len(tasks)))
		var t *trial
		t, unstarted = try(task, program)
		report.add(t)
		if !asJSON {
			if err := c.print([]byte(report.line(i))); err != nil {
				return err
			}
		}
		c.relay(task.Title, report.results[i].console)
		if failure == nil && !t.verdict.OK() {
			failure = t
		}
		// As in the page: an endless loop would take its full time on every maze.
		if t.verdict.Problem == verdict.Timeout || unstarted != nil {
			break
		}
	}

	result := []byte(report.summary() + "\n")
	if asJSON {
		result = report.gradescope()
	}
	if err := c.print(result); err != nil {
		return err
	}
	switch {
	case unstarted != nil:
		return unstarted
	case failure == nil:
		if replay != nil {
			c.note("nothing failed, so %s was not written", replayName)
		}
		return nil
	case replay != nil:
		if err := replay.write(failure.run.Bytes()); err != nil {
			return err
		}
		c.note("the run on %s is in %s: open it in the page to watch it", failure.run.Title, replayName)
	case !asJSON:
		c.note("to watch the first failure, add --replay FILE and open that file in the page")
	}
	return errFailed
}
