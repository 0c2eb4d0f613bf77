package verdict

import "hash/fnv"

// A right generator may well repeat itself on a small grid. So randomness is judged on probes: grids
// of one size, which has far too many mazes for that.
const (
	probeSide = 8
	// mostProbes leaves room for a generator whose only choice is its first cell.
	mostProbes = 4
)

// JudgeRandomness completes v, the verdict of a single run on t. It becomes [NotRandom] if a
// correct generator gives the same maze for different seeds, unless t's grid has only one maze.
// Any other verdict is returned as it is.
//
// It calls try on a small grid with other seeds: twice, as a rule. Those tasks are always the same, so
// a client may keep their verdicts for as long as the program is unchanged. Errors are as in [Score].
func (t Task) JudgeRandomness(v Verdict, try Try) (Verdict, error) {
	if !t.needsRandomness(v) {
		return v, nil
	}
	repeats, err := repeatsItself(try)
	if repeats {
		return v.notRandom(), nil
	}
	return v, err
}

func (t Task) needsRandomness(v Verdict) bool { return v.OK() && t.Maze == nil && t.hasManyMazes() }

func (t Task) hasManyMazes() bool { return t.Layout.Graph.Edges() >= t.Layout.Graph.Present() }

// repeatsItself reports whether every probe gives one and the same perfect maze.
func repeatsItself(try Try) (bool, error) {
	var first uint64
	for probe := 1; probe <= mostProbes; probe++ {
		task := Suite{}.newTask("square", probeSide, probeSide, 1, probe)
		task.Probe = probe
		v, err := try.withRetry(task)
		if err != nil || !v.OK() || v.walls == 0 {
			return false, err
		}
		if probe == 1 {
			first = v.walls
		} else if v.walls != first {
			return false, nil
		}
	}
	return true, nil
}

func (v Verdict) notRandom() Verdict {
	return v.failed(NotRandom, "The maze is perfect, but not random: the generator made the same 8×8 maze for four different seeds. "+
		"Use maze.shuffle or maze.random to make its choices.")
}

func digest(open []bool) uint64 {
	bytes := make([]byte, len(open))
	for e := range open {
		if open[e] {
			bytes[e] = 1
		}
	}
	hash := fnv.New64a()
	hash.Write(bytes)
	return hash.Sum64()
}
