package exercise

import (
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"clew/maze/link"
	"clew/maze/settings"
	"clew/maze/verdict"
)

func parse(t *testing.T, text string) settings.Settings {
	t.Helper()
	s, err := settings.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// These are what each version wrote. Every later release must open them.
func TestEachVersionStillOpens(t *testing.T) {
	for packed, want := range map[string]Exercise{
		"1.solve.hidden.V2sgMw.YQpi.cGFzcwo.end": {Title: "Wk 3", Brief: "a\nb", PlainBrief: true, Weights: [2]int{0, 1}, Starters: [2]string{"", "pass\n"}},
		"2.shown.markdown.2.3.V2sgMw.YQpi.Zw.cw.c2l6ZT0z.end": {
			Title: "Wk 3", Brief: "a\nb", ShowsExample: true, Weights: [2]int{2, 3}, Starters: [2]string{"g", "s"}, Mazes: []string{"size=3"},
		},
	} {
		if got, err := Unpack(packed); !reflect.DeepEqual(got, want) {
			t.Errorf("%s gives %+v, %v", packed, got, err)
		}
	}
}

func TestAnExerciseSurvivesItsLinkButNotACut(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := rapid.StringOf(rapid.RuneFrom([]rune("a .#/:\né<")))
		e := Exercise{
			Title: "é: <b>", Brief: text.Draw(t, "brief"), ShowsExample: rapid.Bool().Draw(t, "shows"),
			Weights: [2]int{1, rapid.IntRange(1, MaxWeight).Draw(t, "weight")}, Starters: [2]string{text.Draw(t, "gen"), text.Draw(t, "solve")},
		}
		e.Mazes = append(e.Mazes, rapid.SliceOfN(text, 0, 3).Draw(t, "mazes")...)
		if got, err := Unpack(e.Pack()); !reflect.DeepEqual(got, e) {
			t.Fatalf("%+v, %v", got, err)
		}
		if _, err := Unpack(e.Pack()[:rapid.IntRange(0, len(e.Pack())-1).Draw(t, "cut")]); err == nil {
			t.Fatal("a cut link opened")
		}
	})
}

func TestAnExerciseCarriesNoneOfTheTeachersWork(t *testing.T) {
	chosen := parse(t, "gen=custom&solve=custom&size=9&theme=dark&require=shortest&race=bfs,custom&code=1.YQ.Yg")
	got := Exercise{Title: "t", Weights: [2]int{0, 1}}.Settings(chosen).Without(settings.Exercise).Link()
	if got != "v=1&view=code&size=9&step=end&require=shortest" {
		t.Error(got)
	}
}

func TestASchemeHasThePartsAndTheTeachersMazes(t *testing.T) {
	e := Exercise{Title: "t", Weights: [2]int{1, 3}, Mazes: []string{"size=6x4&seed=mine", "gen=caves&size=20x12&seed=a"}}
	parts, err := Scheme(e.Settings(parse(t, "method=depth-first")), "secret")
	if err != nil || len(parts) != 2 || parts[1].Weight != 3 {
		t.Fatalf("%+v, %v", parts, err)
	}
	for _, part := range parts {
		own := part.Tasks[len(part.Suite.Tasks(part.Role)):]
		if len(own) != 2 || own[0].Title != "Teacher’s maze 1, 6×4" || own[0].Role() != part.Role || own[0].Method != verdict.DepthFirst {
			t.Errorf("the %s’s own tasks are %+v", part.Role.Noun(), own)
		}
	}
	for text, want := range map[string]string{"size=31": "more than 900 cells", "shape=hex&size=5": "one floor of squares", "size=wide": "size"} {
		e.Mazes = []string{text}
		if _, err := Scheme(e.Settings(parse(t, "method=a-star")), ""); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v", text, err)
		}
	}
}

func TestAnExerciseOpensWhereItsRuleMatters(t *testing.T) {
	for _, text := range []string{"require=cheapest&seed=a", "require=cheapest&size=2x1", "method=a-star&shape=hex&seed=b"} {
		plan, err := link.New(ShowingRule(parse(t, text)), link.Options{})
		if err != nil {
			t.Fatal(err)
		}
		m := plan.Maze(nil)
		if m.RouteCost(m.CheapestRoute(nil)) == m.RouteCost(m.Route(nil)) || !plan.Layout.IsPlainSquares() {
			t.Errorf("%s opens on %s", text, plan.Settings.Link())
		}
	}
	for _, text := range []string{"seed=a", "require=shortest&loops=30&seed=a"} {
		if got := ShowingRule(parse(t, text)); got.Link() != parse(t, text).Link() {
			t.Errorf("%s became %s", text, got.Link())
		}
	}
}
