//go:build js && wasm

package filesview

import (
	"errors"
	"strconv"
	"strings"
	"syscall/js"

	"github.com/hexops/vecty"

	"clew/maze/draw"
	"clew/maze/settings"
	"clew/maze/words"
	"clew/wasm/internal/browser"
	"clew/wasm/internal/shell"
	"clew/wasm/internal/widget"
	"clew/wasm/internal/widget/h"
)

// A saver is the Save dialog, which remembers its choices.
type saver struct {
	app      *shell.App
	formats  []*shell.Format
	format   string
	solution bool
	// width is as typed; empty asks for a fitting one.
	width string
	job   *browser.Job
}

func purposeOf(format string) string {
	switch format {
	case "json":
		return "Opens again whole, for every shape"
	case "blocks":
		return "A # for each wall, for your own programs"
	case "thin":
		return "Thin walls between posts"
	case "svg":
		return "Plain paths, for drawing programs and cutters"
	case "stl":
		return "For a 3D printer"
	case "png":
		return "For slides and documents"
	}
	return ""
}

func (s *saver) showDialog() {
	s.app.OpenDialog(&shell.Dialog{Title: "Save the maze", Class: "save-dialog", Render: func() h.Node { return h.Of(&SaveDialog{Saver: s}) }, OnClose: func() { s.job.Cancel() }})
}

// chosen returns the format to save a maze in.
func (s *saver) chosen(shown *shell.Shown) *shell.Format {
	if f := s.formatNamed(s.format, shown); f.Why(shown) == "" {
		return f
	}
	return s.formatNamed("json", shown)
}

func (s *saver) pixels() (int, error) {
	if strings.TrimSpace(s.width) == "" {
		return 0, nil
	}
	width, err := strconv.Atoi(strings.ReplaceAll(strings.TrimSpace(s.width), ",", ""))
	if err != nil || width < narrowestPNG || width > draw.MaxPixels {
		return 0, errors.New("the width must be a whole number from 64 to 8,192")
	}
	return width, nil
}

// A SaveDialog offers the formats that suit the maze on screen.
type SaveDialog struct {
	h.Core
	Saver *saver `vecty:"prop"`
}

// Render is part of vecty.Component.
func (d *SaveDialog) Render() vecty.ComponentOrHTML {
	s := d.Saver
	shown := s.app.View().Shown()
	if shown == nil || shown.Picture == nil {
		return d.Show(h.El("p", "There is no single maze on screen to save. Go to Watch, and save it from there."))
	}
	chosen := s.chosen(shown)
	var choices []h.Node
	for _, f := range s.formats {
		why := f.Why(shown)
		// Of the formats that do not fit, only text for a flat maze is worth explaining.
		if f.Title == "" || f != s.formatNamed(f.Name, shown) || why != "" && (f.Extension != "txt" || shown.Picture.Layout.Shape.Solid) {
			continue
		}
		purpose := purposeOf(f.Name)
		if why != "" {
			purpose = words.Sentence(why)
		}
		choices = append(choices, h.El("label.format",
			h.El("input", h.A("type", "radio"), h.A("name", "format"), h.A("value", f.Name), h.Bool("data-checked", f == chosen), h.Disabled(why != ""),
				h.OnChange(func(name string) { s.format = name })),
			h.El("b", f.Title), h.El("small", purpose)))
	}
	var size h.Node
	if chosen.Name == "png" {
		width, _ := s.pixels()
		camera, hint := draw.CameraOfWidth(shown.Picture.Layout, width), ""
		if !chosen.Replaces {
			hint = words.Number(int(camera.Width)) + " × " + words.Number(int(camera.Height)) + " pixels"
		}
		size = h.El(".png-size", widget.Labelled("Width in pixels", h.El("input", h.A("type", "text"), h.Numeric, h.A("placeholder", "automatic"), h.Value(s.width),
			h.OnInput(func(value string) {
				s.width = value
				h.Refresh()
			}), h.On("keydown", func(event js.Value) {
				if event.Get("key").String() == "Enter" {
					event.Call("preventDefault")
					s.save()
				}
			}))), h.El("output.muted", hint))
	}
	return d.Show(h.El(".stack", h.El(".formats", h.A("role", "radiogroup"), h.Label("Format"), choices), size,
		h.El(".dialog-buttons", h.Switch("Show the solution", s.solution, func(on bool) { s.solution = on }),
			h.Button("Save file", s.save, h.Primary))))
}

func (s *saver) save() {
	s.job.Cancel()
	s.app.Dismiss("error")
	s.job = s.app.StartTask("Saving the maze", func(job *browser.Job) (err error) {
		shown := s.app.View().Shown()
		format, options, l := s.chosen(shown), shell.SaveOptions{Solution: "without"}, shown.Picture.Layout
		name := "maze-" + l.Shape.Name + "-" + settings.SizeText(l.Shape, l.Size)
		if s.solution {
			options.Solution, name = "with", name+"-solved"
		}
		if format.Name == "png" {
			if options.Width, err = s.pixels(); err != nil {
				return err
			}
		}
		content, err := s.write(job, format, shown, options)
		if err != nil {
			return err
		}
		name += "." + format.Extension
		if _, err = job.Await(savingGlue.Call("download", content, name, format.MIME)); err != nil {
			return err
		}
		s.app.CloseDialog()
		s.app.Announce("Saved as " + name + ".")
		if browser.Embedded() {
			// A sandbox drops a download silently, and a frame cannot tell that it is in one.
			s.app.Notify(shell.Notice{Topic: "download", Text: "If no file arrives, the page around Clew blocks downloads. Follow Open in Clew, and save from there."})
		}
		return nil
	})
}
