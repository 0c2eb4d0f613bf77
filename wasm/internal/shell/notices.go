//go:build js && wasm

package shell

import (
	"slices"

	"clew/maze/words"
	"clew/wasm/internal/browser"
	"clew/wasm/internal/controller"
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

// ErrorTopic is the topic of [Notices.ShowError].
const ErrorTopic = "error"

const (
	mostNotices = 3
	infoIcon    = "M12 3a9 9 0 100 18 9 9 0 000-18zM12 11v5M12 8v.01"
)

// Notices are the page's messages, and the progress of its long work.
type Notices struct {
	shown    []Notice
	tasks    []*task
	standing []func() h.Node
}

// AddStanding adds a notice that lasts as long as its cause. render draws it, or returns nil.
func (n *Notices) AddStanding(render func() h.Node) { n.standing = append(n.standing, render) }

// Show shows a notice.
func (n *Notices) Show(notice Notice) {
	n.dismiss(func(old Notice) bool {
		return old.Text == notice.Text || notice.Topic != "" && old.Topic == notice.Topic
	})
	if len(n.shown) == mostNotices {
		// The oldest goes, but one that offers to do something goes last.
		oldest := max(0, slices.IndexFunc(n.shown, func(old Notice) bool { return old.Action == "" }))
		n.shown = slices.Delete(n.shown, oldest, oldest+1)
	}
	n.shown = append(n.shown, notice)
	h.Refresh()
}

// ShowError shows an error. It does nothing for nil, or for work that the user cancelled.
func (n *Notices) ShowError(err error) {
	if err != nil && err != controller.ErrCancelled {
		n.Show(Notice{Text: words.Sentence(err.Error()), IsError: true, Topic: ErrorTopic})
	}
}

// Dismiss removes the notice on a topic.
func (n *Notices) Dismiss(topic string) {
	n.dismiss(func(old Notice) bool { return old.Topic == topic })
}

// Has reports whether a notice on a topic is showing.
func (n *Notices) Has(topic string) bool {
	return slices.ContainsFunc(n.shown, func(notice Notice) bool { return notice.Topic == topic })
}

// DismissErrors removes every notice that is an error.
func (n *Notices) DismissErrors() { n.dismiss(func(old Notice) bool { return old.IsError }) }

// NoteDownload follows a download. A sandbox drops one silently, and a frame cannot tell that it is in one.
func (n *Notices) NoteDownload() {
	if browser.Embedded() && !browser.InPackage() {
		n.Show(Notice{Topic: "download", Text: "If no file arrives, the page around Clew blocks downloads. Follow Open in Clew, and save from there."})
	}
}

func (n *Notices) dismiss(which func(Notice) bool) {
	if slices.ContainsFunc(n.shown, which) {
		n.shown = slices.DeleteFunc(n.shown, which)
		h.Refresh()
	}
}

func (n *Notices) render() h.Node {
	var notices []h.Node
	for _, notice := range n.shown {
		remove := func() { n.dismiss(func(other Notice) bool { return other.Text == notice.Text }) }
		role, icon := "status", infoIcon
		if notice.IsError {
			role, icon = "alert", widget.WarningIcon
		}
		notices = append(notices, h.El(".notice", h.Class("error", notice.IsError), h.Icon(icon), h.El("p", h.A("role", role), notice.Text),
			h.If(notice.Action != "", h.Button(notice.Action, func() {
				remove()
				notice.Do()
			})),
			h.IconButton("Dismiss", widget.CloseIcon, remove)))
	}
	var standing []h.Node
	for _, render := range n.standing {
		standing = append(standing, render())
	}
	return h.El(".notices", h.Live(n.renderTask), standing, notices)
}
