package shape

import (
	"errors"
	"fmt"
	"slices"

	"clew/maze"
)

const (
	maxRegions = 9
	// cellsPerRegion is what a floor needs for each region: enough that the
	// smallest still has room for its portals.
	cellsPerRegion = 12
	// maxPortalsInRegion keeps a region from becoming a hall of doors.
	maxPortalsInRegion = 4
	// maxPortalsOnRoute bounds the route between any two cells.
	maxPortalsOnRoute = 8
	// attempts bounds every search that draws again when it is unlucky.
	attempts = 40
)

// joinByPortals cuts the floors into regions and joins them by a tree of portals.
// Each portal is the only way between its two sides, so every generator opens it
// and the maze is still perfect.
func (l *Layout) joinByPortals(pace maze.Pace) ([][2]maze.Cell, error) {
	s := newSurvey(l, pace)
	switch {
	case s.regions > maxRegions:
		return nil, fmt.Errorf("a floor can have at most %d regions", maxRegions)
	case s.regions > 1 && l.Shape.Solid:
		return nil, errors.New("regions are for flat shapes")
	case s.regions > 1 && len(s.present) < s.regions*cellsPerRegion:
		return nil, fmt.Errorf("a floor needs at least %d cells to hold %d regions", s.regions*cellsPerRegion, s.regions)
	case len(s.present) < 2 && l.Floors > 2:
		return nil, errors.New("a middle floor needs at least 2 cells, one for each portal")
	}
	for attempt := range attempts {
		// On one floor the ends are kept in different regions, unless a mask makes that hopeless.
		s.cutFloors(l.Floors == 1 && attempt < attempts/2)
		if portals := s.placePortals(s.planTree()); portals != nil {
			return portals, nil
		}
	}
	return nil, fmt.Errorf("this outline is too narrow to hold %d regions", s.regions)
}

// planTree returns the pairs of regions to join: first the route from the start's
// region to the goal's, then side branches that lead nowhere.
func (s *survey) planTree() (pairs [][2]int) {
	route, spare := s.planRoute()

	// The route lies along the middle of a line maxPortalsOnRoute long. While no
	// branch reaches further than that line's nearer end, no route is longer than it.
	reach, portals := make([]int, len(s.members)), make([]int, len(s.members))
	join := func(a, b int) {
		pairs = append(pairs, [2]int{a, b})
		portals[a]++
		portals[b]++
	}
	for i, region := range route {
		along := i + (maxPortalsOnRoute+1-len(route))/2
		reach[region] = min(along, maxPortalsOnRoute-along)
		if i > 0 {
			join(route[i-1], region)
		}
	}
	for _, region := range spare {
		var hosts []int
		for host := range reach {
			if reach[host] > 0 && portals[host] < maxPortalsInRegion {
				hosts = append(hosts, host)
			}
		}
		host := hosts[s.random.Below(len(hosts))]
		reach[region] = reach[host] - 1
		join(host, region)
	}
	return pairs
}

// planRoute returns the regions from the start's to the goal's, and the others.
// Whole floors are taken in order. A route through regions comes back to a floor it has left.
func (s *survey) planRoute() (route, spare []int) {
	start, goal := s.Corners()
	first, last := s.regionAt(start), s.regionAt(goal)
	var others []int
	for region := range s.members {
		if region != first && region != last {
			others = append(others, region)
		}
	}
	if first == last {
		return []int{first}, others
	}
	if s.regions == 1 {
		return append(append([]int{first}, others...), last), nil
	}
	portals := len(s.members) - 1
	between := min(portals-portals/4, maxPortalsOnRoute) - 1
	for range attempts {
		maze.Shuffle(s.random, others, nil)
		route = append(append([]int{first}, others[:between]...), last)
		if s.comesBack(route) {
			break
		}
	}
	return route, others[between:]
}

func (s *survey) comesBack(route []int) bool {
	left := make([]bool, s.Floors)
	for i := 1; i < len(route); i++ {
		from, to := route[i-1]/s.regions, route[i]/s.regions
		if left[to] {
			return true
		}
		left[from] = from != to
	}
	return false
}

// placePortals picks a cell for each end of each pair, away from the region's other
// portals and from the maze's ends. It returns nil if a region has no room.
func (s *survey) placePortals(pairs [][2]int) [][2]maze.Cell {
	s.forgetDistances(0, len(s.distance))
	start, goal := s.Corners()
	s.measureFrom(start)
	s.measureFrom(goal)

	// A portal's number picks its symbol, which must not tell the route from a side branch.
	if s.regions > 1 {
		for i := range pairs {
			j := s.random.Below(i + 1)
			pairs[i], pairs[j] = pairs[j], pairs[i]
		}
	}
	var taken []maze.Cell
	portals := make([][2]maze.Cell, len(pairs))
	for i, pair := range pairs {
		// Cells that touch have a wall between them, so they cannot share a portal too.
		var touching []maze.Cell
		for end, region := range pair {
			c := s.pickRemote(s.members[region], 0, append(touching, taken...))
			if c == maze.NoCell {
				return nil
			}
			portals[i][end], taken = c, append(taken, c)
			s.measureFrom(c)
			base := c - c%maze.Cell(s.perFloor)
			touching = slices.DeleteFunc(s.Tiling.Neighbours(c-base, nil), func(n maze.Cell) bool { return n == maze.NoCell })
			for j := range touching {
				touching[j] += base
			}
		}
	}
	return portals
}
