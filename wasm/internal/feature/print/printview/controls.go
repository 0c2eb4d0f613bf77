//go:build js && wasm

package printview

import (
	"errors"
	"strconv"
	"strings"

	"clew/maze/settings"
	"clew/maze/words"
	"clew/wasm/internal/feature/print/worksheet"
	"clew/wasm/internal/player"
	"clew/wasm/internal/shell"
	"clew/wasm/internal/widget"
	"clew/wasm/internal/widget/h"
)

const printerIcon = "M7 9V3h10v6M7 17H4V9h16v8h-3M7 14h10v7H7z"

func (v *view) Render() h.Node {
	var side, problem h.Node
	if v.app.Settings().Get(settings.UI) == "full" {
		side = h.El(".side", v.sheetCard(), v.mazeCard())
	}
	summary := "Nothing to print"
	if v.problem != nil {
		problem = h.El("p.print-problem", h.A("role", "alert"), words.Sentence(v.problem.Error()))
	} else {
		summary = v.summary()
	}
	bar := h.El(".print-bar.card", h.Button("Print or save as PDF", v.print, h.Primary, h.Disabled(v.problem != nil), h.Icon(printerIcon)),
		h.El("p", h.A("role", "status"), summary), h.If(side == nil, v.app.OpenLink()))
	return h.El(".view.print", h.Class("with-side", side != nil), h.El(".lead", bar, problem, h.Slot(v.preview)), side)
}

func (v *view) summary() string {
	sheet := &v.sheet
	least, most := sheet.Picks[0].Moves, 0
	for _, pick := range sheet.Picks {
		least, most = min(least, pick.Moves), max(most, pick.Moves)
	}
	text := words.Count(len(sheet.Picks), "maze", "mazes") + " on " + words.Count(sheet.PuzzlePages(), "page", "pages")
	if sheet.Pages() > sheet.PuzzlePages() {
		text += ", then " + words.Count(sheet.PuzzlePages(), "page", "pages") + " of answers"
	}
	switch {
	case least < 0:
		text += ". There is no way from the start to the finish."
	case least < most:
		text += ". Routes take " + words.Number(least) + " to " + words.Count(most, "move.", "moves.")
	case len(sheet.Picks) > 1:
		text += ". Every route takes " + words.Count(most, "move.", "moves.")
	default:
		text += ". The route takes " + words.Count(most, "move.", "moves.")
	}
	if len(sheet.Picks) < worksheet.Count(sheet.Settings) {
		text += " No more different mazes turned up: try a larger size."
	}
	if sheet.Cell < worksheet.PencilCell {
		text += " Cells are only " + worksheet.Millimetres(sheet.Cell) + " wide, which needs a sharp pencil."
	}
	if !sheet.Unabridged {
		text += " The settings do not fit in the small print, so keep the link or save the maze."
	}
	return text
}

func (v *view) choice(label string, k settings.Key, disabled bool, valuesAndTexts ...string) h.Node {
	list := v.app.Select(label, k, shell.Plainly, h.Options(valuesAndTexts...))
	list.Disabled = disabled
	return h.Of(list)
}

// field returns the field of a setting that an opened or edited maze has no use for.
func (v *view) field(label string, k settings.Key, parts ...any) *widget.TextField {
	field := v.app.Field(label, k, shell.Plainly, parts...)
	field.Disabled = v.app.Wanted().Has(settings.Maze)
	return field
}

func (v *view) toggle(label string, k settings.Key) h.Node {
	return h.Switch(label, v.app.Wanted().Get(k) == "on", func(on bool) {
		if on {
			v.app.Set(k, "")
		} else {
			v.app.Set(k, "off")
		}
	})
}

func (v *view) sheetCard() h.Node {
	s := v.app.Wanted()
	count, hint := worksheet.Count(s), ""
	switch {
	case s.Has(settings.Maze):
		hint = "This maze was opened or edited, so there is only one. New mazes makes a set of the same size."
	case count == 1:
		hint = "Ask for up to 100, and everyone in the class gets a different maze."
	case s.Get(settings.Difficulty) == "matched":
		hint = "All are the same size, with routes of nearly the same length."
	case worksheet.Grows(s):
		hint = "They start small and grow to the size below, with ever longer routes."
	default:
		hint = "All are the same size, with ever longer routes."
	}
	howMany := v.field("How many mazes", settings.Count, h.Numeric)
	howMany.Value = strconv.Itoa(count)
	// The pages follow the title as it is typed. A refusal waits until it is committed.
	preview := h.OnInput(func(text string) { v.app.Commit(settings.Heading, shell.Plainly)(text, func(error) {}) })
	return h.Card("Worksheet",
		v.app.Field("Title", settings.Heading, shell.Plainly, preview, h.A("placeholder", title(s)), h.A("dir", "auto")),
		h.El(".row",
			howMany,
			v.choice("Difficulty", settings.Difficulty, s.Has(settings.Maze), "matched", "Matched", "rising", "Rising")),
		h.El("p.print-hint", hint),
		h.El(".row",
			v.choice("On a page", settings.PerPage, false, "1", "1", "2", "2", "4", "4", "6", "6"),
			v.choice("Paper", settings.Paper, false, "a4", "A4", "letter", "Letter"),
			v.choice("Way up", settings.Orientation, false, "auto", "Best fit", "portrait", "Tall", "landscape", "Wide")),
		h.El(".switches", v.toggle("Name line", settings.NameLine), v.toggle("Answer pages", settings.Answers)))
}

func (v *view) mazeCard() h.Node {
	s := v.app.Wanted()
	remake := func(s settings.Settings) shell.Request {
		return shell.Request{Settings: s.Without(settings.Maze), Restart: true}
	}
	newEnds := func(s settings.Settings) shell.Request {
		return shell.Plainly(s.Without(settings.Start, settings.Goal))
	}
	return h.Card("Maze",
		&player.ShapeRow{App: v.app, Request: remake},
		h.El(".row",
			h.Select(s.Get(settings.Gen), player.MakerOptions(v.app), func(name string) { v.app.Ask(remake(v.app.Wanted().With(settings.Gen, name))) }, h.Label("Generator")),
			h.Button("New mazes", func() { v.app.Ask(remake(v.app.Wanted().Without(settings.Seed))) })),
		&player.Extras{App: v.app, Request: remake, Keys: []settings.Key{settings.Diagonal, settings.Regions, settings.Start, settings.Goal, settings.Mask}},
		h.Fold("Seed, loops, floors and more", h.El(".options",
			h.El("", v.field("Seed", settings.Seed)), v.field("Loops %", settings.Loops), v.field("Mud %", settings.Mud), v.field("Floors", settings.Floors),
			h.El("", v.app.Select("Ends", settings.Ends, newEnds, player.EndsOptions())))),
		h.Fold("Open a maze from its small print", h.El(".row.reopen",
			&widget.TextField{Form: &v.smallPrint, Label: "Small print", Commit: v.reopen, Parts: []any{h.A("placeholder", "v=1&size=…, then Enter"), h.A("autocapitalize", "off")}})))
}

// reopen shows a printed maze in Watch. Small print has no spaces, so any came from its line breaks.
func (v *view) reopen(smallPrint string, refuse func(error)) {
	s, unknown, err := settings.Settings{}.Merge(strings.Join(strings.Fields(smallPrint), ""))
	switch {
	case smallPrint == "":
		return
	case len(unknown) > 0:
		err = errors.New("small print has no setting called " + words.Quote(unknown[0]))
	case err == nil && !s.Has(settings.Seed) && !s.Has(settings.Maze):
		err = errors.New("that small print has no seed: type every line of it")
	}
	if refuse(err); err == nil {
		v.app.Submit(shell.Plainly(v.app.Wanted().InView("watch").WithMazeOf(s).Without(settings.Solve).With(settings.Step, "end")), refuse)
	}
}
