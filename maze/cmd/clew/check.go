package main

import (
	"fmt"

	"github.com/spf13/pflag"

	"clew/maze/settings"
	"clew/maze/verdict"
	"clew/maze/words"
)

var checkCommand = command{
	name:      "check",
	arguments: "gen|solve [SETTINGS] [--json] -- PROGRAM ARGS...",
	summary:   "Checks a generator or solver, in any language, on many mazes.",
	details: "To get a program to begin with, run clew starter.\n" +
		"PROGRAM is started once for each maze. It writes each call as one line on its\n" +
		"standard output, and then exits. Print your own messages to standard error.\n" +
		"These calls are questions. The answer is one line on its standard input:\n" +
		"  cells, start, goals, neighbours C, exits C, isGoal C, position C, cost A B,\n  random N\n" +
		"These calls are steps, and get no answer:\n" +
		"  carve A B, advance C, retreat, route C..., mark C [KIND], say TEXT\n" +
		"This call says whether the program used recursion, and gets no answer:\n" +
		"  recursive yes|no\n" +
		"SETTINGS are joined by & and put in quotes.\n" +
		helpRow("seed", []string{"any text; each seed gives different mazes"}) +
		helpRow("require", []string{"any", "shortest", "cheapest"}) +
		helpRow("method", []string{"any", "depth-first", "breadth-first", "a-star"}) +
		helpRow("recursive", []string{"off", "on"}) +
		"PROGRAM is not in a sandbox. It can read and change your files.",
	examples: []string{
		`clew check gen -- python3 main.py`,
		`clew check solve "seed=week3&require=shortest" --json -- java Main`,
		`clew check gen "method=depth-first&recursive=on" -- java Main`,
		`clew check solve --replay failure.txt -- ./main`,
	},
	define: func(options *pflag.FlagSet) func(*console, []string) error {
		asJSON := options.Bool("json", false, "write Gradescope's results.json")
		replay := options.String("replay", "", "write the first failing run to `FILE`, for the page to open")
		return func(c *console, args []string) error {
			dash := options.ArgsLenAtDash() - 1 // the command's name is not in args
			if len(args) == 0 || dash == 0 {
				return usageError("say what to check: gen or solve")
			}
			role, known := verdict.RoleNamed(args[0])
			switch {
			case !known:
				return usageError("cannot check " + words.Quote(args[0]) + ": use gen or solve")
			case dash < 0 || dash == len(args):
				return usageError("write -- and then the command that runs the program")
			case dash > 2:
				return errLooseSettings
			case options.Changed("replay") && (*replay == "" || *replay == "-"):
				return usageError("--replay needs the name of a file")
			}
			text := ""
			if dash == 2 {
				text = args[1]
			}
			tasks, err := chooseTasks(c, role, text)
			if err != nil {
				return err
			}
			return runCheck(c, tasks, program{args: args[dash:]}, *asJSON, *replay)
		}
	},
}

func chooseTasks(c *console, role verdict.Role, text string) ([]verdict.Task, error) {
	// Not parseSettings: a link from the Code view names custom, and is welcome here.
	s, err := settings.Parse(text)
	if err != nil {
		return nil, err
	}
	for _, k := range settings.MazeKeys() {
		if s.Has(k) && k != settings.Seed && s.Get(k) != settings.Custom {
			c.note("the %s setting has no effect on the mazes that are checked", k)
		}
	}
	return verdict.SuiteOf(s).Tasks(role), nil
}

func runCheck(c *console, tasks []verdict.Task, p program, asJSON bool, replayName string) (err error) {
	var replay *output
	if replayName != "" {
		replay, err = openOutput(c, replayName)
		if err != nil {
			return err
		}
	}
	result, err := p.score(tasks, func(i int) { c.progress.begin(fmt.Sprintf("Maze %d of %d", i+1, len(tasks))) })
	if err != nil {
		if asJSON {
			_ = c.print(gradescopeWithoutMark(tasks, err)) // the error below matters more
		}
		return fmt.Errorf("no mark: %w", err)
	}
	if err := printCheck(c, result, asJSON); err != nil {
		return err
	}
	failure := result.firstFailure()
	switch {
	case failure == nil:
		if replay != nil {
			c.note("nothing failed, so %s was not written", replayName)
		}
		return nil
	case replay != nil:
		if err := replay.write(failure.Bytes()); err != nil {
			return err
		}
		c.note("the run on %s is in %s: open it in the page to watch it", failure.Title, replayName)
	case !asJSON:
		c.note("to watch the first failure, add --replay FILE and open that file in the page")
	}
	return errFailed
}

func printCheck(c *console, result marked, asJSON bool) error {
	for i, t := range result.trials {
		if !asJSON {
			if err := c.print([]byte(result.line(i))); err != nil {
				return err
			}
		}
		c.relay(t.task.Title, t.excerpt)
	}
	if asJSON {
		return c.print(result.gradescope())
	}
	return c.print([]byte(result.summary()))
}
