//go:build js && wasm

package shell

import (
	"fmt"
	"time"

	"clew/wasm/internal/browser"
	"clew/wasm/internal/widget"
	"clew/wasm/internal/widget/h"
)

// This file tells the user of work that is not saved.

func (l *Library) written() {
	unsaved := l.Problem() != nil
	browser.GuardLeaving(unsaved)
	if unsaved != l.wasUnsaved {
		l.wasUnsaved = unsaved
		h.Refresh()
	}
	if l.migrated != nil && !unsaved && !l.Writing() {
		l.migrated()
		l.migrated = nil
	}
}

// renderProblem cannot be dismissed: it stays until the work is saved.
func (l *Library) renderProblem() h.Node {
	if l.Problem() == nil {
		return nil
	}
	text := fmt.Sprintf("Not saved: %v. Your latest work lasts only until this page closes.", l.Problem())
	return h.El(".notice.error.unsaved", h.Icon(widget.WarningIcon), h.El("p", h.A("role", "alert"), text),
		h.If(l.dialogs.open == nil, h.Button("What to do…", l.ShowEarlierWork)))
}

// BeforeReplacing calls replace, but asks first if the work in some keys is not saved. what names it, as in "Your solver".
func (l *Library) BeforeReplacing(what string, keys []string, replace func()) {
	if !l.IsRefused(keys...) {
		replace()
		return
	}
	l.dialogs.Open(&Dialog{Title: "Replace work that is not saved?", Class: "replace-dialog", Render: func() h.Node {
		return h.El(".stack",
			h.El("p", what+" could not be saved. If you replace it, it stays under Earlier work only until this page closes. To keep it longer, download a backup."),
			h.El(".dialog-buttons",
				h.Button("Download a backup", l.downloadBackup),
				h.Button("Replace it", func() {
					l.dialogs.Close()
					replace()
				}),
				h.Button("Keep it", l.dialogs.Close, h.Primary)))
	}})
}

// offerBackup warns once a visit in an embed, and otherwise once a day.
func (l *Library) offerBackup() {
	const warnedKey = "warned"
	risk := "when it quits"
	if !browser.Embedded() {
		risk = "if you stay away for a week"
		today := time.Now().Format(time.DateOnly)
		if l.Get(warnedKey) == today {
			return
		}
		l.Set(warnedKey, today)
	}
	l.notices.Show(Notice{Text: "This browser may forget your work " + risk + ".", Action: "Download a backup", Do: l.downloadBackup})
}
