package playback

import (
	"testing"

	"clew/maze/settings"
)

func TestAStatusIsWrittenIntoALink(t *testing.T) {
	solved := settings.Settings{}.With(settings.Solve, "bfs")
	for _, c := range []struct {
		at          Status
		step, phase string
	}{
		{Status{Done: true}, "", ""},
		{Status{HasSteps: true, Target: 7}, "7", "generate"},
		{Status{HasSteps: true, Target: 7, Playing: true}, "", ""},
		{Status{HasSteps: true, Target: 7, Solving: true, Done: true}, "end", ""},
		{Status{HasSteps: true, Target: 2, Solving: true, Done: true, Jumping: true}, "2", ""},
		{Status{HasSteps: true, Target: End, Solving: true, Jumping: true}, "end", ""},
	} {
		if s := c.at.Resuming(solved); s.Get(settings.Step) != c.step || s.Get(settings.Phase) != c.phase {
			t.Errorf("%+v gives %s", c.at, s.Link())
		}
	}
}

func TestTheNextSpeedIsOneOnOffer(t *testing.T) {
	for rate, want := range map[float64][2]string{0.5: {"1", "1"}, 5: {"2", "10"}, 47.9: {"30", "100"}, 100_000: {"10000", "max"}} {
		if got := [2]string{NextSpeed(rate, false), NextSpeed(rate, true)}; got != want {
			t.Errorf("from %v: %v, want %v", rate, got, want)
		}
	}
}
