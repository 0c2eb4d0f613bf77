// Command clew makes and solves mazes, and judges programs that do, with the same engine as the page.
//
//	clew make "gen=kruskal&seed=week3" -o maze.svg
//	clew solve maze.svg --json
//	clew check gen -- python3 main.py
//
// See docs/command.md, or run clew --help.
package main

import (
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/spf13/pflag"

	"clew/maze/words"
)

// commands are in the order of the help. A new one is a file, and a line here.
var commands = []command{
	makeCommand,
	solveCommand,
	checkCommand,
	markCommand,
	starterCommand,
}

// A command is one subcommand of clew.
type command struct {
	name, arguments, summary string
	// details follow the summary in its own help.
	details string
	// examples begin with the one that the general help shows.
	examples []string
	// define declares the options, and returns what to run once they are parsed.
	define func(options *pflag.FlagSet) func(c *console, args []string) error
}

// errFailed is for good input with a bad outcome, such as no route, once that has been reported.
var errFailed = errors.New("failed")

const (
	statusFailed   = 1
	statusBadInput = 2
)

func main() {
	c := newConsole()
	handleSignals(func() {
		c.progress.stop()
		abandonProcess()
		abandonFolders()
		abandonOutput()
	})
	err := run(c, os.Args[1:])
	c.progress.stop()
	if err != nil && err != errFailed {
		c.say(err.Error())
		os.Exit(statusBadInput)
	}
	c.sayNotes()
	if err != nil {
		os.Exit(statusFailed)
	}
}

func run(c *console, args []string) error {
	if len(args) > 0 && args[0] == "help" {
		args = append(args[1:], "--help")
	}
	// Options may come first, and only a command knows which of its own take a value.
	for _, cmd := range commands {
		options, _ := cmd.options()
		options.ParseErrorsAllowlist.UnknownFlags = true
		_ = options.Parse(args) // a fault is reported by the strict parse below
		if options.Arg(0) != cmd.name {
			continue
		}
		options, action := cmd.options()
		if err := options.Parse(args); err != nil {
			return cmd.misuse(err.Error())
		}
		if help, _ := options.GetBool("help"); help {
			return c.print([]byte(cmd.help(options)))
		}
		err := action(c, options.Args()[1:])
		if misuse, ok := errors.AsType[usageError](err); ok {
			return cmd.misuse(string(misuse))
		}
		return err
	}
	return runWithoutCommand(c, args)
}

func runWithoutCommand(c *console, args []string) error {
	names := namesOf(commands, func(cmd command) string { return cmd.name })
	advice := "use " + words.Either(names) + " (see clew --help)"
	switch {
	case len(args) == 0:
		return errors.New("a command is needed: " + advice)
	case args[0] == "--help" || args[0] == "-h":
		return c.print([]byte(generalHelp()))
	case strings.HasPrefix(args[0], "-"):
		return fmt.Errorf("a command must come before %s: %s", words.Quote(args[0]), advice)
	}
	return fmt.Errorf("there is no command called %s: %s", words.Quote(args[0]), advice)
}

func (cmd command) options() (*pflag.FlagSet, func(*console, []string) error) {
	options := pflag.NewFlagSet(cmd.name, pflag.ContinueOnError)
	options.SortFlags = false
	action := cmd.define(options)
	options.BoolP("help", "h", false, "show this help")
	return options, action
}

// A usageError is a fault in the form of the command line. It is shown with the way to the help.
type usageError string

func (e usageError) Error() string { return string(e) }

func (cmd command) misuse(cause string) error {
	return fmt.Errorf("%s (see clew %s --help)", cause, cmd.name)
}
