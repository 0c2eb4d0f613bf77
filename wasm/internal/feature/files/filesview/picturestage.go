//go:build js && wasm

package filesview

import (
	"strconv"
	"syscall/js"

	"clew/maze/draw"
	"clew/maze/shape"
	"clew/wasm/internal/browser"
	"clew/wasm/internal/feature/files/picture"
	"clew/wasm/internal/player"
	"clew/wasm/internal/widget/h"
)

// Show is part of player.Renderer.
func (v *pictureView) Show(p *draw.Picture) { h.Refresh() }

// Frame is part of player.Renderer.
func (v *pictureView) Frame(float64) bool { return false }

// Key is part of player.Renderer.
func (v *pictureView) Key(k browser.Key) (used bool) {
	factor, used := map[string]float64{"+": zoomStep, "=": zoomStep, "-": 1 / zoomStep, "_": 1 / zoomStep, "f": 0, "0": 0}[k.Name]
	used = used && !k.Released && !k.Command
	if used {
		v.zoomBy(factor)
	}
	return used
}

const zoomStep, mostZoom = 1.5, 12

func (v *pictureView) zoomBy(factor float64) {
	v.zoom = min(max(v.zoom*factor, 1), mostZoom)
	pictureGlue.Call("keepCentred")
}

// Tools is part of player.Renderer.
func (v *pictureView) Tools() h.Node {
	return h.El(".stage-tools",
		h.IconButton("Zoom out", "M6 12h12", func() { v.zoomBy(1 / zoomStep) }),
		h.IconButton("Zoom in", "M6 12h12M12 6v12", func() { v.zoomBy(zoomStep) }),
		h.IconButton("Fit", "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5", func() { v.zoomBy(0) }))
}

// StageTool is the button that changes between the picture and its tiles.
func (v *pictureView) StageTool(*player.Player) h.Node {
	if !v.isPresent() {
		return nil
	}
	label := "Show picture"
	if v.onShow {
		label = "Show tiles"
	}
	return h.Button(label, func() { v.setOnShow(!v.onShow) })
}

func number(x float64) string { return strconv.FormatFloat(x, 'f', 3, 64) }

// Render is part of player.Renderer.
func (v *pictureView) Render() h.Node {
	if !v.isDrawn() {
		return h.El(".stage")
	}
	frame, whole := v.frame(), picture.Whole(v.overlay())
	wide, tall := picture.Size(frame)
	at := func(p shape.Point) []any {
		return []any{h.Style{"left", number(100*(p.X-frame.Min.X)/wide) + "%"}, h.Style{"top", number(100*(p.Y-frame.Min.Y)/tall) + "%"}}
	}
	over := func(r shape.Rect) []any {
		across, down := picture.Size(r)
		return append(at(r.Min), h.Style{"width", number(100*across/wide) + "%"}, h.Style{"height", number(100*down/tall) + "%"})
	}
	path := func(class, d string, width float64) h.Node {
		return h.If(d != "" && !v.cropping, h.El("svg:path", h.A("class", class), h.A("d", d), h.A("stroke-width", number(width))))
	}
	var handles []h.Node
	for i := range 2 {
		kind, label := [2]string{"start", "goal"}[i], [2]string{"Start", "Goal"}[i]
		if v.cropping {
			kind, label = "corner", [2]string{"First", "Second"}[i]+" corner of the crop"
		}
		handles = append(handles, h.El("button.picture-handle", h.Class(kind, true), h.A("type", "button"), h.A("data-handle", strconv.Itoa(i)),
			h.Label(label+": move with the arrow keys"), at(v.handleAt(i)), h.On("keydown", func(event js.Value) { v.onHandleKey(i, event) })))
	}
	var listeners []any
	for _, kind := range [...]string{"pointerdown", "pointermove", "pointerup", "pointercancel"} {
		listeners = append(listeners, h.OnOften(kind, v.onPointer))
	}
	width := picture.RouteWidth(v.overlay(), v.plan.Layout)
	return h.El(".stage.picture-stage", h.Style{"--aspect", number(min(max(wide/tall, 0.8), 4))},
		h.El(".picture-window", h.El(".picture-sheet", h.Class("cropping", v.cropping), h.Style{"--shape", number(wide / tall)}, h.Style{"--zoom", number(v.zoom)}, listeners,
			h.El(".picture-clip", h.Class("light-walls", v.overlay().LightWalls), h.Class("tiny", max(wide, tall) < 200),
				h.El("img", h.A("src", v.address), h.A("alt", "The picture that the maze was read from"), h.A("decoding", "async"), over(whole)),
				h.El("svg:svg", h.A("aria-hidden", "true"), h.A("preserveAspectRatio", "none"),
					h.A("viewBox", number(frame.Min.X)+" "+number(frame.Min.Y)+" "+number(wide)+" "+number(tall)),
					h.If(v.showsFloor, path("floor", v.floor, 0)), path("halo", v.route, 1.7*width), path("route", v.route, width)),
				h.If(v.cropping, h.El(".picture-crop", over(picture.Between(v.corners))))),
			handles)))
}
