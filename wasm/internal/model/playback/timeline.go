package playback

import (
	"iter"
	"math"

	"clew/maze"
	"clew/maze/link"
)

// End is the position of the last step, whatever its number.
const End = math.MaxInt

const (
	// keptSteps and keptChanges are how much the log holds at least, when it is full.
	keptSteps   = 1 << 15
	keptChanges = 1 << 19
	// smallMaze is the most cells for which a jump to an unknown end still keeps a log.
	smallMaze = 1 << 14
	// batch is the number of steps between looks at the clock.
	batch = 1 << 10
)

// An entry is a logged step, and the length of the state's journal after it.
type entry struct {
	step    maze.Step
	changes int
}

// A Timeline is one run and a position in it. Close it when done with it.
//
// Going forward pulls steps from the algorithm in batches. Going back undoes
// them from a bounded log; beyond the log, the run starts again from its seed.
type Timeline struct {
	source   link.PlannedRun
	state    *maze.State
	position int
	total    int // -1 until known

	// The algorithm has made head steps. log holds the last of them: the entry
	// of step head, and of each earlier step that can be returned to.
	head      int
	log       []entry
	recording bool
	// passing is how many steps the algorithm was told to pass over, which head does not yet count.
	passing int

	// setColours are chosen on first use.
	setColours []uint8

	resume  func() (struct{}, bool)
	stop    func()
	target  int
	over    func() bool
	midStep bool // the algorithm is paused inside step head+1
}

// NewTimeline returns a timeline at step 0.
func NewTimeline(source link.PlannedRun) *Timeline {
	t := &Timeline{source: source, total: -1}
	t.restart()
	return t
}

// Again returns a second timeline of the same run, at step 0.
func (t *Timeline) Again() *Timeline { return NewTimeline(t.source) }

// Run returns the run.
func (t *Timeline) Run() link.PlannedRun { return t.source }

// Algorithm returns the algorithm that is running.
func (t *Timeline) Algorithm() *maze.Algorithm { return t.source.Algorithm }

// State returns the state at the present position. Seeking may replace it.
func (t *Timeline) State() *maze.State { return t.state }

// Position returns the number of steps made.
func (t *Timeline) Position() int { return t.position }

// NextStop returns the nearest position at which the run can rest: the present
// one, unless time ran out in the middle of a step.
func (t *Timeline) NextStop() int {
	if t.midStep {
		return t.position + 1
	}
	return t.position
}

// Step returns the step that led here. At position 0 there is none.
func (t *Timeline) Step() (step maze.Step, ok bool) {
	return t.entryAt(t.position).step, t.position > 0
}

// Total returns the number of steps in the run, once that is known.
func (t *Timeline) Total() (steps int, known bool) { return t.total, t.total >= 0 }

// SetTotal records the total that another timeline of the run has found.
func (t *Timeline) SetTotal(steps int) { t.total = steps }

// Done reports whether the last step has been made.
func (t *Timeline) Done() bool { return t.position == t.total }

// Close stops the algorithm. The state can still be read.
func (t *Timeline) Close() { t.stop() }

// Seek moves toward a position until it arrives or over reports that time is up,
// in which case it should be called again. A nil over never does.
func (t *Timeline) Seek(target int, over func() bool) (arrived bool) {
	if over == nil {
		over = func() bool { return false }
	}
	for {
		target = max(target, 0)
		if t.total >= 0 {
			target = min(target, t.total)
		}
		if target <= t.head-len(t.log) {
			t.restart()
		}
		if !t.midStep {
			t.moveInLog(min(target, t.head))
			if t.position == target {
				return true
			}
		}
		t.target, t.over = max(target, t.head+1), over
		if _, alive := t.resume(); !alive && !t.Done() {
			return true // it was closed
		}
		if over() && (t.midStep || t.position != target && !t.Done()) {
			return false
		}
	}
}

func (t *Timeline) entryAt(position int) entry { return t.log[len(t.log)-1-(t.head-position)] }

func (t *Timeline) moveInLog(position int) {
	from, to := t.entryAt(t.position).changes, t.entryAt(position).changes
	t.state.Toggle(min(from, to), max(from, to))
	t.position = position
}

func (t *Timeline) restart() {
	if t.stop != nil {
		t.stop()
	}
	t.state = t.source.NewState()
	t.position, t.head, t.passing, t.midStep, t.recording = 0, 0, 0, false, false
	t.log = append(t.log[:0], entry{})
	t.resume, t.stop = iter.Pull(t.run)
}

// closed unwinds an algorithm that is closed in the middle of a step.
type closed struct{}

// run is the algorithm's coroutine. It yields at the target and when time is up.
func (t *Timeline) run(yield func(struct{}) bool) {
	defer func() {
		if cause := recover(); cause != nil && cause != (closed{}) {
			panic(cause)
		}
	}()
	pace := func() {
		if t.over() {
			t.stopPassing()
			t.position, t.midStep = t.head, true
			if !yield(struct{}{}) {
				panic(closed{})
			}
		}
	}
	untilLook := t.planBatch()
	for step, last := range t.source.Steps(t.state, pace) {
		t.stopPassing()
		t.head++
		if t.recording {
			t.logStep(step)
			untilLook--
			if untilLook > 0 && !last && !t.midStep {
				continue
			}
		} else {
			t.log[0].step = step
		}
		t.position, t.midStep = t.head, false
		if last {
			t.total = t.head
			return
		}
		if (t.head >= t.target || t.over()) && !yield(struct{}{}) {
			return
		}
		untilLook = t.planBatch()
	}
}

// planBatch returns how many steps to make before looking up again. It keeps a
// log only near the target, since logging would halve the speed of a long jump.
func (t *Timeline) planBatch() int {
	ahead := t.target - t.head
	record := ahead <= keptSteps || t.target == End && t.state.Graph().Cells() <= smallMaze
	if record != t.recording {
		t.recording = record
		t.state.Record(record)
		t.log = append(t.log[:0], entry{step: t.log[len(t.log)-1].step})
	}
	if !record {
		t.passing = batch - 1
		t.state.PassOver(t.passing)
	}
	return min(ahead, batch)
}

// stopPassing counts the steps that were passed over, and has the next one reported.
func (t *Timeline) stopPassing() {
	t.head += t.passing - t.state.PassOver(0)
	t.passing = 0
}

func (t *Timeline) logStep(step maze.Step) {
	t.log = append(t.log, entry{step, t.state.Recorded()})
	if len(t.log) < 2*keptSteps && (t.state.Recorded() < 2*keptChanges || len(t.log) < 3) {
		return
	}
	t.log = t.log[:copy(t.log, t.log[len(t.log)/2:])]
	forgotten := t.log[0].changes
	t.state.Forget(forgotten)
	for i := range t.log {
		t.log[i].changes -= forgotten
	}
}
