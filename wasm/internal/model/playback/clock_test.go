package playback

import (
	"testing"

	"clew/maze/settings"
	"clew/wasm/internal/model/plans"
)

func clockOf(t *testing.T, links ...string) *Clock {
	clock := NewClock()
	for _, link := range links {
		s, _, _ := settings.Settings{}.Merge("seed=s&" + link)
		plan, err := new(plans.Cache).Plan(s, nil)
		if err != nil {
			t.Fatal(err)
		}
		clock.Lanes = append(clock.Lanes, NewTimeline(plan.Generation()))
		clock.SetSpeed(s)
	}
	t.Cleanup(clock.Close)
	return clock
}

func TestSpeedIsStepsASecond(t *testing.T) {
	for link, want := range map[string]int{"speed=1": 4, "speed=0.5": 2, "speed=30": 120, "speed=max": 768} {
		clock := clockOf(t, link)
		clock.Play()
		for range 256 {
			clock.Tick(1.0/64, nil)
		}
		if clock.Position() != want || clock.Playing() == clock.Done() {
			t.Errorf("%s: at %d after four seconds, want %d", link, clock.Position(), want)
		}
	}
}

func TestAutoSpeedIsWatchableAtAnySize(t *testing.T) {
	for _, link := range []string{"size=4", "size=24x16", "size=300", "size=30&gen=aldous-broder"} {
		clock, seconds := clockOf(t, link), 0.0
		clock.Count(nil)
		for clock.Play(); clock.Playing(); seconds += 0.1 {
			clock.Tick(0.1, nil)
		}
		if seconds < 5 || seconds > 17 {
			t.Errorf("%s plays for %.1f s", link, seconds)
		}
	}
}

func TestSkipsAddUpAndStopAtTheEnds(t *testing.T) {
	clock := clockOf(t, "size=5", "size=3")
	for _, c := range []struct {
		skips []int
		want  int
	}{{[]int{3, 4}, 7}, {[]int{-100}, 0}, {[]int{End}, 50}, {[]int{5, -1}, 49}} {
		for _, n := range c.skips {
			clock.Skip(n)
		}
		clock.Work(nil)
		if clock.Position() != c.want {
			t.Errorf("%v ends at %d, want %d", c.skips, clock.Position(), c.want)
		}
	}
	if !clock.Lanes[1].Done() || clock.Done() {
		t.Error("the short lane should wait at its end")
	}
}

func TestTheGatePausesBeforeAStep(t *testing.T) {
	clock := clockOf(t, "speed=max")
	clock.Gate = func() bool { return clock.Position() != 9 }
	clock.Play()
	clock.Tick(1, nil)
	if clock.Position() != 9 || clock.Playing() {
		t.Errorf("at %d, playing %v", clock.Position(), clock.Playing())
	}
}
