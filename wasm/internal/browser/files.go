//go:build js && wasm

package browser

import (
	"errors"
	"syscall/js"

	"clew/maze/mazefile"
	"clew/wasm/internal/jobs"
)

var filesGlue = Glue("files")

// Piece is how many bytes are copied between Go and JavaScript in one task.
const Piece = 4 << 20

// ReadFile returns a file's first bytes, showing progress.
func ReadFile(job *jobs.Job, file js.Value, size int) ([]byte, error) {
	data := make([]byte, size)
	for at := 0; at < size; at += Piece {
		job.Progress = float64(at) / float64(size)
		part, err := Await(job, filesGlue.Call("read", file, at, min(at+Piece, size)))
		if err != nil {
			return nil, err
		}
		js.CopyBytesToGo(data[at:], part)
	}
	job.Progress = -1
	return data, nil
}

// AdmitFile returns a file's first bytes and how many are needed, unless it is past a limit.
func AdmitFile(job *jobs.Job, file js.Value) (head []byte, need int, err error) {
	size := int64(file.Get("size").Float())
	head, err = ReadFile(job, file, int(min(size, mazefile.HeadBytes)))
	if err != nil {
		return nil, 0, err
	}
	need, err = mazefile.CheckLimits(head, size)
	return head, need, err
}

// PictureFrom copies a picture from site/src/glue/files.js.
func PictureFrom(job *jobs.Job, decoded js.Value) mazefile.Picture {
	p := mazefile.Picture{W: decoded.Get("width").Int(), H: decoded.Get("height").Int()}
	p.Pixels = make([]byte, p.W*p.H)
	for at := 0; at < len(p.Pixels); at += Piece {
		js.CopyBytesToGo(p.Pixels[at:], decoded.Get("pixels").Call("subarray", at, at+Piece))
		job.Pace()
	}
	return p
}

// IsSVG reports whether a file is an SVG drawing.
func IsSVG(file js.Value) bool { return file.Get("type").String() == "image/svg+xml" }

// Silhouette returns a picture file, made small enough to trace.
func Silhouette(job *jobs.Job, file js.Value) (mazefile.Picture, error) {
	head, _, err := AdmitFile(job, file)
	if err == nil && !mazefile.IsPicture(head) && !IsSVG(file) {
		err = errors.New("an outline needs a picture that is not a saved maze: a PNG, JPEG, GIF, BMP, WebP or SVG")
	}
	if err != nil {
		return mazefile.Picture{}, err
	}
	decoded, err := Await(job, filesGlue.Call("silhouette", file))
	if err != nil {
		return mazefile.Picture{}, err
	}
	return PictureFrom(job, decoded), nil
}

// Download hands the user a file. content is a string or a Uint8Array. It returns a promise.
func Download(content any, name, mime string) js.Value {
	return Glue("saving").Call("download", content, name, mime)
}
