//go:build js && wasm

package shell

import (
	"errors"
	"slices"
	"syscall/js"

	"github.com/hexops/vecty"

	"clew/maze/words"
	"clew/wasm/internal/browser"
	"clew/wasm/internal/model/work"
	"clew/wasm/internal/widget/h"
)

// ShowEarlierWork opens the list of earlier work.
func (a *App) ShowEarlierWork() {
	items := slices.DeleteFunc(a.work.List(), func(item work.Item) bool { return a.restorers[item.Kind] == nil })
	a.OpenDialog(&Dialog{Title: "Earlier work", Class: "earlier-work", Render: func() h.Node { return h.Of(&EarlierWork{App: a, Items: items}) }})
}

// EarlierWork is the dialog that brings back mazes, code and games.
type EarlierWork struct {
	h.Core
	App   *App        `vecty:"prop"`
	Items []work.Item `vecty:"prop"`
}

// Render is part of vecty.Component.
func (w *EarlierWork) Render() vecty.ComponentOrHTML {
	a := w.App
	var rows []h.Node
	for _, item := range w.Items {
		rows = append(rows, h.El("li", h.El("button", h.A("type", "button"), h.OnClick(func() { a.restore(item) }),
			h.El("strong", item.Title), h.El("span.muted", page.Call("dateAndTime", float64(item.Time)).String()))))
	}
	list := h.El("ul", rows)
	if rows == nil {
		list = h.El("p", "Nothing yet. Mazes that you open or edit, code that you replace and games that you leave will be here.")
	}
	return w.Show(h.El(".stack", list,
		h.El("p.muted", "The last "+words.Number(work.MostOfAKind)+" of each kind stay in this browser only, and Safari may clear them. "+
			"A backup holds them, your code and your scores. Open it like any file."),
		h.El(".dialog-buttons", h.Button("Download a backup", a.downloadBackup))))
}

func (a *App) restore(item work.Item) {
	text := a.work.Text(item.ID)
	a.CloseDialog()
	if text == "" {
		a.Complain(errors.New("that is no longer kept: newer work in another tab has taken its place"))
		return
	}
	a.restorers[item.Kind](text)
}

// offerBackup warns once a visit in an embed, and otherwise once a day.
func (a *App) offerBackup() {
	const warnedKey = "warned"
	risk, today := "when it quits", js.Global().Get("Date").New().Call("toDateString").String()
	if !browser.Embedded() {
		risk = "if you stay away for a week"
		if a.store.Get(warnedKey) == today {
			return
		}
		_ = a.store.Set(warnedKey, today) // failing that, it warns again
	}
	a.Notify(Notice{Text: "This browser may forget your work " + risk + ".", Action: "Download a backup", Do: a.downloadBackup})
}

func (a *App) downloadBackup() {
	browser.Download(work.Backup(a.store), "clew-backup.txt", "text/plain")
	a.NoteDownload()
}

// NoteDownload follows a download. A sandbox drops one silently, and a frame cannot tell that it is in one.
func (a *App) NoteDownload() {
	if browser.Embedded() {
		a.Notify(Notice{Topic: "download", Text: "If no file arrives, the page around Clew blocks downloads. Follow Open in Clew, and save from there."})
	}
}

// OnBackupClash is offered what a backup holds under a key that has something else here.
func (a *App) OnBackupClash(rescue func(key, text string)) { a.rescuers = append(a.rescuers, rescue) }

// RestoreBackup takes in a backup file.
func (a *App) RestoreBackup(file string) error {
	err := work.Restore(a.store, file, func(key, text string) {
		for _, rescue := range a.rescuers {
			rescue(key, text)
		}
	})
	if err != nil {
		return errors.New("the backup was not restored: " + err.Error())
	}
	browser.StorageChanged()
	a.Notify(Notice{Text: "The backup is restored. Nothing here was overwritten: where your code differs, the backup’s is under Earlier work.",
		Action: "Earlier work", Do: a.ShowEarlierWork})
	return nil
}
