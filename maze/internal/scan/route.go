package scan

import (
	"math"
	"slices"

	"clew/maze"
)

// Route returns a line from start to the nearest goal down the middle of the passages,
// in the pixels of the whole picture. It is nil if there is no way.
func (t *Tiles) Route(start int, goals []int, pace maze.Pace) []Point {
	work := &effort{pace: pace}
	tiles := t.cheapest(start, goals, work)
	line := make([]Point, len(tiles))
	for i, tile := range tiles {
		work.did(8)
		line[i] = t.Place(tile, 0, 0)
	}
	if tiles == nil {
		return nil
	}
	// Each pass moves a point by less than half a tile, which takes out the steps but cuts no wall.
	for pass := 0; pass < 4 && t.Kind == Traced; pass++ {
		before := line[0]
		for i := 1; i < len(line)-1; i++ {
			work.did(0)
			before, line[i] = line[i], Point{(before.X + 2*line[i].X + line[i+1].X) / 4, (before.Y + 2*line[i].Y + line[i+1].Y) / 4}
		}
	}
	return line
}

// cheapest is Dijkstra's algorithm with a bucket for each cost. In a traced maze a step costs more the nearer it is to a wall.
func (t *Tiles) cheapest(start int, goals []int, work *effort) (route []int) {
	const dearest = 64
	cost := func(int) int { return 1 }
	if t.Kind == Traced {
		clearance := distances(t.Wall, t.W, work)
		cost = func(tile int) int {
			near := unit / float64(clearance[tile])
			return 2 + int((dearest-2)*near*math.Sqrt(near))
		}
	}
	isGoal := make([]bool, len(t.Wall))
	for _, goal := range goals {
		isGoal[goal] = true
	}
	// came holds the tile that each was reached from, plus one.
	type arrival struct{ tile, from int32 }
	came, buckets := make([]int32, len(t.Wall)), make([][]arrival, 2*dearest)
	buckets[0] = []arrival{{int32(start), int32(start)}}
	for total, waiting := 0, 1; waiting > 0; total++ {
		bucket := &buckets[total%len(buckets)]
		for _, a := range *bucket {
			work.did(16)
			tile := int(a.tile)
			waiting--
			if came[tile] != 0 {
				continue
			}
			came[tile] = a.from + 1
			if isGoal[tile] {
				for route = append(route, tile); tile != start; route = append(route, tile) {
					tile = int(came[tile]) - 1
				}
				slices.Reverse(route)
				return route
			}
			step := func(to, price int) {
				if !t.Wall[to] && came[to] == 0 {
					later := &buckets[(total+price)%len(buckets)]
					*later, waiting = append(*later, arrival{int32(to), a.tile}), waiting+1
				}
			}
			next := t.beside(tile)
			for i, to := range next {
				if t.Wall[to] || to == tile {
					continue
				}
				step(to, cost(to))
				for j := 2; j < 4 && i < 2 && t.Kind == Traced; j++ {
					if corner := to + next[j] - tile; !t.Wall[next[j]] && !t.Wall[corner] {
						step(corner, (cost(corner)*diagonal+2)/unit)
					}
				}
			}
		}
		*bucket = (*bucket)[:0]
	}
	return nil
}
