package main

import (
	"errors"

	"github.com/spf13/pflag"

	"clew/maze/generate"
	"clew/maze/link"
	"clew/maze/settings"
	"clew/maze/shape"
	"clew/maze/solve"
)

var makeCommand = command{
	name:      "make",
	arguments: "SETTINGS [--format F] [-o FILE]",
	summary:   "Makes a maze from settings, or from a whole link.",
	details: "SETTINGS are the same as in a link. Put them in quotes. These are the main ones:\n" +
		helpRow("shape", namesOf(shape.All(), shapeName)) +
		helpRow("size", []string{"WxH", "or N"}) +
		helpRow("gen", namesOf(append(generate.All(), generate.Maps()...), algorithmName)) +
		helpRow("seed", []string{"any text; without it, one is picked at random"}) +
		helpRow("solve", namesOf(solve.All(), algorithmName)) +
		helpRow("walls", []string{"thin", "medium", "thick; with openings=on, for svg and png"}) +
		"With solve, the route is included. With step, the run stops there.",
	examples: []string{
		`clew make "gen=kruskal&seed=week3" -o maze.svg`,
		`clew make "size=12x6&loops=20&solve=astar"`,
		`clew make "view=play&level=hard&seed=week3" --format json`,
		`clew make "gen=prim&seed=week3&step=40&ui=player" -o figure.html`,
		`clew make "shape=cube&size=6" -o cube.stl`,
	},
	define: func(options *pflag.FlagSet) func(*console, []string) error {
		formatName := options.String("format", "", "write as `F`: "+formatNames()+" (default text)")
		file := options.StringP("output", "o", "-", "write to `FILE`, whose ending sets the format")
		return func(c *console, args []string) error {
			switch {
			case len(args) == 0:
				return usageError(`settings are needed, as in clew make "size=12x6"`)
			case len(args) > 1:
				return errLooseSettings
			case *file == "":
				return usageError("-o needs the name of a file")
			}
			return runMake(c, args[0], *formatName, *file)
		}
	},
}

func runMake(c *console, text, formatName, file string) error {
	format, err := chooseFormat(formatName, file)
	if err != nil {
		return err
	}
	if format.ofPoster != nil {
		return makePoster(c, text, format, file)
	}
	s, err := parseSettings(text)
	if err != nil {
		return err
	}
	out, err := openOutput(c, file)
	if err != nil {
		return err
	}
	if format.binary && out.isTerminal {
		return errors.New(format.name + " cannot be shown on a terminal: add -o maze" + format.ending + ", or use a pipe")
	}

	c.progress.begin("Laying out the cells")
	plan, err := link.New(withSeed(c, s, s.Has(settings.Maze)), link.Options{})
	if err != nil {
		return err
	}
	if format.check != nil {
		if err := format.check(plan.Layout); err != nil {
			return err
		}
	}
	if s.Get(settings.View) == settings.PrintView && !plan.Given {
		c.note("this may not be the maze on the worksheet. To get that one, use the settings that are printed under it")
	}
	if err := plan.CheckSearch(solve.Named(plan.Settings.Get(settings.Solve)), plan.Settings); err != nil {
		return err
	}
	shot := takeSnapshot(c, plan)

	c.progress.begin("Writing " + format.name)
	result, err := format.write(shot)
	if err != nil {
		return err
	}
	if err := out.write(result); err != nil {
		return err
	}
	if format.loses != nil && format.loses(shot.maze) != "" {
		c.note("%s", format.loses(shot.maze))
	}
	if shot.failure != "" {
		c.note("%s found no route. %s", plan.Settings.Get(settings.Solve), shot.failure)
		return errFailed
	}
	return nil
}
