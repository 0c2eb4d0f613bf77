//go:build bench

package bench

import (
	"fmt"
	"slices"
	"strings"
	"time"
)

// topics are in the table's order. A row's name begins with its topic and a colon.
var topics = []string{"Start-up", "Figures", "Generating", "Solving", "Maps", "Frames", "Play", "Solids", "Python", "Memory", "Growth", "Files"}

type row struct{ name, figure, target, verdict string }

var rows []row

func (r row) String() string {
	return "| " + strings.Join([]string{r.name, r.figure, r.target, r.verdict}, " | ") + " |"
}

func (r row) place() int {
	topic, _, _ := strings.Cut(r.name, ":")
	if i := slices.Index(topics, topic); i >= 0 {
		return i
	}
	return len(topics)
}

func add(r row) {
	rows = append(rows, r)
	fmt.Println(r)
}

// result reports one figure with its target.
func result(name, figure, target string, met bool) {
	verdict := "met"
	if !met {
		verdict = "**missed**"
	}
	add(row{name, figure, target, verdict})
}

// note reports a figure that has no target.
func note(name, figure string) { add(row{name, figure, "none", ""}) }

// atMost reports the ratio of two times in milliseconds.
func atMost(name string, ours, theirs, limit float64) {
	result(name, fmt.Sprintf("%.2f× (%.0f ms against %.0f ms)", ours/theirs, ours, theirs), fmt.Sprintf("at most %g×", limit), ours/theirs <= limit)
}

// fasterThan reports Clew's speed as a multiple of a peer's.
func fasterThan(name string, ours, theirs, least float64) {
	figure := fmt.Sprintf("%.2f× its speed (%.0f ms against %.0f ms)", theirs/ours, ours, theirs)
	result(name, figure, fmt.Sprintf("at least %g×", least), theirs/ours >= least)
}

// printTable prints every figure again, as the table of docs/speed.md.
func printTable(took time.Duration) {
	slices.SortStableFunc(rows, func(a, b row) int { return a.place() - b.place() })
	fmt.Printf("\nThe benchmarks took %v.\n\n| Measure | Result | Target | |\n|---|---|---|---|\n", took.Round(time.Second))
	for _, r := range rows {
		fmt.Println(r)
	}
	fmt.Println()
}
