//go:build js && wasm

package filesview

import (
	"fmt"
	"io"
	"syscall/js"
	"time"

	"clew/maze/mazefile"
	"clew/maze/settings"
	"clew/wasm/internal/browser"
	"clew/wasm/internal/feature/files/picture"
	"clew/wasm/internal/jobs"
	"clew/wasm/internal/model/library"
	"clew/wasm/internal/model/storage"
	"clew/wasm/internal/shell"
	"clew/wasm/internal/widget"
	"clew/wasm/internal/widget/h"
)

// This file keeps pictures in the library, and brings them back.

func (v *pictureView) pictureKind() shell.Kind {
	return shell.Kind{Name: library.PictureKind, One: "picture", Many: "pictures", Open: v.reopen, Picture: v.thumbnail}
}

// prepare returns the function that shows and keeps a picture which has just been read.
func (v *pictureView) prepare(job *jobs.Job, from source) (take func()) {
	image := decoded.shown
	file, err := io.ReadAll(browser.FileReader(job, from.file))
	return func() {
		v.take(from, image)
		switch {
		case !v.Controller.Shown().ShowsEverything():
		case err != nil:
			v.Notices.ShowError(fmt.Errorf("the picture could not be kept: %w", err))
		default:
			v.Library.KeepPicture(library.Picture{
				Name: from.name, Type: from.file.Get("type").String(), File: string(file), Time: time.Now().UnixMilli(),
				Readings: map[string]string{storage.Digest(from.packed): picture.OptionsText(from.options)},
			})
		}
	}
}

// sourceOf returns a kept picture as if it had just been opened, to be read as it was before.
func sourceOf(kept library.Reading, file string) source {
	options, _ := picture.ParseOptions(kept.Options) // if they are damaged, it is read the usual way
	blob := js.Global().Get("Blob").New([]any{browser.Bytes([]byte(file))}, map[string]any{"type": kept.Type})
	return source{file: blob, name: kept.Name, options: options, fromLibrary: true}
}

func (v *pictureView) reopen(item library.Item, file string) {
	kept, _ := v.Library.LastReading(item)
	v.start(sourceOf(kept, file), true)
}

func (v *pictureView) thumbnail(job *jobs.Job, item library.Item, file string) h.Node {
	kept, _ := v.Library.LastReading(item)
	image, err := asPixels(job, sourceOf(kept, file).file)
	if err != nil {
		return nil
	}
	address, err := browser.Await(job, pictureGlue.Call("thumbnail", image, widget.ThumbnailWidth, widget.ThumbnailHeight))
	if err != nil {
		return nil
	}
	return widget.ImageThumbnail(address.String())
}

// recall looks for the picture of a maze that came by a reload, Back or earlier work.
func (v *pictureView) recall(packed string) {
	v.sought = packed
	kept, found := v.Library.ReadingOf(packed)
	if !found {
		return
	}
	v.Notices.StartTask("Finding the maze’s picture", func(job *jobs.Job) error {
		file, err := v.Library.Text(job, kept.Picture)
		if err != nil || file == "" {
			return err
		}
		from := sourceOf(kept, file)
		from.packed, from.fromLibrary = packed, false
		reading, err := readPicture(job, from)
		// A later release may read the picture otherwise, and then its route would not be this maze's.
		isSameMaze := err == nil && mazefile.Pack(reading.Layout, reading.Maze, job.Pace) == packed
		isStillWanted := v.Controller.Pending().Get(settings.Maze) == packed && from.file.Equal(decoded.file)
		if !isSameMaze || !isStillWanted {
			return nil
		}
		from.reading = *reading
		from.reading.Layout, from.reading.Maze = nil, nil
		v.last = from
		v.take(from, decoded.shown)
		if v.player.Plan != nil {
			v.player.Update()
		}
		return nil
	})
}

// followLibrary leaves only the maze on screen once its picture is deleted, and looks for the picture again in case that is undone.
func (v *pictureView) followLibrary() {
	if _, isKept := v.Library.ReadingOf(v.from.packed); !isKept && v.isPresent() {
		v.from, v.last = source{}, source{}
	}
	v.sought = ""
	if v.player != nil && v.player.Plan != nil {
		v.player.Update()
	}
}

// forget deletes the picture, and leaves its maze.
func (v *pictureView) forget() {
	kept, _ := v.Library.ReadingOf(v.from.packed)
	if item, found := v.Library.Item(kept.Picture); found {
		v.Library.DeleteWithUndo(item, "The picture is no longer kept in this browser. Its maze stays.")
	}
}
