package main

import (
	"fmt"
	"strings"

	"github.com/spf13/pflag"
)

const statusHelp = `Results go to standard output, and messages to standard error.
The exit status is 0 for success, 1 if there is no route or a check failed,
and 2 for bad input.
`

func generalHelp() string {
	var usage, examples strings.Builder
	for _, cmd := range commands {
		fmt.Fprintf(&usage, "  clew %s %s\n      %s\n", cmd.name, cmd.arguments, cmd.summary)
		fmt.Fprintf(&examples, "  %s\n", cmd.examples[0])
	}
	return fmt.Sprintf("Clew makes and solves mazes. It also checks and marks programs that do the same.\n\nUsage:\n%s\nExamples:\n%s\n%sFor more, run clew COMMAND --help.\n", &usage, &examples, statusHelp)
}

func (cmd command) help(options *pflag.FlagSet) string {
	return fmt.Sprintf("Usage: clew %s %s\n\n%s\n\n%s\n\nOptions:\n%s\nExamples:\n  %s\n\n%s",
		cmd.name, cmd.arguments, cmd.summary, cmd.details, optionRows(options), strings.Join(cmd.examples, "\n  "), statusHelp)
}

// optionRows stands in for pflag's own list, which writes "[=true|false]" after each switch.
func optionRows(options *pflag.FlagSet) (rows string) {
	options.VisitAll(func(option *pflag.Flag) {
		spelling := "    --" + option.Name
		if option.Shorthand != "" {
			spelling = "-" + option.Shorthand + ", --" + option.Name
		}
		value, usage := pflag.UnquoteUsage(option)
		if option.NoOptDefVal == "" {
			spelling += " " + value
		}
		rows += fmt.Sprintf("  %-19s  %s\n", spelling, usage)
	})
	return rows
}

// helpRow lists a setting's values, wrapped for a terminal of 80 columns.
func helpRow(key string, values []string) string {
	const columns, indent = 80, "           "
	var rows string
	row := fmt.Sprintf("  %-9s", key)
	for _, word := range strings.Fields(strings.Join(values, ", ")) {
		if len(row)+1+len(word) >= columns {
			rows, row = rows+row+"\n", indent
		}
		row += " " + word
	}
	return rows + row + "\n"
}

// namesOf lets the help follow the catalogues.
func namesOf[T any](items []T, name func(T) string) (names []string) {
	for _, item := range items {
		names = append(names, name(item))
	}
	return names
}
