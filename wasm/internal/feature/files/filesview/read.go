//go:build js && wasm

package filesview

import (
	"syscall/js"

	"clew/maze/link"
	"clew/maze/mazefile"
	"clew/wasm/internal/browser"
	"clew/wasm/internal/jobs"
	"clew/wasm/internal/model/incoming"
)

func openFile(job *jobs.Job, file js.Value) (*incoming.File, error) {
	return incoming.Open(browser.FileReader(job, file), browser.FileSize(file))
}

// readMaze returns the maze in a source that has been opened.
func (o *opener) readMaze(job *jobs.Job, from source, file *incoming.File) (*mazefile.Reading, error) {
	if file.IsImage() {
		return readPicture(job, from)
	}
	options := from.options
	options.SpecOf = link.SpecOf
	if shown := o.Screen.View().Shown(); file.Kind == incoming.SavedMaze && shown != nil && shown.Plan != nil {
		options.Previous = shown.Plan.Layout
	}
	return file.Maze(options, job.Pace)
}
