//go:build js && wasm

package player

import (
	"strconv"
	"strings"

	"github.com/hexops/vecty"

	"clew/maze"
	"clew/maze/words"
	"clew/wasm/internal/widget/h"
)

// A StepPanel explains the present step: its sentence, its line of pseudocode and the algorithm.
type StepPanel struct {
	h.Core
	Sentence  []words.Span    `vecty:"prop"`
	Algorithm *maze.Algorithm `vecty:"prop"`
	// Line is the present line of pseudocode, counted from 1, or 0.
	Line int `vecty:"prop"`
	// Asking is set while the reader is predicting the steps.
	Asking bool `vecty:"prop"`
	// Extras go under the sentence.
	Extras []h.Node `vecty:"prop"`
}

// Render is part of vecty.Component.
func (s *StepPanel) Render() vecty.ComponentOrHTML {
	sentence := make([]h.Node, len(s.Sentence))
	for i, span := range s.Sentence {
		sentence[i] = h.El("span", h.Class("cell", span.IsCell), span.Text)
	}
	return s.Show(h.Card("This step", h.Class("step-card", true), h.Class("asking", s.Asking), h.El("p.sentence", sentence), s.Extras,
		h.If(len(s.Algorithm.Pseudocode) > 0, renderPseudocode(s.Algorithm.Pseudocode, s.Line)), renderNote(s.Algorithm)))
}

func renderPseudocode(source []string, current int) h.Node {
	// A student's program may be long; only the lines round the current one are rendered.
	const shown = 12
	first := max(0, min(current-shown/2, len(source)-shown))
	var lines []h.Node
	for i, text := range source[first:min(first+shown, len(source))] {
		code, marker := strings.TrimLeft(text, " \t"), h.Attr{}
		if first+i+1 == current {
			marker = h.A("aria-current", "step")
		}
		lines = append(lines, h.El("li", marker, h.Style{"--indent", strconv.Itoa(min(len(text)-len(code), 12))}, code))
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
