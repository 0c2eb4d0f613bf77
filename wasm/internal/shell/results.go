//go:build js && wasm

package shell

import (
	"clew/maze/settings"
	"clew/wasm/internal/model/activity"
)

// Results takes scores from the features that give them to whoever listens.
type Results struct {
	// StudentName is the name that a course site has given, or "".
	StudentName string

	sources   []activity.Source
	listeners []func(activity.Result)
}

// AddSource adds a feature's activities. Where several claim some settings, the one added last gets them.
func (r *Results) AddSource(source activity.Source) {
	r.sources = append([]activity.Source{source}, r.sources...)
}

// ActivityIn returns the activity that a link sets and the feature that it belongs to, which is nil if it sets none.
func (r *Results) ActivityIn(s settings.Settings) (activity.Activity, activity.Source) {
	for _, source := range r.sources {
		if a, found := source.ActivityIn(s); found {
			return a, source
		}
	}
	return activity.Activity{}, nil
}

// Watch calls f with each result.
func (r *Results) Watch(f func(activity.Result)) { r.listeners = append(r.listeners, f) }

// Send sends the "result" event. outOf is at least 1.
func (r *Results) Send(a activity.Activity, score, outOf int) {
	apiGlue.Call("emit", "result", map[string]any{"kind": string(a.Kind), "title": a.Title, "score": score, "outOf": outOf})
	for _, f := range r.listeners {
		f(activity.Result{Activity: a, Score: score, OutOf: outOf})
	}
}
