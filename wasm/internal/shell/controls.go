//go:build js && wasm

package shell

import (
	"clew/maze/settings"
	"clew/wasm/internal/browser"
	"clew/wasm/internal/controller"
	"clew/wasm/internal/jobs"
	"clew/wasm/internal/widget"
	"clew/wasm/internal/widget/h"
)

// Controls makes the fields and lists of settings. Each shows what is on its way, and gives the controller a command.
type Controls struct {
	Controller *controller.Controller
	// Form holds the refused values of the view's fields.
	Form widget.Form
}

func newControls(c *controller.Controller) *Controls {
	controls := &Controls{Controller: c}
	c.OnShow(func(controller.Transition) { controls.retryRefused() })
	return controls
}

// retryRefused lets a refusal end with its cause. It waits for the render, which drops those whose own setting has changed.
func (c *Controls) retryRefused() {
	if c.Form.IsClear() {
		return
	}
	browser.Go(func(job *jobs.Job) {
		job.Wait(browser.Painted())
		c.Form.Retry()
	})
}

// Start gives the command of a button that uses the fields, such as Generate. While one holds a refused value,
// the user is taken there instead. Lists and other fields are never held up: they may be the very way out.
func (c *Controls) Start(change controller.Change) {
	c.Form.Retry() // this click may have committed the field that ends a refusal
	c.Controller.Do(controller.Command{Run: func(_ *jobs.Job, s settings.Settings) (*controller.Request, error) {
		if c.Form.Blocks() {
			return nil, controller.ErrCancelled
		}
		return new(change(s)), nil
	}})
}

// Type gives the command of a text field. change may refuse what was typed, and so may the request's check.
func (c *Controls) Type(refuse func(error), change func(settings.Settings) (controller.Request, error)) {
	c.Controller.Do(controller.Command{
		Source: controller.Input,
		Run: func(_ *jobs.Job, s settings.Settings) (*controller.Request, error) {
			r, err := change(s)
			return &r, err
		},
		Done: func(err error) {
			if err != controller.ErrCancelled {
				refuse(err)
			}
		},
	})
}

// Commit returns what a text field does with the value of a setting.
func (c *Controls) Commit(k settings.Key, then controller.Change) widget.Commit {
	return func(text string, refuse func(error)) {
		c.Type(refuse, func(s settings.Settings) (controller.Request, error) {
			s, err := s.Set(k, text)
			if err != nil {
				return controller.Request{}, err
			}
			return then(s), nil
		})
	}
}

// Field returns the text field of a setting. parts go on its input element.
func (c *Controls) Field(label string, k settings.Key, then controller.Change, parts ...any) *widget.TextField {
	return &widget.TextField{Form: &c.Form, Label: label, Value: c.Controller.Pending().Get(k), Commit: c.Commit(k, then), Parts: parts}
}

// Setter returns what a list does with the value of a setting.
func (c *Controls) Setter(k settings.Key, then controller.Change) func(value string) {
	return func(value string) { c.Controller.Ask(controller.SetThen(k, value, then)) }
}

// Select returns the drop-down list of a setting.
func (c *Controls) Select(label string, k settings.Key, then controller.Change, options []h.Option) *widget.SelectField {
	return &widget.SelectField{Label: label, Value: c.Controller.Pending().Get(k), Options: options, OnChange: c.Setter(k, then)}
}

// Switch returns the checkbox of a setting that is off by default.
func (c *Controls) Switch(label string, k settings.Key, then controller.Change, parts ...any) h.Node {
	return h.Switch(label, c.Controller.Pending().IsOn(k), func(on bool) {
		value := ""
		if on {
			value = "on"
		}
		c.Setter(k, then)(value)
	}, parts...)
}
