//go:build js && wasm

package editview

import (
	"errors"
	"strings"
	"syscall/js"

	"clew/maze/mazefile"
	"clew/maze/settings"
	"clew/maze/shape"
	"clew/wasm/internal/browser"
	"clew/wasm/internal/feature/edit"
	"clew/wasm/internal/shell"
)

// The fewest cells of height that leave room for passages in a line of letters, and in a picture.
const letterCells, pictureCells = 18, 36

// applyOutline generates a maze inside an outline, or inside none if absent is nil.
func (v *View) applyOutline(job *browser.Job, before settings.Settings, of *shape.Shape, size shape.Size, absent []bool) {
	s, err := edit.WithOutline(before, of, size, absent, job.Pace)
	if err == nil {
		v.app.Dismiss("error")
		v.editing = settings.Settings{} // even the same outline must be shown afresh
		if s.Get(settings.View) != name {
			s = s.Without(settings.Solve)
		}
		r := shell.Request{Settings: s, Restart: true, Title: "Outline"}
		if !before.Has(settings.Maze) && v.editor != nil && v.editor.Painted != nil {
			r.Series = outlineStrokes
		}
		err = v.app.Apply(job, r)
	}
	if err != nil {
		v.revert(job)
		v.app.Complain(err)
	} else if s.Get(settings.Gen) != before.Get(settings.Gen) {
		v.app.Notify(shell.Notice{Text: "That generator needs whole rows, so the recursive backtracker fills the outline."})
	}
}

// trace generates a maze inside the shape in a picture.
func (v *View) trace(tall int, picture func(job *browser.Job) (mazefile.Picture, error)) {
	v.app.StartTask("Tracing the outline", func(job *browser.Job) error {
		p, err := picture(job)
		if err != nil {
			return err
		}
		s := v.app.Wanted()
		of, now := s.Shape(), s.Size()
		if of.Solid {
			return errors.New("outlines are for flat shapes")
		}
		if s.Has(settings.Maze) && !s.Has(settings.Mask) {
			now = of.Default // an opened picture's size is its pixels
		}
		size, absent, err := edit.Trace(p, of, now, tall, job.Pace)
		if err == nil {
			// The corners of a figure are seldom far apart.
			v.applyOutline(job, s.With(settings.Ends, "farthest"), of, size, absent)
			v.app.Announce("Made a maze inside the outline.")
		}
		return err
	})
}

// UseAsOutline generates a maze inside the shape in a picture file.
func (v *View) UseAsOutline(file js.Value) {
	v.trace(pictureCells, func(job *browser.Job) (mazefile.Picture, error) { return browser.Silhouette(job, file) })
}

func (v *View) traceWord(text string) {
	lines := edit.Lines(text)
	if lines == nil {
		v.app.Complain(errors.New("type a word to make a maze of"))
		return
	}
	v.trace(letterCells*len(lines)*5/4-letterCells/4, func(job *browser.Job) (mazefile.Picture, error) {
		return browser.PictureFrom(job, browser.Glue("files").Call("lettering", strings.Join(lines, "\n"))), nil
	})
}
