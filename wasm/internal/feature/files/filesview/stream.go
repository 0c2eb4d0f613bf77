//go:build js && wasm

package filesview

import (
	"errors"
	"syscall/js"

	"clew/wasm/internal/browser"
	"clew/wasm/internal/jobs"
)

// Wasm memory never shrinks, so a file of hundreds of megabytes passes through it in pieces.

// longestString is a little less than browsers can hold.
const longestString = 500 << 20

// A textFile collects UTF-8 outside the wasm. It has numbered parts, which may grow in any order.
type textFile struct {
	job     *jobs.Job
	builder js.Value
	size    int
	isBlob  bool
}

// newTextFile returns a file that becomes a Blob if it is to be downloaded, and else a string.
func newTextFile(job *jobs.Job, forDownload bool) *textFile {
	return &textFile{job: job, builder: savingGlue.Call("textBuilder", forDownload), isBlob: forDownload}
}

func (f *textFile) tooLong() bool { return !f.isBlob && f.size > longestString }

func (f *textFile) add(part int, text []byte) {
	f.size += len(text)
	for at := 0; at < len(text) && !f.tooLong(); at += browser.Piece {
		f.builder.Call("add", part, browser.Bytes(text[at:min(at+browser.Piece, len(text))]))
		f.job.Pace()
	}
}

func (f *textFile) finish() (js.Value, error) {
	if f.tooLong() {
		return js.Value{}, errors.New("the file would be too large for the browser; save it as JSON or PNG")
	}
	return f.builder.Call("finish"), nil
}

// textOf returns text that is small enough to have been made whole.
func textOf(job *jobs.Job, text []byte, forDownload bool) (js.Value, error) {
	file := newTextFile(job, forDownload)
	file.add(0, text)
	return file.finish()
}
