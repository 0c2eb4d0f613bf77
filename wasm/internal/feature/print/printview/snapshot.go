//go:build js && wasm

package printview

import (
	"clew/maze/draw"
	"clew/maze/poster"
	"clew/maze/settings"
	"clew/maze/words"
	"clew/wasm/internal/browser"
	"clew/wasm/internal/feature/print/rules"
	"clew/wasm/internal/feature/print/worksheet"
)

// printOtherView answers the browser's own Print command outside the Print view,
// with the maze as it stands on one page. The browser does not wait, so this is no
// job; the limit on a printable maze keeps it short. Where it gives no page, the
// glue prints copies of the canvases.
func (v *view) printOtherView() {
	current, s := v.Screen.View(), v.Controller.Shown()
	isFigure := browser.Embedded() && !browser.InPackage() && !s.ShowsEverything()
	if panels := v.Screen.Panels(); isFigure && panels != nil { // its frame is no sheet of paper
		glue.Call("printPoster", poster.Draw(panels, s, poster.ToKeep).SVG)
		return
	}
	if current == nil || current == v || s.Get(settings.View) == settings.RaceView {
		return
	}
	shown := current.Shown()
	if shown == nil || shown.Picture == nil {
		return
	}
	picture, caption := *shown.Picture, ""
	picture.Axes = false // the sheet leaves them no room
	if at := v.Screen.Status(); shown.Algorithm != nil && (at.Solving || !shown.Plan.Given) {
		caption = shown.Algorithm.Title
		if !at.Done {
			caption += ", step " + words.Number(at.Step)
		}
	}
	sheet, err := worksheet.New(rules.ForSnapshot(withLocalPaper(s)))
	if err != nil {
		return
	}
	sheet.Home = glue.Call("siteAddress").String()
	if v.Photos != nil && v.Photos.PhotoOnShow() != nil && sheet.FitPhoto(v.Photos.PhotoOnShow()) == nil {
		printInstead(sheet, sheet.PhotoSnapshot())
		return
	}
	if sheet.Fit(picture.Layout) != nil {
		return
	}
	palette := draw.LightPalette()
	palette.Card, palette.Ink = 0xffffff, 0
	printInstead(sheet, sheet.Snapshot(picture, palette, caption))
}

func printInstead(sheet *worksheet.Worksheet, page worksheet.Page) {
	pages := newPages(sheet)
	addPage(pages, page)
	glue.Call("printInstead", pages, sheet.Title())
}
