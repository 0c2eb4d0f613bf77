//go:build js && wasm

package browser

import (
	"errors"
	"syscall/js"

	"clew/wasm/internal/jobs"
)

// Print opens the print dialog for an element, with nothing else of the page.
func Print(job *jobs.Job, element js.Value) error {
	job.OnPause = nil // the wait for the browser's dialog is no work to show
	if opened, _ := Await(job, Glue("printer").Call("printOnly", element)); !opened.Truthy() {
		return errors.New("this frame may not print; open Clew in a tab of its own")
	}
	return nil
}
