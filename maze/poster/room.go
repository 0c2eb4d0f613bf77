package poster

import (
	"cmp"
	"fmt"

	"clew/maze/settings"
)

// This file keeps room round a poster for the live maze's controls, so that nothing moves when they come.
// It is CSS on the image itself, which holds before any script has run. Its sizes follow site/css, and a browser test compares them.
// Captions and briefs differ in length, so these are for usual ones, and the live maze scrolls if it needs more.

// edge is the embed's border and the space inside it.
const edge = "7px"

// The widest elements in which a panel goes under the maze, and in which the playback bar, the legend and a race take two rows.
const stacked, stackedPanel, twoRowBar, twoRowLegend, twoRowRace = 822, 622, 682, 422, 562

// A room is CSS for the space on each side of the maze, and for the maze's own height and shape. Each has a default.
type room struct{ above, right, below, left, least, most, shape string }

// upTo adds a length in an element of up to some width. Percentages in padding are of that width.
func upTo(width int, length string) string {
	return fmt.Sprintf(" + clamp(0px,(%dpx - 100%%)*999,%s)", width+1, length)
}

// over adds a length in an element that is wider.
func over(width int, length string) string {
	return fmt.Sprintf(" + clamp(0px,(100%% - %dpx)*999,%s)", width, length)
}

// exceptOnPhones is the height of a maze that stands beside a panel. A height cannot depend on the element's width, so it goes by the window's.
func exceptOnPhones(height string) string { return "clamp(160px,(100vw - 680px)*999," + height + ")" }

func roomFor(s settings.Settings) room {
	view, ui := s.Get(settings.View), s.Get(settings.UI)
	switch {
	case view == settings.PlayView && ui != "full":
		return room{least: "448px", most: "748px", shape: "5/3"}
	case s.Has(settings.Exercise), view == settings.CodeView && (ui == "full" || ui == "explain"):
		return room{left: edge + over(stacked, "54%"), below: "390px" + upTo(stacked, "900px"), least: exceptOnPhones("366px"), most: "366px"}
	case ui == "full":
		return room{above: "76px", right: edge + over(stacked, "400px"), below: "154px" + upTo(stacked, "950px"), least: exceptOnPhones("532px"), most: "532px"}
	case ui == "present":
		below := "clamp(262px,56.25% - 416px,344px)" + upTo(stacked, "860px")
		return room{above: "58px", right: edge + over(stacked, "52%"), below: below, least: exceptOnPhones("297px"), most: "360px"}
	case view == settings.RaceView:
		below := map[string]string{"none": "66px", "player": "140px", "explain": "140px" + upTo(900, "310px")}[ui]
		return room{above: "64px", below: below + upTo(twoRowBar, "70px") + upTo(twoRowRace, "300px"), least: "120px"}
	case ui == "explain":
		below := "126px" + upTo(800, "35px") + upTo(stackedPanel, "670px")
		return room{right: edge + over(stackedPanel, "min(330px,44%)"), below: below, least: exceptOnPhones("500px")}
	case ui == "player":
		return room{below: "93px" + upTo(twoRowBar, "34px") + upTo(twoRowLegend, "35px")}
	}
	return room{below: "32px"}
}

func styleOf(s settings.Settings) (style, padding string) {
	r := roomFor(s)
	if s.Has(settings.Tour) && !s.Presents() { // its caption goes under the maze
		r.below = cmp.Or(r.below, edge) + " + 200px" + upTo(stackedPanel, "80px")
	}
	right, left := cmp.Or(r.right, edge), cmp.Or(r.left, edge)
	padding = fmt.Sprintf("%s calc(%s) calc(%s) calc(%s)", cmp.Or(r.above, edge), right, cmp.Or(r.below, edge), left)
	style = fmt.Sprintf("display:block;box-sizing:content-box;object-fit:contain;padding:%s;width:calc(100%% - (%s + %s));height:auto;min-height:%s;max-height:%s",
		padding, left, right, cmp.Or(r.least, "160px"), cmp.Or(r.most, "520px"))
	if r.shape != "" {
		style += ";aspect-ratio:" + r.shape
	}
	return style, padding
}
