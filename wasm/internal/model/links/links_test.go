package links_test

import (
	"strings"
	"testing"

	"clew/maze/settings"
	"clew/wasm/internal/model/links"
)

func idOf(k settings.Key) string { return "id-of-" + string(k) }

func TestAbridgeOmitsOnlyAsMuchAsItMust(t *testing.T) {
	for _, c := range []struct {
		maze, code int
		omitted    string
	}{
		{4000, 4000, ""},
		{4001, 4000, "maze.id-of-maze"},
		{10, 8000, "code.id-of-code"},
		{9000, 8500, "maze.id-of-maze,code.id-of-code"},
	} {
		s := settings.Settings{}.With(settings.Maze, strings.Repeat("m", c.maze)).With(settings.Code, strings.Repeat("c", c.code))
		link, rest := links.Abridge(s, idOf)
		if got := link.Get(settings.Omitted); got != c.omitted || !links.Fits(link) {
			t.Errorf("%d of maze and %d of code omits %q", c.maze, c.code, got)
		}
		for _, k := range []settings.Key{settings.Maze, settings.Code} {
			if link.Get(k)+rest.Get(k) != s.Get(k) {
				t.Errorf("%d of maze and %d of code loses its %s", c.maze, c.code, k)
			}
		}
	}
}

func TestAnOmittedMazeComesBackOnlyWhereItWasKept(t *testing.T) {
	s := settings.Settings{}.With(settings.Maze, strings.Repeat("m", 9000))
	link, _ := links.Abridge(s, idOf)
	kept := map[string]string{idOf(settings.Maze): s.Link()}
	if got, err := links.Restore(link, func(id string) string { return kept[id] }); err != nil || !got.SameMaze(s) {
		t.Errorf("for its sender: %v", err)
	}
	if _, err := links.Restore(link, func(string) string { return "" }); err == nil || !strings.Contains(err.Error(), "lacks its maze") {
		t.Errorf("for anyone else: %v", err)
	}
}

func TestABadLinkStillGivesItsLook(t *testing.T) {
	look := links.Look("#size=huge& Theme =DARK&ui=player")
	if look.Get(settings.Theme) != "dark" || look.Get(settings.UI) != "player" || look.Has(settings.Size) {
		t.Error(look.Link())
	}
}
