//go:build js && wasm

package filesview

import (
	"fmt"
	"strconv"

	"clew/maze"
	"clew/maze/link"
	"clew/maze/scenario"
	"clew/maze/settings"
	"clew/maze/solve"
	"clew/maze/words"
	"clew/wasm/internal/browser"
	"clew/wasm/internal/controller"
	"clew/wasm/internal/jobs"
	"clew/wasm/internal/player"
	"clew/wasm/internal/shell"
	"clew/wasm/internal/widget/h"
)

const problemsTopic, problemsToAPage = "problems", 6

// A problemList is the problems of a Moving AI .scen file, shown beside any opened map of their size.
type problemList struct {
	Needs
	file *scenario.File
	page int

	// costs are Clew's, by problem, on the maze that is packed.
	costs  map[int]float64
	packed string
	// job solves the page on show, and all every problem.
	job, all *jobs.Job
}

// open takes a file that lists problems.
func (l *problemList) open(job *jobs.Job, data []byte) error {
	list, err := scenario.Read(data, job.Pace)
	if err != nil {
		return err
	}
	l.close()
	l.file = list
	l.Dialogs.Close()
	said := "The file lists " + words.Count(len(list.Problems), "problem", "problems")
	s := l.Controller.Shown()
	switch {
	case !s.Has(settings.Maze) || !s.Spec().IsPlainSquares() || s.Size() != list.Size:
		l.Notices.Show(shell.Notice{Topic: problemsTopic, Text: fmt.Sprintf("%s for the map %s, of %d×%d. Open that map to see them.",
			said, words.Quote(list.Map), list.Size.W, list.Size.H)})
	case s.Get(settings.View) != settings.WatchView:
		l.Notices.Show(shell.Notice{Topic: problemsTopic, Text: said + ".", Action: "Show them", Do: func() { l.Screen.GoTo(settings.WatchView) }})
	default:
		shell.Announce(said + ".")
	}
	return nil
}

func (l *problemList) close() {
	l.forget("")
	l.file, l.page = nil, 0
	l.Notices.Dismiss(problemsTopic)
}

func (l *problemList) forget(packed string) {
	l.job.Cancel()
	l.all.Cancel()
	l.job, l.all, l.packed, l.costs = nil, nil, packed, map[int]float64{}
}

func (l *problemList) suits(plan *link.Plan) bool {
	return l.file != nil && plan.Given && l.file.Fits(plan.Layout) && l.Controller.Shown().ShowsEverything()
}

// solve finds the costs that are not yet known, from one problem up to another.
func (l *problemList) solve(job *jobs.Job, m *maze.Maze, from, to int) {
	for i := from; i < to; i++ {
		if _, known := l.costs[i]; !known {
			job.Progress = float64(i-from) / float64(to-from)
			job.Pace()
			l.costs[i] = l.file.Problems[i].Solve(m, job.Pace)
			h.RefreshLive()
		}
	}
}

// solveShown sees that the page on show gets its costs.
func (l *problemList) solveShown(plan *link.Plan, from, to int) {
	if packed := plan.Settings.Get(settings.Maze); packed != l.packed {
		l.forget(packed)
	}
	for i := from; i < to && l.job == nil; i++ {
		if _, known := l.costs[i]; !known {
			l.job = browser.Go(func(job *jobs.Job) {
				job.Sleep(0) // out of the render that asked for it
				l.Notices.Dismiss(problemsTopic)
				l.solve(job, plan.Finished(), from, to)
				l.job = nil
			})
		}
	}
}

func (l *problemList) render(p *player.Player) h.Node {
	if !l.suits(p.Plan) {
		return nil
	}
	plan, problems := p.Plan, l.file.Problems
	from := l.page * problemsToAPage
	to := min(from+problemsToAPage, len(problems))
	l.solveShown(plan, from, to)
	var rows []h.Node
	for i := from; i < to; i++ {
		rows = append(rows, l.renderRow(plan, i))
	}
	firstOff, off := len(problems), 0
	for i, cost := range l.costs {
		if !problems[i].Agrees(cost) {
			firstOff, off = min(firstOff, i), off+1
		}
	}
	tally := words.Number(len(l.costs)-off) + " of the " + words.Number(len(l.costs)) + " solved so far agree."
	if len(l.costs) == len(problems) {
		tally = words.Number(len(problems)-off) + " of " + words.Number(len(problems)) + " agree."
	}
	lastPage := (len(problems) - 1) / problemsToAPage
	turn := func(label, icon string, page int) h.Node {
		page = min(max(page, 0), lastPage)
		return h.IconButton(label, icon, func() { l.page = page }, h.Disabled(page == l.page))
	}
	return h.El(".problems", h.El("h3", "Problems for "+l.file.Map),
		h.El("table", h.El("thead", h.El("tr", h.El("th", "Show"), h.El("th", "Published"), h.El("th", "Clew"))), h.El("tbody", rows)),
		h.El(".pages", turn("First problems", "M17 6l-6 6 6 6M7 6v12", 0), turn("Earlier problems", "M15 6l-6 6 6 6", l.page-1),
			h.El("span", words.Number(from+1)+"–"+words.Number(to)+" of "+words.Number(len(problems))),
			turn("Later problems", "M9 6l6 6-6 6", l.page+1), turn("Last problems", "M7 6l6 6-6 6M17 6v12", lastPage)),
		h.El("p.muted", "Clew’s cost is by A*, with diagonal moves. "+tally),
		h.El(".tools",
			h.If(len(l.costs) < len(problems), h.Button("Solve them all", func() {
				l.all.Cancel()
				l.all = l.Notices.StartTask("Solving the problems", func(job *jobs.Job) error {
					l.solve(job, plan.Finished(), 0, len(problems))
					return nil
				})
			})),
			h.If(off > 0 && firstOff/problemsToAPage != l.page, h.Button("First that differs", func() { l.page = firstOff / problemsToAPage })),
			h.Button("Close the list", l.close)))
}

func (l *problemList) renderRow(plan *link.Plan, i int) h.Node {
	problem, m := l.file.Problems[i], plan.Finished()
	start, goal := plan.Layout.Name(problem.Start), plan.Layout.Name(problem.Goal)
	cost, known := l.costs[i]
	number := func(cost float64) string { return strconv.FormatFloat(cost, 'f', 2, 64) }
	inWall, own := !m.Graph.Has(problem.Start) || !m.Graph.Has(problem.Goal), "…"
	switch {
	case known && problem.HasNoRoute() && cost < 0:
		own = "no route ✓"
	case inWall:
		own = "in a wall"
	case known && cost < 0:
		own = "no route"
	case known && problem.Agrees(cost):
		own = number(cost) + " ✓"
	case known:
		own = number(cost) + " ✗"
	}
	published := number(problem.Published)
	if problem.HasNoRoute() {
		published = "no route"
	}
	pose := func(s settings.Settings) controller.Request {
		s = s.Without(settings.Ends).With(settings.Start, start).With(settings.Goal, goal).With(settings.Diagonal, "on")
		if name := s.Get(settings.Solve); name == "" || name == settings.Custom || plan.CheckSearch(solve.Named(name), s) != nil {
			s = s.With(settings.Solve, "astar")
		}
		return controller.Request{Settings: s.Without(settings.Phase).With(settings.Step, "end"), Restart: true}
	}
	show := h.Button(start+" → "+goal, func() { l.Controller.Ask(pose) }, h.Disabled(inWall), h.Bool("aria-pressed", m.Start == problem.Start && m.IsGoal(problem.Goal)))
	return h.El("tr", h.Class("differs", known && !problem.Agrees(cost)), h.El("td", show), h.El("td", published), h.El("td", own))
}
