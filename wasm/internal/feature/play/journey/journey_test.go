package journey

import (
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"clew/maze"
	"clew/maze/settings"
	"clew/wasm/internal/feature/play/dungeon"
	"clew/wasm/internal/feature/play/dungeon/dungeontest"
	"clew/wasm/internal/model/storage"
)

// A position is all that search knows. Found has a bit for each key, and then for each thing wanted.
type position struct {
	hero, minotaur maze.Cell
	found          int
}

// search restates the rules, and returns a shortest win that picks up some of the wanted cells, or nil.
func search(g *dungeon.Game, wanted []maze.Cell, mayWait bool) []maze.Link {
	m, graph, width := g.Maze, g.Maze.Graph, maze.Cell(g.Layout.Size.W)
	chase := func(at, hero maze.Cell) maze.Cell {
		for _, step := range []maze.Cell{max(-1, min(1, hero%width-at%width)), max(-1, min(1, hero/width-at/width)) * width} {
			if step != 0 && m.Open[graph.Between(at, at+step).Edge()] {
				return at + step
			}
		}
		return at
	}
	things := slices.Concat(g.Keys(), wanted)
	queue := []position{{hero: m.Start, minotaur: g.Minotaur()}}
	walks := map[position][]maze.Link{queue[0]: {}}
	for ; len(queue) > 0; queue = queue[1:] {
		from := queue[0]
		if m.IsGoal(from.hero) {
			if from.found>>len(g.Keys()) == 1<<len(wanted)-1 {
				return walks[from]
			}
			continue
		}
		moves := slices.Clone(graph.Links(from.hero))
		if mayWait && g.HasMinotaur() {
			moves = append(moves, dungeon.Wait)
		}
		for _, l := range moves {
			to := from
			if l != dungeon.Wait {
				door := max(slices.Index(g.Doors(), l), slices.Index(g.Doors(), l.Back()))
				if !m.Open[l.Edge()] || door >= 0 && from.found>>door&1 == 0 {
					continue
				}
				to.hero = graph.To(l)
			}
			if i := slices.Index(things, to.hero); i >= 0 {
				to.found |= 1 << i
			}
			if g.HasMinotaur() && to.hero != to.minotaur && !m.IsGoal(to.hero) {
				to.minotaur = chase(chase(to.minotaur, to.hero), to.hero)
			}
			if walks[to] == nil && to.hero != to.minotaur {
				walks[to], queue = append(slices.Clone(walks[from]), l), append(queue, to)
			}
		}
	}
	return nil
}

func open(t *testing.T, name string) (*Level, *dungeon.Game) {
	level := &Levels[named(name)]
	return level, dungeontest.Game(t, level.Settings().Link())
}

func played(g *dungeon.Game, walk []maze.Link) *dungeon.Game {
	g = g.Fresh()
	for _, l := range walk {
		g.Move(l)
	}
	return g
}

func TestEveryLevelIsFrozenAndEveryStarCanBeEarned(t *testing.T) {
	frozen, err := os.ReadFile("testdata/frozen.txt")
	if err != nil {
		t.Fatal(err)
	}
	for n := range Levels {
		level, g := open(t, Levels[n].name)
		slot, _, _ := dungeon.OpenSaveSlot(storage.Memory{}, g, nil)
		if line := level.name + " " + slot.Name() + " " + strconv.Itoa(level.within) + " " + level.Settings().Link() + "\n"; !strings.Contains(string(frozen), line) {
			t.Errorf("not frozen: %s", line)
		}
		if Find(level.Settings()) != n || Find(level.Settings().With(settings.Size, "9")) >= 0 {
			t.Errorf("%s is not told from other dungeons", level.name)
		}
		walk := search(g, nil, true)
		if stars := level.Judge(played(g, walk)); len(walk) != g.Shortest() || !stars.Has(0) || !stars.Has(2) || stars.Has(1) != (level.find == dungeon.Nothing) {
			t.Errorf("%s: a search takes %d moves, par is %d, and it earns the stars %03b", level.name, len(walk), g.Shortest(), stars)
		}
		// The last star needs thought, but not luck.
		if explorer := g.Par(nil); explorer > level.within {
			t.Errorf("%s allows %d moves, and an explorer needs %d", level.name, level.within, explorer)
		}
		var wanted []maze.Cell
		for c := range maze.Cell(g.Maze.Graph.Cells()) {
			if level.find != dungeon.Nothing && g.ThingOn(c).Kind == level.find {
				wanted = append(wanted, c)
			}
		}
		if !level.Judge(played(g, search(g, wanted, true))).Has(1) || level.find != dungeon.Nothing && wanted == nil {
			t.Errorf("%s: the second star cannot be earned", level.name)
		}
	}
}

func TestTheLessonsAreTrueOfTheirLevels(t *testing.T) {
	portals := func(g *dungeon.Game) int {
		return len(slices.DeleteFunc(g.BestWalk(), func(l maze.Link) bool { return !g.IsPortal(l) }))
	}
	chestFloor := func(g *dungeon.Game) int { return g.Layout.FloorOf(g.Maze.Goals[0]) }
	for name, holds := range map[string]func(*dungeon.Game) bool{
		"thread":  func(g *dungeon.Game) bool { return g.Par(nil) > g.Shortest() },
		"draught": func(g *dungeon.Game) bool { return 2*g.Par(nil) < g.ExplorerMoves(false, nil) },
		"crow":    func(g *dungeon.Game) bool { return g.Par(nil) > g.Shortest() },
		"portal":  func(g *dungeon.Game) bool { return chestFloor(g) != g.Floor() },
		"upstairs": func(g *dungeon.Game) bool {
			return g.Layout.FloorOf(g.Keys()[0]) > g.Floor() && chestFloor(g) == g.Floor()
		},
		"circle":   func(g *dungeon.Game) bool { return g.IsChest(0) },
		"minotaur": func(g *dungeon.Game) bool { return len(search(g, nil, false)) == g.Shortest() },
		"sideways": func(g *dungeon.Game) bool { return len(search(g, nil, false)) == g.Shortest() },
		"wait":     func(g *dungeon.Game) bool { return search(g, nil, false) == nil },
		"mazes":    func(g *dungeon.Game) bool { return chestFloor(g) == g.Floor() && portals(g) > 1 },
	} {
		if level, g := open(t, name); !holds(g) {
			t.Errorf("%s does not bear out %q", name, level.Lesson)
		}
	}
}

func TestAKeyAndTheMinotaurComeEarly(t *testing.T) {
	key, minotaur := false, false
	for _, level := range Levels[:5] {
		_, g := open(t, level.name)
		key, minotaur = key || len(g.Keys()) > 0, minotaur || g.HasMinotaur()
	}
	if !key || !minotaur {
		t.Errorf("the first five levels have a key: %v, and the Minotaur: %v", key, minotaur)
	}
}

func TestHintsAndDetoursCostStars(t *testing.T) {
	level, g := open(t, "steps")
	walk := g.BestWalk()
	slow := slices.Concat(slices.Repeat([]maze.Link{walk[0], walk[0].Back()}, level.within), walk)
	g.AskHint()
	for _, l := range walk {
		g.Move(l)
	}
	if hinted, slow, unfinished := level.Judge(g), level.Judge(played(g, slow)), level.Judge(played(g, walk[:2])); hinted != 1 || slow != 3 || unfinished != 0 {
		t.Errorf("with a hint %03b, slowly %03b, unfinished %03b", hinted, slow, unfinished)
	}
}

func TestProgress(t *testing.T) {
	const frozen = "1 steps:7 thread:1 oil:5 later:3 2j5tp4bkslts1"
	store := storage.Memory{progressKey: frozen}
	p := ReadProgress(store)
	if p.Damaged || p.Total() != 6 || p.Reached() != 2 || p.Stars(named("oil")) != 5 || p.IsFinished() {
		t.Fatalf("the frozen sample gives %+v", p)
	}
	p.Earn(named("oil"), 3)
	p.Earn(0, 1)
	p = ReadProgress(store)
	if p.Total() != 7 || !strings.Contains(store[progressKey], "later:3") {
		t.Errorf("stars were lost: %q", store[progressKey])
	}

	torn := strings.Replace(frozen, "oil:5", "oil:7", 1)
	store = storage.Memory{progressKey: torn}
	p = ReadProgress(store)
	if !p.Damaged || p.Total() != 0 {
		t.Errorf("a damaged record gives %+v", p)
	}
	for level := range Levels {
		p.Earn(level, 1)
	}
	p = ReadProgress(store)
	if store[progressKey] != torn || p.Damaged || !p.IsFinished() {
		t.Errorf("after a damaged record the store holds %q", store)
	}
}

// This is what a player with every star had stored, before the levels were put in another order. Never change it.
func TestAFinishedJourneyKeepsEveryStar(t *testing.T) {
	const frozen = "1 steps:7 thread:7 dark:7 cave:7 draught:7 crow:7 oil:7 scrap:7 key:7 keys:7 portal:7 upstairs:7 hexagons:7 triangles:7 " +
		"circle:7 weave:7 minotaur:7 sideways:7 wait:7 labyrinth:7 mazes:7 cube:7 sphere:7 mobius:7 2x8gkfsv3g9xc"
	if p := ReadProgress(storage.Memory{progressKey: frozen}); p.Damaged || p.Total() != 72 {
		t.Errorf("it has %d stars", p.Total())
	}
}
