package recipe_test

import (
	"bufio"
	"flag"
	"fmt"
	"hash/fnv"
	"os"
	"path"
	"strings"
	"testing"

	"clew/maze"
	"clew/maze/generate"
	"clew/maze/shape"
	"clew/maze/solve"
	"clew/wasm/internal/recipe"
	"clew/wasm/internal/settings"
	"clew/wasm/internal/timeline"
)

// Each file holds, for each link, its number of steps and a digest. Teachers' pages
// depend on these, so a line may be added but never changed.
var frozenFiles = map[string]func(t *testing.T, link string) string{
	"testdata/frozen.txt":        digestOfMazeAndSteps,
	"testdata/frozen-events.txt": digestOfEventsAndMarks,
}

var freeze = flag.Bool("freeze", false, "append the links of new algorithms and shapes to the frozen files")

// frozenLinks lists every fitting pair of algorithm and shape, and the other settings that decide a maze.
func frozenLinks() (links []string) {
	layouts := []string{"size=7x5&floors=3", "size=7x5&floors=2&regions=2", "size=40x30"}
	for _, s := range shape.All() {
		layouts = append(layouts, "shape="+s.Name+"&size=6")
	}
	for _, layout := range layouts {
		s, _, _ := settings.Settings{}.Merge(layout)
		for _, a := range generate.All() {
			if recipe.Misfit(a, s) == "" {
				links = append(links, layout+"&gen="+a.Name)
			}
		}
		for _, pick := range []string{"newest", "random", "oldest"} {
			links = append(links, layout+"&gen=growing-tree&pick="+pick)
		}
		for _, a := range solve.All() {
			links = append(links, layout+"&loops=40&mud=30&solve="+a.Name)
		}
		links = append(links, layout+"&ends=farthest", layout+"&ends=random")
	}
	for _, s := range shape.All() {
		links = append(links, "shape="+s.Name)
		for _, level := range []string{"easy", "normal", "hard", "nightmare"} {
			links = append(links, "view=play&shape="+s.Name+"&level="+level)
		}
	}
	return append(links, "size=9&loops=50&start=4,4&goal=0,0;8,3&solve=astar")
}

func runOf(t *testing.T, link string) (*recipe.Plan, *timeline.Timeline) {
	s, _, err := settings.Settings{}.Merge("v=1&seed=frozen&" + link)
	if err != nil {
		t.Fatal(err)
	}
	b := new(recipe.Builder)
	plan, err := b.Plan(s, nil)
	if err != nil {
		t.Fatal(err)
	}
	run := plan.Generation()
	if s.Has(settings.Solve) {
		if run, err = b.Solving(plan, s.Get(settings.Solve), s, nil); err != nil {
			t.Fatal(err)
		}
	}
	return plan, run
}

// digestOfEventsAndMarks covers each step's event, and the marks and walls that it changes.
func digestOfEventsAndMarks(t *testing.T, link string) string {
	_, run := runOf(t, link)
	defer run.Close()
	state := run.State()
	marks, open := make([]maze.Mark, state.Graph().Cells()), state.Passages()
	hash := fnv.New64a()
	for !run.Done() {
		run.Seek(run.Position()+1, nil)
		step, _ := run.Step()
		fmt.Fprintln(hash, "event", step.Event)
		for c := range maze.Cell(len(marks)) {
			if mark := state.Mark(c); mark != marks[c] {
				marks[c] = mark
				fmt.Fprintln(hash, "mark", c, mark)
			}
		}
		for e := range maze.Edge(len(open)) {
			if state.IsOpen(e) != open[e] {
				open[e] = !open[e]
				fmt.Fprintln(hash, "wall", e)
			}
		}
	}
	return fmt.Sprintf("%d %016x", run.Position(), hash.Sum64())
}

func digestOfMazeAndSteps(t *testing.T, link string) string {
	plan, run := runOf(t, link)
	defer run.Close()
	hash := fnv.New64a()
	for !run.Done() {
		run.Seek(run.Position()+1, nil)
		step, _ := run.Step()
		fmt.Fprintln(hash, step.Cell, step.Other, step.N, step.M)
	}
	m, state := plan.Finished(), run.State()
	fmt.Fprintln(hash, m.Open, m.Mud, m.Start, m.Goals)
	for i := range state.ThreadLen() {
		fmt.Fprintln(hash, state.ThreadCell(i))
	}
	return fmt.Sprintf("%d %016x", run.Position(), hash.Sum64())
}

func TestLinksKeepTheirMazeAndSteps(t *testing.T) {
	for name, digest := range frozenFiles {
		t.Run(path.Base(name), func(t *testing.T) { checkFrozen(t, name, digest) })
	}
}

func checkFrozen(t *testing.T, frozenFile string, digest func(*testing.T, string) string) {
	mode := os.O_RDONLY
	if *freeze {
		mode = os.O_RDWR | os.O_APPEND
	}
	file, err := os.OpenFile(frozenFile, mode, 0)
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	frozen := map[string]bool{}
	for lines := bufio.NewScanner(file); lines.Scan(); {
		link, want, _ := strings.Cut(lines.Text(), " ")
		frozen[link] = true
		if got := digest(t, link); got != want {
			t.Errorf("%s: steps and digest are %s, but were frozen as %s", link, got, want)
		}
	}
	for _, link := range frozenLinks() {
		if frozen[link] {
			continue
		}
		if !*freeze {
			t.Errorf("%s is not frozen yet: run this test with -freeze", link)
		} else if _, err := fmt.Fprintln(file, link, digest(t, link)); err != nil {
			t.Fatal(err)
		}
	}
}
