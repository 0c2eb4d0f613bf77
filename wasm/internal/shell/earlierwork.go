//go:build js && wasm

package shell

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"clew/maze/words"
	"clew/wasm/internal/browser"
	"clew/wasm/internal/model/work"
	"clew/wasm/internal/widget/h"
)

// ShowEarlierWork opens the list of earlier work.
func (l *Library) ShowEarlierWork() {
	items := slices.DeleteFunc(l.work.List(), func(item work.Item) bool { return l.restorers[item.Kind] == nil })
	l.dialogs.Open(&Dialog{Title: "Earlier work", Class: "earlier-work", Render: func() h.Node { return l.renderEarlierWork(items) }})
}

func (l *Library) renderEarlierWork(items []work.Item) h.Node {
	var rows []h.Node
	for _, item := range items {
		rows = append(rows, h.El("li", h.El("button", h.A("type", "button"), h.OnClick(func() { l.restore(item) }),
			h.El("strong", item.Title), h.El("span.muted", pageGlue.Call("dateAndTime", float64(item.Time)).String()))))
	}
	list := h.El("ul", rows)
	if rows == nil {
		list = h.El("p", "Nothing yet. Mazes that you open or edit, code that you replace and games that you leave will be here.")
	}
	return h.El(".stack", list,
		h.El("p.muted", "The last "+words.Number(work.MostOfAKind)+" of each kind stay in this browser only, and Safari may clear them. "+
			"A backup holds them, your code and your scores. Open it like any file."),
		h.El(".dialog-buttons", h.Button("Download a backup", l.downloadBackup)))
}

func (l *Library) restore(item work.Item) {
	text := l.work.Text(item.ID)
	l.dialogs.Close()
	if text == "" {
		l.notices.ShowError(errors.New("that is no longer kept: newer work in another tab has taken its place"))
		return
	}
	l.restorers[item.Kind](text)
}

// offerBackup warns once a visit in an embed, and otherwise once a day.
func (l *Library) offerBackup() {
	const warnedKey = "warned"
	risk, today := "when it quits", time.Now().Format(time.DateOnly)
	if !browser.Embedded() {
		risk = "if you stay away for a week"
		if l.store.Get(warnedKey) == today {
			return
		}
		_ = l.store.Set(warnedKey, today) // failing that, it warns again
	}
	l.notices.Show(Notice{Text: "This browser may forget your work " + risk + ".", Action: "Download a backup", Do: l.downloadBackup})
}

func (l *Library) downloadBackup() {
	browser.Download(work.Backup(l.store), "clew-backup.txt", "text/plain")
	l.notices.NoteDownload()
}

// OnBackupClash is offered what a backup holds under a key that has something else here.
func (l *Library) OnBackupClash(rescue func(key, text string)) {
	l.rescuers = append(l.rescuers, rescue)
}

// RestoreBackup takes in a backup file.
func (l *Library) RestoreBackup(file string) error {
	err := work.Restore(l.store, file, func(key, text string) {
		for _, rescue := range l.rescuers {
			rescue(key, text)
		}
	})
	if err != nil {
		return fmt.Errorf("the backup was not restored: %w", err)
	}
	browser.StorageChanged()
	l.notices.Show(Notice{Text: "The backup is restored. Nothing here was overwritten: where your code differs, the backup’s is under Earlier work.",
		Action: "Earlier work", Do: l.ShowEarlierWork})
	return nil
}
