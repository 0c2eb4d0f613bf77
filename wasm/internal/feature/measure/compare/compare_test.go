package compare

import (
	"slices"
	"testing"

	"clew/maze/link"
	"clew/maze/settings"
)

func planOf(t *testing.T, text string) *link.Plan {
	t.Helper()
	plan, err := link.Open(text)
	if err != nil {
		t.Fatal(err)
	}
	return plan
}

func TestAComparisonSumsUpTheMazesOfItsSeeds(t *testing.T) {
	c := New(planOf(t, "shape=hex&size=6x5&seed=mine&loops=20"), settings.Settings{})
	for range 3 {
		if err := c.Next(nil); err != nil {
			t.Fatal(err)
		}
	}
	if len(c.Rows) != 11 || c.Done != 3 || c.Cells != 30 || c.Shrunk {
		t.Fatalf("%d generators on hexagons after %d seeds of %d cells", len(c.Rows), c.Done, c.Cells)
	}
	for _, row := range c.Rows {
		var routes []int
		for _, seed := range []string{"1", "2", "3"} {
			routes = append(routes, len(planOf(t, "shape=hex&size=6x5&loops=20&gen="+row.Generator.Name+"&seed="+seed).Maze(nil).Route(nil))-1)
		}
		if want := (Spread{routes[0] + routes[1] + routes[2], slices.Min(routes), slices.Max(routes)}); row.Spreads[2] != want {
			t.Errorf("%s: routes are %+v, want %+v", row.Generator.Name, row.Spreads[2], want)
		}
	}
}

func TestALargeMazeIsComparedAtTheUsualSize(t *testing.T) {
	c := New(planOf(t, "size=300x300&start=250,250&seed=a"), settings.Settings{})
	if err := c.Next(nil); err != nil || !c.Shrunk || c.Cells != 24*16 {
		t.Errorf("compared %d cells, shrunk: %v, error: %v", c.Cells, c.Shrunk, err)
	}
}

func TestAComparisonTakesTheDiagonalsOnScreen(t *testing.T) {
	routes := func(diagonal string) (sum int) {
		c := New(planOf(t, "size=10&loops=100"), settings.Settings{}.With(settings.Diagonal, diagonal))
		if err := c.Next(nil); err != nil {
			t.Fatal(err)
		}
		for _, row := range c.Rows {
			sum += row.Spreads[2].Sum
		}
		return sum
	}
	if with, without := routes("on"), routes("off"); with >= without {
		t.Errorf("routes total %d moves with diagonals, and %d without", with, without)
	}
}
