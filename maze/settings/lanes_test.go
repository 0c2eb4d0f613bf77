package settings

import "testing"

func TestLanesHaveOneSpelling(t *testing.T) {
	for text, want := range map[string]string{
		"astar,ASTAR_2, astar_wsen_last_1.5_Euclidean": "astar,astar_2,astar_euclidean_1.5_last_wsen",
		"dead-end-filling,custom":                      "dead-end-filling,custom",
		"astar_,bfs":                                   "",
		"astar_2_3,bfs":                                "",
		"astar_11,bfs":                                 "",
		"astar+2,bfs":                                  "",
		"_2,bfs":                                       "",
		"prim_2,kruskal":                               "",
	} {
		s, err := Parse("race=" + text)
		if (err != nil) != (want == "") || err == nil && s.Link() != "v=1&race="+want {
			t.Errorf("%s: got %s and %v", text, s.Link(), err)
		}
	}
}

func TestALaneOverridesOnlyWhatItNames(t *testing.T) {
	s, _ := Parse("race=astar_1,astar&weight=3&ties=last")
	lanes := s.Lanes()
	if first, second := lanes[0].In(s), lanes[1].In(s); first.Get(Weight) != "1" || first.Get(Ties) != "last" || second.Get(Weight) != "3" {
		t.Errorf("got %s and %s", first.Link(), second.Link())
	}
}
