//go:build js && wasm

package filesview

import (
	"errors"
	"slices"
	"strings"
	"syscall/js"

	"clew/maze/settings"
	"clew/maze/words"
	"clew/wasm/internal/jobs"
	"clew/wasm/internal/shell"
)

// formatNamed returns the format of a name that best suits a maze, or nil.
func (s *saver) formatNamed(name string, shown *shell.Shown) (found *shell.Format) {
	for _, f := range s.formats {
		if f.Name == name && (found == nil || suitsBetter(f, found, shown)) {
			found = f
		}
	}
	return found
}

func suitsBetter(f, earlier *shell.Format, shown *shell.Shown) bool {
	return f.Why(shown) == "" && (f.Replaces || earlier.Why(shown) != "")
}

func (s *saver) apiSave(job *jobs.Job, _ settings.Settings, args []js.Value) (shell.Answer, error) {
	s.Controller.Settle(job)
	shown := s.Screen.View().Shown()
	name := js.Global().Call("String", args[0]).String()
	isOfLink := func(f *shell.Format) bool { return f.OfLink && strings.EqualFold(f.Name, strings.TrimSpace(name)) }
	if shown == nil && !slices.ContainsFunc(s.formats, isOfLink) {
		return shell.Answer{}, errors.New("there is no maze on screen to save")
	}
	format := s.formatNamed(strings.ToLower(strings.TrimSpace(name)), shown)
	if format == nil {
		var names []string
		for _, f := range s.formats {
			if !slices.Contains(names, f.Name) {
				names = append(names, f.Name)
			}
		}
		return shell.Answer{}, errors.New("there is no format " + words.Quote(name) + ": save takes " + words.Either(names))
	}
	if why := format.Why(shown); why != "" {
		return shell.Answer{}, errors.New("this maze cannot be saved as " + format.Name + ": " + why)
	}
	job.Label = "Saving"
	file, err := s.write(job, format, shown, shell.SaveOptions{})
	return shell.Answer{Value: file}, err
}

// write writes a format, holding the maze still meanwhile. A drawing is stamped
// with its maze, so that it opens again.
func (s *saver) write(job *jobs.Job, format *shell.Format, shown *shell.Shown, options shell.SaveOptions) (js.Value, error) {
	if format.OfLink || format.Run != nil && !format.Run.Still {
		return format.Write(job, shown, options)
	}
	if p := s.Screen.View().Playback(); p != nil {
		defer p.Hold()()
	}
	file, err := format.Write(job, shown, options)
	if err == shell.ErrUnfit {
		return s.write(job, s.formatNamed(format.Name, shown), shown, options)
	}
	if err != nil || !format.Replaces && format.Run == nil {
		return file, err
	}
	return stamp(job, shown, file)
}
