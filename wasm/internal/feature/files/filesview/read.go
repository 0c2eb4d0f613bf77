//go:build js && wasm

package filesview

import (
	"syscall/js"

	"clew/maze/link"
	"clew/maze/mazefile"
	"clew/wasm/internal/browser"
	"clew/wasm/internal/model/work"
)

// read returns the maze in a file, or mazefile.ErrPicture if pictures are not wanted.
func read(job *browser.Job, file js.Value, options mazefile.Options, pictures bool) (*mazefile.Reading, error) {
	data, need, err := browser.AdmitFile(job, file)
	if err == nil && need > len(data) && !mazefile.IsPicture(data) {
		data, err = browser.ReadFile(job, file, need)
	}
	if err != nil {
		return nil, err
	}
	options.SpecOf = link.SpecOf
	reading, err := mazefile.Read(data, options, job.Pace)
	if err != mazefile.ErrPicture || !pictures {
		return reading, err
	}
	decoded, err := job.Await(glue.Call("decode", file))
	if err != nil {
		return nil, err
	}
	return mazefile.ReadPicture(browser.PictureFrom(job, decoded), options, job.Pace)
}

// readBackup returns the text of a file that is a backup, or else "".
func readBackup(job *browser.Job, file js.Value) (string, error) {
	head, need, err := browser.AdmitFile(job, file)
	if err != nil || !work.IsBackup(head) {
		return "", err
	}
	whole, err := browser.ReadFile(job, file, need)
	return string(whole), err
}
