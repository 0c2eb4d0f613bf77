//go:build unix

package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"clew/maze"
	"clew/maze/verdict"
)

// carveInGo is the generator of each program in testdata.
func carveInGo(task verdict.Task) (carved []string) {
	task.Judge(func(m *verdict.Maze) {
		seen := map[maze.Cell]bool{}
		var visit func(maze.Cell)
		visit = func(c maze.Cell) {
			seen[c] = true
			for _, next := range m.Shuffle(m.Neighbours(c)) {
				if !seen[next] {
					carved = append(carved, fmt.Sprintf("carve %d %d", c, next))
					visit(next)
				}
			}
		}
		visit(m.Cells()[m.Random(len(m.Cells()))])
	})
	return carved
}

// realPython goes round a version manager's shim, which takes longer than Python itself.
func realPython() string {
	return strings.TrimSpace(string(must(exec.Command("python3", "-c", "import sys; print(sys.executable)").Output())))
}

// These need javac, python3 and g++, which ./build.sh test installs.
func TestRealPrograms(t *testing.T) {
	testdata := must(filepath.Abs("testdata"))
	for _, s := range starters {
		t.Run(s.name, func(t *testing.T) {
			t.Chdir(t.TempDir())
			t.Setenv("LC_ALL", "C")
			t.Setenv("PYTHONIOENCODING", "ascii")
			program := strings.Fields(s.run)
			if s.name == "python" {
				program[0] = realPython()
			}
			build := func() {
				if out, err := exec.Command("sh", "-c", s.build).CombinedOutput(); err != nil || len(out) > 0 {
					t.Fatalf("%s: %v\n%s", s.build, err, out)
				}
			}
			if said := quietly(t, "", "starter", s.name); !strings.Contains(said, s.build) || !strings.Contains(said, "clew check solve -- "+s.run) {
				t.Errorf("said %q", said)
			}
			build()
			for task, want := range map[*verdict.Task]verdict.Problem{&verdict.GeneratorTasks()[1]: verdict.Unreachable, &verdict.SolverTasks()[1]: verdict.MissedGoal} {
				if got := tryAlone(t, *task, program); got.verdict.Problem != want || len(got.run.Steps) != 1 {
					t.Errorf("the skeleton got %+v, and printed %q", got.verdict, got.excerpt)
				}
			}

			os.WriteFile(s.skeleton, must(os.ReadFile(filepath.Join(testdata, s.skeleton))), 0o644)
			build()
			for half, total := range map[string]int{"gen": 17, "solve": 29} {
				got := clew(t, "", append([]string{"check", half, "require=cheapest", "--json", "--replay", "none.txt", "--"}, program...)...)
				r := got.results(t)
				if first := r.Tests[0]; got.status != 0 || r.Score != total || first.Score != 1 || first.MaxScore != 1 || first.Status != "passed" || first.Name != "1×1, seed 1" {
					t.Errorf("%s: %+v", half, got)
				}
				if _, err := os.Stat("none.txt"); err == nil || half == "gen" && !strings.Contains(r.Tests[0].Output, "\ncarve 0 0") {
					t.Errorf("%s: a failure was written, or its printing is missing from %q", half, r.Tests[0].Output)
				}
			}

			recursive := verdict.Suite{Method: verdict.DepthFirst, Recursive: true}
			carver := tryAlone(t, recursive.GeneratorTasks()[9], program).verdict
			if isSeen := s.name != "cpp"; !carver.OK() || isSeen != (carver.NotChecked == "") {
				t.Errorf("the recursive generator got %+v", carver)
			}
			branching := recursive.SolverTasks()[9]
			if v := tryAlone(t, branching, program).verdict; !strings.HasPrefix(v.Message, "This is not depth-first") {
				t.Errorf("Dijkstra's algorithm got %+v", v)
			}
			branching.Method = verdict.BreadthFirst
			solver := tryAlone(t, branching, program)
			if isSeen := s.name != "cpp"; isSeen != strings.Contains(solver.verdict.Message, "must be recursive") {
				t.Errorf("a loop got %+v", solver.verdict)
			}
			if !slices.Contains(solver.excerpt, "Zoë → 迷路") {
				t.Errorf("it printed %q", solver.excerpt)
			}

			hex := verdict.Suite{Seed: "same"}.GeneratorTasks()[14]
			var carved []string
			for _, step := range tryAlone(t, hex, program).run.Steps {
				carved = append(carved, fmt.Sprintf("%s %d %d", step.Name, step.Cells[0], step.Cells[1]))
			}
			if want := carveInGo(hex); !slices.Equal(carved, want) {
				t.Errorf("carved %q, want %q", carved, want)
			}
			puzzle := verdict.SolverTasks()[14]
			x, _, _ := puzzle.Position(puzzle.Maze.Goals[0])
			if said := tryAlone(t, puzzle, program).run.Steps[0]; said.Text != fmt.Sprint("two lines at ", x) {
				t.Errorf("said %+v, want x = %d", said, x)
			}
		})
	}
}

func tryAlone(t *testing.T, task verdict.Task, args []string) *trial {
	changeLimits("")
	got, err := program{args: args}.try(task)
	if err != nil {
		t.Fatal(err)
	}
	return got
}
