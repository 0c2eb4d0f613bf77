// Package solve holds the maze solvers, one to a file. A solver that finds a
// route leaves it as the state's thread; one that cannot stops and says why.
package solve

import "clew/maze"

// All returns the solvers in the order they are offered.
func All() []*maze.Algorithm {
	return []*maze.Algorithm{
		&depthFirst,
		&depthFirstStack,
		&iterativeDeepening,
		&breadthFirst,
		&bidirectional,
		&dijkstra,
		&aStar,
		&greedy,
		&idaStar,
		&jumpPointSearch,
		&wallFollower,
		&pledge,
		&tremaux,
		&deadEndFilling,
		&floodFill,
		&randomMouse,
	}
}

// Named returns the solver of that name, or nil.
func Named(name string) *maze.Algorithm {
	for _, a := range All() {
		if a.Name == name {
			return a
		}
	}
	return nil
}
