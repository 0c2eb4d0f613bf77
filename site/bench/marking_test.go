//go:build bench

package bench

import (
	"context"
	"flag"
	"fmt"
	"runtime"
	"strings"
	"testing"
	"time"

	bt "clew/site/browsertest"
)

var classSize = flag.Int("class", 120, "the number of made-up students in TestMarkingAClass")

// A language has one program with both functions. A student's slip replaces a piece of it.
type language struct {
	title, ending, comment, source string
	slips                          map[string][2]string
	limit                          time.Duration
}

var languages = []language{{
	title: "JavaScript", ending: "js", comment: "//", limit: 3 * time.Minute,
	source: `function generate(maze) {
  const seen = new Set();
  function visit(cell) {
    seen.add(cell);
    for (const next of maze.shuffle(maze.neighbours(cell))) {
      if (!seen.has(next)) { maze.carve(cell, next); visit(next); }
    }
  }
  visit(maze.start);
}

function solve(maze) {
  const tried = new Set();
  function explore(cell) {
    tried.add(cell);
    if (maze.isGoal(cell)) return true;
    for (const next of maze.exits(cell)) {
      if (tried.has(next)) continue;
      maze.advance(next);
      if (explore(next)) return true;
      maze.retreat();
    }
    return false;
  }
  explore(maze.start);
}
`,
	slips: map[string][2]string{
		"no shuffle": {"maze.shuffle(maze.neighbours(cell))", "maze.neighbours(cell)"},
		"no retreat": {"maze.retreat();", ""},
		"syntax":     {"function solve(maze) {", "function solve(maze {"},
		"slow":       {"tried.add(cell);", "tried.add(cell); for (let i = 0; i < 20000; i++) tried.has(i);"},
		"endless":    {"explore(maze.start);", "while (!maze.isGoal(maze.start));"},
	},
}, {
	title: "Python", ending: "py", comment: "#", limit: 6 * time.Minute,
	source: `def generate(maze):
    seen = set()
    def visit(cell):
        seen.add(cell)
        for other in maze.shuffle(maze.neighbours(cell)):
            if other not in seen:
                maze.carve(cell, other)
                visit(other)
    visit(maze.start)

def solve(maze):
    tried = set()
    def explore(cell):
        tried.add(cell)
        if maze.is_goal(cell):
            return True
        for other in maze.exits(cell):
            if other not in tried:
                maze.advance(other)
                if explore(other):
                    return True
                maze.retreat()
        return False
    explore(maze.start)
`,
	slips: map[string][2]string{
		"no shuffle": {"maze.shuffle(maze.neighbours(cell))", "maze.neighbours(cell)"},
		"no retreat": {"maze.retreat()", "pass"},
		"syntax":     {"def solve(maze):", "def solve(maze)"},
		"slow":       {"tried.add(cell)", "tried.add(cell); [i in tried for i in range(1000)]"},
		"endless":    {"    explore(maze.start)", "    while not maze.is_goal(maze.start): pass"},
	},
}}

// slipOf gives six in every twenty students a slip. The slow one is no fault.
func slipOf(student int) string {
	return map[int]string{1: "no shuffle", 3: "slow", 5: "endless", 7: "no retreat", 9: "syntax", 11: "no shuffle"}[student%20]
}

// class returns Moodle's zip, and how many in it are right.
func (l language) class() (zip []byte, right int) {
	files := map[string]string{}
	for i := 1; i <= *classSize; i++ {
		source := l.source
		if slip, has := l.slips[slipOf(i)]; has {
			source = strings.Replace(source, slip[0], slip[1], 1)
		}
		if slipOf(i) == "" || slipOf(i) == "slow" {
			right++
		}
		files[fmt.Sprintf("Student %d_%d_assignsubmission_file/maze.%s", i, i, l.ending)] = fmt.Sprintf("%s %d\n%s", l.comment, i, source)
	}
	return bt.Zip(files), right
}

// mark returns the table as CSV, and the time from choosing the zip to the last mark.
func (l language) mark(t *testing.T) (table string, took time.Duration) {
	zip, right := l.class()
	p := bt.Open(t, "view=code&step=0&method=depth-first&recursive=on")
	defer p.Close()
	p.Timeout = time.Hour
	p.ClickButton("For teachers")
	p.ClickButton("Mark hand-ins")
	p.WaitText("Drop hand-ins here")
	p.Choose(".terms select", "both")
	p.TypeIn("Secret seed", "bench")
	p.Press("Enter")
	began := time.Now()
	p.Upload(".marking-dialog input[multiple]", "class.zip", zip)
	p.Wait(`document.querySelector(".marks-tools")?.textContent.includes("Finished")`)
	took = time.Since(began)
	_, file := p.Download(func() { p.ClickButton("Save as CSV") })
	if perfect := bt.Eval[int](p, `document.querySelectorAll(".marks .perfect").length`); perfect != right {
		t.Errorf("%d have full marks, and %d are right:\n%.2000s", perfect, right, file)
	}
	return string(file), took
}

// keepBusy spins two threads for each processor until it is told to stop.
func keepBusy(stop context.Context) {
	threads := 2 * runtime.NumCPU()
	runtime.GOMAXPROCS(threads + 1)
	defer runtime.SetDefaultGOMAXPROCS()
	for range threads {
		go func() {
			for stop.Err() == nil {
			}
		}()
	}
	<-stop.Done()
}

func TestMarkingAClass(t *testing.T) {
	for _, l := range languages {
		t.Run(l.title, func(t *testing.T) {
			name := fmt.Sprintf("marking %d in %s", *classSize, l.title)
			idle, took := l.mark(t)
			result(name+", idle", fmt.Sprintf("%.0f s", took.Seconds()), fmt.Sprintf("120 in %.0f s", l.limit.Seconds()), took*120 <= l.limit*time.Duration(*classSize))

			go keepBusy(t.Context())
			busy, took := l.mark(t)
			differing := 0
			for row := range strings.Lines(busy) {
				if !strings.Contains(idle, row) {
					differing++
					t.Log("when busy: ", row)
				}
			}
			result(name+", busy", fmt.Sprintf("%d rows differ, in %.0f s", differing, took.Seconds()), "the same marks", differing == 0)
		})
	}
}
