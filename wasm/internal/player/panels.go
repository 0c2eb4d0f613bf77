//go:build js && wasm

package player

import (
	"cmp"

	"clew/maze"
	"clew/maze/settings"
	"clew/maze/words"
	"clew/wasm/internal/model/listing"
	"clew/wasm/internal/widget"
	"clew/wasm/internal/widget/h"
)

// The structure's card has room for three rows of chips, of this many characters with their padding.
const chipRows, chipRowLength, chipPadding, mostChips = 3, 44, 3, 21

// StageCard returns the maze with its legend and zoom buttons.
func (p *Player) StageCard() h.Node {
	tools := drawEach(p, StageToolSource.StageTool)
	return h.El(".card.stage-card", p.renderer.Render(),
		h.El(".stage-foot", h.Class("of-solid", p.Plan != nil && p.Plan.Layout.Shape.Solid), h.Live(p.legend), h.El(".stage-buttons", tools, p.renderer.Tools())),
		drawEach(p, CoverSource.Cover))
}

// Panels returns the extensions' cards, then the cards that explain the step.
func (p *Player) Panels() (panels []h.Node) {
	for _, e := range extensionsWith[PanelSource](p) {
		panels = append(panels, p.live(e.Panel))
	}
	panels = append(panels, p.live((*Player).stepPanel), p.live((*Player).structureCard))
	for _, e := range extensionsWith[FootnoteSource](p) {
		panels = append(panels, p.live(e.Footnote))
	}
	return panels
}

func (p *Player) stepPanel() h.Node {
	sentence, line := p.narration()
	extras := drawEach(p, StepExtraSource.StepExtra)
	asking := p.Settings().Get(settings.Predict) == "on" && p.Run().Algorithm().Quiz != nil
	return h.Of(&StepPanel{Sentence: sentence, Algorithm: p.Run().Algorithm(), Line: line, Asking: asking, Extras: extras})
}

// live guards against a render that was asked for just before the player was hidden.
func (p *Player) live(render func(*Player) h.Node) h.Node {
	return h.Live(func() h.Node {
		if p.Plan == nil {
			return nil
		}
		return render(p)
	})
}

func (p *Player) narration() (spans []words.Span, line int) {
	step, made := p.Run().Step()
	switch {
	case made:
		event := p.Run().Algorithm().Events[step.Event]
		return words.Narrate(event.Say, step, p.Plan.Layout, p.Run().State()), event.Line
	case p.Solving():
		return []words.Span{{Text: "The maze is ready. Press Play, or step forward, to search for a route."}}, 0
	}
	return []words.Span{{Text: "Nothing has happened yet. Press Play, or step forward, to make the maze."}}, 0
}

// Sentence says what just happened.
func (p *Player) Sentence() string {
	spans, _ := p.narration()
	return words.Plain(spans)
}

func (p *Player) structureCard() h.Node {
	if card := cmp.Or(drawEach(p, StructureSource.Structure)...); card != nil {
		return card
	}
	algorithm := p.Run().Algorithm()
	if algorithm.StructureTitle == "" {
		return nil
	}
	list := listing.Of(algorithm, p.Run().State(), p.Plan.Layout, mostChips)
	list.Trim(chipRows, chipRowLength, chipPadding)
	chips := make([]h.Node, 0, mostChips+1)
	for _, chip := range list.Chips {
		colour := "var(--frontier)"
		if algorithm.Structure == maze.Sets {
			colour = p.Picture.CellColour(chip.Cell, p.page.Screen.Palette()).String()
		}
		chips = append(chips, h.El("li.chip", h.Class("next", chip.Next), h.Style{"--chip", colour}, chip.Text))
	}
	if list.More > 0 {
		chips = append(chips, h.El("li.more", "+"+words.Number(list.More)))
	} else if len(chips) == 0 && algorithm.Structure != maze.NoStructure {
		chips = append(chips, h.El("li.more", "empty"))
	}
	return h.Card(list.Title, h.Class("structure-card", true), h.If(len(chips) > 0, h.El("ol.chips", chips)))
}

func (p *Player) legend() h.Node {
	if p.Plan == nil {
		return nil
	}
	return widget.Legend(p.Picture, p.Run().Algorithm(), p.page.Screen.Palette(), p.Stage.CellWidth())
}
