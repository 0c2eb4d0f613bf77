//go:build unix

package main

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"clew/maze/runfile"
	"clew/maze/verdict"
)

func checkScript(t *testing.T, half, script string, options ...string) outcome {
	t.Helper()
	return clew(t, "", append(append([]string{"check", half}, options...), "--", "sh", "-c", script)...)
}

// Each script meets the generator's 1×1 grid, on which doing nothing is correct.
func TestUnrulyPrograms(t *testing.T) {
	usual := limits
	for _, c := range []struct{ name, limit, script, want string }{
		{"silent", "firstWait", "sleep 600", "timeout at step 1: Stopped after 0.3 seconds in which the program only waited"},
		{"waits", "wait", "echo say a; read answer", "timeout at step 2: Stopped after 0.3 seconds in which the program only waited"},
		{"closes its output", "wait", "echo start; exec >&-; sleep 600", "only waited"},
		{"ignores signals", "wait", "trap '' TERM INT; echo start; sleep 600", "only waited"},
		{"spins at once", "start", "while :; do :; done", "0.3 seconds of processor time without a first call"},
		{"spins", "idle", "echo say a; while :; do :; done", "timeout at step 2: Stopped after 0.3 seconds of processor time without a step"},
		{"spins in a child", "idle", "echo say a; (while :; do :; done) & wait", "processor time without a step"},
		{"dawdles", "total", "while :; do echo say a; seq 99999 >/dev/null; done", "0.3 seconds of processor time, the most allowed"},
		{"rests", "idle", "echo say a; sleep 1", "A perfect maze"},
		{"is kept from the processor", "wait", "echo say a; (sleep 1; kill -CONT $$) & kill -STOP $$", "A perfect maze"},
		{"fills the memory", "memory", `awk 'BEGIN { for (;;) kept[i++] = i }'`, "timeout at step 1: Stopped: the program filled its memory"},
		{"floods steps", "", "yes say a", "timeout at step 100,001: Stopped after 100,000 steps"},
		{"floods texts", "", `awk 'BEGIN { for (;;) printf "say %400d\n", i++ }' | tr ' ' x | sed 's/^sayx/say /'`, "4,000,000 cells and characters"},
		{"floods blank lines", "output", "yes ''", "wrote more than 1 MB"},
		{"floods its console", "output", "yes chatter >&2", "wrote more than 1 MB"},
		{"one endless line", "", "cat /dev/zero", "timeout at step 1: Stopped: a line of output reached 1,000,000 bytes"},
		{"one endless line of console", "output", "cat /dev/zero >&2", "wrote more than 1 MB"},
		{"never reads", "wait", "yes position 0", "timeout at step 1"},
		{"exits without reading", "", "yes start | head -1000", "A perfect maze"},
		{"fails", "", "seq 100 >&2; exit 3", "error at step 1: The program ended with exit status 3.\n\nConsole:\n1\n"},
		{"prints much", "", "seq 5000 >&2", "\n20\n… 4,960 lines left out …\n4981\n"},
		{"crashes", "", "kill -SEGV $$", "segmentation fault"},
		{"CRLF", "", `printf '\357\273\277say a\r\n\r\n mark\t0 \r\nsay'`, "A perfect maze"},
		{"junk", "", `printf 'Hi \033[2J\377\n'`, "error at step 1: The program wrote “Hi  [2J�”, which is not a call"},
		{"too few cells", "", "echo carve 0", "carve takes 2 cells"},
		{"neither yes nor no", "", "echo recursive maybe", "recursive takes yes or no"},
		{"no number", "", "echo exits 99999999999", "needs a cell"},
		{"no such cell", "", "echo exits 7", "no such cell"},
		{"cost of no move", "", "echo cost 0 0", "not adjacent"},
		{"random of nothing", "", "echo random 0", "Is the list empty?"},
		{"wrong half, then hangs", "", "echo retreat; sleep 600", "illegal-move at step 1"},
	} {
		t.Run(c.name, func(t *testing.T) {
			defer func() { limits = usual }()
			changeLimits(c.limit)
			got := must(shell(c.script).try(verdict.GeneratorTasks()[0]))
			said := describeVerdict(got.verdict) + "\n\nConsole:\n" + strings.Join(got.excerpt, "\n")
			if !strings.Contains(said, c.want) || len(said) > 30_000 {
				t.Errorf("want %q in %.600s", c.want, said)
			}
		})
	}
}

func shell(script string) program { return program{args: []string{"sh", "-c", script}} }

func TestWhatIsNotTheProgramsDoingGivesNoMark(t *testing.T) {
	for limit, script := range map[string]string{"backstop": "kill -STOP $$", "": "kill -KILL $$"} {
		t.Chdir(t.TempDir())
		t.Setenv("CLEW_LIMIT", limit)
		got := checkScript(t, "gen", "echo run >>runs; "+script, "--json")
		if got.status != 2 || !strings.HasPrefix(got.out, `{"output":"No mark. `) || strings.Contains(got.out, "score") {
			t.Errorf("%s: %+v", script, got)
		}
		wantOnlyFile(t, "runs", "run\nrun\n")
	}
}

func TestAnEndlessProgramIsListedOnEveryMaze(t *testing.T) {
	t.Setenv("CLEW_LIMIT", "firstWait")
	r := checkScript(t, "gen", "sleep 600", "--json").results(t)
	if len(r.Tests) != len(verdict.GeneratorTasks()) || !strings.HasPrefix(r.Tests[3].Output, "timeout") || !strings.HasPrefix(r.Tests[4].Output, "Not tried") {
		t.Errorf("got %+v", r)
	}
}

// One program's end must not be taken for the end of those beside it.
func TestProgramsRunSideBySideInTheirFolders(t *testing.T) {
	var all sync.WaitGroup
	for i := range 6 {
		p := program{args: []string{"./mine"}, folder: t.TempDir()}
		os.Symlink(must(exec.LookPath("sh")), filepath.Join(p.folder, "mine"))
		os.WriteFile(filepath.Join(p.folder, "script"), fmt.Appendf(nil, "sleep 0.0%d; echo say %[1]d", i), 0o644)
		p.args = append(p.args, "script")
		all.Go(func() {
			for range 4 {
				got, err := p.try(verdict.GeneratorTasks()[0])
				if err != nil || !got.verdict.OK() || got.run.Steps[0].Text != fmt.Sprint(i) {
					t.Errorf("program %d: %+v, %v", i, got, err)
				}
			}
		})
	}
	all.Wait()
}

func TestQuestionsAreAnswered(t *testing.T) {
	script := `for q in cells start goals "neighbours 1" "neighbors 0" "exits 0" "isGoal 6" "isGoal 0" "position 6" "cost 0 1" "random 1"
		do echo $q; read a; printf '%s;' "$a" >&2; done`
	for half, want := range map[string]string{"gen": "0 1 2 3 4 5 6;0;;0 2;1;;false;false;0 6 0;1;0;", "solve": "0 1 2 3 4 5 6;0;6;0 2;1;1;true;false;0 6 0;1;0;"} {
		if got := checkScript(t, half, script, "--json").results(t).Tests[1].Output; !strings.HasSuffix(got, "\n"+want) {
			t.Errorf("%s: got %q, want %q", half, got, want)
		}
	}
}

func TestTheReportAndTheFirstFailure(t *testing.T) {
	t.Chdir(t.TempDir())
	got := checkScript(t, "solve", "echo thinking >&2; echo say done", "seed=week3&size=9", "--replay", "run.txt")
	want := "\nFAIL  1×7, variant 1\n      missed-goal at step 2: The solver ended with no route"
	if got.status != 1 || !strings.Contains(got.out, want) || !strings.HasSuffix(got.out, "Passed 0 of 24 mazes.\n") ||
		!strings.Contains(got.messages, "thinking") || !strings.Contains(got.messages, "size setting has no effect") {
		t.Errorf("got %+v", got)
	}
	if all := got.out + got.messages + string(must(os.ReadFile("run.txt"))) + checkScript(t, "solve", "", "seed=week3", "--json").out; strings.Contains(all, "week3") {
		t.Errorf("the seed is in %s", all)
	}
	run := must(runfile.Read(must(os.ReadFile("run.txt")), nil))
	if run.Title != "1×7, variant 1" || len(run.Steps) != 1 || run.Console[0] != "thinking" {
		t.Errorf("recorded %+v", run)
	}
}

// Every descendant holds a named pipe, whose reader sees its end only when all have gone.
func TestChildrenAreEnded(t *testing.T) {
	children := `exec 3>"$0"; sleep 600 & `
	if runtime.GOOS == "linux" {
		children += `setsid sh -c 'sleep 600 & echo >&3; : >"$0.left"; wait' "$0" & until [ -e "$0.left" ]; do sleep 0.01; done; `
	} else {
		children += `echo >&3; `
	}
	for ending, script := range map[string]string{"exit": "exit", "timeout": "echo start; wait", "interrupt": "wait"} {
		t.Run(ending, func(t *testing.T) {
			t.Setenv("CLEW_LIMIT", "wait")
			name := filepath.Join(t.TempDir(), "pipe")
			syscall.Mkfifo(name, 0o600)
			cmd := clewCommand("check", "gen", "--", "sh", "-c", `[ -e "$0.done" ] && exit; : >"$0.done"; `+children+script, name)
			if err := cmd.Start(); err != nil {
				t.Fatal(err)
			}
			pipe := must(os.Open(name))
			defer pipe.Close()
			held := bufio.NewReader(pipe)
			must(held.ReadString('\n'))
			if ending == "interrupt" {
				cmd.Process.Signal(syscall.SIGTERM) // SIGINT is ignored under a shell's &
			}
			cmd.Wait()
			ended := make(chan struct{})
			go func() {
				io.Copy(io.Discard, held)
				close(ended)
			}()
			select {
			case <-ended:
			case <-time.After(time.Minute):
				t.Error("a child is still running")
			}
		})
	}
}
