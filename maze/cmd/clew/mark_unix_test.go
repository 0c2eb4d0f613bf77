//go:build unix

package main

import (
	"archive/zip"
	"bufio"
	"bytes"
	"encoding/csv"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"testing"

	"clew/maze/class/marks"
	"clew/maze/class/submission"
	"clew/maze/exercise"
	"clew/maze/settings"
)

func classZip(t *testing.T, pathsAndTexts ...string) string {
	var files []marks.Letter
	for file := range slices.Chunk(pathsAndTexts, 2) {
		files = append(files, marks.Letter{Path: file[0], Text: file[1]})
	}
	return fileWith(t, "CS_101_2026_Maze.zip", string(zipOf(files)))
}

// workInEmptyFolder returns the folder that the command has for its temporary files.
func workInEmptyFolder(t *testing.T) (temporary string) {
	t.Chdir(t.TempDir())
	temporary = t.TempDir()
	t.Setenv("TMPDIR", temporary)
	return temporary
}

func wantEmpty(t *testing.T, folder string) {
	t.Helper()
	if left := must(os.ReadDir(folder)); len(left) > 0 {
		t.Errorf("left behind: %v", left)
	}
}

func wantRows(t *testing.T, got outcome, beginnings ...string) {
	t.Helper()
	table, _ := csv.NewReader(strings.NewReader(strings.TrimPrefix(got.out, "\ufeff"))).ReadAll()
	begins := func(row []string, beginning string) bool { return strings.HasPrefix(strings.Join(row, "|"), beginning) }
	if got.status != 0 || !slices.EqualFunc(table, append([]string{"Name|ID|Passed|Total|"}, beginnings...), begins) {
		t.Errorf("status %d\n%s%s", got.status, got.out, got.messages)
	}
}

// straightOn solves the mazes that are one cell wide.
const straightOn = `echo cells; read cells; echo route $cells`

func TestMarkingAClassIntoItsWorksheet(t *testing.T) {
	temporary := workInEmptyFolder(t)
	class := classZip(t,
		"Ada_1_assignsubmission_file/w.zip", string(zipOf([]marks.Letter{{Path: "p/main.sh", Text: ". ./lib/a.sh"}, {Path: "p/lib/a.sh", Text: straightOn}})),
		"=Bo_2_assignsubmission_file/main.sh", "if (", "Cy_3_assignsubmission_file/w.zip", "cut short",
		"Di_4_assignsubmission_file/../../main.sh", `mkdir -p a/b; chmod 500 a; echo "oops in $PWD/x" >&2; exit 1`)
	mark := func(options ...string) outcome {
		return clew(t, "", slices.Concat([]string{"mark", "solve", class, "seed=hush", "--build", "sh -n main.sh && cp main.sh built"}, options, []string{"--", "sh", "built"})...)
	}
	wantRows(t, mark("--feedback", "back.zip"), "'=Bo|2|0|24|0|Solver: The build failed: main.sh", "Ada|1|3|24|12.5|2×2, variant 1", "Cy|3||||It is not a zip", "Di|4|0|24|0|")
	feedback := must(zip.OpenReader("back.zip"))
	defer feedback.Close()
	ada, di := must(fs.ReadFile(feedback, "Ada_1_assignsubmission_file/feedback.txt")), must(fs.ReadFile(feedback, "Di_4_assignsubmission_file/feedback.txt"))
	if len(feedback.File) != 4 || !bytes.Contains(ada, []byte("3 of 24 passed")) || bytes.Contains(ada, []byte("hush")) || !bytes.Contains(di, []byte("oops in x")) {
		t.Errorf("%d files:\n%s\n%s", len(feedback.File), ada, di)
	}

	const sheet = "Identifier;Full name;Grade;Maximum grade\r\nParticipant 1;Ada;%;40,00\r\nParticipant 9;Zed;;40,00\r\n"
	got := mark("--sheet", fileWith(t, "Grades.csv", strings.Replace(sheet, "%", "", 1)))
	if got.out != strings.Replace(sheet, "%", "5,00", 1) || !strings.Contains(got.messages, "no hand-in: Zed (9)") || !strings.Contains(got.messages, "not in the sheet: =Bo (2); Cy (3); Di (4)") {
		t.Errorf("%+v", got)
	}
	wantEmpty(t, temporary)
}

func TestMarkingJavaRepositoriesOnAnExercise(t *testing.T) {
	right := must(os.ReadFile("testdata/Main.java"))
	workInEmptyFolder(t)
	e := exercise.Exercise{Title: "Week 3", Weights: [2]int{1, 1}}
	for user, source := range map[string]string{
		"ada": string(right), "bo": "class Main { int x = }",
		"cy": submission.Header{Comment: "//", Name: "Cy", Exercise: "another"}.Text() + string(right),
	} {
		folder := filepath.Join("class", "maze-"+user)
		os.MkdirAll(filepath.Join(folder, ".git"), 0o755)
		os.WriteFile(filepath.Join(folder, "Maze.java"), must(starterFiles.ReadFile("starters/java/Maze.java")), 0o644)
		os.WriteFile(filepath.Join(folder, "Main.java"), []byte(source), 0o644)
	}
	link := "https://example.org/clew/#" + e.Settings(settings.Settings{}).Link()
	got := clew(t, "", "mark", "gen", "class", link, "--build", "javac *.java", "--", "java", "Main")
	wantRows(t, got, "ada|ada|17|17|100||", "bo|bo|0|17|0|Generator: The build failed: Main.java:1: error", "cy|cy||||It was handed in for another exercise")
	if !strings.Contains(got.messages, "&seed=SECRET") || len(must(os.ReadDir("class/maze-ada"))) != 3 {
		t.Errorf("it said %q, or built in the student's own folder", got.messages)
	}
}

func TestMarkRefusesBeforeItBegins(t *testing.T) {
	workInEmptyFolder(t)
	class := classZip(t, "Ada/main.sh", "")
	canvas := fileWith(t, "g.csv", "Student,ID,A (1),B (2)\nPoints Possible,,5,5\nAda,1,,\n")
	solvers := exercise.Exercise{Title: "Solve", Weights: [2]int{0, 1}}.Settings(settings.Settings{}).Link()
	for line, cause := range map[string]string{
		"":                                      "say what to mark",
		"all CLASS -- sh":                       "cannot mark “all”",
		"gen -- sh":                             "submissions are needed",
		"gen CLASS":                             "command that runs the program",
		"gen CLASS a=1 b=2 -- sh":               "join the settings with &",
		"gen CLASS require=best -- sh":          "require",
		"both CLASS " + solvers + " -- sh":      "does not ask for a generator",
		"gen none -- sh":                        "cannot open none",
		"gen . -- sh":                           "no files",
		"gen SHEET -- sh":                       "not a folder or a zip",
		"gen CLASS -- no-such-program":          "not installed",
		"gen CLASS --column A -- sh":            "needs --sheet",
		"gen CLASS --sheet SHEET -- sh":         "“A (1)” or “B (2)” (with --column)",
		"gen CLASS --sheet CLASS -- sh":         "workbook or a zip",
		"gen CLASS --feedback CLASS -- sh":      "would replace the submissions",
		"gen CLASS --feedback a -o ./a -- sh":   "a file of its own",
		"gen CLASS --feedback none/a.zip -- sh": "cannot write none/a.zip",
	} {
		line = strings.NewReplacer("CLASS", class, "SHEET", canvas).Replace(line)
		clew(t, "", strings.Fields("mark "+line)...).wantRefusal(t, cause)
	}
	clew(t, "", "mark", "gen", fileWith(t, "a.zip", "PK"), "--", "sh").wantRefusal(t, "damaged or cut short")
	wantRows(t, clew(t, "", "mark", "gen", class, "--build", "no-such-compiler", "--", "sh"), "Ada|||||The build could not be run")
	wantRows(t, clew(t, "", "mark", "gen", class, "--", "sh", "other.sh"), "Ada|||||It has no file called other.sh")
}

// A build and a program both hold a named pipe, whose reader sees its end only when they have gone.
func TestAnInterruptLeavesNothingBehind(t *testing.T) {
	temporary := workInEmptyFolder(t)
	name := must(filepath.Abs("pipe"))
	syscall.Mkfifo(name, 0o600)
	pipe := must(os.OpenFile(name, os.O_RDONLY|syscall.O_NONBLOCK, 0))
	defer pipe.Close()
	untilBothRun := must(os.OpenFile(name, os.O_WRONLY, 0))
	hang := `exec 3>"` + name + `"; echo >&3; sleep 600`
	class := classZip(t, "Ada/build.sh", hang, "Bo/build.sh", "", "Bo/main.sh", hang)
	t.Setenv("GOMAXPROCS", "2")
	cmd := clewCommand("mark", "gen", class, "--build", "sh build.sh", "-o", "marks.csv", "--", "sh", "main.sh")
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	held := bufio.NewReader(pipe)
	must(held.ReadString('\n'))
	must(held.ReadString('\n'))
	untilBothRun.Close()
	cmd.Process.Signal(syscall.SIGTERM) // SIGINT is ignored under a shell's &
	cmd.Wait()
	io.Copy(io.Discard, held)
	os.Remove(name)
	wantEmpty(t, temporary)
	wantEmpty(t, ".")
}

func TestMarkingPythonAsThePageDoes(t *testing.T) {
	workInEmptyFolder(t)
	const source = `import clew, random
def deep(n): return n and deep(n - 1)
def solve(maze):
    deep(2000)
    raise ValueError(random.random())
clew.run(None, solve)`
	// Neither has sent clew.py.
	class := classZip(t, "Ada_1_assignsubmission_file/main.py", source, "Bo_2_assignsubmission_file/main.py", source)
	wantRows(t, clew(t, "", "mark", "solve", class, "seed=hush", "--feedback", "back.zip", "--", realPython(), "main.py"), "Ada|1|0|24|", "Bo|2|0|24|")
	feedback := must(zip.OpenReader("back.zip"))
	defer feedback.Close()
	drawn := func(student string) string {
		letter := must(fs.ReadFile(feedback, student+"_assignsubmission_file/feedback.txt"))
		return regexp.MustCompile(`ValueError: .*`).FindString(string(letter))
	}
	if ada, bo := drawn("Ada_1"), drawn("Bo_2"); ada == "" || ada != bo {
		t.Errorf("one program drew %q and %q", ada, bo)
	}
}

func TestWorkThatNeverRanHasNoMarkAndACrashIsNamed(t *testing.T) {
	workInEmptyFolder(t)
	class := classZip(t,
		"Ada_1_assignsubmission_file/main.py", "def solve(maze):\n    return [maze.start]",
		"Bo_2_assignsubmission_file/main.py", "def solve(maze):\n    pass\n1 / 0")
	result := clew(t, "", "mark", "solve", class, "--", realPython(), "main.py")
	wantRows(t, result, "Ada|1|||", "Bo|2|0|24|")
	if table := fmt.Sprint(result); !strings.Contains(table, "never made a call") || !strings.Contains(table, "ZeroDivisionError") {
		t.Error(table)
	}
}
