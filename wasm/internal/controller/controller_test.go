package controller_test

import (
	"runtime"
	"slices"
	"strconv"
	"testing"
	"testing/synctest"
	"time"

	"clew/maze/settings"
	"clew/wasm/internal/controller"
	"clew/wasm/internal/jobs"
)

// The page has one thread, and the controller counts on that.
func TestMain(m *testing.M) {
	runtime.GOMAXPROCS(1)
	m.Run()
}

// A rig is a controller on a fake page, which begins at seed=first.
type rig struct {
	*controller.Controller
	page *fakePage
	stop chan struct{}
}

func newRig() *rig {
	r := &rig{controller.New(), &fakePage{began: time.Now(), entries: []string{"seed=first"}}, make(chan struct{})}
	r.Start(r.page, r.stop)
	r.give(r.page.visit())
	r.finish()
	return r
}

func (r *rig) close() {
	r.finish()
	close(r.stop)
}

// give is one gesture. As in a browser, everything that can run does so before the next.
func (r *rig) give(command controller.Command) {
	r.page.gesture++
	r.Do(command)
	synctest.Wait()
}

func (r *rig) wait(milliseconds int) {
	time.Sleep(time.Duration(milliseconds) * time.Millisecond)
	synctest.Wait()
}

func (r *rig) finish() { r.wait(1_000_000) }

// travel is Back, or Forward, and reports whether there was anywhere to go.
func (r *rig) travel(by int) bool {
	to := r.page.at + by
	if to < 0 || to >= len(r.page.entries) {
		return false
	}
	r.page.at = to
	r.give(r.page.visit())
	return true
}

// cancel presses the Cancel button of the latest work.
func (r *rig) cancel() { r.cancelJob(len(r.page.jobs) - 1) }

// cancelJob presses that of any work. An earlier one's is on screen until the latest has lasted a while.
func (r *rig) cancelJob(i int) {
	if i >= 0 && i < len(r.page.jobs) {
		r.page.jobs[i].Cancel()
		synctest.Wait()
	}
}

// slowly changes the seed, with a build that takes some milliseconds.
func slowly(seed string, milliseconds int) controller.Change {
	return controller.SetThen(settings.Seed, seed, controller.Set(settings.Loops, strconv.Itoa(milliseconds)))
}

func withRig(t *testing.T, test func(t *testing.T, r *rig)) {
	synctest.Test(t, func(t *testing.T) {
		r := newRig()
		defer r.close()
		test(t, r)
	})
}

func (r *rig) seedsInHistory() (seeds []string) {
	for _, entry := range r.page.entries {
		s, _ := settings.Parse(entry)
		seeds = append(seeds, s.Get(settings.Seed))
	}
	return seeds
}

func TestAReplacedRequestStillRestartsAndGetsItsEntry(t *testing.T) {
	withRig(t, func(t *testing.T, r *rig) {
		restart := controller.Change(func(s settings.Settings) controller.Request {
			return controller.Request{Settings: slowly("b", 50)(s).Settings, Restart: true}
		})
		r.give(restart.From(controller.Control))
		r.wait(10)
		r.give(controller.Set(settings.Theme, "dark").From(controller.Script))
		r.finish()
		if shown := r.page.screen; !shown.Restart || shown.Get(settings.Theme) != "dark" {
			t.Errorf("shown: %+v", shown)
		}
		if got := r.seedsInHistory(); !slices.Equal(got, []string{"first", "b"}) {
			t.Errorf("the history is %v", got)
		}
	})
}

func TestOneGestureMakesOneEntry(t *testing.T) {
	withRig(t, func(t *testing.T, r *rig) {
		r.give(slowly("typed", 0).From(controller.Input))
		r.page.gesture-- // the click that left the field
		r.give(slowly("clicked", 0).From(controller.Control))
		r.give(controller.Set(settings.Theme, "dark").From(controller.Control))
		r.give(slowly("scripted", 0).From(controller.Script))
		r.give(slowly("next", 0).From(controller.Control))
		if got := r.seedsInHistory(); !slices.Equal(got, []string{"first", "scripted", "next"}) {
			t.Errorf("the history is %v", got)
		}
	})
}

func TestBackThatOvertakesARequestKeepsForward(t *testing.T) {
	withRig(t, func(t *testing.T, r *rig) {
		r.give(slowly("b", 0).From(controller.Control))
		r.give(slowly("c", 50).From(controller.Control))
		r.wait(10)
		r.travel(-1)
		r.finish()
		if got := r.seedsInHistory(); !slices.Equal(got, []string{"first", "b"}) || r.Shown().Get(settings.Seed) != "first" {
			t.Errorf("the history is %v, showing %s", got, r.Shown().Link())
		}
	})
}

func TestACancelledBackLeavesTheHistoryAsItWas(t *testing.T) {
	withRig(t, func(t *testing.T, r *rig) {
		r.give(slowly("slow", 50).From(controller.Control))
		r.finish()
		r.give(slowly("quick", 0).From(controller.Control))
		r.travel(-1)
		r.wait(10)
		r.cancel()
		r.finish()
		if got := r.seedsInHistory(); !slices.Equal(got, []string{"first", "slow", "quick"}) || r.page.at != 2 {
			t.Errorf("the history is %v, at %d", got, r.page.at)
		}
	})
}

func TestTheOldScreenNeverOverwritesTheEntryThatBackLedTo(t *testing.T) {
	withRig(t, func(t *testing.T, r *rig) {
		r.give(slowly("slow", 50).From(controller.Control))
		r.finish()
		r.give(slowly("quick", 0).From(controller.Control))
		r.travel(-1)
		r.wait(10)
		r.WriteAddress() // as a run does on reaching its end
		if got := r.seedsInHistory(); !slices.Equal(got, []string{"first", "slow", "quick"}) {
			t.Errorf("the history is %v", got)
		}
	})
}

func TestAnErrorIsShownUnlessItsCommandTakesIt(t *testing.T) {
	withRig(t, func(t *testing.T, r *rig) {
		refused := controller.Set(settings.Tree, "on").From(controller.Control)
		r.give(refused)
		var told error
		refused.Done = func(err error) { told = err }
		r.give(refused)
		r.give(slowly("cancelled", 50).From(controller.Control))
		r.cancel()
		r.finish()
		if !slices.Equal(r.page.errors, []error{errRefused}) || told != errRefused {
			t.Errorf("the page showed %v, and the command was told %v", r.page.errors, told)
		}
	})
}

func TestWhatIsShownHoldsNoStepAndAutoAdvanceChangesNoSetting(t *testing.T) {
	withRig(t, func(t *testing.T, r *rig) {
		r.give(controller.Set(settings.Step, "4").From(controller.Script))
		before := r.Shown().Link()
		advance := controller.Request{Settings: r.Shown().With(settings.Phase, "solve"), AutoAdvance: true}
		r.give(controller.Exactly(advance).From(controller.Script))
		if r.Shown().Has(settings.Step) || r.Shown().Link() != before || r.page.screen.Get(settings.Phase) != "solve" {
			t.Errorf("shown: %s, from %s", r.Shown().Link(), r.page.screen.Link())
		}
	})
}

func TestDoAndWaitWaitsForTheJumpThatFollows(t *testing.T) {
	withRig(t, func(t *testing.T, r *rig) {
		r.OnShow(func(controller.Transition) {
			jump := jobs.New(r.page)
			r.SettleAfter(jump)
			jump.Start(func(job *jobs.Job) { job.Sleep(100) })
		})
		returned := false
		jobs.New(r.page).Start(func(job *jobs.Job) {
			returned = r.DoAndWait(job, slowly("b", 50).From(controller.Script)) == nil
		})
		r.wait(120)
		if returned || r.Shown().Get(settings.Seed) != "b" {
			t.Errorf("during the jump: returned is %v, showing %s", returned, r.Shown().Link())
		}
		r.wait(50)
		if !returned {
			t.Error("it is still waiting after the jump")
		}
	})
}

type attachment struct{ commits int }

func (a *attachment) Commit() { a.commits++ }

func TestOnlyARequestForTheSameRunTakesOverTheRest(t *testing.T) {
	for change, takesOver := range map[settings.Key]bool{settings.Theme: true, settings.Seed: false} {
		withRig(t, func(t *testing.T, r *rig) {
			file := &attachment{}
			r.give(controller.Change(func(s settings.Settings) controller.Request {
				s = slowly("b", 50)(s).With(settings.Step, "end").With(settings.Phase, "solve")
				return controller.Request{Settings: s, Play: true, AutoAdvance: true, FromLink: true, EditGroup: "undo", Title: "a.txt", Attachment: file}
			}).From(controller.Input))
			r.wait(10)
			r.give(controller.Set(change, "dark").From(controller.Control))
			r.finish()
			got := r.page.screen
			for what, has := range map[string]bool{
				"step": got.Has(settings.Step), "play": got.Play, "advance": got.AutoAdvance, "link": got.FromLink,
				"group": got.EditGroup != "", "title": got.Title != "", "attachment": file.commits == 1,
			} {
				if has != takesOver {
					t.Errorf("after a change of %s, having the %s is %v", change, what, has)
				}
			}
			if r.Shown().Has(settings.Phase) {
				t.Errorf("after a change of %s, %s is shown", change, r.Shown().Link())
			}
		})
	}
}

func TestCancellingABuildAlsoEndsTheCommandThatBuildsOnIt(t *testing.T) {
	withRig(t, func(t *testing.T, r *rig) {
		r.give(slowly("b", 50).From(controller.Control))
		r.wait(1)
		r.give(controller.Set(settings.Mud, "20").From(controller.Control))
		r.cancelJob(0)
		r.finish()
		if r.Shown().Get(settings.Seed) != "first" {
			t.Errorf("%s is shown", r.Shown().Link())
		}
	})
}
