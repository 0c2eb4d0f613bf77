//go:build js && wasm

package filesview

import (
	"syscall/js"

	"clew/maze/link"
	"clew/maze/mazefile"
	"clew/wasm/internal/browser"
	"clew/wasm/internal/jobs"
	"clew/wasm/internal/model/work"
)

// read returns the maze in a file, or mazefile.ErrPicture if pictures are not wanted.
func read(job *jobs.Job, file js.Value, options mazefile.Options, pictures bool) (*mazefile.Reading, error) {
	data, need, err := browser.AdmitFile(job, file)
	if err == nil && need > len(data) && !mazefile.IsPicture(data) && !mazefile.IsDrawing(data) {
		data, err = browser.ReadFile(job, file, need)
	}
	if err != nil {
		return nil, err
	}
	if pictures && mazefile.IsDrawing(data) {
		return readPicture(job, file, true, options)
	}
	options.SpecOf = link.SpecOf
	reading, err := mazefile.Read(data, options, job.Pace)
	if err != mazefile.ErrPicture || !pictures {
		return reading, err
	}
	return readPicture(job, file, false, options)
}

// readBackup returns the text of a file that is a backup, or else "".
func readBackup(job *jobs.Job, file js.Value) (string, error) {
	head, need, err := browser.AdmitFile(job, file)
	if err != nil || !work.IsBackup(head) {
		return "", err
	}
	whole, err := browser.ReadFile(job, file, need)
	return string(whole), err
}
