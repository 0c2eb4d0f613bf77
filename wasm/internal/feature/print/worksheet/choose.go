package worksheet

import (
	"cmp"
	"fmt"
	"slices"

	"clew/maze"
	"clew/maze/link"
	"clew/maze/settings"
	"clew/maze/shape"
	"clew/wasm/internal/model/plans"
)

// Links depend on these numbers: a change to them changes everyone's worksheets.
const (
	// Each maze is picked from fewestTries to mostTries, as many as triedCells allows.
	triedCells             = 2_000_000
	fewestTries, mostTries = 4, 12
	// smallestPool is the fewest mazes of one size that are compared.
	smallestPool = 16
	// patience is how many repeats in a row show that a size has no more mazes to give.
	patience, patienceWithCode = 300, 5
	// smallestPercent is the width and height of a rising set's first maze.
	smallestPercent = 40
	// closePercent is how far apart scores may be and still count as matched.
	closePercent = 10
)

// MostMazes is the largest set.
const MostMazes = 100

// longestSuffix stands for the longest ending that a seed can be given.
const longestSuffix = "-99999"

// A Pick is one maze of a set.
type Pick struct {
	// Settings give the maze, in any view.
	Settings settings.Settings
	// Moves is the length of its answer, or -1 if it has none.
	Moves int
	// WrongTurns counts the passages that lead off its answer.
	WrongTurns int
	// score is how difficult it is.
	score int
	// draw counts the mazes that were made before it. 0 is the maze of the settings.
	draw int
}

// A Maker makes the mazes of worksheets. Give it a copy of the request's cache, so that
// the original goes on remembering the maze that the other views share.
type Maker struct {
	plans.Cache
	Pace maze.Pace
	// Progress, if not nil, is told the share done, from 0 to 1.
	Progress func(share float64)

	draws, expected int
	seen            map[uint64]bool
	challenge       string
}

// Count returns how many mazes s asks for: a page of them unless it says otherwise.
func Count(s settings.Settings) int {
	switch {
	case s.Has(settings.Maze):
		return 1
	case s.Has(settings.Count):
		return s.Int(settings.Count)
	}
	return s.Int(settings.PerPage)
}

// Choose returns the different mazes that s asks for, in order, or fewer if no
// more turn up. cells is the size of the maze of s.
func (m *Maker) Choose(s settings.Settings, cells int) ([]Pick, error) {
	count, base := Count(s), onlyMaze(s)
	tries := min(max(triedCells/(count*cells), fewestTries), mostTries)
	if byStudent(s) {
		tries = 2 // each one is a run of the sandbox
	}
	m.draws, m.expected, m.seen = 0, count*tries, map[uint64]bool{}
	m.challenge = s.Get(settings.Challenge)
	switch {
	case count == 1 && (s.Has(settings.Maze) || !slices.Contains(thirds[:], m.challenge)):
		return m.pool(base, 1)
	case count > 1 && s.Get(settings.Difficulty) == "rising":
		return m.rising(base, count, tries)
	}
	m.expected = max(m.expected, smallestPool)
	pool, err := m.pool(base, m.expected)
	return matched(third(pool, m.challenge, count), count), err
}

// pool makes up to wanted mazes that have not been seen, easiest first.
func (m *Maker) pool(s settings.Settings, wanted int) (pool []Pick, err error) {
	mostRepeats := patience
	if byStudent(s) {
		mostRepeats = patienceWithCode
	}
	for repeats := 0; len(pool) < wanted && repeats < mostRepeats; m.draws++ {
		pick := Pick{Settings: s, draw: m.draws}
		if m.draws > 0 {
			pick.Settings = withSuffix(s, fmt.Sprintf("-%d", m.draws+1))
		}
		_, made, err := m.make(pick.Settings)
		if err != nil {
			return nil, err
		}
		mark := fingerprint(made)
		repeats++
		if m.seen[mark] {
			continue
		}
		m.seen[mark], repeats = true, 0
		pick.rate(made, answer(made, m.Pace), m.challenge)
		pool = inserted(pool, pick)
		m.report(0, len(m.seen), m.expected)
	}
	return pool, nil
}

func (m *Maker) make(s settings.Settings) (*link.Plan, *maze.Maze, error) {
	if m.Pace != nil {
		m.Pace() // a small maze is done before any of its loops would
	}
	plan, err := m.Plan(s, m.Pace)
	if err != nil {
		return nil, nil, err
	}
	return plan, plan.Maze(m.Pace), nil
}

// report gives choosing (half 0) and drawing (half 1) half of the bar each.
func (m *Maker) report(half, done, of int) {
	if m.Progress != nil {
		m.Progress((float64(half) + min(float64(done)/float64(of), 1)) / 2)
	}
}

// withSuffix keeps the seed within the 100 characters that a link takes.
func withSuffix(s settings.Settings, suffix string) settings.Settings {
	seed := []rune(s.Get(settings.Seed))
	return s.With(settings.Seed, string(seed[:min(len(seed), 100-len(longestSuffix))])+suffix)
}

// fingerprint tells mazes apart by their passages and ends (FNV-1a).
func fingerprint(m *maze.Maze) uint64 {
	hash := uint64(14695981039346656037)
	add := func(c maze.Cell) { hash = (hash ^ uint64(c)) * 1099511628211 }
	for e, open := range m.Open {
		if l := maze.Edge(e).Link(); open {
			add(m.Graph.From(l))
			add(m.Graph.To(l))
		}
	}
	add(m.Start)
	add(m.Goals[0])
	return hash
}

// inserted keeps picks in order of difficulty.
func inserted(picks []Pick, pick Pick) []Pick {
	picks = append(picks, pick)
	for i := len(picks) - 1; i > 0 && picks[i-1].score > pick.score; i-- {
		picks[i-1], picks[i] = pick, picks[i-1]
	}
	return picks
}

// matched returns the run of the pool that is closest in difficulty. A run
// that holds the maze of the settings wins if it is close enough.
func matched(pool []Pick, count int) []Pick {
	count = min(count, len(pool))
	own := slices.IndexFunc(pool, func(p Pick) bool { return p.draw == 0 })
	best, bestScore := 0, 1<<30
	for first := 0; count > 0 && first+count <= len(pool); first++ {
		least, most := pool[first].score, pool[first+count-1].score
		// The spread is in thousandths, and a tie goes to the more typical run.
		score := (most - least) * 1000 / max(least, 1)
		if first <= own && own < first+count && score <= closePercent*10 {
			score -= 1000
		}
		if score < bestScore || score == bestScore && 2*first+count <= len(pool) {
			best, bestScore = first, score
		}
	}
	// In the order they were made, so that no end of the class gets the longer ones.
	picks := pool[best : best+count]
	slices.SortStableFunc(picks, func(a, b Pick) int { return cmp.Compare(a.draw, b.draw) })
	return picks
}

// rising returns mazes that grow to the size of s, and get harder evenly.
func (m *Maker) rising(s settings.Settings, count, tries int) (picks []Pick, err error) {
	sizes := m.risingSizes(s, count)
	pools := make([][]Pick, count) // at the last place of each size
	for last := count - 1; last >= 0; {
		first := slices.Index(sizes, sizes[last])
		pools[last], err = m.pool(s.With(settings.Size, sizes[last]), max((last-first+1)*tries, min(2*tries, smallestPool)))
		if err != nil {
			return nil, err
		}
		last = first - 1
	}
	easiest, hardest := pools[slices.IndexFunc(pools, func(p []Pick) bool { return p != nil })], pools[count-1]
	from, to := easiest[len(easiest)/8].score, hardest[len(hardest)*3/4].score
	for i := range count {
		// A size that has run out of mazes borrows from the next.
		at := slices.IndexFunc(pools[i:], func(p []Pick) bool { return len(p) > 0 })
		if at < 0 {
			break
		}
		pool, target, nearest := pools[i+at], from+(to-from)*i/(count-1), 0
		for nearest+1 < len(pool) && pool[nearest].score+pool[nearest+1].score < 2*target {
			nearest++
		}
		picks = inserted(picks, pool[nearest])
		pools[i+at] = append(pool[:nearest], pool[nearest+1:]...)
	}
	return picks, nil
}

// Grows reports whether a rising set can start smaller. An outline would lose its
// detail, and a named end would fall outside.
func Grows(s settings.Settings) bool {
	return !s.Has(settings.Mask) && !s.Has(settings.Start) && !s.Has(settings.Goal)
}

func (m *Maker) risingSizes(s settings.Settings, count int) []string {
	sizes, full, size := make([]string, count), s.Size(), s.Get(settings.Size)
	for i := count - 1; i >= 0; i-- {
		shrunk := func(n int) int {
			return max(min(n, 4), (n*(smallestPercent*(count-1-i)+100*i)/(count-1)+50)/100)
		}
		smaller := settings.SizeText(s.Shape(), shape.Size{W: shrunk(full.W), H: shrunk(full.H)})
		if smaller != size && i < count-1 && Grows(s) {
			// A size that is too small for its regions or its solid is passed over.
			if _, err := m.Plan(s.With(settings.Size, smaller), m.Pace); err == nil {
				size = smaller
			}
		}
		sizes[i] = size
	}
	return sizes
}
