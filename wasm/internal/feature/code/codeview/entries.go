//go:build js && wasm

package codeview

import (
	"iter"
	"syscall/js"

	"clew/maze/class/intake"
	"clew/wasm/internal/browser"
	"clew/wasm/internal/jobs"
)

// An entry is one from site/src/glue/marking.js, as an intake.Entry. Its waits pause a job.
type entry struct {
	job   *jobs.Job
	value js.Value
}

// entriesOf returns the files and folders that were chosen or dropped.
func entriesOf(job *jobs.Job, chosen js.Value) (entries []intake.Entry) {
	for i := range chosen.Length() {
		value, _ := browser.Await(job, markingGlue.Call("entryOf", chosen.Index(i))) // a file that is gone fails when it is read
		entries = append(entries, entry{job, value})
	}
	return entries
}

func (e entry) Path() string   { return e.value.Get("path").String() }
func (e entry) Size() int      { return e.value.Get("size").Int() }
func (e entry) IsFolder() bool { return e.value.Get("isFolder").Bool() }

func (e entry) Inside() iter.Seq2[intake.Entry, error] {
	return func(yield func(intake.Entry, error) bool) {
		inside := e.value.Call("inside")
		for {
			next, err := browser.Await(e.job, inside.Call("next"))
			if err != nil {
				yield(nil, err)
				return
			}
			if next.Get("done").Bool() || !yield(entry{e.job, next.Get("value")}, nil) {
				return
			}
		}
	}
}

func (e entry) Read() (wait func() ([]byte, error)) {
	reading := browser.Begin(e.value.Call("read"))
	return func() ([]byte, error) {
		array, err := reading(e.job)
		if err != nil {
			return nil, err
		}
		return browser.BytesOf(array), nil
	}
}
