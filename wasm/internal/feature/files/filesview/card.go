//go:build js && wasm

package filesview

import (
	"cmp"
	"slices"
	"strings"

	"clew/maze"
	"clew/maze/link"
	"clew/maze/mazefile"
	"clew/maze/settings"
	"clew/maze/words"
	"clew/wasm/internal/browser"
	"clew/wasm/internal/controller"
	"clew/wasm/internal/feature/files"
	"clew/wasm/internal/jobs"
	"clew/wasm/internal/model/inspect"
	"clew/wasm/internal/model/scenes"
	"clew/wasm/internal/player"
	"clew/wasm/internal/widget"
	"clew/wasm/internal/widget/h"
)

// A card says what an opened or edited maze is, and what was guessed about its file.
type card struct {
	*opener
	showFaults bool

	plan       *link.Plan
	inspection *jobs.Job
	// report is nil until the inspection ends, and faults while the maze is perfect and has no route of its own.
	report *inspect.Report
	faults *maze.State
}

func (c *card) forget() {
	if c.plan != nil && c.plan.Settings.Get(settings.Maze) != c.Controller.Shown().Get(settings.Maze) {
		c.inspection.Cancel()
		c.plan, c.report, c.faults = nil, nil, nil
	}
}

func (c *card) wanted(p *player.Player) bool {
	return p.Plan.Given && scenes.Held(p.Plan.Settings) < 0 && c.Controller.Shown().ShowsEverything()
}

// Update inspects a new maze, and shows its faults until a solver takes over.
func (c *card) Update(p *player.Player) {
	if !c.wanted(p) {
		return
	}
	if plan := p.Plan; plan != c.plan {
		c.inspection.Cancel()
		c.plan, c.report, c.faults = plan, nil, nil
		c.inspection = browser.Go(func(job *jobs.Job) {
			job.Pace()
			report := inspect.Inspect(plan.Finished(), job.Pace)
			if !report.IsPerfect() {
				c.faults = report.State(job.Pace)
			}
			if route := c.reading().Route; route != nil {
				if c.faults == nil {
					c.faults = plan.Finished().State()
				}
				c.faults.LayThread(route, job.Pace)
			}
			c.report = report
			p.Update()
		})
	}
	if !c.showFaults || p.Solving() {
		return
	}
	if c.faults != nil && !c.pictures.isGridless() {
		p.Picture.State = c.faults
		p.Picture.Plain, p.Picture.Distances = false, nil
	}
	files.FlagFaults(p.Picture, c.reading().Checks)
}

// reading returns what was understood of the file that the maze on screen came from, if it came from one.
func (c *card) reading() mazefile.Reading {
	if c.last.packed != c.Controller.Shown().Get(settings.Maze) {
		return mazefile.Reading{}
	}
	return c.last.reading
}

func (c *card) Panel(p *player.Player) h.Node    { return c.renderIf(p, true) }
func (c *card) Footnote(p *player.Player) h.Node { return c.renderIf(p, false) }

// renderIf returns the card if it belongs first, or last. Once a solver is at work the search
// comes first, unless its problem is being picked from a list here.
func (c *card) renderIf(p *player.Player, first bool) h.Node {
	if !c.wanted(p) || first != (!p.Solving() || c.problems.suits(p.Plan)) {
		return nil
	}
	l, m := p.Plan.Layout, p.Plan.Finished()
	form, title := "opened or edited", "Your maze"
	var details h.Node
	if from := c.last; from.packed == c.Controller.Shown().Get(settings.Maze) {
		from.reading = files.WithoutStaleEnds(from.reading, c.Controller.Shown())
		form = from.reading.Form
		details = c.renderReading(from)
		if from.name != "" {
			title = from.name
		}
	}
	var goals []string
	if len(m.Goals) <= settings.MostGoals { // or the field could not take them back
		for _, goal := range m.Goals {
			goals = append(goals, l.Name(goal))
		}
	}
	end := func(label, now string, k settings.Key) h.Node {
		return h.Of(player.PlaceField(c.Controls, label, k, now, controller.AsIs))
	}
	show := func(on bool) {
		c.showFaults = on
		p.Update()
	}
	// A perfect maze has no switch among its findings.
	checks := c.reading().Checks
	hasMarks := c.reading().Route != nil || slices.ContainsFunc(checks, func(check mazefile.Check) bool { return check.Cell != maze.NoCell })
	headline := inspect.Headline(form, l, m.Goals)
	if c.pictures.isAsking() {
		headline = inspect.Headline(form, l, nil)
	}
	return h.Card(title, h.Class("file-card", true), h.Class("foremost", first),
		h.El("p.headline", words.Capitalised(headline)),
		c.problems.render(p), renderChecks(checks),
		cmp.Or(c.pictures.findings(), widget.Findings(c.report, p.Settings(), !p.Solving() && !c.pictures.isOnShow(), c.showFaults, show)),
		h.If(c.report != nil && c.report.Route != nil && c.Controller.Shown().IsOn(settings.Diagonal), h.El("p.muted", "That is without diagonal moves.")),
		h.If(hasMarks && !p.Solving() && c.report != nil && c.report.IsPerfect(), h.Switch("Show where", c.showFaults, show)),
		c.pictures.controls(), details, c.pictures.keeping(),
		h.If(!c.pictures.isGridless(), h.El(".row", end("Start", l.Name(m.Start), settings.Start), end("Goals", strings.Join(goals, ";"), settings.Goal))))
}

// renderReading lists the guesses, with the controls that read the file another way.
func (c *card) renderReading(from source) h.Node {
	r := from.reading
	reread := func(change func(*mazefile.Options)) {
		again := from
		again.again = true
		change(&again.options)
		c.start(again, true)
	}
	var remarks []h.Node
	for _, guess := range r.Guesses {
		remarks = append(remarks, h.El("li.guess", h.El("b", "Guess: "), guess))
	}
	for _, note := range r.Notes {
		remarks = append(remarks, h.El("li", note))
	}
	order := "xy"
	if r.Order == mazefile.RowColumn {
		order = "rc"
	}
	return h.El(".stack",
		h.If(remarks != nil, h.El("ul.remarks", remarks)),
		c.renderTextChoices(from, reread),
		renderWallShade(r.Overlay, reread),
		h.If(r.Order != mazefile.AnyOrder, widget.Select("The file’s ends are", order, h.Options("xy", "x, y", "rc", "row, column"), func(value string) {
			reread(func(o *mazefile.Options) {
				o.Order = mazefile.XY
				if value == "rc" {
					o.Order = mazefile.RowColumn
				}
			})
		})),
		h.If(r.Scaled || from.options.PixelTiles, h.Switch("Make every pixel a tile", from.options.PixelTiles, func(on bool) {
			reread(func(o *mazefile.Options) { o.PixelTiles = on })
		})),
		h.If(r.Overlay != nil && c.UseAsOutline != nil, h.El(".tools", h.Button("Use it as an outline instead", func() { c.UseAsOutline(from.file) }))))
}

// renderWallShade has a switch for each shade of a picture. One of the two is always on.
func renderWallShade(overlay *mazefile.Overlay, reread func(change func(*mazefile.Options))) h.Node {
	if overlay == nil {
		return nil
	}
	chooseLight := func(light bool) {
		reread(func(o *mazefile.Options) {
			o.WallShade = mazefile.Dark
			if light {
				o.WallShade = mazefile.Light
			}
		})
	}
	return h.El(".symbols", h.A("role", "group"), h.Label("Walls"), h.El("span", "Walls"),
		h.Switch("dark", !overlay.LightWalls, func(on bool) { chooseLight(!on) }),
		h.Switch("light", overlay.LightWalls, chooseLight))
}
