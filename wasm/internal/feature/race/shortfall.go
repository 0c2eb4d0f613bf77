package race

import (
	"clew/maze"
	"clew/maze/words"
)

// Shortfall says, as a verdict, a colon and figures, how a solver's route is worse than that of another lane, which it
// also returns, or else "". Lanes are ranked by steps, so without this a quick, bad route would seem the best.
func (r *Race) Shortfall(lane *Lane) (text string, better *Lane) {
	own, known := lane.Route()
	if r.Generating || !known || own.Moves < 0 {
		return "", nil
	}
	cheapest, shortest := lane, lane
	for _, rival := range r.Lanes {
		route, known := rival.Route()
		if !known || route.Moves < 0 {
			continue
		}
		if route.Cost < cheapest.route.Cost {
			cheapest = rival
		}
		if route.Moves < shortest.route.Moves {
			shortest = rival
		}
	}
	moves := func(than *Lane) string {
		return words.Count(own.Moves, "move", "moves") + " instead of " + words.Number(than.route.Moves)
	}
	switch best := *cheapest.route; {
	case cheapest != lane && own.isPlain() && best.isPlain():
		return "Longer route: " + moves(cheapest), cheapest
	case cheapest != lane:
		places := 2
		for places < 6 && own.Cost.Text(places) == best.Cost.Text(places) {
			places++
		}
		return "Higher cost: " + CostText(own.Cost, places) + " instead of " + CostText(best.Cost, places), cheapest
	case shortest != lane && shortest.route.Cost > own.Cost:
		return "More moves: cheaper, but " + moves(shortest), shortest
	case shortest != lane:
		return "More moves: the same cost, but " + moves(shortest), shortest
	}
	return "", nil
}

// isPlain reports whether every move of the route costs 1.
func (r Route) isPlain() bool { return r.Cost == maze.Length(r.Moves)*maze.Unit }

// CostText writes a cost, to some decimal places unless it is whole.
func CostText(cost maze.Length, places int) string {
	if cost%maze.Unit == 0 {
		return words.Number(int(cost.Whole()))
	}
	return cost.Text(places)
}
