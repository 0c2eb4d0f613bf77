package settings

import "testing"

func TestARefusalNamesItsKeyOnlyOffScreen(t *testing.T) {
	for _, c := range []struct {
		err              error
		inLink, onScreen string
	}{
		{Solve.Refuse("jps", "it needs no mud"), "the solve setting cannot be “jps”: Jump point search needs no mud", "Jump point search needs no mud"},
		{Gen.Refuse(Custom, "there is no code"), "the gen setting cannot be “custom”: there is no code", "My generator cannot be used: there is no code"},
		{Count.Refuse("0", "it is too few"), "the count setting cannot be “0”: it is too few", "the number of mazes cannot be “0”: it is too few"},
		{Race.Refuse("bfs,jps", "Eller is slow"), "the race setting cannot be “bfs,jps”: Eller is slow", "Eller is slow"},
	} {
		if got := c.err.Error(); got != c.inLink {
			t.Errorf("for a link: %s", got)
		}
		if got := OnScreen(c.err).Error(); got != c.onScreen {
			t.Errorf("on screen: %s", got)
		}
	}
}

func TestAWeightTakesADecimalComma(t *testing.T) {
	for typed, want := range map[string]string{"1,5": "1.5", " 2,25 ": "2.25", "1.5": "1.5", "1,5,2": "1", "1.5,2": "1", "0,5": "1"} {
		s, err := Settings{}.Set(Weight, typed)
		if s.Get(Weight) != want || (err != nil) != (want == "1") {
			t.Errorf("%q gives %s, %v", typed, s.Get(Weight), err)
		}
	}
}
