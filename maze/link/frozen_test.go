package link_test

import (
	"embed"
	"flag"
	"fmt"
	"hash/fnv"
	"os"
	"path"
	"strings"
	"testing"

	"clew/maze"
	"clew/maze/generate"
	"clew/maze/link"
	"clew/maze/settings"
	"clew/maze/shape"
	"clew/maze/solve"
)

// Each file holds, for each link, its number of steps and a digest. Teachers' pages
// depend on these, so a line may be added but never changed.
var frozenFiles = map[string]func(t *testing.T, text string) string{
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
			if link.Misfit(a, s) == "" {
				links = append(links, layout+"&gen="+a.Name)
			}
		}
		for _, pick := range []string{"newest", "random", "oldest"} {
			links = append(links, layout+"&gen=growing-tree&pick="+pick)
		}
		for _, a := range solve.All() {
			switch {
			case a.Traits.Has(maze.NeedsSquares) && !s.Spec().IsPlainSquares():
			case layout == "size=40x30" && (a.Name == "iddfs" || a.Name == "ida-star"): // too many steps to digest
			case a.Traits.Has(maze.NeedsEvenCosts):
				links = append(links, layout+"&loops=40&solve="+a.Name)
			default:
				links = append(links, layout+"&loops=40&mud=30&solve="+a.Name)
			}
		}
		links = append(links, layout+"&ends=farthest", layout+"&ends=random", layout+"&ends=apart")
	}
	for _, s := range shape.All() {
		links = append(links, "shape="+s.Name)
		for _, level := range []string{"easy", "normal", "hard", "nightmare"} {
			links = append(links, "view=play&shape="+s.Name+"&level="+level, "v=2&view=play&shape="+s.Name+"&level="+level)
			if s.Name == "square" {
				links = append(links, "v=2&view=play&minotaur=on&level="+level)
			}
		}
	}
	return append(append(links, "size=9&loops=50&start=4,4&goal=0,0;8,3&solve=astar"), frozenSearches()...)
}

// frozenSearches lists the maps, and each choice of search with each solver that takes it.
func frozenSearches() (links []string) {
	for _, a := range generate.Maps() {
		for _, rest := range []string{"size=1", "size=3x9", "size=24x16", "size=60x40", "mud=20&ends=random", "start=0,15&goal=23,0&solve=bfs"} {
			links = append(links, "gen="+a.Name+"&"+rest)
		}
	}
	for _, a := range solve.All() {
		for _, choice := range []struct {
			needs  maze.Traits
			values string
		}{
			{0, "diagonal=off"},
			{maze.TakesDiagonal, "diagonal=on"},
			{maze.TakesOrder, "order=wsen order=senw&diagonal=on"},
			{maze.TakesTies, "ties=first ties=last ties=last&diagonal=on"},
			{maze.TakesWeight, "weight=1.5 weight=3&diagonal=on"},
			{maze.TakesHeuristic, "heuristic=manhattan&diagonal=on heuristic=euclidean heuristic=octile heuristic=chebyshev heuristic=zero"},
		} {
			for value := range strings.FieldsSeq(choice.values) {
				if a.Traits.Has(choice.needs) {
					links = append(links, "gen=scatter&size=12x9&solve="+a.Name+"&"+value)
				}
			}
		}
		if a.Traits.Has(maze.TakesDiagonal) && !a.Traits.Has(maze.NeedsEvenCosts) {
			links = append(links, "gen=scatter&size=12x9&mud=30&diagonal=on&solve="+a.Name)
		}
	}
	return links
}

func runOf(t *testing.T, text string) link.PlannedRun {
	plan, err := link.Open("v=1&seed=frozen&" + text)
	if err != nil {
		t.Fatal(err)
	}
	if solver := solve.Named(plan.Settings.Get(settings.Solve)); solver != nil {
		run, err := plan.Solving(solver, plan.Settings, nil)
		if err != nil {
			t.Fatal(err)
		}
		return run
	}
	return plan.Generation()
}

// digestOfEventsAndMarks covers each step's event, and the marks and walls that it changes.
func digestOfEventsAndMarks(t *testing.T, text string) string {
	run := runOf(t, text)
	state, steps := run.NewState(), 0
	marks, open := make([]maze.Mark, state.Graph().Cells()), state.Passages()
	hash := fnv.New64a()
	for step := range run.Steps(state, nil) {
		steps++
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
	return fmt.Sprintf("%d %016x", steps, hash.Sum64())
}

func digestOfMazeAndSteps(t *testing.T, text string) string {
	run := runOf(t, text)
	state, steps := run.NewState(), 0
	hash := fnv.New64a()
	for step := range run.Steps(state, nil) {
		steps++
		fmt.Fprintln(hash, step.Cell, step.Other, step.N, step.M)
	}
	m := run.Plan.Finished()
	fmt.Fprintln(hash, m.Open, m.Mud, m.Start, m.Goals)
	for i := range state.ThreadLen() {
		fmt.Fprintln(hash, state.ThreadCell(i))
	}
	return fmt.Sprintf("%d %016x", steps, hash.Sum64())
}

func TestLinksKeepTheirMazeAndSteps(t *testing.T) {
	for name, digest := range frozenFiles {
		t.Run(path.Base(name), func(t *testing.T) { checkFrozen(t, name, digest) })
	}
}

// The files are embedded so that this test also runs in a browser.
//
//go:embed testdata/frozen*.txt
var embedded embed.FS

func checkFrozen(t *testing.T, name string, digest func(*testing.T, string) string) {
	content, err := embedded.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	frozen := map[string]bool{}
	for line := range strings.Lines(string(content)) {
		text, want, _ := strings.Cut(strings.TrimSpace(line), " ")
		frozen[text] = true
		if testing.Short() && len(frozen)%5 != 0 {
			continue
		}
		if got := digest(t, text); got != want {
			t.Errorf("%s: steps and digest are %s, but were frozen as %s", text, got, want)
		}
	}
	for _, text := range frozenLinks() {
		if !frozen[text] {
			content = fmt.Appendln(content, text, digest(t, text))
			if !*freeze {
				t.Errorf("%s is not frozen yet: run this test with -freeze", text)
			}
		}
	}
	if *freeze {
		if err := os.WriteFile(name, content, 0o644); err != nil {
			t.Fatal(err)
		}
	}
}
