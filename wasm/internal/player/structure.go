//go:build js && wasm

package player

import (
	"cmp"

	"clew/maze"
	"clew/maze/settings"
	"clew/maze/words"
	"clew/wasm/internal/controller"
	"clew/wasm/internal/model/explain"
	"clew/wasm/internal/model/listing"
	"clew/wasm/internal/widget"
	"clew/wasm/internal/widget/h"
)

const (
	// A list has room for three rows of chips, of this many characters with their padding.
	chipRows, chipRowLength, chipPadding, mostChips = 3, 44, 3, 21
	// queueLength is in characters too.
	queueLength = 42
	// fewFrames are shown of a large maze's call stack, which is seldom shallow.
	fewFrames = 14
)

func (p *Player) structureCard(onSlide bool) h.Node {
	if card := cmp.Or(drawEach(p, StructureSource.Structure)...); card != nil {
		return card
	}
	switch algorithm := p.Run().Algorithm(); {
	case algorithm.StructureTitle == "":
		return nil
	case algorithm.Recursion != nil:
		return p.whenSettled(p.callsCard)
	case algorithm.Structure == maze.UnionFind:
		return p.whenSettled(func() h.Node { return p.setsCard(onSlide) })
	case algorithm.Structure == maze.Queue:
		return h.Card(p.queue().Title, h.Class("structure-card", true), p.QueueLane())
	}
	return p.listCard()
}

// whenSettled withholds a card during a long jump, whose state may be in the middle of a step.
func (p *Player) whenSettled(card func() h.Node) h.Node {
	if p.transport.Settled() {
		return card()
	}
	return h.Card("Going to the step…", h.Class("structure-card", true))
}

func (p *Player) callsCard() h.Node {
	whole, names, limit := p.HasDiagram(), p.Picture.Names(), fewFrames
	var keys []any
	if whole {
		limit = explain.MostShownWhole + 1
		keys = p.followsKeys("The calls", func(c maze.Cell) string { return p.explainer.DescribeCall(p.Run(), names, c) })
	}
	calls := p.explainer.Calls(p.Run(), names, limit)
	var frames []h.Node
	for _, f := range calls.Frames {
		if p.IsAsking() && f.Kind != explain.Leaving {
			f.Note = "" // its choices are the answer
		}
		frames = append(frames, widget.CallFrame("li", string(f.Kind), f.Call, f.Note, p.standsFor(f.Cell)))
	}
	if calls.More > 0 {
		frames = append(frames, h.El("li.more", words.Count(calls.More, "more call", "more calls")))
	}
	var tree h.Node
	if calls.Tree != nil {
		tree = h.El(".call-tree", h.El("h3", "Calls so far"), h.El("", p.diagram(*calls.Tree, nil)))
	}
	return h.Card(calls.Title, h.Class("structure-card calls-card", true), h.Class("whole", whole),
		h.El(".calls", p.followsPointer(), h.El(".call-stack", keys, h.El("ol", h.Label("The call stack, newest first"), frames)), tree),
		p.idSwitch())
}

// idSwitch numbers the cells as a textbook would, on a shape that otherwise names them by place.
func (p *Player) idSwitch() h.Node {
	if !p.HasDiagram() || !p.Settings().ShowsEverything() || !p.Plan.Layout.Shape.Grid {
		return nil
	}
	return h.El(".switches", h.Switch("Number the cells", p.page.Controller.Pending().Get(settings.Labels) == "id", func(on bool) {
		labels := ""
		if on {
			labels = "id"
		}
		p.page.Controller.Ask(controller.Set(settings.Labels, labels))
	}))
}

func (p *Player) queue() explain.Queue {
	return explain.QueueOf(p.Run(), p.Picture.Names(), queueLength)
}

// QueueLane returns the algorithm's queue as a line of cells, or nil if it has none.
func (p *Player) QueueLane() h.Node {
	if p.Run().Algorithm().Structure != maze.Queue {
		return nil
	}
	queue := p.queue()
	var entries []h.Node
	for _, entry := range queue.Entries {
		entries = append(entries, h.El("li.queued."+string(entry.Kind), p.standsFor(entry.Cell), entry.Text))
	}
	var taken h.Node
	if queue.Taken.Text != "" {
		taken = h.El("span.queued.leaving", p.standsFor(queue.Taken.Cell), h.El("span.visually-hidden", "Just taken: "), queue.Taken.Text)
	}
	return h.El(".queue", p.followsPointer(), h.El(".taken", taken), h.El("ol", h.Label("The queue, front first"), entries),
		h.El("p", h.A("aria-hidden", "true"), h.El("span", "← out at the front"), h.El("span", "← in at the back")))
}

func (p *Player) listCard() h.Node {
	algorithm := p.Run().Algorithm()
	list := listing.Of(algorithm, p.Run().State(), p.Picture.Names(), mostChips)
	list.Trim(chipRows, chipRowLength, chipPadding)
	chips := make([]h.Node, 0, mostChips+1)
	for _, chip := range list.Chips {
		colour := h.Style{"--fill", "var(--frontier)"}
		if algorithm.Structure == maze.Sets {
			colour = p.fillOf(chip.Cell)
		}
		chips = append(chips, h.El("li.chip", h.Class("next", chip.Next), colour, p.standsFor(chip.Cell), chip.Text))
	}
	if list.More > 0 {
		chips = append(chips, h.El("li.more", "+"+words.Number(list.More)))
	} else if len(chips) == 0 && algorithm.Structure != maze.NoStructure {
		chips = append(chips, h.El("li.more", "empty"))
	}
	return h.Card(list.Title, h.Class("structure-card", true), h.If(len(chips) > 0, h.El("ol.chips", p.followsPointer(), chips)))
}

// fillOf gives an element the colour that a cell has on the maze.
func (p *Player) fillOf(c maze.Cell) h.Style {
	return h.Style{"--fill", p.Picture.CellColour(c, p.page.Screen.Palette()).String()}
}
