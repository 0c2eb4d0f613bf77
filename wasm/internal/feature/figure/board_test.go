package figure

import (
	"strings"
	"testing"

	"clew/maze/draw"
	"clew/maze/shape"
	"clew/wasm/internal/model/playback"
)

func TestAFigureShowsItsRunsStructure(t *testing.T) {
	for text, want := range map[string][]string{
		"size=3x1&solve=dfs&labels=id":        {">search(1)<", ">unvisited: 2<", ">Calls so far<"},
		"size=3x1&solve=bfs":                  {">Queue · 1 waiting<", ">1,0<"},
		"size=3x1&gen=kruskal&solve=dijkstra": {">Union-find", ">Parent array<", "union by size"},
	} {
		run, s := solving(t, text)
		if strings.Contains(text, "kruskal") {
			run = run.Plan.Generation()
		}
		timeline := playback.NewTimeline(run)
		defer timeline.Close()
		timeline.Seek(2, nil)
		panel := PanelOf(timeline, timeline.Picture(s), shape.Rect{})
		panel.Board = BoardOf(timeline, panel.Picture, s, Drawing, draw.PaperPalette())
		svg, err := SVG([]Panel{panel}, Drawing, draw.PaperPalette(), noPace)
		for _, part := range want {
			if err != nil || !strings.Contains(svg, part) || strings.Contains(svg, "NaN") {
				t.Errorf("%s lacks %s (%v)", text, part, err)
			}
		}
	}
}
