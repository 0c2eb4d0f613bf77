//go:build js && wasm

package player

import (
	"strconv"

	"clew/maze"
	"clew/maze/settings"
	"clew/maze/words"
	"clew/wasm/internal/controller"
	"clew/wasm/internal/model/explain"
	"clew/wasm/internal/model/unionfind"
	"clew/wasm/internal/widget/h"
)

func (p *Player) sets() explain.Sets {
	return p.explainer.Sets(p.Run(), p.Picture.Names(), explain.MethodOf(p.Settings()))
}

func (p *Player) setsCard() h.Node {
	sets, whole := p.sets(), p.HasDiagram()
	var story, trees []h.Node
	for _, line := range sets.Story {
		story = append(story, h.El("p", h.El("code", line.Call), " "+line.Did))
	}
	for _, tree := range sets.Trees {
		trees = append(trees, p.diagram(tree, p.fillOf))
	}
	var keys []any
	if whole {
		keys = p.followsKeys("The forest", func(c maze.Cell) string {
			return p.explainer.DescribeParent(p.Run(), p.Picture.Names(), explain.MethodOf(p.Settings()), c)
		})
	}
	return h.Card(sets.Title, h.Class("structure-card sets-card", true), h.Class("whole", whole),
		h.El(".sets", keys, p.followsPointer(), h.El(".story", story), h.El(".forest", trees), p.parentArray(sets.Parents)),
		p.hopsTable(sets.Hops), h.If(whole && p.Settings().ShowsEverything(), h.El(".switches", p.idSwitch())))
}

func (p *Player) parentArray(parents []explain.Parent) h.Node {
	if parents == nil {
		return nil
	}
	var entries []h.Node
	for _, entry := range parents {
		entries = append(entries, h.El("div."+string(entry.Kind), p.standsFor(entry.Cell), p.fillOf(entry.Cell), h.El("dt", entry.Index), h.El("dd", entry.Text)))
	}
	longest := strconv.Itoa(len(parents[len(parents)-1].Index))
	return h.El(".parents", h.El("h3", "Parent array"), h.El("dl", h.Style{"--digits", longest}, entries))
}

// hopsTable compares the four methods, and chooses the one that is drawn.
func (p *Player) hopsTable(hops []int) h.Node {
	if hops == nil {
		return h.El("p.hops-note", "Union by size, without compression. To compare the methods, use up to "+words.Number(explain.MostReplayed)+" cells.")
	}
	chosen := explain.MethodOf(p.page.Controller.Pending())
	var buttons []h.Node
	for i, method := range unionfind.Methods {
		buttons = append(buttons, h.El("button", h.A("type", "button"), h.Bool("aria-pressed", method == chosen),
			h.OnClick(func() { p.chooseMethod(method) }), h.El("span", method.Title()), h.El("b", " "+words.Number(hops[i]))))
	}
	return h.El(".hops", h.A("role", "group"), h.Label("Hops so far, by each method"), h.El("h3", "Hops so far"), buttons)
}

func (p *Player) chooseMethod(method unionfind.Method) {
	union, compress := "naive", "off"
	if method.BySize {
		union = "size"
	}
	if method.Compress {
		compress = "on"
	}
	p.page.Controller.Ask(func(s settings.Settings) controller.Request {
		return controller.AsIs(s.With(settings.Union, union).With(settings.Compress, compress))
	})
}
