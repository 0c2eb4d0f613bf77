//go:build unix

package main

import (
	"bufio"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"strings"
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

// Each script meets the generator's 1×1 grid first, on which doing nothing is correct.
func TestUnrulyPrograms(t *testing.T) {
	for _, c := range []struct{ name, limit, script, want string }{
		{"silent", "start", "sleep 600", "timeout at step 1: Stopped after 0.5 seconds without a first call"},
		{"hangs", "idle", "echo say a; sleep 600", "timeout at step 2: Stopped after 0.5 seconds without a step"},
		{"closes its output", "idle", "echo start; exec >&-; sleep 600", "without a step"},
		{"ignores signals", "idle", "trap '' TERM INT; echo start; sleep 600", "without a step"},
		{"dawdles", "total", "while :; do echo say a; sleep 0.05; done", "0.5 seconds, the most allowed"},
		{"slow to start", "idle", "[ -e warm ] || sleep 1; : >warm", "A perfect maze"},
		{"floods steps", "", "yes say a", "timeout at step 100,001: Stopped after 100,000 steps"},
		{"floods texts", "", `awk 'BEGIN { for (;;) printf "say %400d\n", i++ }' | tr ' ' x | sed 's/^sayx/say /'`, "4,000,000 cells and characters"},
		{"floods blank lines", "start", "yes ''", "without a first call"},
		{"floods its console", "start", "yes chatter >&2", "timeout"},
		{"one endless line", "", "cat /dev/zero", "timeout at step 1: Stopped: a line of output reached 1,000,000 bytes"},
		{"one endless line of console", "start", "cat /dev/zero >&2", "timeout"},
		{"never reads", "idle", "yes position 0", "timeout at step 1"},
		{"exits without reading", "", "yes start | head -1000", "A perfect maze"},
		{"fails", "", "seq 100 >&2; exit 3", "error at step 1: The program ended with exit status 3.\n\nConsole:\n1\n"},
		{"prints much", "", "seq 5000 >&2", "\n20\n… 4,960 lines left out …\n4981\n"},
		{"crashes", "", "kill -SEGV $$", "segmentation fault"},
		{"CRLF", "", `printf '\357\273\277say a\r\n\r\n mark\t0 \r\nsay'`, "A perfect maze"},
		{"junk", "", `printf 'Hi \033[2J\377\n'`, "error at step 1: The program wrote “Hi  [2J�”, which is not a call"},
		{"too few cells", "", "echo carve 0", "carve takes 2 cells"},
		{"no number", "", "echo exits 99999999999", "needs a cell"},
		{"no such cell", "", "echo exits 7", "no such cell"},
		{"cost of no move", "", "echo cost 0 0", "not adjacent"},
		{"random of nothing", "", "echo random 0", "Is the list empty?"},
		{"wrong half, then hangs", "", "echo retreat; sleep 600", "illegal-move at step 1"},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Chdir(t.TempDir())
			t.Setenv("CLEW_LIMIT", c.limit)
			got := checkScript(t, "gen", c.script, "--json")
			r := got.results(t)
			if got.status != 1 || len(r.Tests) != len(verdict.GeneratorTasks()) || !strings.Contains(r.Tests[0].Output, c.want) || len(got.out+got.messages) > 100_000 {
				t.Errorf("status %d, want %q in %.600s", got.status, c.want, got.out)
			}
			if skipped := strings.HasPrefix(r.Tests[1].Output, "Not tried"); skipped != strings.HasPrefix(r.Tests[0].Output, "timeout") {
				t.Errorf("after %q came %q", r.Tests[0].Output, r.Tests[1].Output)
			}
		})
	}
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
	want := "ok    1×1, variant 1\nFAIL  1×7, variant 1\n      missed-goal at step 2: The solver ended with no route"
	if got.status != 1 || !strings.HasPrefix(got.out, want) || !strings.HasSuffix(got.out, "Passed 4 of 24 mazes.\n") ||
		!strings.Contains(got.messages, "thinking") || !strings.Contains(got.messages, "size setting has no effect") {
		t.Errorf("got %+v", got)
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
			t.Setenv("CLEW_LIMIT", "idle")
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
