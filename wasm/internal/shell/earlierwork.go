//go:build js && wasm

package shell

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"clew/maze/settings"
	"clew/maze/words"
	"clew/wasm/internal/browser"
	"clew/wasm/internal/controller"
	"clew/wasm/internal/jobs"
	"clew/wasm/internal/model/library"
	"clew/wasm/internal/widget"
	"clew/wasm/internal/widget/h"
)

const (
	itemsAtATime = 20
	longestName  = 100

	deleteIcon = "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5"
)

// A workList is the dialog of earlier work.
type workList struct {
	*Library
	// only is the sort of work that is shown, or "" for all, and most is how many items.
	only string
	most int
	// renaming is the ID of the item whose name is being typed.
	renaming string
	drawing  *jobs.Job
}

// ShowEarlierWork opens the list of earlier work.
func (l *Library) ShowEarlierWork() {
	list := &workList{Library: l, most: itemsAtATime}
	l.dialogs.Open(&Dialog{Title: "Earlier work", Class: "earlier-work", Render: list.render, OnClose: func() { list.drawing.Cancel() }})
}

func (w *workList) render() h.Node {
	items := w.Items()
	names := library.Names(items)
	var rows []h.Node
	sorts, matching := h.Options("", "All kinds"), 0
	for i, item := range items {
		kind, _ := w.kindOf(item)
		if option := (h.Option{Value: kind.One, Text: words.Capitalised(kind.Many)}); !slices.Contains(sorts, option) {
			sorts = append(sorts, option)
		}
		if w.only != "" && kind.One != w.only {
			continue
		}
		matching++
		if matching <= w.most {
			rows = append(rows, w.renderItem(item, names[i]))
		}
	}
	list := h.El("ul", rows, h.If(matching > w.most, h.El("li.more", h.Button("Show more", func() { w.most += itemsAtATime }))))
	if len(items) == 0 {
		list = h.El("p", "Nothing yet. The mazes that you open or edit will be here, and so will your code, games and tables of marks.")
	}
	summary := words.Count(len(items), "item", "items") + " · " + words.Bytes(w.Size()) + " used"
	filter := h.Select(w.only, sorts, func(only string) { w.only = only }, h.Label("Kind of work"))
	return h.El(".stack",
		h.El(".work-summary", h.El("p", h.A("role", "status"), summary), h.If(len(sorts) > 2 || w.only != "", filter)),
		list,
		h.El("p.muted", whereWorkIsKept()),
		h.El(".dialog-buttons", h.If(w.Problem() != nil, h.Button("Try saving again", w.Retry)), h.Button("Download a backup", w.downloadBackup)))
}

func whereWorkIsKept() string {
	if browser.InPackage() {
		return "This list is kept in this browser. A course site gets only your score and your latest work."
	}
	return "Your work is kept in this browser only. A backup holds all of it, with your scores. To restore one, open its file in Watch."
}

func (w *workList) renderItem(item library.Item, name string) h.Node {
	kind, known := w.kindOf(item)
	picture := h.El("span.thumbnail", h.A("aria-hidden", "true"), w.pictureOf(item))
	if w.renaming == item.ID {
		return h.El("li.renaming", picture, w.renderNameField(item))
	}
	when := pageGlue.Call("dateAndTime", float64(item.Time)).String()
	facts := h.El("span.muted", h.El("span.detail", words.Capitalised(kind.One)+" · "), when, h.El("span.detail", " · "+words.Bytes(w.SizeOf(item))))
	inUse := kind.InUse != nil && kind.InUse(item)
	return h.El("li", h.A("data-item", item.ID),
		h.El("button.open", h.A("type", "button"), h.Disabled(!known), h.OnClick(func() { w.open(item, kind) }), picture,
			h.El("span.about", h.El("strong", h.A("dir", "auto"), name), facts,
				h.If(w.IsRefused(item.OwnKeys()...), h.El("span.not-saved", h.Icon(widget.WarningIcon), "Not saved")),
				h.If(inUse, h.El("span.muted", "Open now, so it cannot be deleted")))),
		h.IconButton("Rename "+name, widget.PencilIcon, func() {
			w.renaming = item.ID
			h.Focus(".renaming input")
		}),
		h.IconButton("Delete "+name, deleteIcon, func() { w.delete(item, name) }, h.Disabled(inUse)))
}

// renderNameField keeps the name as it is typed, so that closing the dialog loses nothing.
func (w *workList) renderNameField(item library.Item) h.Node {
	done := func() {
		w.renaming = ""
		h.Focus(`[data-item="` + item.ID + `"] .open`)
	}
	return h.El(".row",
		h.El("input", h.A("type", "text"), h.Label("Name"), h.A("maxlength", strconv.Itoa(longestName)), h.A("dir", "auto"),
			h.A("placeholder", item.Title), h.Value(item.Name), h.OnEnter(done),
			h.OnInput(func(name string) {
				item.Name = strings.TrimSpace(name)
				w.Update(item)
			})),
		h.Button("Done", done, h.Primary))
}

// pictureOf returns an item's picture if it has been drawn, and otherwise sees that it will be. They are drawn one at a time.
func (w *workList) pictureOf(item library.Item) h.Node {
	key := fmt.Sprint(item.ID, item.Time)
	picture, drawn := w.pictures[key]
	if kind, known := w.kindOf(item); known && kind.Picture != nil && !drawn && w.drawing == nil {
		w.drawing = browser.Go(func(job *jobs.Job) {
			job.Sleep(0)                    // out of the render that asked for it
			text, _ := w.Text(job, item.ID) // if it cannot be read, opening it says why
			w.pictures[key] = kind.Picture(job, item, text)
			w.drawing = nil
		})
	}
	if picture == nil {
		return h.Icon(widget.EarlierIcon)
	}
	return picture
}

func (w *workList) open(item library.Item, kind Kind) {
	w.dialogs.Close()
	// As a command, so that whatever the user does next comes after it.
	w.controller.Do(controller.Command{Label: "Opening your work", Run: func(job *jobs.Job, _ settings.Settings) (*controller.Request, error) {
		text, err := w.Text(job, item.ID)
		if err == nil && text == "" {
			err = errors.New("it has been deleted in another tab")
		}
		if err != nil {
			return nil, fmt.Errorf("that work cannot be opened: %w", err)
		}
		kind.Open(item, text)
		return nil, nil
	}})
}

func (w *workList) delete(item library.Item, name string) {
	// The second half of a double click would delete the item that has moved up.
	if !browser.DoubleClicked() {
		w.DeleteWithUndo(item, words.Quote(name)+" is deleted.")
	}
}
