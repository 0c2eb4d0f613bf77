//go:build js && wasm

package player

import (
	"slices"
	"strconv"
	"strings"

	"github.com/hexops/vecty"

	"clew/maze"
	"clew/wasm/internal/widget/h"
)

// A StepPanel explains the present step: its sentence, the lines of pseudocode that it ran and the algorithm.
type StepPanel struct {
	h.Core
	Sentence  h.Node          `vecty:"prop"`
	Algorithm *maze.Algorithm `vecty:"prop"`
	// Lines and Line are as in explain.Step.
	Lines []int `vecty:"prop"`
	Line  int   `vecty:"prop"`
	// Asking is set while the reader is predicting the steps.
	Asking bool `vecty:"prop"`
	// Extras go under the sentence.
	Extras []h.Node `vecty:"prop"`
}

// Render is part of vecty.Component.
func (s *StepPanel) Render() vecty.ComponentOrHTML {
	return s.Show(h.Card("This step", h.Class("step-card", true), h.Class("asking", s.Asking), h.Class("recursive", s.Algorithm.Recursion != nil),
		s.Sentence, s.Extras,
		h.If(len(s.Algorithm.Pseudocode) > 0, renderPseudocode(s.Algorithm.Pseudocode, s.Lines, s.Line)), renderNote(s.Algorithm)))
}

func renderPseudocode(source []string, ran []int, current int) h.Node {
	// A student's program may be long; only the lines round the current one are rendered.
	const shown = 12
	first := max(0, min(current-shown/2, len(source)-shown))
	var lines []h.Node
	for i, text := range source[first:min(first+shown, len(source))] {
		code, marker := strings.TrimLeft(text, " \t"), h.Attr{}
		if first+i+1 == current {
			marker = h.A("aria-current", "step")
		}
		var order h.Node
		turn := slices.Index(ran, first+i+1) + 1
		if turn > 0 && len(ran) > 1 {
			meaning := "Order in this step: " + strconv.Itoa(turn) + " of " + strconv.Itoa(len(ran))
			order = h.El("span.turn", h.A("role", "img"), h.Label(meaning), h.A("title", meaning), h.A("data-turn", strconv.Itoa(turn)))
		}
		indent := h.Style{"--indent", strconv.Itoa(min(len(text)-len(code), 12))}
		lines = append(lines, h.El("li", marker, h.Class("ran", turn > 0), indent, code, order))
	}
	return h.El("ol.pseudocode", h.Label("Pseudocode"), lines)
}

func renderNote(a *maze.Algorithm) h.Node {
	if a.Note.Idea == "" {
		return nil
	}
	var entries []h.Node
	for _, entry := range [...][2]string{{"Idea", a.Note.Idea}, {"Cost", a.Note.Cost}, {"Texture", a.Note.Texture}, {"Source", a.Note.Source}} {
		if entry[1] != "" {
			entries = append(entries, h.El("dt", entry[0]), h.El("dd", entry[1]))
		}
	}
	return h.Fold("About "+a.Title, h.El("dl.note", entries))
}
