package main

import (
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"runtime"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"clew/maze/words"
)

//go:embed starters/*/*.java starters/*/*.py starters/*/*pp
var starterFiles embed.FS

// A starter is a folder of starterFiles, with the commands that build and run it.
type starter struct {
	name, skeleton, build, run string
	// usesHelper is the text by which the skeleton calls on its helper.
	helper, usesHelper string
}

var starters = []starter{
	{"java", "Main.java", "javac -encoding UTF-8 Main.java Maze.java", "java Main", "Maze.java", "Maze.connect()"},
	{"python", "main.py", "", "python3 main.py", "clew.py", "import clew"},
	{"cpp", "main.cpp", "g++ -std=c++17 -o main main.cpp", "./main", "clew.hpp", `#include "clew.hpp"`},
}

var starterCommand = command{
	name:      "starter",
	arguments: "java|python|cpp",
	summary:   "Writes starter code for clew check into this folder.",
	details: "It writes two files. You fill in the first. The second is a helper that talks\n" +
		"to clew check, and sends what you print to standard error.\n" +
		"No file is overwritten.",
	examples: []string{"clew starter python"},
	define: func(*pflag.FlagSet) func(*console, []string) error {
		return func(c *console, args []string) error {
			names := namesOf(starters, func(s starter) string { return s.name })
			if len(args) != 1 {
				return usageError("one language is needed: " + words.Either(names))
			}
			at := slices.Index(names, strings.ToLower(args[0]))
			if at < 0 {
				return fmt.Errorf("there is no starter called %s: use %s", words.Quote(args[0]), words.Either(names))
			}
			return starters[at].write(c)
		}
	},
}

func (s starter) write(c *console) error {
	var written, kept []string
	sources, _ := fs.Glob(starterFiles, "starters/"+s.name+"/*")
	for _, source := range sources {
		name := path.Base(source)
		content, _ := starterFiles.ReadFile(source) // it has just been listed
		switch err := createFile(name, content); {
		case errors.Is(err, fs.ErrExist):
			kept = append(kept, name)
			c.note("%s is here already, and was left as it is", name)
		case err != nil:
			return fileError("write", name, err)
		default:
			written = append(written, name)
		}
	}
	if written == nil {
		return fmt.Errorf("%s exist here already, and were left as they are", strings.Join(kept, " and "))
	}
	text := fmt.Sprintf("Wrote %s. Fill in generate and solve in %s, then run:\n", strings.Join(written, " and "), s.skeleton)
	if s.build != "" {
		text += "  " + s.build + "\n"
	}
	if runtime.GOOS == "windows" {
		s.run = strings.Replace(s.run, "python3", "py", 1)
	}
	return c.print(fmt.Appendf(nil, "%s  clew check gen -- %s\n  clew check solve -- %[2]s\n", text, s.run))
}

// createFile refuses any name that is taken, even by a link that leads nowhere.
func createFile(name string, content []byte) error {
	f, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	_, err = f.Write(content)
	if closeErr := f.Close(); err == nil {
		err = closeErr
	}
	if err != nil {
		os.Remove(name)
	}
	return err
}
