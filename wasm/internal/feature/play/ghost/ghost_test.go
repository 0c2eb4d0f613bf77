package ghost

import (
	"strconv"
	"strings"
	"testing"

	"clew/wasm/internal/feature/play/dungeon"
	"clew/wasm/internal/feature/play/dungeon/dungeontest"
)

func winner(g *dungeon.Game) *dungeon.Game {
	g = g.Fresh()
	for _, l := range g.BestWalk() {
		g.Move(l)
	}
	return g
}

func TestAGhostIsWholeOrDropped(t *testing.T) {
	const frozen = "1_2_bbcbabbbb_0_0_4_0_2j5je4pj2zw5x"
	g := dungeontest.Game(t, "size=5x4&floors=1&seed=a")
	if h := Unpack(frozen, g, nil); h == nil || h.Score.Moves != g.Shortest() {
		t.Fatalf("the frozen sample gives %+v; a new one is %s", h, Pack(winner(g)))
	}
	unfinished := g.Fresh()
	unfinished.Move(g.BestWalk()[0])
	bad := []string{"", "1_", "2" + frozen[1:], "1_" + strings.Repeat("a", 1<<20), Pack(unfinished), Pack(winner(dungeontest.Game(t, "size=5x4&floors=1&seed=c")))}
	for i := range frozen {
		bad = append(bad, frozen[:i], frozen[:i]+"~"+frozen[i+1:])
	}
	for _, text := range bad {
		if Unpack(text, g, nil) != nil {
			t.Errorf("%.60q was accepted", text)
		}
	}
}

func TestAGhostShowsOnlyInTheTorchlight(t *testing.T) {
	shown, hidden := 0, 0
	for seed, kind := range []string{"level=hard", "level=easy&shape=hex", "level=easy&shape=cube", "level=easy&minotaur=on"} {
		g := dungeontest.Game(t, "v=2&seed="+strconv.Itoa(seed)+"&"+kind)
		h := Unpack(Pack(winner(g)), g, nil)
		if h == nil {
			t.Fatalf("%s: its own ghost was dropped", kind)
		}
		// The player dawdles at first, and then follows.
		walk := g.BestWalk()
		if !g.HasMinotaur() {
			walk = append(append(walk[:1:1], walk[0].Back(), walk[0], walk[0].Back()), walk...)
		}
		for _, l := range walk {
			g.Move(l)
			for _, hero := range []dungeon.Pose{{Behind: 1, Along: 0.2}, {Behind: 1, Along: 0.8}, {}} {
				pose, visible := h.Pose(g, hero)
				if visible && (g.Sight(pose.From) != dungeon.Lit || g.Sight(pose.To) != dungeon.Lit) {
					t.Fatalf("%s, move %d: the ghost shows in the dark, at %+v", kind, g.Moves(), pose)
				}
				if said := h.Describe(g); hero.Behind > 0 {
					continue
				} else if visible {
					shown++
				} else if hidden++; said != "" && said != "The ghost has found the chest." {
					t.Fatalf("%s, move %d: an unseen ghost is told of: %s", kind, g.Moves(), said)
				}
			}
		}
		if want := map[bool]string{false: "The ghost won by 4 moves.", true: "You and the ghost took the same number of moves."}[g.HasMinotaur()]; h.Describe(g) != want {
			t.Errorf("%s: at the chest, %q", kind, h.Describe(g))
		}
	}
	if shown == 0 || hidden == 0 {
		t.Errorf("the ghost showed %d times, and hid %d", shown, hidden)
	}
}

func TestAGhostDoesNotGiveAwayAPuzzle(t *testing.T) {
	won := dungeontest.Game(t, "minotaur=on&level=easy&seed=a")
	walk, g := won.BestWalk(), won.Fresh()
	for _, l := range walk {
		won.Move(l)
	}
	friend := Unpack(Pack(won), g, nil)
	for i, l := range walk {
		if _, visible := friend.Pose(g, dungeon.Pose{}); visible || friend.Describe(g) != "" {
			t.Fatalf("after %d moves the ghost is visible: %v, or described: %q", i, visible, friend.Describe(g))
		}
		g.Move(l)
	}
	if friend.Describe(g) != friend.Outcome(len(walk)) {
		t.Errorf("after the win: %q", friend.Describe(g))
	}
}
