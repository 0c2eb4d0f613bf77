package tour

import (
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"clew/maze"
	"clew/maze/link"
	"clew/maze/settings"
	"clew/maze/solve"
	"clew/maze/tourfile"
	"clew/maze/words"
	"clew/wasm/internal/model/explain"
	"clew/wasm/internal/model/links"
	"clew/wasm/internal/model/playback"
	"clew/wasm/internal/model/unionfind"
)

// A moment is a stop's run at its step. Its methods strike from the stop's text each claim that the run bears out.
type moment struct {
	*maze.State
	t        *testing.T
	stop     tourfile.Stop
	settings settings.Settings
	run      link.PlannedRun
	// steps are all of the run's, and made those so far.
	steps, made []maze.Step
	unchecked   string
}

func momentOf(t *testing.T, s settings.Settings) *moment {
	plan, err := link.New(s, link.Options{})
	if err != nil {
		t.Fatal(err)
	}
	m := &moment{t: t, settings: s, run: plan.Generation()}
	if isSolving(s) {
		m.run, _ = plan.Solving(solve.Named(s.Get(settings.Solve)), s, nil)
	}
	for step := range m.run.Steps(m.run.NewState(), nil) {
		m.steps = append(m.steps, step)
	}
	timeline := playback.NewTimeline(m.run)
	defer timeline.Close()
	step, _ := playback.StepOf(s)
	timeline.Seek(step, nil)
	if s.IsOn(settings.Predict) && !isChoosing(timeline) {
		t.Error("there is nothing to predict")
	}
	m.State, m.made = timeline.State(), m.steps[:timeline.Position()]
	return m
}

func isChoosing(t *playback.Timeline) bool {
	last, _ := t.Step()
	quiz := t.Algorithm().Quiz
	return quiz != nil && !t.Done() && quiz.Due(t.State(), t.Run().Maze, last)
}

func (m *moment) with(changes string) *moment {
	s, _, _ := m.settings.Merge(changes + "&predict=")
	return momentOf(m.t, s)
}

func (m *moment) says(format string, values ...any) {
	m.t.Helper()
	claim := fmt.Sprintf(format, values...)
	if !strings.Contains(m.unchecked, claim) {
		m.t.Errorf("the run says %q, and the stop does not", claim)
	}
	m.unchecked = strings.Replace(m.unchecked, claim, "", 1)
}

// answers checks the right answer. The wrong ones claim nothing, but must differ from it.
func (m *moment) answers(format string, values ...any) {
	m.t.Helper()
	for _, answer := range m.stop.Answers {
		if isTrue := answer.Text == fmt.Sprintf(format, values...); isTrue != answer.Right {
			m.t.Errorf("the answer is %q, and the stop has %+v", fmt.Sprintf(format, values...), answer)
		}
	}
	m.stop.Answers = nil
}

func (m *moment) holds(condition bool) {
	m.t.Helper()
	if !condition {
		m.t.Error("the run does not bear the stop out")
	}
}

func (m *moment) last() maze.Step      { return m.made[len(m.made)-1] }
func (m *moment) next() maze.Step      { return m.steps[len(m.made)] }
func (m *moment) cells() int           { return m.Graph().Present() }
func (m *moment) moves() int           { return m.ThreadLen() - 1 }
func (m *moment) cost() string         { return m.run.Maze.RouteCost(m.Thread()).Text(2) }
func (m *moment) g(c maze.Cell) string { return m.CostSoFar(c).Text(2) }

func (m *moment) ringed() []maze.Cell {
	cells, _ := m.run.Plan.Points(m.settings)
	return cells
}

func (m *moment) unvisited(c maze.Cell) (cells []maze.Cell) {
	for _, l := range m.LinksTo(c, maze.Untouched, nil) {
		cells = append(cells, m.Graph().To(l))
	}
	slices.Sort(cells)
	return cells
}

func (m *moment) openWalls(c maze.Cell) (cells []maze.Cell) {
	for _, l := range m.Graph().Links(c) {
		if m.IsOpen(l.Edge()) {
			cells = append(cells, m.Graph().To(l))
		}
	}
	return cells
}

// forest replays Kruskal's steps so far, and returns the last turn too.
func (m *moment) forest() (f *unionfind.Forest, turn unionfind.Turn) {
	f = unionfind.New(m.cells(), explain.MethodOf(m.settings))
	for _, step := range m.made {
		if step.Cell != maze.NoCell {
			turn = f.Watch(step.Cell, step.Other)
		}
	}
	return f, turn
}

func (m *moment) climb(c maze.Cell) []maze.Cell {
	f, _ := m.forest()
	return unionfind.Climb(c, func(c maze.Cell) maze.Cell { return f.Parent[c] })
}

func (m *moment) hops() string {
	f, _ := m.forest()
	return words.Number(f.Hops)
}

func (m *moment) count(holds func(c maze.Cell) bool) (n int) {
	for c := range maze.Cell(m.Graph().Cells()) {
		if m.Graph().Has(c) && holds(c) {
			n++
		}
	}
	return n
}

func joined(cells []maze.Cell, between string) string {
	return strings.ReplaceAll(strings.Trim(fmt.Sprint(cells), "[]"), " ", between)
}

var recursionClaims = map[string]func(m *moment){
	"A grid full of walls": func(m *moment) { m.says("%d cells", m.cells()) },
	"The first call": func(m *moment) {
		m.says("`carve(%d)`", m.Tip())
		m.says("yet: %s.", joined(m.unvisited(m.Tip()), " and "))
	},
	"A call makes a call": func(m *moment) {
		m.says("`carve(%[1]d)` picks cell %[2]d, opens the wall, and calls `carve(%[2]d)`", m.last().Other, m.Tip())
		m.says("`carve(%d)` is **not finished**", m.ThreadCell(0))
	},
	"Your turn": func(m *moment) {
		m.says("`carve(%d)` is running", m.Tip())
		m.holds(len(m.unvisited(m.Tip())) > 1)
	},
	"The stack is the way back": func(m *moment) { m.says("%d calls are open", m.ThreadLen()) },
	"A dead end": func(m *moment) {
		m.holds(m.unvisited(m.Tip()) == nil)
		m.says("Cell %[1]d has no unvisited neighbour, so `carve(%[1]d)`", m.Tip())
		m.answers("`carve(%d)`", m.next().Cell)
	},
	"A return": func(m *moment) {
		m.holds(m.unvisited(m.Tip()) == nil)
		m.says("`carve(%d)` has returned, and its frame is gone. `carve(%d)`", m.last().Other, m.Tip())
		m.says("cell %d has no", m.Tip())
	},
	"Back to a choice": func(m *moment) {
		caller, returns := m.last().Other, m.count(func(c maze.Cell) bool { return m.Mark(c) == maze.Visited })
		m.says("After %d returns, `carve(%d)`", returns, caller)
		m.says("called `carve(%d)`", m.Tip())
		m.says("Cell %d now has %[2]d branches, because its loop has made %[2]d calls", caller, len(m.openWalls(caller))-1)
	},
	"How many walls?": func(m *moment) {
		m.says("All %d cells are visited, and the stack is %d deep", m.count(func(c maze.Cell) bool { return m.Mark(c) != maze.Untouched }), m.ThreadLen())
		sides := 0
		for c := range maze.Cell(m.cells()) {
			sides += len(m.openWalls(c))
		}
		m.answers("%d", sides/2)
	},
	"The same idea solves it": func(m *moment) {
		m.holds(m.Mark(m.last().Other) == maze.DeadEnd)
		m.says("Cell %[1]d is a dead end, so `search(%[1]d)`", m.last().Other)
	},
	"The stack is the answer": func(m *moment) {
		m.says("`search(%d)` is at the goal", m.run.Maze.Goals[0])
		m.says("%d moves", m.moves())
	},
	"What does it cost?": func(m *moment) {
		m.says("%d cells, and the stack is already %d deep", m.cells(), m.ThreadLen())
		m.answers("About *n*")
	},
}

var unionFindClaims = map[string]func(m *moment){
	"Every cell is alone": func(m *moment) { m.says("%d sets", m.SetCount()) },
	"The first union": func(m *moment) {
		f, turn := m.forest()
		m.says("Cells %d and %d", m.last().Cell, m.last().Other)
		m.says("`parent[%d] = %d`", turn.Linked, f.Parent[turn.Linked])
	},
	"Find climbs to the root": func(m *moment) {
		climb := m.climb(m.ringed()[0])
		m.says("%d sets", m.SetCount())
		m.says("`find(%d)`", climb[0])
		m.says("climb is %s.", joined(climb, " → "))
		m.answers("%d", climb[len(climb)-1])
	},
	"Can we open this wall?": func(m *moment) {
		f, turn := m.forest()
		for _, climb := range turn.Climbs {
			m.says("`find(%d)` climbs %s.", climb[0], joined(climb, " → "))
		}
		below := m.count(func(c maze.Cell) bool { return slices.Contains(m.climb(c), turn.Linked) })
		m.says("`parent[%d] = %d`, and all %d cells", turn.Linked, f.Parent[turn.Linked], below)
	},
	"And this one?": func(m *moment) {
		a, b := m.climb(m.next().Cell), m.climb(m.next().Other)
		m.holds(a[1] != b[1] && a[len(a)-1] == b[len(b)-1])
		m.says("cells %d and %d", a[0], b[0])
		m.says("the root %d", a[len(a)-1])
		m.answers("The wall stays")
	},
	"The same root means a loop": func(m *moment) {
		sofar := m.run.Plan.Unfinished(m.State)
		sofar.Start, sofar.Goals = m.last().Cell, []maze.Cell{m.last().Other}
		m.says("route: %s.", joined(sofar.Route(nil), ", "))
	},
	"When does it stop?": func(m *moment) {
		m.says("%d sets", m.SetCount())
		opened := slices.DeleteFunc(slices.Clone(m.steps[len(m.made):]), func(step maze.Step) bool { return step.Event != m.steps[0].Event })
		m.answers("%d", len(opened))
	},
	"A naive union makes tall trees": func(m *moment) {
		_, turn := m.forest()
		m.says("`find(%d)` needed %d hops, and the whole run needed %s", turn.Climbs[1][0], len(turn.Climbs[1])-1, m.with("step=end").hops())
	},
	"Union by size": func(m *moment) {
		deepest := 0
		for c := range maze.Cell(m.cells()) {
			deepest = max(deepest, len(m.climb(c))-1)
		}
		m.says("more than %d hops from the root, and the run needs %s hops", deepest, m.with("step=end").hops())
	},
	"Path compression": func(m *moment) {
		_, turn := m.forest()
		climb := turn.Climbs[0]
		m.says("`find(%d)` has just climbed %s.", climb[0], joined(climb, " → "))
		m.says("`find(%d)` needs only %d hop", climb[0], len(m.climb(climb[0]))-1)
	},
	"Both together": func(m *moment) {
		m.says("%s cells. The naive way needs %s hops", words.Number(m.cells()), m.with("union=naive&compress=off").hops())
		m.says("size needs %s. With path compression as well, we need %s.", m.with("compress=off").hops(), m.hops())
	},
}

var searchClaims = map[string]func(m *moment){
	"One loop": func(m *moment) { m.says("%d cells wait", len(m.Frontier(maze.Queue))) },
	"Breadth-first: take the oldest": func(m *moment) {
		waiting := m.Frontier(maze.Queue)
		m.holds(m.g(waiting[0]) == m.g(waiting[len(waiting)-1]))
		m.says("*g* = %s are expanded, and all the waiting cells have *g* = %s", m.g(m.last().Cell), m.g(waiting[0]))
	},
	"The fewest moves": func(m *moment) {
		m.says("%d moves", m.moves())
		m.says("%d of the %d cells", m.Expanded(), m.cells())
	},
	"When moves have costs": func(m *moment) {
		route := m.Thread()
		m.says("mud costs %s. Any other move costs %s", m.run.Maze.RouteCost(route[1:3]).Text(2), m.run.Maze.RouteCost(route[:2]).Text(2))
		m.says("%d moves, which cost %s", m.moves(), m.cost())
		m.holds(m.run.Algorithm.Optimal == "moves")
		m.answers("It counts moves")
	},
	"Dijkstra: take the cheapest": func(m *moment) {
		mud, name := m.ringed()[0], m.run.Plan.Layout.Name
		m.holds(m.run.Maze.Mud[mud] && slices.Contains(m.Frontier(maze.Heap), mud))
		m.says("Cell %s was seen early, but it is mud, with *g* = %s", name(mud), m.g(mud))
		m.says("Cell %s has *g* = %s, and goes first", name(m.next().Cell), m.g(m.next().Cell))
	},
	"The cheapest route": func(m *moment) {
		m.holds(m.moves() > m.with("solve=bfs").moves())
		m.says("costs only %s", m.cost())
		m.says("expanded %d cells", m.Expanded())
	},
	"Greedy: take what looks nearest": func(m *moment) {
		m.says("only %d cells", m.Expanded())
		m.says("costs %s", m.cost())
	},
	"A*: add the two": func(m *moment) {
		mud, later := m.ringed()[0], m.with("step=end")
		m.says("*g* = %s. From there the guess is *h* = %s", later.g(mud), later.Heuristic(mud).Text(2))
		m.answers("%s", (later.CostSoFar(mud) + later.Heuristic(mud)).Text(2))
	},
	"The best of both": func(m *moment) {
		dijkstra := m.with("solve=dijkstra")
		m.holds(m.cost() == dijkstra.cost())
		m.says("costs %s", m.cost())
		m.says("expanded %d cells, not %d", m.Expanded(), dijkstra.Expanded())
	},
	"Trust the guess more?": func(m *moment) {
		cheapest := m.with("solve=dijkstra&step=end").cost()
		m.holds(m.with("step=end").cost() != cheapest)
		m.says("*h* by %s", m.settings.Get(settings.Weight))
		m.says("is now %s, and the true cost is %s", m.Heuristic(m.run.Maze.Start).Text(2), cheapest)
		m.answers("No")
	},
	"Faster, but wrong": func(m *moment) {
		m.says("only %d cells, but its route costs %s", m.Expanded(), m.cost())
		blind, dijkstra := m.with("heuristic=zero"), m.with("solve=dijkstra")
		m.holds(blind.Expanded() == dijkstra.Expanded() && blind.cost() == dijkstra.cost())
		m.says("*h* = %s everywhere", blind.Heuristic(m.run.Maze.Start).Text(2))
	},
}

// A count above two is written in figures, so that it cannot escape its check.
var number = regexp.MustCompile(`(?i).{0,20}(\d|\b(three|four|five|six|seven|eight|nine|ten|eleven|twelve)\b).{0,20}`)

func TestEveryNumberInTheLessonsIsTrue(t *testing.T) {
	for file, claims := range map[string]map[string]func(*moment){"recursion": recursionClaims, "union-find": unionFindClaims, "search": searchClaims} {
		text, _ := os.ReadFile("../../../../site/lessons/" + file + ".md")
		tour, err := Read(string(text), nil)
		if err != nil {
			t.Fatal(file, err)
		}
		if !links.Fits(tour.In(tour.Stops[0].Settings, 0)) {
			t.Errorf("%s is too long for a link", file)
		}
		for _, stop := range tour.Stops {
			t.Run(file+"/"+stop.Heading, func(t *testing.T) {
				m := momentOf(t, stop.Settings)
				m.stop, m.unchecked = stop, stop.Heading+"\n"+stop.Caption+"\n"+stop.Reason
				for _, answer := range stop.Answers {
					m.unchecked += "\n" + answer.Reason
				}
				if check := claims[stop.Heading]; check != nil {
					check(m)
				}
				if left := number.FindAllString(m.unchecked, -1); left != nil || m.stop.Answers != nil {
					t.Errorf("not checked: %q %+v", left, m.stop.Answers)
				}
			})
		}
	}
}

// On so few cells, luck can favour the naive union. The table of hops would then teach the opposite of the lesson.
func TestUnionBySizeNeverLooksWorseInItsLesson(t *testing.T) {
	text, _ := os.ReadFile("../../../../site/lessons/union-find.md")
	tour, err := Read(string(text), nil)
	if err != nil {
		t.Fatal(err)
	}
	for _, stop := range tour.Stops {
		m := momentOf(t, stop.Settings)
		bySize, _ := m.with("union=size").forest()
		naive, _ := m.with("union=naive").forest()
		if bySize.Hops > naive.Hops {
			t.Errorf("at %q, union by size has made %d hops and the naive union %d", stop.Heading, bySize.Hops, naive.Hops)
		}
	}
}
