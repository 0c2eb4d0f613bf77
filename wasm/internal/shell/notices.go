//go:build js && wasm

package shell

import (
	"slices"

	"clew/maze/words"
	"clew/wasm/internal/widget"
	"clew/wasm/internal/widget/h"
)

// A Notice is a message that stays until it is dismissed.
type Notice struct {
	Text string
	// IsError notices also go when the user next changes something.
	IsError bool
	// Action, if not empty, labels a button that calls Do.
	Action string
	Do     func()
	// Topic, if not empty, makes the notice replace the last on that topic.
	Topic string
}

const mostNotices = 3

// Notify shows a notice.
func (a *App) Notify(n Notice) {
	a.dismiss(func(old Notice) bool { return old.Text == n.Text || n.Topic != "" && old.Topic == n.Topic })
	if len(a.notices) == mostNotices {
		// The oldest goes, but one that offers to do something goes last.
		oldest := max(0, slices.IndexFunc(a.notices, func(old Notice) bool { return old.Action == "" }))
		a.notices = slices.Delete(a.notices, oldest, oldest+1)
	}
	a.notices = append(a.notices, n)
}

// Dismiss removes the notice on a topic.
func (a *App) Dismiss(topic string) { a.dismiss(func(n Notice) bool { return n.Topic == topic }) }

// Complain shows an error, if there is one, and reports whether there was.
func (a *App) Complain(err error) bool {
	if err != nil {
		a.Notify(Notice{Text: words.Sentence(err.Error()), IsError: true, Topic: "error"})
	}
	return err != nil
}

func (a *App) dismissErrors() { a.dismiss(func(n Notice) bool { return n.IsError }) }

func (a *App) dismiss(which func(Notice) bool) {
	a.notices = slices.DeleteFunc(a.notices, which)
	h.Refresh()
}

func (a *App) renderNotices() h.Node {
	var notices []h.Node
	for _, n := range a.notices {
		remove := func() { a.dismiss(func(other Notice) bool { return other.Text == n.Text }) }
		role, icon := "status", "M12 3a9 9 0 100 18 9 9 0 000-18zM12 11v5M12 8v.01"
		if n.IsError {
			role, icon = "alert", widget.WarningIcon
		}
		notices = append(notices, h.El(".notice", h.Class("error", n.IsError), h.Icon(icon), h.El("p", h.A("role", role), n.Text),
			h.If(n.Action != "", h.Button(n.Action, func() {
				remove()
				n.Do()
			})),
			h.IconButton("Dismiss", widget.CloseIcon, remove)))
	}
	return h.El(".notices", h.Live(a.renderTask), notices)
}
