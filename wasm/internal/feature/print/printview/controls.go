//go:build js && wasm

package printview

import (
	"strconv"

	"clew/maze/draw"
	"clew/maze/settings"
	"clew/maze/words"
	"clew/wasm/internal/controller"
	"clew/wasm/internal/feature/print/art"
	"clew/wasm/internal/feature/print/rules"
	"clew/wasm/internal/feature/print/worksheet"
	"clew/wasm/internal/player"
	"clew/wasm/internal/widget"
	"clew/wasm/internal/widget/h"
)

const printerIcon = "M7 9V3h10v6M7 17H4V9h16v8h-3M7 14h10v7H7z"

func (v *view) Render() h.Node {
	var side, problem h.Node
	if v.Controller.Shown().ShowsEverything() {
		side = h.El(".side", v.sheetCard(), v.mazeCard(),
			h.El("section.card.more", h.Label("More choices"), v.classFold(), v.difficultyFold(), v.paperFold(), v.wordsFold(), v.reopenFold()))
	}
	summary := "Nothing to print"
	if v.problem != nil {
		problem = h.El("p.print-problem", h.A("role", "alert"), words.Sentence(v.problem.Error()))
	} else {
		summary = v.sheet.Summary()
	}
	bar := h.El(".print-bar.card", h.Button("Print or save as PDF", v.print, h.Primary, h.Disabled(v.problem != nil), h.Icon(printerIcon)),
		h.El("p", h.A("role", "status"), summary), h.If(side == nil, v.Links.OpenInClew()))
	return h.El(".view.print", h.Class("with-side", side != nil), h.El(".lead", bar, problem, h.Slot(v.preview)), side)
}

func (v *view) choice(label string, k settings.Key, disabled bool, valuesAndTexts ...string) h.Node {
	list := v.Controls.Select(label, k, v.asSet, h.Options(valuesAndTexts...))
	list.Disabled = disabled
	return h.Of(list)
}

// field returns the field of a setting that an opened or edited maze has no use for.
func (v *view) field(label string, k settings.Key, parts ...any) *widget.TextField {
	field := v.Controls.Field(label, k, v.asSet, parts...)
	field.Disabled = v.Controller.Pending().Has(settings.Maze)
	return field
}

// toggle returns a switch between a setting's default and its other value.
func (v *view) toggle(label string, k settings.Key, on, off string) h.Node {
	return h.Switch(label, v.Controller.Pending().Get(k) == on, func(checked bool) {
		value := off
		if checked {
			value = on
		}
		if value == k.Default() {
			value = ""
		}
		v.Controller.Ask(controller.Set(k, value))
	})
}

// asSet is the request for a change that may make one maze into a set, or change the mazes that a class needs.
func (v *view) asSet(s settings.Settings) controller.Request {
	return controller.AsIs(rules.AsSet(s, v.Controller.Pending(), len(v.class.names)))
}

// remake is the request for a change that an opened or edited maze cannot follow.
func remake(s settings.Settings) controller.Request {
	return controller.Request{Settings: s.Without(settings.Maze), Restart: true}
}

func (v *view) sheetCard() h.Node {
	s := v.Controller.Pending()
	howMany := v.field("How many mazes", settings.Count, h.Numeric)
	howMany.Value = strconv.Itoa(worksheet.Count(s))
	// The pages follow the title as it is typed. A refusal waits until it is committed.
	preview := h.OnInput(func(text string) { v.Controls.Commit(settings.Heading, controller.AsIs)(text, func(error) {}) })
	return h.Card("Worksheet",
		h.El(".row", v.ageList(), howMany),
		h.If(s.Has(settings.Maze), h.El("p.print-hint", "This maze was opened or edited, so only this one is printed. To get other mazes, choose an age or press New mazes.")),
		h.If(v.sheet.Photo == nil, v.pictureChoices()),
		v.Controls.Field("Title", settings.Heading, controller.AsIs, preview, h.A("placeholder", v.sheet.Title()), h.A("dir", "auto")),
		h.If(v.sheet.Photo == nil, v.trailRow()))
}

func (v *view) ageList() h.Node {
	band := rules.AgeBand(v.Controller.Pending())
	return widget.Select("Age", band, h.Options("", "Any", "4", "4 to 5", "6", "6 to 7", "8", "8 to 9", "10", "10 to 11", "12", "12 and up"), func(age string) {
		v.Controller.Ask(func(s settings.Settings) controller.Request { return controller.AsIs(v.outline.ForAge(s, age)) })
	})
}

func (v *view) pictureChoices() h.Node {
	var buttons []h.Node
	for _, theme := range art.Themes {
		face := h.El("span", "None")
		if theme.Traveller != "" {
			var paths []h.Node
			for _, shape := range theme.Traveller.Shapes(true) {
				paths = append(paths, h.El("svg:path", h.A("d", shape.Path), h.A("fill", shape.Fill), h.A("stroke", shape.Stroke)))
			}
			face = h.El("svg:svg", h.A("viewBox", "-2 -2 104 104"), h.A("stroke-width", "3.5"), h.A("aria-hidden", "true"), paths)
		}
		buttons = append(buttons, h.El("button", h.A("type", "button"), h.Label(theme.Title), h.A("title", theme.Title),
			h.Bool("aria-pressed", v.Controller.Pending().Get(settings.Pictures) == theme.Name), h.OnClick(func() { v.Controller.Ask(controller.Set(settings.Pictures, theme.Name)) }), face))
	}
	return h.El(".picture-choices", h.A("role", "group"), h.Label("Pictures"), buttons)
}

func (v *view) trailRow() h.Node {
	s, kind := v.Controller.Pending(), ""
	var field h.Node
	if _, err := strconv.Atoi(s.Get(settings.Trail)); err == nil {
		kind, field = "7", h.Of(v.Controls.Field("Multiples of", settings.Trail, controller.AsIs, h.Numeric))
	} else if s.Has(settings.Trail) {
		kind, field = "maze", h.Of(v.Controls.Field("Word to spell", settings.Trail, controller.AsIs, h.A("dir", "auto"), h.A("autocapitalize", "off")))
	}
	return h.El(".row", widget.Select("Trail to follow", kind, h.Options("", "None", "7", "Times table", "maze", "Spelling"), func(trail string) {
		v.Controller.Ask(func(s settings.Settings) controller.Request { return controller.AsIs(rules.WithTrail(s, trail)) })
	}), field)
}

func (v *view) mazeCard() h.Node {
	s := v.Controller.Pending()
	var net h.Node
	if draw.HasNet(s.Shape()) {
		net = v.toggle("Paper net, to cut out and glue", settings.Net, "on", "off")
	} else if s.Shape().Solid {
		net = h.El("p.print-hint", "This solid is printed unfolded. A cube or a cylinder can also be printed as a paper net.")
	}
	return h.Card("Maze",
		&player.ShapeRow{Controls: v.Controls, Then: func(s settings.Settings) controller.Request {
			return remake(v.outline.CarriedTo(s, v.Controller.Pending()))
		}},
		h.El(".row.fields", v.outlineList(), h.Button("New mazes", func() { v.Controls.Start(controller.SetThen(settings.Seed, "", remake)) })),
		v.ownOutline(), net)
}

func (v *view) difficultyFold() h.Node {
	s := v.Controller.Pending()
	given := s.Has(settings.Maze)
	newEnds := func(s settings.Settings) controller.Request {
		return controller.AsIs(s.Without(settings.Start, settings.Goal))
	}
	return h.Fold("Difficulty, walls and more", h.El(".stack",
		h.El(".row",
			v.choice("Difficulty", settings.Challenge, given, "length", "By route length", "any", "Any", "easy", "Easy", "medium", "Medium", "hard", "Hard"),
			v.choice("Mazes in a set", settings.Difficulty, given, "matched", "Equally hard", "rising", "Easy to hard"),
			v.choice("Walls", settings.Walls, false, "thin", "Thin", "medium", "Medium", "thick", "Thick")),
		h.El("p.print-hint", rules.DifficultyHint(s)),
		widget.Select("Generator", s.Get(settings.Gen), player.MakerOptions(v.Controller), v.Controls.Setter(settings.Gen, remake)),
		h.El(".options",
			h.El("", v.field("Seed", settings.Seed)), v.field("Loops %", settings.Loops), v.field("Mud %", settings.Mud), v.field("Floors", settings.Floors),
			h.El("", v.Controls.Select("Ends", settings.Ends, newEnds, player.EndsOptions()))),
		&player.Extras{Controller: v.Controller, Then: remake, Keys: []settings.Key{settings.Diagonal, settings.Regions, settings.Start, settings.Goal}}))
}

func (v *view) paperFold() h.Node {
	return h.Fold("Paper, answers and QR code", h.El(".stack",
		h.El(".row",
			v.choice("Mazes per page", settings.PerPage, false, "1", "1", "2", "2", "4", "4", "6", "6"),
			v.choice("Paper", settings.Paper, false, "a4", "A4", "letter", "Letter"),
			v.choice("Page direction", settings.Orientation, false, "auto", "Best fit", "portrait", "Tall", "landscape", "Wide")),
		v.choice("Under each maze", settings.SmallPrint, false, "text", "Its settings, in small print", "qr", "A QR code that opens it", "off", "Nothing"),
		h.El(".switches", h.If(v.class.names == nil, v.toggle("Space for a name", settings.NameLine, "on", "off")), v.toggle("Answer pages", settings.Answers, "on", "off"),
			v.toggle("Black ink only, to colour in", settings.Ink, "black", "colour"))))
}
