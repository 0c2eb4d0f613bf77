//go:build js && wasm

package browser

import (
	"bufio"
	"io"
	"syscall/js"

	"clew/wasm/internal/jobs"
)

// Piece is how many bytes are copied between Go and JavaScript in one task.
const Piece = 4 << 20

// FileSize returns a file's length in bytes.
func FileSize(file js.Value) int64 { return int64(file.Get("size").Float()) }

// FileReader returns a file's bytes, and shows the job's progress through a long one.
func FileReader(job *jobs.Job, file js.Value) io.Reader {
	// Each call of JavaScript has a cost, so small reads share one.
	return bufio.NewReaderSize(&fileReader{job: job, file: file, size: FileSize(file)}, 1<<16)
}

type fileReader struct {
	job      *jobs.Job
	file     js.Value
	at, size int64
	// piece holds the bytes up to end.
	piece js.Value
	end   int64
}

func (f *fileReader) Read(into []byte) (n int, err error) {
	if f.at == f.size {
		f.job.Report(-1)
		return 0, io.EOF
	}
	if f.at == f.end {
		if f.at > 0 {
			f.job.Report(float64(f.at) / float64(f.size))
		}
		f.end = min(f.at+Piece, f.size)
		f.piece, err = Await(f.job, Glue("files").Call("read", f.file, f.at, f.end))
		if err != nil {
			return 0, err
		}
	}
	n = js.CopyBytesToGo(into, f.piece.Call("subarray", f.at-f.end))
	f.at += int64(n)
	return n, nil
}

// Pixels copies an ImageData, with a byte each for red, green, blue and alpha.
func Pixels(image js.Value) (width, height int, rgba []byte) {
	rgba = make([]byte, image.Get("data").Length())
	js.CopyBytesToGo(rgba, image.Get("data"))
	return image.Get("width").Int(), image.Get("height").Int(), rgba
}

// Download hands the user a file. content is a string or a Uint8Array. It returns a promise.
func Download(content any, name, mime string) js.Value {
	return Glue("saving").Call("download", content, name, mime)
}

// Zip returns a zip, as a Uint8Array, of files that each have a "path" and a Uint8Array of "data".
func Zip(job *jobs.Job, files []any) (js.Value, error) {
	return Await(job, Glue("saving").Call("zipOf", files))
}
