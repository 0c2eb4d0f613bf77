// Package controller decides what the page shows. Controls, the address and the API give it
// commands, and one goroutine carries them out in order. A command may lead to a request,
// which goes through three stages:
//
//	Check  is quick, and may refuse. A refused request changes nothing.
//	Build  is slow, and can only be cancelled: by the user, or by a later request that passes its check.
//	Show   puts the result on screen, at once.
//
// No request is shown while a command runs, unless it asks, or between another's Check and Show.
// As everywhere in the page, there are no locks: one thread runs until it waits.
package controller

import (
	"errors"

	"clew/maze/settings"
	"clew/wasm/internal/jobs"
	"clew/wasm/internal/model/plans"
)

// ErrCancelled ends a command that the user gave up. It needs no message.
var ErrCancelled = errors.New("the work was cancelled")

// A Build does a request's slow work, changing nothing on screen, and returns the function that shows it.
type Build func(job *jobs.Job) (show func())

// Ready is the build of a request that has no slow work.
func Ready(show func()) Build { return func(*jobs.Job) func() { return show } }

// A Page is what a controller controls.
type Page interface {
	jobs.Clock
	// NewJob returns a job that the user can see and cancel, once it has a label.
	NewJob() *jobs.Job
	// Gesture numbers the user's latest click or key, from 1.
	Gesture() int
	// Check refuses a request, or returns how to build it. It may fill in the request.
	Check(job *jobs.Job, r *Request) (Build, error)
	ShowError(err error)
	// Render is called after each command and each request.
	Render()
	// WriteAddress makes the address give what is shown, in place or as a new entry of the history.
	WriteAddress(shown settings.Settings, newEntry bool)
	// ReturnToShown undoes a Back or Forward that was cancelled, and closes its channel when it has.
	ReturnToShown() <-chan struct{}
}

// A Controller holds the settings that are shown, and those on their way.
type Controller struct {
	page Page

	// queue holds the commands that wait. It is no channel, since giving a command must never block.
	queue   []queued
	arrived chan struct{}
	// running is the job of the command whose turn it is, and checking its request.
	running  *jobs.Job
	checking *Request
	building *building

	shown settings.Settings
	plans *plans.Cache
	// settling are the jobs that what is shown still waits for.
	settling  []*jobs.Job
	listeners []func(Transition)
	address   address
}

type queued struct {
	Command
	gesture int
}

// New returns a controller that features can be built on. It takes commands once it is started.
func New() *Controller {
	return &Controller{arrived: make(chan struct{}, 1), plans: &plans.Cache{}}
}

// Start carries out commands on a page, until stop closes.
func (c *Controller) Start(page Page, stop <-chan struct{}) {
	c.page = page
	go func() {
		for {
			select {
			case <-c.arrived:
				c.serveQueue()
			case <-c.building.built():
				c.finishBuild()
			case <-stop:
				return
			}
		}
	}()
}

// Do gives a command. It takes effect after every command given before it.
func (c *Controller) Do(command Command) {
	next := queued{Command: command}
	if command.Source.IsUser() {
		next.gesture = c.page.Gesture()
	}
	if command.Source == History {
		c.address.visits++
	}
	c.queue = append(c.queue, next)
	select {
	case c.arrived <- struct{}{}:
	default: // it has been told already
	}
}

// Ask is [Controller.Do] for the commonest command: a change that the user makes with a control.
func (c *Controller) Ask(change Change) { c.Do(change.From(Control)) }

// DoAndWait gives a command, and waits until its request is on screen, at its step.
// If a later request takes its place, it waits for that one. A command cannot call it.
func (c *Controller) DoAndWait(job *jobs.Job, command Command) (err error) {
	if job == c.running {
		panic("a command would wait for itself")
	}
	done := make(chan struct{})
	command.Done = func(result error) {
		err = result
		close(done)
	}
	c.Do(command)
	job.Wait(done)
	if err == nil {
		c.WaitUntilSettled(job)
	}
	return err
}

// Shown returns the settings on screen. They hold no step and no code.
func (c *Controller) Shown() settings.Settings { return c.shown }

// Pending returns the settings that are on their way or, if none are, those on screen. Controls show these.
func (c *Controller) Pending() settings.Settings {
	switch {
	case c.checking != nil:
		return c.checking.Settings
	case c.building != nil:
		return c.building.request.Settings
	}
	return c.shown
}

// Plans returns what made the maze on screen.
func (c *Controller) Plans() *plans.Cache { return c.plans }

// Building reports whether a request has passed its check, and is not yet shown.
func (c *Controller) Building() bool { return c.building != nil }

// Busy reports whether any command has yet to end.
func (c *Controller) Busy() bool { return len(c.queue) > 0 || c.running != nil || c.building != nil }

// InLongCommand reports whether a command with a label is at work, such as one that reads a file.
func (c *Controller) InLongCommand() bool {
	return c.running != nil && c.checking == nil && c.running.Label != ""
}

// OnShow calls f after each request is shown.
func (c *Controller) OnShow(f func(Transition)) { c.listeners = append(c.listeners, f) }
