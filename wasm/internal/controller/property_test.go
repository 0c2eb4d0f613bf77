package controller_test

import (
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"clew/maze/settings"
	"clew/wasm/internal/controller"
	"clew/wasm/internal/jobs"
)

// A session gives random commands. Each adds its number to the seed, so the seed says
// which commands a request was built on, and in what order.
type session struct {
	*rig
	t *rapid.T
	// given counts the numbered commands, and lastRun is the latest whose turn has come.
	given, lastRun int
	// ended holds how each command ended, and refused those that must leave no trace.
	ended   map[int][]error
	refused map[int]bool
	// passedWhenShown is how many requests had passed their check when the last was shown.
	passedWhenShown int
	faults          []string
}

func mark(n int) string { return "<" + strconv.Itoa(n) + ">" }

// expect notes a fault. It may be called from the controller's goroutine, where a test cannot fail.
func (s *session) expect(holds bool, what string) {
	if !holds {
		s.faults = append(s.faults, what)
	}
}

func (s *session) duration(label string) int {
	return rapid.SampledFrom([]int{0, 0, 3, 40}).Draw(s.t, label)
}

// number gives a command its number, and has it note its turn and its end.
func (s *session) number(run func(n int, job *jobs.Job, now settings.Settings) (*controller.Request, error)) controller.Command {
	s.given++
	n := s.given
	sources := []controller.Source{controller.Control, controller.Input, controller.Script}
	return controller.Command{
		Source: rapid.SampledFrom(sources).Draw(s.t, "source"),
		Run: func(job *jobs.Job, now settings.Settings) (*controller.Request, error) {
			s.expect(n == s.lastRun+1, "commands ran out of order")
			s.lastRun = n
			s.expectNoTrace(now)
			return run(n, job, now)
		},
		Done: func(err error) {
			s.ended[n] = append(s.ended[n], err)
			s.refused[n] = s.refused[n] || err == errRefused
		},
	}
}

func (s *session) expectNoTrace(now settings.Settings) {
	for n, refused := range s.refused {
		s.expect(!refused || !strings.Contains(now.Get(settings.Seed), mark(n)), "a refused command left a trace")
	}
}

// change is a command that may be slow to run, to check and to build, and may be refused.
func (s *session) change() {
	reading, checking, building := s.duration("reading"), s.duration("checking"), s.duration("building")
	refusal := rapid.SampledFrom([]string{"", "", "", "own", "check"}).Draw(s.t, "refusal")
	s.give(s.number(func(n int, job *jobs.Job, now settings.Settings) (*controller.Request, error) {
		before := s.Shown().Link()
		take(job, reading)
		s.expect(s.Shown().Link() == before, "the screen changed under a command")
		seed := now.Get(settings.Seed) + mark(n)
		seed = seed[max(0, len(seed)-90):] // a link holds no more
		next := now.With(settings.Seed, seed).With(settings.Mud, strconv.Itoa(checking)).With(settings.Loops, strconv.Itoa(building))
		switch refusal {
		case "own":
			return &controller.Request{Settings: next}, errRefused
		case "check":
			next = next.With(settings.Tree, "on")
		}
		return &controller.Request{Settings: next}, nil
	}))
}

// read is a command, such as save, that needs what was asked before it to be on screen.
func (s *session) read() {
	s.give(s.number(func(_ int, job *jobs.Job, _ settings.Settings) (*controller.Request, error) {
		s.Settle(job)
		s.expect(s.Pending().Link() == s.Shown().Link(), "a request is pending after Settle")
		return nil, nil
	}))
}

func (s *session) shown(t controller.Transition) {
	passed := s.page.passed
	s.expect(t.Link() == passed[len(passed)-1].Link(), "a request was shown after a later one had passed its check")
	s.expect(len(passed) > s.passedWhenShown, "a request was shown twice")
	s.passedWhenShown = len(passed)
	s.expectNoTrace(t.After)
}

func (s *session) checkAtRest() {
	if s.Busy() {
		return
	}
	shown := s.Shown().Link()
	s.expect(s.page.entries[s.page.at] == shown, "the address does not give what is shown")
	s.expect(s.page.screen.Link() == shown && s.Pending().Link() == shown, "the screen is not what is said to be shown")
	s.expect(len(s.page.jobs) == 0 && s.page.leaks == 0, "a job has not ended")
	for n := 1; n <= s.given; n++ {
		s.expect(len(s.ended[n]) == 1, "a command did not end exactly once")
	}
}

func playSession(t *rapid.T, actions []string, check func(*session)) {
	rapid.SyncTest(t, func(t *rapid.T) {
		s := &session{rig: newRig(), t: t, ended: map[int][]error{}, refused: map[int]bool{}}
		defer s.close()
		s.OnShow(s.shown)
		for range rapid.IntRange(1, 18).Draw(t, "actions") {
			switch rapid.SampledFrom(actions).Draw(t, "action") {
			case "change":
				s.change()
			case "read":
				s.read()
			case "wait":
				s.wait(rapid.IntRange(1, 60).Draw(t, "milliseconds"))
			case "cancel":
				s.cancelJob(rapid.IntRange(0, 1).Draw(t, "job"))
			case "back":
				s.travel(-1)
			case "forward":
				s.travel(1)
			}
			s.checkAtRest()
		}
		s.finish()
		s.expect(!s.Busy(), "it never comes to rest")
		s.checkAtRest()
		check(s)
		if s.faults != nil {
			t.Fatal(s.faults)
		}
	})
}

func TestEveryChangeThatIsNotRefusedCountsInOrder(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		playSession(t, []string{"change", "change", "wait"}, func(s *session) {
			want := "first"
			for n := 1; n <= s.given; n++ {
				if !s.refused[n] {
					want += mark(n)
				}
			}
			s.expect(s.Shown().Get(settings.Seed) == want, "it shows "+s.Shown().Get(settings.Seed)+", not "+want)
		})
	})
}

func TestACancelledChangeLeavesNoTrace(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		playSession(t, []string{"change", "change", "wait", "cancel"}, func(s *session) {
			for n := 1; n <= s.given; n++ {
				counts := strings.Contains(s.Shown().Get(settings.Seed), mark(n))
				s.expect(counts == (s.ended[n][0] == nil), "command "+mark(n)+" was not told what became of it")
			}
		})
	})
}

func TestTheAddressGivesWhatIsShownWhateverTheUserDoes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		playSession(t, []string{"change", "change", "read", "wait", "wait", "cancel", "back", "forward"}, func(*session) {})
	})
}
