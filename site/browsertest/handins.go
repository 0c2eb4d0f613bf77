package browsertest

import (
	"archive/zip"
	"bytes"
	"maps"
	"slices"

	"github.com/chromedp/cdproto/input"
)

// Zip returns a zip of some texts by their paths.
func Zip(files map[string]string) []byte {
	var packed bytes.Buffer
	w := zip.NewWriter(&packed)
	for _, path := range slices.Sorted(maps.Keys(files)) {
		f, _ := w.Create(path) // a buffer takes any write
		_, _ = f.Write([]byte(files[path]))
	}
	_ = w.Close()
	return packed.Bytes()
}

// DropFiles drags files or folders from the disk, and drops them on a point.
func (p *Page) DropFiles(at Point, paths ...string) {
	p.T.Helper()
	data := &input.DragData{Items: []*input.DragDataItem{}, Files: paths, DragOperationsMask: 1}
	for _, kind := range []input.DispatchDragEventType{"dragEnter", "dragOver", "drop"} {
		Send(p, input.DispatchDragEvent, input.DispatchDragEventParams{Type: kind, X: at.X, Y: at.Y, Data: data})
	}
}
