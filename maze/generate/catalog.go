// Package generate holds the maze generators, one to a file. Each turns a
// connected graph into a perfect maze: one route between any two cells.
package generate

import "clew/maze"

// All returns the generators in the order they are offered.
func All() []*maze.Algorithm {
	return []*maze.Algorithm{
		&backtracker,
		&kruskal,
		&prim,
		&primWeighted,
		&eller,
		&wilson,
		&aldousBroder,
		&huntAndKill,
		growingTrees[0].algorithm,
		&binaryTree,
		&sidewinder,
		&division,
		&blobby,
		&boruvka,
	}
}

// Named returns the generator or map of that name, or nil. pick is the choice of cell
// for growing-tree: "newest", "random", "oldest", or else a mix. Other generators
// ignore it.
func Named(name, pick string) *maze.Algorithm {
	for _, tree := range growingTrees {
		if tree.algorithm.Name == name && tree.pick == pick {
			return tree.algorithm
		}
	}
	for _, a := range append(All(), Maps()...) {
		if a.Name == name {
			return a
		}
	}
	return nil
}
