//go:build js && wasm

package player

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"clew/maze"
	"clew/maze/settings"
	"clew/maze/words"
	"clew/wasm/internal/controller"
	"clew/wasm/internal/model/explain"
	"clew/wasm/internal/model/unionfind"
	"clew/wasm/internal/widget/h"
)

// mostPresentedWhole is the most cells whose forest and array both fit a slide. Beyond that the array would leave the trees no room.
const mostPresentedWhole = 30

func (p *Player) setsCard(onSlide bool) h.Node {
	mostWhole := explain.MostShownWhole
	if onSlide {
		mostWhole = mostPresentedWhole
	}
	sets := p.explainer.Sets(p.Run(), p.Picture.Names(), explain.MethodOf(p.Settings()), p.pointing.cell, mostWhole)
	whole := sets.Parents != nil
	var story []h.Node
	for _, line := range sets.Story {
		story = append(story, h.El("p", h.El("code", line.Call), " "+line.Did))
	}
	forests := []h.Node{p.forest(sets.Trees)}
	if onSlide { // the styles show the first that is large enough to read
		for _, trees := range sets.Abridged() {
			forests = append(forests, p.forest(trees))
		}
	}
	cells := h.Style{"--cells", strconv.Itoa(len(sets.Parents))}
	var keys []any
	if whole {
		keys = p.followsKeys("The forest", func(c maze.Cell) string {
			return p.explainer.DescribeParent(p.Run(), p.Picture.Names(), explain.MethodOf(p.Settings()), c)
		})
	}
	return h.Card(sets.Title, h.Class("structure-card sets-card", true), h.Class("whole", whole),
		h.El(".sets", keys, p.followsPointer(), h.El(".story", story), h.El(".forest", cells, forests), p.parentArray(sets.Parents)),
		p.hopsTable(sets), p.idSwitch())
}

func (p *Player) forest(trees []explain.Diagram) h.Node {
	var drawn []h.Node
	for _, tree := range trees {
		drawn = append(drawn, p.diagram(tree, p.fillOf))
	}
	return h.El("", h.Style{"--fit", fontToFit(trees)}, drawn)
}

// fontToFit returns CSS for the largest font at which trees fit their container, in whichever rows suit its shape.
func fontToFit(trees []explain.Diagram) string {
	sizes := []string{"1px"}
	for _, extent := range explain.Extents(trees) {
		sizes = append(sizes, fmt.Sprintf("min(99cqw / %.2f, 99cqh / %.2f)", max(extent.X, 1), max(extent.Y, 1)))
	}
	return "max(" + strings.Join(sizes, ", ") + ")"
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
	return h.El(".parents", h.Class("long", len(parents) > 36), h.El("h3", "Parent array"), h.El("dl", h.Style{"--digits", longest}, entries))
}

// hopsTable compares the four methods, and chooses the one that is drawn.
func (p *Player) hopsTable(sets explain.Sets) h.Node {
	if sets.Hops == nil {
		return h.El("p.hops-note", "Union by size, without compression. To compare the methods, use up to "+words.Number(explain.MostReplayed)+" cells.")
	}
	chosen := explain.MethodOf(p.page.Controller.Pending())
	button := func(method unionfind.Method) h.Node {
		hops := words.Number(sets.Hops[slices.Index(unionfind.Methods[:], method)])
		return h.Button(hops, func() { p.chooseMethod(method) }, h.Bool("aria-pressed", method == chosen), h.Label(words.Sentence(method.String()+": "+hops+" hops")))
	}
	row := func(bySize bool, long, short string) []h.Node {
		return []h.Node{
			twoLengths(long, short),
			button(unionfind.Method{BySize: bySize}),
			button(unionfind.Method{BySize: bySize, Compress: true}),
		}
	}
	return h.El(".hops", h.A("role", "group"), h.Label("Hops so far, by each method"),
		h.El("h3", twoLengths("Hops so far", "Hops")), twoLengths("no compression", "plain"), twoLengths("path compression", "compress"),
		row(false, "Naive union", "Naive"), row(true, "Union by size", "By size"))
}

// twoLengths gives a text and a shorter one, between which the styles choose.
func twoLengths(long, short string) h.Node {
	return h.El("span.either", h.El("span", long), h.El("span", short))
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
