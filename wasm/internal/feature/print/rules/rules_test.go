package rules

import (
	"strings"
	"testing"

	"clew/maze/settings"
	"clew/wasm/internal/model/outline"
)

func parse(t *testing.T, text string) settings.Settings {
	t.Helper()
	s, err := settings.Parse("view=print&" + text)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestOneChoiceBringsOthers(t *testing.T) {
	none := parse(t, "")
	for i, c := range []struct {
		got  settings.Settings
		want string
	}{
		{ForClass(parse(t, "perpage=2"), 3), "perpage=2&count=6"},
		{ForClass(parse(t, "perpage=6"), 30), "perpage=6&count=96"},
		{AsSet(parse(t, "count=4"), none, 0), "count=4&challenge=any"},
		{AsSet(parse(t, "count=4&age=6"), none, 0), "count=4&age=6"},
		{AsSet(parse(t, "count=5"), parse(t, "count=4"), 0), "count=5"},
		{AsSet(parse(t, "count=3&perpage=2"), parse(t, "count=3"), 3), "count=6&perpage=2"},
		{WithTrail(none, "7"), "trail=7&loops=50"},
		{WithTrail(parse(t, "trail=7&loops=50"), ""), ""},
		{WithTrail(parse(t, "loops=10"), "7"), "trail=7&loops=10"},
		{WithPaperOf(none, "es-mx"), "paper=letter"},
		{WithPaperOf(none, "ca"), ""},
		{WithPaperOf(parse(t, "paper=a4"), "en-US"), "paper=a4"},
		{ForSnapshot(parse(t, "count=4&smallprint=qr&ink=black")), "ink=black&nameline=off&pictures=none"},
	} {
		if want := parse(t, c.want); c.got.Link() != want.Link() {
			t.Errorf("case %d: got %s, want %s", i, c.got.Link(), want.Link())
		}
	}
}

func TestSmallPrintAsItIsTyped(t *testing.T) {
	if s, err := ParseSmallPrint("v=1&size=8x8\n&se ed=a"); err != nil || s.Get(settings.Seed) != "a" {
		t.Errorf("got %s, %v", s.Link(), err)
	}
	for text, cause := range map[string]string{"v=1&size=8x8": "no seed", "seed=a&sise=8": "“sise”"} {
		if _, err := ParseSmallPrint(text); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s: %v", text, err)
		}
	}
}

func TestAnOutlineFollowsTheAgeAndShapeUntilItIsRemoved(t *testing.T) {
	o := Outline{Sizes: new(outline.Sizes)}
	ready := outline.ReadyMades[0]
	s, err := o.Inside(ready.Figure(), ready.Title, parse(t, "seed=a"), nil)
	if err != nil {
		t.Fatal(err)
	}
	older := o.ForAge(s, "12")
	if o.Chosen(older) != ready.Title || older.Size() == s.Size() {
		t.Errorf("at 12 it is %q at %v", o.Chosen(older), older.Size())
	}
	hex := o.CarriedTo(older.Without(settings.Mask).With(settings.Shape, "hex"), older)
	if o.Chosen(hex) != ready.Title {
		t.Errorf("on hexagons it is %q", o.Chosen(hex))
	}
	o.Choose(OwnOutline, hex)
	if o.Chosen(hex) != OwnOutline {
		t.Errorf("before a word is given it is %q", o.Chosen(hex))
	}
	if plain, had := o.Removed(hex); !had || o.Chosen(plain) != "" || plain.Has(settings.Size) {
		t.Errorf("removed: %s", plain.Link())
	}
}

func TestSmallPrintWithATrailReopensItsSheet(t *testing.T) {
	now, _ := settings.Parse("view=print&age=12&count=30&seed=other&theme=dark")
	for text, want := range map[string]string{
		"v=1&view=print&size=9x8&seed=a-2\n&loops=50&trail=7": "v=1&view=print&size=9x8&seed=a-2&loops=50&theme=dark&trail=7",
		"v=1&size=9x8&seed=a-2":                               "v=1&size=9x8&seed=a-2&step=end",
	} {
		smallPrint, err := ParseSmallPrint(text)
		if got := Reopened(smallPrint, now).Link(); err != nil || !strings.HasPrefix(got, want) {
			t.Errorf("%q opens %s, %v", text, got, err)
		}
	}
}
