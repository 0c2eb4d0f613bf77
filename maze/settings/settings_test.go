package settings

import (
	"net/url"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func parse(t *testing.T, text string) Settings {
	t.Helper()
	s, _, err := Settings{}.Merge(text)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestSpellingsGiveOneLink(t *testing.T) {
	for text, want := range map[string]string{
		"":                                 "v=1",
		" GEN = Kruskal &Size=30 X 20":     "v=1&size=30x20&gen=kruskal",
		"size=30%C3%9720":                  "v=1&size=30x20",
		"size=030*20&&":                    "v=1&size=30x20",
		"color=Distance":                   "v=1&colour=distance",
		"seed=+Week+3%26":                  "v=1&seed=+Week+3%26",
		"seed=100%":                        "v=1&seed=100%25",
		"seed=a#b?c":                       "v=1&seed=a%23b%3Fc",
		"?gen=prim&loops=5#gen=eller":      "v=1&gen=eller&loops=5",
		"https://a.example/clew/#step=END": "v=1&step=end",
		"goal=1, 2 ; 3,4,0&race=DFS, bfs":  "v=1&race=dfs,bfs&goal=1,2%3B3,4,0",
		"gen=prim&gen=&speed=0.5&step=0":   "v=1&step=0&speed=0.5",
		"race=custom,kruskal&floors=1&v=1": "v=1&floors=1&race=custom,kruskal",
	} {
		if got := parse(t, text).Link(); got != want {
			t.Errorf("%q gives %q, want %q", text, got, want)
		}
	}
}

func TestBadValuesNameTheKeyAndWhatItTakes(t *testing.T) {
	for text, accepts := range map[string]string{
		"size=0": "WxH", "size=-3": "WxH", "size=abc": "WxH", "size=2x3x4": "WxH", "size=2.5": "WxH", "size=99999999999999999999": "4,194,304",
		"gen=krusty": "kruskal", "shape=blob": "hex", "solve=prim": "bfs", "loops=101": "0 to 100", "floors=0": "1 to 9",
		"step=-1": "end", "speed=0": "max", "speed=1e9": "max", "speed=1.2.3": "max", "race=dfs": "two to four", "race=dfs,prim": "two to four",
		"start=1,2,3,4": "x,y", "v=3": "newer", "seed=" + strings.Repeat("é", 101): "100 characters",
	} {
		before := parse(t, "gen=prim")
		after, _, err := before.Merge("mud=9&" + text)
		key, _, _ := strings.Cut(text, "=")
		if err == nil || !strings.Contains(err.Error(), "the "+key+" setting") || !strings.Contains(err.Error(), accepts) {
			t.Errorf("%q gives %v", text, err)
		}
		if after.Link() != before.Link() {
			t.Errorf("%q changed the settings to %s", text, after.Link())
		}
	}
}

func TestUnknownKeysAreReported(t *testing.T) {
	s, unknown, err := Settings{}.Merge("sise=3&gen=prim&x")
	if err != nil || !slices.Equal(unknown, []string{"sise", "x"}) || s.Get(Gen) != "prim" {
		t.Errorf("got %s, %q, %v", s.Link(), unknown, err)
	}
}

func TestAKeptSizeGivesWayToTheShape(t *testing.T) {
	circle, _, _ := parse(t, "size=30x20").Merge("shape=circle")
	if circle.Has(Size) {
		t.Errorf("the circle kept %s", circle.Get(Size))
	}
}

func TestAnotherViewShowsTheSameMaze(t *testing.T) {
	for _, text := range []string{"seed=a", "view=play&level=hard&seed=a", "shape=hex&gen=prim"} {
		for _, view := range []string{"watch", "play", "print"} {
			if s := parse(t, text); !s.InView(view).SameMaze(s) {
				t.Errorf("%s became %s", text, s.InView(view).Link())
			}
		}
	}
}

func TestATypedLinkGetsTheNewestGame(t *testing.T) {
	for text, want := range map[string]string{
		"view=play":     "v=2&view=play 15x11",
		"v=1&view=play": "v=1&view=play 13x10",
		"size=9x9":      "v=1&size=9x9 9x9",
	} {
		if s := parse(t, text); s.Link()+" "+s.Get(Size) != want {
			t.Errorf("%s is %s at %s", text, s.Link(), s.Get(Size))
		}
	}
}

func TestSeedsAreEncodedAsInAnyQuery(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		seed := rapid.StringN(1, 100, -1).Draw(t, "seed")
		s, _, err := Settings{}.Merge(url.Values{"seed": {seed}}.Encode())
		if err != nil || s.Get(Seed) != seed {
			t.Fatalf("read %q, %v", s.Get(Seed), err)
		}
		if query, err := url.ParseQuery(s.Link()); err != nil || query.Get("seed") != seed {
			t.Fatalf("wrote %q, %v", s.Link(), err)
		}
	})
}
