//go:build js && wasm

package player

import (
	"clew/maze/settings"
	"clew/maze/words"
	"clew/wasm/internal/model/explain"
	"clew/wasm/internal/widget"
	"clew/wasm/internal/widget/h"
)

// StageCard returns the maze with its legend and zoom buttons.
func (p *Player) StageCard() h.Node {
	tools := drawEach(p, StageToolSource.StageTool)
	return h.El(".card.stage-card", p.renderer.Render(),
		h.El(".stage-foot", h.Class("of-solid", p.Plan != nil && p.Plan.Layout.Shape.Solid), h.Live(p.legend), h.El(".stage-buttons", tools, p.renderer.Tools())),
		drawEach(p, CoverSource.Cover))
}

// Panels returns the extensions' cards, then the cards that explain the step.
func (p *Player) Panels() []h.Node { return p.PanelsWith(p.StructureCard()) }

// PanelsWith is Panels with something else, or nil, in place of the structure's card.
func (p *Player) PanelsWith(structure h.Node) (panels []h.Node) {
	for _, e := range extensionsWith[PanelSource](p) {
		panels = append(panels, p.live(e.Panel))
	}
	panels = append(panels, p.live((*Player).stepPanel), structure)
	for _, e := range extensionsWith[FootnoteSource](p) {
		panels = append(panels, p.live(e.Footnote))
	}
	return panels
}

// StructureCard returns the card of the algorithm's call stack, queue, heap or sets.
func (p *Player) StructureCard() h.Node {
	return p.live(func(p *Player) h.Node { return p.structureCard(false) })
}

func (p *Player) stepPanel() h.Node {
	step := p.step()
	var sentence []h.Node
	for _, span := range step.Sentence {
		if span.IsCell {
			sentence = append(sentence, h.El("span.cell", p.standsFor(span.Cell), span.Text))
		} else {
			sentence = append(sentence, h.El("span", span.Text))
		}
	}
	return h.Of(&StepPanel{
		Sentence: h.El("p.sentence", p.followsPointer(), sentence), Algorithm: p.Run().Algorithm(), Lines: step.Lines, Line: step.Line,
		Asking: p.IsAsking(), Extras: drawEach(p, StepExtraSource.StepExtra),
	})
}

// IsAsking reports whether the reader is predicting the steps.
func (p *Player) IsAsking() bool {
	return p.Settings().IsOn(settings.Predict) && p.Run().Algorithm().Quiz != nil
}

// live guards against a render that was asked for just before the player was hidden.
func (p *Player) live(render func(*Player) h.Node) h.Node {
	return h.Live(func() h.Node {
		if p.Plan == nil || p.Picture == nil {
			return nil
		}
		return render(p)
	})
}

func (p *Player) step() explain.Step { return explain.StepOf(p.Run(), p.Picture.Names()) }

// Sentence says what just happened.
func (p *Player) Sentence() string { return words.Plain(p.step().Sentence) }

func (p *Player) legend() h.Node {
	if p.Plan == nil {
		return nil
	}
	return widget.Legend(p.Picture, p.Run().Algorithm(), p.page.Screen.Palette(), p.Stage.CellWidth())
}
