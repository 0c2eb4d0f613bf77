//go:build js && wasm

package filesview

import (
	"syscall/js"

	"clew/maze/mazefile"
	"clew/wasm/internal/browser"
	"clew/wasm/internal/jobs"
	"clew/wasm/internal/model/incoming"
)

var pictureGlue = browser.Glue("picture")

// decoded is the picture that was read last, so that cropping it does not decode it again.
var decoded struct {
	// shown is the file itself or, for an SVG, a PNG of it.
	file, shown js.Value
	picture     *mazefile.ColourPicture
}

// readPicture finds the maze in a picture, or in another program's SVG.
func readPicture(job *jobs.Job, from source) (*mazefile.Reading, error) {
	if !from.file.Equal(decoded.file) {
		decoded.file, decoded.picture = js.Undefined(), nil
		shown, err := asPixels(job, from.file)
		if err != nil {
			return nil, err
		}
		picture, err := decode(job, shown)
		if err != nil {
			return nil, err
		}
		decoded.file, decoded.shown, decoded.picture = from.file, shown, picture
	}
	return decoded.picture.Read(from.options, job.Pace)
}

// asPixels returns a PNG of an SVG, and any other picture as it is.
func asPixels(job *jobs.Job, image js.Value) (js.Value, error) {
	file, err := openFile(job, image)
	if err != nil || file.Kind != incoming.Drawing {
		return image, err
	}
	svg, err := file.Bytes()
	if err != nil {
		return image, err
	}
	return browser.Await(job, pictureGlue.Call("flatten", string(svg)))
}

func decode(job *jobs.Job, file js.Value) (*mazefile.ColourPicture, error) {
	bitmap, err := browser.Await(job, pictureGlue.Call("open", file))
	if err != nil {
		return nil, err
	}
	defer bitmap.Call("close")
	defer func() { job.Progress = -1 }()
	w, h := bitmap.Get("width").Int(), bitmap.Get("height").Int()
	var strip []byte
	return mazefile.NewColourPicture(w, h, func(top int) []byte {
		job.Progress = float64(top) / float64(h)
		rows, err := browser.Await(job, bitmap.Call("rows", top))
		if err != nil {
			return nil
		}
		if len(strip) < rows.Length() {
			strip = make([]byte, rows.Length())
		}
		return strip[:js.CopyBytesToGo(strip, rows)]
	}, job.Pace)
}
