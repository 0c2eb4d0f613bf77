//go:build js && wasm

package scormview

import (
	"syscall/js"
	"time"

	"clew/wasm/internal/browser"
	"clew/wasm/internal/controller"
	"clew/wasm/internal/feature/scorm"
	"clew/wasm/internal/jobs"
	"clew/wasm/internal/model/activity"
	"clew/wasm/internal/shell"
	"clew/wasm/internal/widget"
	"clew/wasm/internal/widget/h"
)

// sendingDelay is in milliseconds. A course site may hold up the page while it commits, so typing is not sent key by key.
const sendingDelay = 4000

// A visit is a student's session on the page.
type visit struct {
	Needs
	*scorm.Session
	// source is the feature that shows the package's activity. It is nil, and hasStrayed set, while something else is on screen.
	source     activity.Source
	hasStrayed bool
	// willSend is set during the delay.
	willSend bool
}

func beginVisit(page Needs, a activity.Activity) *visit {
	session, news := scorm.Open(a, findPlatform(), page.Library.Library)
	v := &visit{Needs: page, Session: session}
	v.tell(news)
	v.Results.StudentName = v.Name
	v.Results.Watch(func(r activity.Result) {
		v.NoteResult(r)
		v.send()
	})
	v.Controller.OnShow(func(controller.Transition) { v.follow() })
	v.Library.WatchWrites(v.sendSoon)
	v.Notices.AddStanding(v.render)
	platformGlue.Call("watchLeaving", browser.Handler(v.leaving))
	v.tell(v.Send())
	return v
}

func (v *visit) tell(news string) {
	if news != "" {
		v.Notices.Show(shell.Notice{Text: news})
	}
}

func (v *visit) follow() {
	shown, source := v.Results.ActivityIn(v.Links.Link())
	v.source, v.hasStrayed = source, !shown.Is(v.Activity)
	if v.hasStrayed {
		v.source = nil
	}
	v.sendSoon()
}

// note is called at every change, so that this browser knows where the student stopped even if the page ends without warning.
func (v *visit) note() {
	if v.source != nil {
		v.NoteProgress(v.source.Progress(), time.Now())
	}
}

func (v *visit) send() {
	v.note()
	v.tell(v.Send())
	h.Refresh()
}

func (v *visit) sendSoon() {
	v.note()
	if v.willSend {
		return
	}
	v.willSend = true
	browser.Go(func(job *jobs.Job) {
		job.Sleep(sendingDelay)
		v.willSend = false
		v.send()
	})
}

func (v *visit) leaving(args []js.Value) {
	v.send()
	if forGood := args[0].Bool(); forGood {
		v.Close(time.Duration(browser.Now()) * time.Millisecond)
	}
}

func (v *visit) goBack() {
	v.Controller.Ask(controller.Exactly(controller.Request{Settings: v.Place(), Restart: true, FromLink: true}))
}

func (v *visit) render() h.Node {
	status := v.Status()
	var button h.Node
	switch {
	case v.hasStrayed:
		status.Text, status.IsWarning = "This is not the activity that was set, so it gives no score.", true
		button = h.Button("Back to the activity", v.goBack)
	case status.CanRetry:
		button = h.Button("Send again", v.send)
	}
	return h.El(".notice.scorm-status", h.Class("error", status.IsWarning),
		h.If(status.IsWarning, h.Icon(widget.WarningIcon)),
		h.El("p", h.A("role", "status"), h.If(v.Name != "", h.El("strong", h.A("dir", "auto"), v.Name)), h.El("span", " "+status.Text)), button)
}
