//go:build js && wasm

package filesview

import (
	"errors"
	"io"
	"syscall/js"

	"clew/maze/link"
	"clew/maze/mazefile"
	"clew/wasm/internal/browser"
	"clew/wasm/internal/jobs"
)

// Wasm memory never shrinks, so a file of hundreds of megabytes passes through it in pieces.

// A fileReader is an io.Reader of a JavaScript file, which shows its progress.
type fileReader struct {
	job      *jobs.Job
	file     js.Value
	at, size int
	// piece holds the bytes up to end.
	piece js.Value
	end   int
}

func (f *fileReader) Read(into []byte) (n int, err error) {
	if f.at == f.size {
		f.job.Progress = -1
		return 0, io.EOF
	}
	if f.at == f.end {
		f.job.Progress, f.end = float64(f.at)/float64(f.size), min(f.at+browser.Piece, f.size)
		f.piece, err = browser.Await(f.job, glue.Call("read", f.file, f.at, f.end))
		if err != nil {
			return 0, err
		}
	}
	n = js.CopyBytesToGo(into, f.piece.Call("subarray", f.at-f.end))
	f.at += n
	return n, nil
}

// savedSize returns the size of a file that Clew saved as JSON, or 0 for any other.
func savedSize(job *jobs.Job, file js.Value) int {
	if head, size, err := browser.AdmitFile(job, file); err == nil && mazefile.IsSaved(head) {
		return size
	}
	return 0
}

// readAny is read, except that a saved file is never held whole.
func (o *opener) readAny(job *jobs.Job, from source, pictures bool) (*mazefile.Reading, error) {
	if size := savedSize(job, from.file); size > 0 {
		options := mazefile.Options{SpecOf: link.SpecOf}
		if shown := o.Screen.View().Shown(); shown != nil && shown.Plan != nil {
			options.Previous = shown.Plan.Layout
		}
		return mazefile.ReadSaved(&fileReader{job: job, file: from.file, size: size}, options, job.Pace)
	}
	return read(job, from.file, from.options, pictures)
}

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
