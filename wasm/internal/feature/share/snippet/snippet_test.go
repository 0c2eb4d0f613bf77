package snippet

import (
	"html"
	"net/url"
	"regexp"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"clew/maze/poster"
	"clew/maze/settings"
)

const page = "https://example.edu/year%209/clew/index.html"

func TestElement(t *testing.T) {
	s, _, _ := settings.Settings{}.Merge("gen=kruskal&size=20x10&ui=player")
	want := `<script src="https://example.edu/year%209/clew/embed.js" defer></script>
<clew-maze v="1" size="20x10" gen="kruskal" ui="player"></clew-maze>`
	if got := Element(page, s, poster.Poster{}); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestAnySeedStaysText(t *testing.T) {
	inElement, inFrame := regexp.MustCompile(` seed="([^"]*)"></clew-maze>$`), regexp.MustCompile(`^<iframe src="([^"]*)" title=`)
	rapid.Check(t, func(t *rapid.T) {
		seed := rapid.StringOfN(rapid.RuneFrom([]rune("\"'<>&#%+=; \n\ramp√")), 1, 30, -1).Draw(t, "seed")
		s := settings.Settings{}.With(settings.Seed, seed)

		element := Element(page, s, poster.Poster{})
		if found := inElement.FindStringSubmatch(element); found == nil || html.UnescapeString(found[1]) != seed || strings.Count(element, "<") != 4 {
			t.Fatalf("element: %s", element)
		}
		frame := Frame(page, s, 760, 480)
		_, link, _ := strings.Cut(html.UnescapeString(inFrame.FindStringSubmatch(frame)[1]), "#")
		if values, err := url.ParseQuery(link); err != nil || values.Get("seed") != seed || strings.Count(frame, "<") != 2 {
			t.Fatalf("frame: %s", frame)
		}
	})
}
