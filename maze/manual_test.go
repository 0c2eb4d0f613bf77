package maze_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// The Go names that the manual shows are a promise. These tests use them as a reader would, from another module.

var (
	goBlock = regexp.MustCompile("(?s)```go\n(.*?)```")
	// quotedName matches `draw.SVG` and the like in prose, and captures the package and the name.
	quotedName = regexp.MustCompile("`([a-z]+)\\.([A-Z]\\w*)")
)

func manualPage(t *testing.T, name string) string {
	page, err := os.ReadFile(filepath.Join("..", "docs", name))
	if err != nil {
		t.Fatal(err)
	}
	return string(page)
}

// goPage returns the two parts of the manual's page on Go: one program with its snippets, and then the exercise.
func goPage(t *testing.T) (program, exercise string) {
	program, exercise, _ = strings.Cut(manualPage(t, "go.md"), "## Do the exercise in Go")
	return program, exercise
}

func goBlocks(t *testing.T, text string) (blocks []string) {
	for _, match := range goBlock.FindAllStringSubmatch(text, -1) {
		blocks = append(blocks, match[1])
	}
	if blocks == nil {
		t.Fatal("that part of the manual has no Go in it")
	}
	return blocks
}

// enginePackages returns the import path of each package that another module may use, by its name.
func enginePackages(t *testing.T) map[string]string {
	listing, err := goCommand(".", "list", "./...")
	if err != nil {
		t.Fatal(listing)
	}
	paths := map[string]string{}
	for _, path := range strings.Fields(listing) {
		if !strings.Contains(path, "/internal/") && !strings.Contains(path, "/cmd/") {
			paths[filepath.Base(path)] = path
		}
	}
	return paths
}

func goCommand(folder string, arguments ...string) (output string, err error) {
	command := exec.Command("go", arguments...)
	command.Dir = folder
	out, err := command.CombinedOutput()
	return string(out), err
}

// newModule returns the folder of a module that has one file, and depends on this checkout.
func newModule(t *testing.T, name, source string) string {
	checkout, err := filepath.Abs("..")
	if err != nil {
		t.Fatal(err)
	}
	folder := t.TempDir()
	if err := os.WriteFile(filepath.Join(folder, name), []byte(source), 0o644); err != nil {
		t.Fatal(err)
	}
	// A workspace does what the manual's go mod commands do, without the network.
	for _, command := range [][]string{{"mod", "init", "example"}, {"work", "init", ".", checkout}} {
		if output, err := goCommand(folder, command...); err != nil {
			t.Fatal(output)
		}
	}
	return folder
}

// withSnippets returns a program whose main function goes on with each snippet, and imports what they name.
func withSnippets(program string, snippets []string, packages map[string]string) string {
	program = strings.TrimSuffix(program, "}\n")
	for _, snippet := range snippets {
		program += "{\n" + snippet + "}\n"
	}
	for name, path := range packages {
		isUsed := regexp.MustCompile(`\b` + name + `\.[A-Z]`).MatchString(program)
		if isUsed && !strings.Contains(program, fmt.Sprintf("%q", path)) {
			program = strings.Replace(program, "import (", fmt.Sprintf("import (\n%q", path), 1)
		}
	}
	return program + "}\n"
}

func TestTheManualsProgramRuns(t *testing.T) {
	t.Parallel()
	program, _ := goPage(t)
	blocks := goBlocks(t, program)
	packages := enginePackages(t)
	packages["os"] = "os"
	folder := newModule(t, "main.go", withSnippets(blocks[0], blocks[1:], packages))
	output, err := goCommand(folder, "run", ".")
	if err != nil {
		t.Fatal(output)
	}
	for _, want := range []string{"</svg>", "true 11 moves", "junctions, 11 moves", "the same maze: true"} {
		if !strings.Contains(output, want) {
			t.Errorf("the output lacks %q:\n%s", want, output)
		}
	}
}

func TestTheManualsExerciseFailsAsShown(t *testing.T) {
	t.Parallel()
	_, exercise := goPage(t)
	folder := newModule(t, "mine_test.go", goBlocks(t, exercise)[0])
	output, _ := goCommand(folder, "test", "-vet=off", "-run", "TestMy")
	shown := regexp.MustCompile(`(?m)^--- FAIL: .*\n +(.*)`).FindAllStringSubmatch(exercise, -1)
	if len(shown) != 2 {
		t.Fatalf("the manual shows %d failures", len(shown))
	}
	for _, failure := range shown {
		if !strings.Contains(output, failure[1]) {
			t.Errorf("the output lacks %q:\n%s", failure[1], output)
		}
	}
}

func TestTheNamesInTheManualsProseExist(t *testing.T) {
	t.Parallel()
	pages, err := filepath.Glob("../docs/*.md")
	if err != nil {
		t.Fatal(err)
	}
	packages := enginePackages(t)
	var names []string
	for _, page := range pages {
		for _, match := range quotedName.FindAllStringSubmatch(manualPage(t, filepath.Base(page)), -1) {
			// The changelog also names what has gone.
			if path, isOurs := packages[match[1]]; isOurs && filepath.Base(page) != "changelog.md" {
				names = append(names, path+"."+match[2])
			}
		}
	}
	if names == nil {
		t.Fatal("found no names to check")
	}
	slices.Sort(names)
	for _, name := range slices.Compact(names) {
		if output, err := goCommand(".", "doc", "-c", name); err != nil {
			t.Errorf("%s: %s", name, output)
		}
	}
}
