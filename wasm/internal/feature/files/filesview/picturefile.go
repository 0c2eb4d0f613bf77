//go:build js && wasm

package filesview

import (
	"io"
	"strings"
	"syscall/js"

	"clew/maze/mazefile"
	"clew/wasm/internal/browser"
	"clew/wasm/internal/jobs"
	"clew/wasm/internal/model/incoming"
)

var pictureGlue = browser.Glue("picture")

// A pictureFile is a picture that the browser has been able to decode.
type pictureFile struct {
	// shown is the file itself or, for an SVG or a PGM, what asPixels made of it. address is that one's URL.
	file, shown js.Value
	address     string
	// content is the file, as the library keeps it.
	content string
}

func (f *pictureFile) release() {
	if f != nil && f != decoded.pictureFile {
		js.Global().Get("URL").Call("revokeObjectURL", f.address)
	}
}

// decoded is the picture that was read last, so that a tap or a stroke does not decode it again.
var decoded struct {
	*pictureFile
	picture *mazefile.ColourPicture
}

// readPicture finds the maze in a picture, or in another program's SVG.
func readPicture(job *jobs.Job, from source) (*mazefile.Reading, error) {
	if decoded.pictureFile == nil || !from.file.Equal(decoded.file) {
		if err := load(job, from.file); err != nil {
			return nil, err
		}
	}
	return decoded.picture.Read(from.options, job.Pace)
}

func load(job *jobs.Job, file js.Value) error {
	decoded.pictureFile, decoded.picture = nil, nil
	var content strings.Builder
	content.Grow(int(browser.FileSize(file)))
	if _, err := io.Copy(&content, browser.FileReader(job, file)); err != nil {
		return err
	}
	shown, err := asPixels(job, file)
	if err != nil {
		return err
	}
	picture, err := decode(job, shown)
	if err != nil && mazefile.IsHEIC([]byte(content.String()[:min(content.Len(), 64)])) {
		return mazefile.ErrHEIC
	}
	if err != nil {
		return err
	}
	address := js.Global().Get("URL").Call("createObjectURL", shown).String()
	decoded.pictureFile, decoded.picture = &pictureFile{file, shown, address, content.String()}, picture
	return nil
}

// asPixels returns a PNG of an SVG, a BMP of a PGM, and any other picture as it is.
func asPixels(job *jobs.Job, image js.Value) (js.Value, error) {
	file, err := openFile(job, image)
	if err != nil || file.Kind == incoming.Picture {
		return image, err
	}
	data, err := file.Bytes()
	if err != nil {
		return image, err
	}
	if file.Kind != incoming.Netpbm {
		return browser.Await(job, pictureGlue.Call("flatten", string(data)))
	}
	bmp, err := mazefile.NetpbmAsBMP(data, job.Pace)
	return js.Global().Get("Blob").New([]any{browser.Bytes(bmp)}, map[string]any{"type": "image/bmp"}), err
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
