package places

import (
	"strings"
	"testing"

	"clew/maze"
	"clew/maze/link"
	"clew/maze/settings"
	"clew/maze/words"
)

func TestAFieldNamesACellAsSentencesDo(t *testing.T) {
	for typed, cell := range map[string]maze.Cell{"2,1 on floor 2": 17, "2,1,2": 17, "2,1 On Floor 1": 5, "2,1": 5, "17": 17} {
		setting, err := FromField(settings.Goal, typed)
		plan, openErr := link.Open("size=3x4&floors=2&goal=" + setting)
		if err != nil || openErr != nil || plan.Maze(nil).Goals[0] != cell {
			t.Fatalf("%q became %q: %v, %v", typed, setting, err, openErr)
		}
		if name := words.CellName(plan.Layout, cell); ToField(plan.Layout.Name(cell)) != name {
			t.Errorf("the field shows %q for %s", ToField(plan.Layout.Name(cell)), name)
		}
	}
	for typed, cause := range map[string]string{"1,1,0": "from 1", "1,1;2,2 on floor x": "from 1", "here": "such as 3,4"} {
		if _, err := FromField(settings.Goal, typed); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%q gives %v", typed, err)
		}
	}
}
