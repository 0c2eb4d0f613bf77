package maze_test

import (
	"strconv"
	"testing"

	"clew/maze"
	"clew/maze/generate"
	"clew/maze/link"
	"clew/maze/solve"
)

// The sides give a hundred thousand cells and a million, to show how the time grows.
var benchSides = []int{316, 1000}

func BenchmarkGraph(b *testing.B) {
	for b.Loop() {
		graphOf(b, "square", 1000, 1000)
	}
}

func benchRun(b *testing.B, name string, side int, start func() trial) {
	b.Run(name+"/"+strconv.Itoa(side), func(b *testing.B) {
		b.ReportAllocs()
		steps := 0
		for b.Loop() {
			_, steps = start().finish()
		}
		b.ReportMetric(float64(steps), "steps")
	})
}

func BenchmarkGenerate(b *testing.B) {
	for _, side := range benchSides {
		g := graphOf(b, "square", side, side)
		for name, a := range generators() {
			benchRun(b, name, side, func() trial { return generating(name, a, g, "bench", nil) })
		}
	}
}

func BenchmarkSolve(b *testing.B) {
	for _, side := range benchSides {
		m := cornerToCorner(carve(generate.Named("backtracker", ""), graphOf(b, "square", side, side), "bench"))
		for _, a := range solve.All() {
			benchRun(b, a.Name, side, func() trial { return solving(a, m, "bench", nil) })
		}
	}
}

func BenchmarkSearchAMap(b *testing.B) {
	for _, gen := range []string{"scatter", "caves"} {
		plan, err := link.Open("size=512&gen=" + gen)
		if err != nil {
			b.Fatal(err)
		}
		m := plan.Maze(nil)
		b.Run(gen+"/diagonals", func(b *testing.B) {
			for i := 0; b.Loop(); i++ { // a graph remembers its last order
				m.WithSearch(maze.Search{Diagonal: true, Order: []string{"nesw", "swne"}[i%2]}, nil)
			}
		})
		m = m.WithSearch(maze.Search{Diagonal: true}, nil)
		for _, name := range []string{"astar", "jps"} {
			benchRun(b, gen+"/"+name, 512, func() trial { return solving(solve.Named(name), m, "", nil) })
		}
	}
}
