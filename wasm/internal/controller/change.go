package controller

import (
	"clew/maze/settings"
	"clew/wasm/internal/jobs"
)

// A Change makes a request from the settings that are in force when its turn comes.
// So two quick changes both count, and neither is built on one that was refused.
type Change func(s settings.Settings) Request

// From returns the command that makes the change.
func (change Change) From(source Source) Command {
	return Command{Source: source, Run: func(_ *jobs.Job, s settings.Settings) (*Request, error) {
		return new(change(s)), nil
	}}
}

// AsIs is the change that shows settings as they are.
func AsIs(s settings.Settings) Request { return Request{Settings: s} }

// Set is the change of one setting to a value that is known to be good. "" removes it.
func Set(k settings.Key, value string) Change { return SetThen(k, value, AsIs) }

// SetThen is [Set] followed by another change.
func SetThen(k settings.Key, value string, then Change) Change {
	return func(s settings.Settings) Request { return then(s.With(k, value)) }
}

// Exactly is the change that makes one request, whatever came before it.
func Exactly(r Request) Change {
	return func(settings.Settings) Request { return r }
}
