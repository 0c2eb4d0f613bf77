package predict

import (
	"fmt"
	"strconv"

	"clew/maze"
	"clew/maze/words"
	"clew/wasm/internal/model/activity"
	"clew/wasm/internal/model/playback"
	"clew/wasm/internal/model/storage"
)

// NewScore begins a round where a run now is.
func NewScore(run *playback.Timeline) Score {
	return Score{run: run, tried: map[int]bool{}, from: run.Position()}
}

// Afresh returns the score of a new round, from the start of the same run.
func (s *Score) Afresh() Score { return Score{run: s.run, tried: map[int]bool{}} }

// IsOf reports whether the score counts a run's questions.
func (s *Score) IsOf(run *playback.Timeline) bool { return s.run == run }

// Questions counts those of the whole round, so that skipping one gains nothing. m is the maze being solved, if any.
func (s *Score) Questions(m *maze.Maze, pace maze.Pace) (count int) {
	run := s.run.Again()
	defer run.Close()
	for !run.Done() {
		if _, due := Next(run, m); due && run.Position() >= s.from {
			count++
		}
		run.Seek(run.Position()+1, nil)
		if pace != nil {
			pace()
		}
	}
	return count
}

// A SavedRound lets a round that began at its run's first step be resumed. It is stored as four
// numbers: the questions asked, those right, the position before which all are closed, and the step.
type SavedRound struct {
	Store    storage.Store
	Activity activity.Activity
}

func (r SavedRound) key() string { return keyPrefix + "1.round." + words.Digest(r.Activity.ID) }

func (r SavedRound) read() (s Score, step int) {
	_, err := fmt.Sscan(r.Store.Get(r.key()), &s.Asked, &s.Right, &s.closedBefore, &step)
	if err != nil {
		return Score{}, 0
	}
	return s, step
}

// Resume returns the score so far, for a run that has just come on screen.
func (r SavedRound) Resume(run *playback.Timeline) Score {
	s, _ := r.read()
	s.run, s.tried = run, map[int]bool{}
	return s
}

// Save keeps a score, and where its run is.
func (r SavedRound) Save(s Score) {
	closedBefore := s.closedBefore
	for position := range s.tried {
		closedBefore = max(closedBefore, position+1)
	}
	r.Store.Set(r.key(), fmt.Sprint(s.Asked, s.Right, closedBefore, s.run.Position()))
}

// Finish makes the next visit a new round. It leaves a text, or an older copy would be merged back in.
func (r SavedRound) Finish() { r.Store.Set(r.key(), "0 0 0 0") }

// Progress returns where the library has the round.
func (r SavedRound) Progress() activity.Progress {
	p := activity.Progress{Keys: []string{r.key()}}
	if s, step := r.read(); s.Asked > 0 {
		p.Place = "step=" + strconv.Itoa(step)
	}
	return p
}
