//go:build js && wasm

package shell

import (
	"clew/maze/settings"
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
