//go:build js && wasm

package solidview

import (
	"syscall/js"

	"clew/maze/draw"
	"clew/maze/mesh"
	"clew/wasm/internal/browser"
	"clew/wasm/internal/feature/solid"
	"clew/wasm/internal/jobs"
)

var glue = browser.Glue("solid")

// A gpuModel is a mesh and its copy on the graphics card.
type gpuModel struct {
	mesh       *mesh.Mesh
	appearance *solid.Appearance
	model      js.Value

	// Reused on each frame.
	bytes        []byte
	view, pieces js.Value
	piecesRoom   int
}

// newGPUModel sends a solid's geometry to the graphics card. It returns nil without WebGL.
func newGPUModel(job *jobs.Job, m *mesh.Mesh) (made *gpuModel) {
	if ready, err := browser.Await(job, glue.Call("prepare")); err != nil || !ready.Truthy() {
		return nil
	}
	model := glue.Call("model", map[string]any{
		"rows": solid.PatchRows(m), "sides": m.Sides, "backing": int(m.Backing), "radius": m.Radius, "bend": m.Bend(),
	})
	defer func() {
		if made == nil { // cancelled or lost
			model.Call("close")
		}
	}()
	row, buffer := 0, js.Global().Get("Uint8Array").New(solid.PatchRowBytes)
	solid.Patches(m, func(patches []byte) {
		js.CopyBytesToJS(buffer, patches)
		model.Call("setPatches", row, buffer)
		row++
		job.Progress = float64(row) / float64(solid.PatchRows(m))
		job.Pace()
	})
	if model.Call("isLost").Bool() {
		return nil
	}
	return &gpuModel{mesh: m, appearance: solid.NewAppearance(m), model: model, view: model.Get("view")}
}

// update sends the state of a picture, and reports whether walls are still moving.
func (r *gpuModel) update(p *draw.Picture, palette *draw.Palette, seconds float64) (moving bool) {
	moving = r.appearance.Update(p, palette, seconds)
	var ends [5]int
	r.bytes, ends = r.appearance.AppendPieces(r.bytes[:0])
	if len(r.bytes) > r.piecesRoom {
		r.piecesRoom = 2 * len(r.bytes)
		r.pieces = js.Global().Get("Uint8Array").New(r.piecesRoom)
	}
	js.CopyBytesToJS(r.pieces, r.bytes)
	r.model.Call("setPieces", r.pieces, ends[0], ends[1], ends[2], ends[3], ends[4])
	return moving
}

// aim sends the camera and the colours for the next drawing.
func (r *gpuModel) aim(camera *solid.Camera, palette *draw.Palette, ground draw.Colour) {
	r.bytes = camera.AppendView(r.bytes[:0], ground, palette)
	js.CopyBytesToJS(r.view, r.bytes)
}

func (r *gpuModel) isLost() bool { return r.model.Call("isLost").Bool() }

// close frees the graphics card's copy. A nil gpu is fine.
func (r *gpuModel) close() {
	if r != nil {
		r.model.Call("close")
	}
}
