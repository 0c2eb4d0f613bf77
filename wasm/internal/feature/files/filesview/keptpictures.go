//go:build js && wasm

package filesview

import (
	"syscall/js"
	"time"

	"clew/maze/settings"
	"clew/maze/words"
	"clew/wasm/internal/browser"
	"clew/wasm/internal/feature/files/picture"
	"clew/wasm/internal/jobs"
	"clew/wasm/internal/model/library"
	"clew/wasm/internal/shell"
	"clew/wasm/internal/widget"
	"clew/wasm/internal/widget/h"
)

// This file keeps pictures in the library, and brings them back.

func (v *pictureView) pictureKind() shell.Kind {
	return shell.Kind{Name: library.PictureKind, One: "picture", Many: "pictures", Open: v.reopen, Picture: v.thumbnail}
}

// keep shows a picture which has just been read, and keeps it with how it was read.
func (v *pictureView) keep(from source, image *pictureFile) {
	// The tiles that only waited for taps are nobody's work.
	untapped, isListed := v.Library.Item(library.MazeID(settings.Settings{}.With(settings.Maze, v.from.packed)))
	isReplaced := image == v.image && v.photo.Ends == nil && from.packed != v.from.packed
	if isReplaced && isListed && untapped.Name == "" {
		v.Library.Unlist(untapped.ID)
	}
	v.take(from, image)
	if v.Controller.Shown().ShowsEverything() {
		v.Library.KeepPicture(library.Picture{
			Name: from.name, Type: from.file.Get("type").String(), File: image.content, Time: time.Now().UnixMilli(),
			Readings: map[string]string{words.Digest(from.packed): picture.OptionsText(from.options)},
		})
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

// recall shows the picture of a maze that came by a reload, Back or earlier work.
func (v *pictureView) recall(packed string) {
	v.sought = packed
	if _, isKept := v.Library.ReadingOf(packed); !isKept {
		return
	}
	v.Notices.StartTask("Finding the maze’s picture", func(job *jobs.Job) error {
		from, image := v.find(job, packed)
		if image == nil || v.Controller.Pending().Get(settings.Maze) != packed {
			return nil
		}
		v.last = from
		v.take(from, image)
		if v.player.Plan != nil {
			v.player.Update()
		}
		return nil
	})
}

// find reads a maze's kept picture again. An earlier release may have made other tiles of it, and the
// maze stays as it was: only its ends are carried over to the picture. image is nil if there is none.
func (v *pictureView) find(job *jobs.Job, packed string) (from source, image *pictureFile) {
	kept, isKept := v.Library.ReadingOf(packed)
	if !isKept {
		return from, nil
	}
	file, err := v.Library.Text(job, kept.Picture)
	if err != nil || file == "" {
		return from, nil
	}
	from = sourceOf(kept, file)
	from.packed, from.fromLibrary = packed, false
	if v.image != nil && v.image.content == file {
		from.file = v.image.file
	}
	reading, err := readPicture(job, from)
	if err != nil || decoded.pictureFile == nil || !from.file.Equal(decoded.file) {
		return from, nil
	}
	from.reading = *reading
	from.reading.Layout, from.reading.Maze = nil, nil
	return from, decoded.pictureFile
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
