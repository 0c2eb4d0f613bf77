package rest

import (
	"testing"

	"clew/maze/settings"
)

func TestAUsedFigureStaysOpenIfItsLinkLacksWhatWasDone(t *testing.T) {
	for text, onceUsed := range map[string]bool{"gen=kruskal": true, "view=play": true, "predict=on": false, "shape=cube": false} {
		link, err := settings.Parse(text)
		if err != nil || !ComesBack(link, false) || ComesBack(link, true) != onceUsed {
			t.Errorf("%s: %v, and once used %v", text, err, ComesBack(link, true))
		}
	}
}
