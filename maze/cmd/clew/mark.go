package main

import (
	"fmt"
	"os/exec"
	"path/filepath"
	"slices"

	"github.com/spf13/pflag"

	"clew/maze/class/marks"
	"clew/maze/settings"
	"clew/maze/verdict"
	"clew/maze/words"
)

var markCommand = command{
	name:      "mark",
	arguments: "gen|solve|both SUBMISSIONS [SETTINGS] [OPTIONS] -- PROGRAM ARGS...",
	summary:   "Marks a whole class, in any language, and writes the table as CSV.",
	details: "SUBMISSIONS is the download from Moodle, Canvas or Blackboard. It can also be\n" +
		"any folder or zip that has a folder or a file for each student.\n" +
		"Each student's files are copied to a new folder. In that folder, --build runs\n" +
		"once, and then PROGRAM runs once for each maze, as in clew check.\n" +
		"SETTINGS are the same as for clew check, or the whole link of an exercise.\n" +
		"Add &seed=SECRET to them to use mazes that students have not seen.\n" +
		"The exit status is 0 if the marking finished, even if some students failed.\n" +
		"A student's program is not in a sandbox. It can read and change your files.",
	examples: []string{
		`clew mark both class.zip "seed=secret" --build "javac *.java" -- java Main`,
		`clew mark solve repos "require=shortest&seed=secret" -o marks.csv -- python3 main.py`,
		`clew mark both class.zip "LINK&seed=secret" --sheet Grades.csv -o filled.csv --feedback feedback.zip -- python3 main.py`,
	},
	define: func(options *pflag.FlagSet) func(*console, []string) error {
		var m marking
		options.StringVar(&m.build, "build", "", "run `COMMAND` once for each student, through the shell")
		options.StringVar(&m.sheetName, "sheet", "", "fill in `FILE`: Moodle's worksheet or Canvas's gradebook")
		options.StringVar(&m.column, "column", "", "the `TITLE` of the assignment in Canvas's gradebook")
		options.StringVar(&m.feedbackName, "feedback", "", "write each student's feedback to the zip `FILE`")
		options.StringVarP(&m.outputName, "output", "o", "-", "write the result to `FILE`")
		return func(c *console, args []string) error {
			dash := options.ArgsLenAtDash() - 1 // the command's name is not in args
			if len(args) == 0 || dash == 0 {
				return usageError("say what to mark: gen, solve or both")
			}
			roles, known := marks.RolesNamed(args[0])
			switch {
			case !known:
				return usageError("cannot mark " + words.Quote(args[0]) + ": use gen, solve or both")
			case len(args) == 1 || dash == 1:
				return usageError("the submissions are needed, as a folder or a zip")
			case dash < 0 || dash == len(args):
				return usageError("write -- and then the command that runs the program")
			case dash > 3:
				return errLooseSettings
			case m.column != "" && m.sheetName == "":
				return usageError("--column needs --sheet")
			case options.Changed("feedback") && (m.feedbackName == "" || m.feedbackName == "-"):
				return usageError("--feedback needs the name of a file")
			}
			text := ""
			if dash == 3 {
				text = args[2]
			}
			m.console, m.submissions, m.program = c, args[1], args[dash:]
			if err := m.chooseScheme(text, roles); err != nil {
				return err
			}
			return m.run()
		}
	},
}

// A marking is one run of clew mark.
type marking struct {
	*console
	submissions, build       string
	program                  []string
	sheetName, column        string
	outputName, feedbackName string
	scheme                   *marks.Scheme
}

func (m *marking) chooseScheme(text string, roles []verdict.Role) error {
	s, err := settings.Parse(text)
	if err != nil {
		return err
	}
	m.scheme, err = marks.NewScheme(s, s.Get(settings.Seed), roles)
	if err != nil {
		return err
	}
	// Rules that were typed out are meant for whatever was handed in.
	m.scheme.TakesAny = m.scheme.Exercise == nil && slices.ContainsFunc(settings.RuleKeys(), s.Has)
	lastKey := ""
	for key := range settings.Pairs(text) {
		lastKey = key
	}
	if !s.Has(settings.Seed) || m.scheme.Exercise != nil && lastKey != string(settings.Seed) {
		m.note("students can check on these same mazes. To use different ones, add &seed=SECRET to the settings")
	}
	return nil
}

// run finds every fault in what it was given before the long work begins.
func (m *marking) run() error {
	results, err := m.openResults()
	if err != nil {
		return err
	}
	m.progress.begin("Reading the submissions")
	rows, err := readClass(m.submissions)
	if err != nil {
		return err
	}
	if err := m.findProgram(); err != nil {
		return err
	}
	if err := m.markAll(rows); err != nil {
		return err
	}
	m.summarise(rows)
	return results.write(rows)
}

// findProgram refuses a name that is not on the path, since it would be missing for every student.
func (m *marking) findProgram() error {
	name := m.program[0]
	if filepath.Base(name) != name {
		return nil
	}
	if _, err := exec.LookPath(name); err != nil {
		return fmt.Errorf("cannot start %s: it is not installed (for a student's own file, write .%c%s)", words.Quote(name), filepath.Separator, name)
	}
	return nil
}

func (m *marking) summarise(rows []marks.Row) {
	unmarked, passedNothing := 0, 0
	for _, r := range rows {
		if passed, total := r.Count(); total == 0 {
			unmarked++
		} else if passed == 0 {
			passedNothing++
		}
	}
	m.note("%s: %d passed at least one maze, %d passed none, and %d got no mark",
		words.Count(len(rows), "student", "students"), len(rows)-passedNothing-unmarked, passedNothing, unmarked)
}
