package test

import (
	"testing"

	bt "clew/site/browsertest"
)

// groundPlaces returns the middles of the tiles of a small square map, which its axes push down and right.
func groundPlaces(p *bt.Page, side float64) func(x, y float64) bt.Point {
	const axes = 0.6
	box := p.Box(".edit canvas")
	tile, middle := (min(box.Width, box.Height)-16)/(side+axes), (side-1-axes)/2
	return func(x, y float64) bt.Point { return box.At(0.5, 0.5).Add((x-middle)*tile, (y-middle)*tile) }
}

func TestEditClearsWallsAndDrawsObstacles(t *testing.T) {
	t.Parallel()
	p := bt.Open(t, "view=edit&size=5&seed=a")
	p.DoubleClickButton("Clear walls")
	p.WaitText("Open ground: every tile")
	at := groundPlaces(p, 5)
	p.Drag(at(2, 0), at(2, 4))
	p.WaitText("There is no route")
	p.ClickAt(at(2, 1))
	drawn := []string{"S-#--", "-----", "--#--", "--#--", "--#-G"}
	waitForDrawing(p, drawn...)
	p.Axe()
	p.ClickButton("Clear walls")
	waitForDrawing(p, "S----", "-----", "-----", "-----", "----G")
	p.ClickButton("Undo")
	waitForDrawing(p, drawn...)
	for range 3 {
		p.ClickButton("Undo")
	}
	p.WaitText("Perfect: no loops")
	for range 3 {
		p.ClickButton("Redo")
	}
	waitForDrawing(p, drawn...)
	p.Settle()
	waitForDrawing(p.Reload().Ready(), drawn...)
	p.ClickButton("Done")
	p.WaitText("Open ground: every tile")
}
