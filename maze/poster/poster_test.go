package poster_test

import (
	"encoding/xml"
	"fmt"
	"net/url"
	"os"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"clew/maze/draw"
	"clew/maze/poster"
	"clew/maze/settings"
	"clew/maze/shape"
	"clew/maze/tourfile"
)

func posterOf(t *testing.T, text string) poster.Poster {
	t.Helper()
	s, err := settings.Parse("seed=a&" + text)
	if err != nil {
		t.Fatal(err)
	}
	p, err := poster.Of(s, nil)
	if err != nil {
		t.Fatalf("%s: %v", text, err)
	}
	return p
}

func TestAltSaysWhichMomentItIs(t *testing.T) {
	for text, want := range map[string]string{
		"gen=kruskal&step=7":                          "A maze (square, 4 by 1). Kruskal has made it.",
		"gen=kruskal&step=2":                          "Kruskal, at step 2.",
		"gen=kruskal&solve=bfs&step=2&phase=generate": "Kruskal, at step 2.",
		"solve=bfs":                                   "Breadth-first search has found a route of 3 moves.",
		"solve=bfs&predict=on":                        "Breadth-first search, before its first step.",
		"solve=bfs&predict=test&step=end":             "Breadth-first search, before its first step.",
		"view=race&race=prim,kruskal&step=1":          "at step 1. Kruskal, at step 1.",
		"view=code&solve=custom&step=end":             "The code has not run yet.",
	} {
		if alt := posterOf(t, "size=4x1&"+text).Alt; !strings.HasSuffix(alt, want) {
			t.Errorf("%s: %s", text, alt)
		}
	}
}

func TestATourIsDrawnAtItsStop(t *testing.T) {
	const second = "gen=prim&size=5x3&seed=a&step=4&point=1,1"
	tour := "tour=" + tourfile.Pack("<!-- Clew tour, version 1 -->\n# T\n\n## A\nsettings: size=3&step=0\n\n## B\nsettings: "+second+"\n")
	if posterOf(t, tour+"&stop=2").SVG != posterOf(t, second).SVG || posterOf(t, tour).SVG == posterOf(t, second).SVG {
		t.Error("the poster is not that of the stop")
	}
	s, _ := settings.Parse(tour + "&stop=3")
	if _, err := poster.Of(s, nil); err == nil {
		t.Error("a stop past the last was drawn")
	}
}

func TestADungeonIsNotGivenAway(t *testing.T) {
	const mostWalls = 3 * 4 // of the start, in a corner, and the two cells beside it
	walls := regexp.MustCompile(`d="([^"]*)" stroke="#1f2430"`).FindAllStringSubmatch(posterOf(t, "view=play&size=20x20&floors=1").SVG, -1)
	count := 0
	for _, path := range walls {
		count += strings.Count(path[1], "h") + strings.Count(path[1], "v")
	}
	if count == 0 || count > mostWalls {
		t.Errorf("it shows %d walls", count)
	}
}

func TestEveryPosterIsShortAndSurvivesItsAddress(t *testing.T) {
	texts := map[string]bool{"view=race": false, "gen=caves&solve=jps&diagonal=on&labels=g": false, "size=300&solve=bfs": true, "size=1x20000": true, "size=60&floors=9&regions=6": true}
	for _, s := range shape.All() {
		texts["step=100&shape="+s.Name] = false
	}
	for text, isPart := range texts {
		p := posterOf(t, text)
		if len(p.SVG) > poster.ToPaste || strings.HasPrefix(p.Alt, "Part of") != isPart {
			t.Errorf("%s takes %d bytes, for: %s", text, len(p.SVG), p.Alt)
		}
		data := strings.TrimPrefix(p.Address(), "data:image/svg+xml,")
		svg, err := url.PathUnescape(data)
		if err != nil || strings.ContainsAny(data, "\"<>#&\n") || strings.ReplaceAll(svg, "'", `"`) != p.SVG || xml.Unmarshal([]byte(svg), new(any)) != nil {
			t.Errorf("%s is damaged in its address", text)
		}
	}
}

func TestItsColoursAreThePages(t *testing.T) {
	css, err := os.ReadFile("../../site/css/base.css")
	if err != nil {
		t.Fatal(err)
	}
	pages := draw.NewPalette(func(name string) draw.Colour {
		hex := regexp.MustCompile(fmt.Sprintf(`--%s: var\(--light, #(\w+)`, name)).FindSubmatch(css)[1]
		colour, _ := strconv.ParseUint(string(hex), 16, 32)
		return draw.Colour(colour)
	})
	if *pages != *draw.LightPalette() {
		t.Errorf("the page has %v", *pages)
	}
}
