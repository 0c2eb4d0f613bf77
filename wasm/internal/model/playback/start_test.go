package playback

import (
	"testing"

	"clew/maze/settings"
)

func TestWhatALinkMeans(t *testing.T) {
	fresh, given := Ask{}, Ask{Given: true}
	carving, searching := Ask{SameMaze: true, SameSolver: true}, Ask{SameMaze: true, SameSolver: true, Solving: true}
	for _, c := range []struct {
		text string
		ask  Ask
		want Start
	}{
		{"", fresh, Start{}},
		{"step=7", fresh, Start{Step: 7}},
		{"phase=solve", fresh, Start{}},
		{"animate=solve", fresh, Start{Step: End}},
		{"animate=none&step=7", fresh, Start{Step: 7}},
		{"solve=bfs", fresh, Start{}},
		{"solve=bfs&animate=gen", fresh, Start{}},
		{"solve=bfs&step=7", fresh, Start{Solving: true, Step: 7}},
		{"solve=bfs&step=end", fresh, Start{Solving: true, Step: End}},
		{"solve=bfs&step=7&phase=generate", fresh, Start{Step: 7}},
		{"solve=bfs&phase=solve", fresh, Start{Solving: true}},
		{"solve=bfs&phase=solve&animate=gen", fresh, Start{Solving: true, Step: End}},
		{"solve=bfs&animate=solve", fresh, Start{Solving: true}},
		{"solve=bfs&animate=solve&phase=generate", fresh, Start{Solving: true}},
		{"solve=bfs&animate=none", fresh, Start{Solving: true, Step: End}},
		{"", Ask{Still: true}, Start{Step: End}},
		{"solve=bfs", Ask{Still: true}, Start{Solving: true, Step: End}},
		{"step=7", Ask{Still: true}, Start{Step: 7}},
		{"", given, Start{Step: End}},
		{"step=0", given, Start{Step: End}},
		{"solve=bfs", given, Start{Solving: true}},
		{"solve=bfs&step=0&phase=generate", given, Start{Step: End}},
		{"solve=bfs", Ask{SameMaze: true}, Start{Solving: true}},
		{"solve=bfs&phase=generate", Ask{SameMaze: true}, Start{}},
		{"solve=bfs", Ask{SameMaze: true, SameSolver: true, Restart: true}, Start{}},
		{"solve=bfs&theme=dark", carving, Start{Keep: true}},
		{"solve=bfs&step=7", carving, Start{Solving: true, Step: 7}},
		{"solve=bfs&step=7", searching, Start{Keep: true}},
		{"solve=bfs&step=7&phase=generate", searching, Start{Step: 7}},
	} {
		var err error
		c.ask.Settings, err = settings.Parse(c.text)
		if err != nil {
			t.Fatal(err)
		}
		if got := c.ask.Start(); got != c.want {
			t.Errorf("%q with %+v starts %+v, want %+v", c.text, c.ask, got, c.want)
		}
	}
}
