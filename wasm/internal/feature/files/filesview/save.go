//go:build js && wasm

package filesview

import (
	"clew/maze/draw"
	"clew/maze/settings"
	"clew/maze/words"
	"clew/wasm/internal/browser"
	"clew/wasm/internal/controller"
	"clew/wasm/internal/feature/files"
	"clew/wasm/internal/jobs"
	"clew/wasm/internal/model/playback"
	"clew/wasm/internal/shell"
	"clew/wasm/internal/widget"
	"clew/wasm/internal/widget/h"
)

// A saver is the Save dialog, which remembers its choices.
type saver struct {
	Needs
	formats []*shell.Format
	format  string
	// atThisStep saves a maze that is still being made as it stands.
	solution, atThisStep bool
	// width is as typed; empty asks for a fitting one.
	width string
	form  widget.Form
	job   *jobs.Job
}

func purposeOf(f *shell.Format) string {
	if f.Run != nil {
		return f.Run.Purpose
	}
	switch f.Name {
	case "json":
		return "Keeps everything, for every shape"
	case "blocks":
		return "A # for each wall, for your own programs"
	case "thin":
		return "Thin walls between posts"
	case "hex":
		return "A digit for each room, with one goal and no mud"
	case "maz":
		return "The walls alone, for a robot or its simulator"
	case "svg":
		return "Plain paths, for drawing programs and cutters"
	case "stl":
		return "For a 3D printer"
	case "png":
		return "For documents"
	}
	return ""
}

func (s *saver) showDialog() {
	s.atThisStep = false
	s.form.Clear()
	s.Dialogs.Open(&shell.Dialog{Title: "Save the maze", Class: "save-dialog", Render: s.render, OnClose: s.closed})
}

// chosen returns the format to save a maze in.
func (s *saver) chosen(shown *shell.Shown) *shell.Format {
	f := s.formatNamed(s.format, shown)
	if f.Why(shown) == "" {
		return f
	}
	if other := s.firstOfRun(shown); f.Run != nil && other != nil {
		return other
	}
	return s.formatNamed("json", shown)
}

func (s *saver) setWidth(text string, refuse func(error)) {
	_, err := files.ParseWidth(text)
	refuse(err)
	if err == nil {
		s.width = text
	}
}

// render offers the formats that suit the maze on screen.
func (s *saver) render() h.Node {
	shown := s.Screen.View().Shown()
	if shown == nil || shown.Picture == nil {
		return h.El("p", "There is no single maze on screen to save. Go to Watch, and save it from there.")
	}
	chosen := s.chosen(shown)
	halfMade := s.atThisStep && shown.Picture.Maze == nil
	canSolve := !halfMade && chosen.Name != "maz"
	var choices []h.Node
	for _, f := range s.formats {
		why := f.Why(shown)
		// Of the maze's formats that do not fit, only text for a flat maze is worth explaining.
		isText := f.Extension == "txt" && f.Name != "hex"
		explained := f.Run != nil || isText && !shown.Picture.Layout.Shape.Solid
		isOffered := f.Title != "" && f == s.formatNamed(f.Name, shown)
		hasSameSubject := (f.Run == nil) == (chosen.Run == nil)
		isHidden := why != "" && !explained
		if !isOffered || !hasSameSubject || isHidden {
			continue
		}
		purpose := purposeOf(f)
		if f.Name == "blocks" && files.BlocksChangeCosts(shown.Plan, shown.Picture) {
			purpose = "Passages become tiles too, so with mud another route may be the cheapest. +--+ text keeps the costs"
		}
		if why != "" {
			purpose = words.Sentence(why)
		}
		choices = append(choices, h.El("label.format",
			h.El("input", h.A("type", "radio"), h.A("name", "format"), h.A("value", f.Name), h.Bool("data-checked", f == chosen), h.Disabled(why != ""),
				h.OnChange(func(name string) { s.format = name })),
			h.El("b", f.Title), h.El("small", purpose)))
	}
	subjects := s.subjects(shown, chosen)
	formats := h.El(".formats", h.A("role", "radiogroup"), h.Label("Format"), choices)
	save := h.Button("Save file", s.save, h.Primary)
	if chosen.Run != nil {
		return h.El(".stack", subjects, formats, s.runControls(chosen), h.El(".dialog-buttons", save))
	}
	var size h.Node
	if chosen.Name == "png" {
		width, _ := files.ParseWidth(s.width)
		camera := draw.CameraOfWidth(shown.Picture.Layout, width)
		hint := ""
		if !chosen.Replaces {
			hint = words.Number(int(camera.Width)) + " × " + words.Number(int(camera.Height)) + " pixels"
		}
		size = h.El(".png-size", s.saveOnEnter(), &widget.TextField{Form: &s.form, Label: "Width in pixels", Value: s.width, Commit: s.setWidth, Parts: []any{h.Numeric, h.A("placeholder", "automatic")}},
			h.El("output.muted", hint))
	}
	megabytes := files.Megabytes(chosen.Name, shown.Picture.Layout)
	isDrawing := (chosen.Name == "svg" || chosen.Name == "png") && !chosen.Replaces
	return h.El(".stack", subjects, formats, size, h.If(isDrawing, s.renderWalls()),
		h.If(megabytes >= files.LargeFile, h.El("p.large-file", h.A("role", "status"), h.Icon(widget.WarningIcon),
			"This will be a file of about "+words.Number(megabytes)+" MB, which may be too much for a phone or a tablet. A PNG is far smaller, and opens as the same maze.")),
		h.If(shown.Picture.Maze == nil, h.Switch("Save it unfinished, as it is at this step", s.atThisStep, func(on bool) { s.atThisStep = on })),
		h.El(".dialog-buttons", h.Switch("Show the solution", s.solution && canSolve, func(on bool) { s.solution = on }, h.Disabled(!canSolve)),
			save))
}

func (s *saver) renderWalls() h.Node {
	return h.El(".drawn-walls",
		s.Controls.Select("Walls", settings.Walls, controller.AsIs, h.Options("thin", "Thin", "medium", "Medium", "thick", "Thick")),
		s.Controls.Switch("Open the border at the ends", settings.Openings, controller.AsIs))
}

func (s *saver) save() {
	if s.form.Blocks() || s.job != nil {
		return
	}
	s.Notices.Dismiss(shell.ErrorTopic)
	s.job = s.Notices.StartTask("Saving", func(job *jobs.Job) error {
		defer func() { s.job = nil }()
		shown, options, name := s.choices(job)
		format := s.chosen(shown)
		content, err := s.write(job, format, shown, options)
		if err != nil {
			return err
		}
		name += "." + format.Extension
		_, err = browser.Await(job, browser.Download(content, name, format.MIME))
		if err != nil {
			return err
		}
		s.Dialogs.Close()
		shell.Announce("Saved as " + name + ".")
		s.Notices.NoteDownload()
		return nil
	})
}

// choices returns what the dialog says to save, finishing the maze if need be, and the file's name.
func (s *saver) choices(job *jobs.Job) (shown *shell.Shown, options shell.SaveOptions, name string) {
	shown = s.Screen.View().Shown()
	options = shell.SaveOptions{Solution: files.WithoutSolution, FromDialog: true}
	if format := s.chosen(shown); format.Run != nil {
		return shown, shell.SaveOptions{FromDialog: true}, s.runName(shown, format)
	}
	l := shown.Picture.Layout
	name = files.Name("maze", l)
	if s.chosen(shown).Name == "png" {
		options.Width, _ = files.ParseWidth(s.width) // only a good one is kept
	}
	if shown.Picture.Maze == nil {
		if s.atThisStep {
			return shown, options, files.AtStep(name, s.Screen.Status().Step)
		}
		shown = &shell.Shown{Plan: shown.Plan, Picture: draw.PictureOf(l, playback.Generate(job, shown.Plan), nil, job.Pace)}
	}
	if s.solution && s.chosen(shown).Name != "maz" {
		options.Solution = files.WithSolution
		if shown.Picture.Maze.Route(job.Pace) != nil {
			name += "-solved"
		}
	}
	return shown, options, name
}
