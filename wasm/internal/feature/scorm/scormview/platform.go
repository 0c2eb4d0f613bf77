//go:build js && wasm

package scormview

import (
	"clew/wasm/internal/browser"
	"clew/wasm/internal/feature/scorm"
)

var platformGlue = browser.Glue("scorm")

// platform is the course site's API, as a scorm.Platform.
type platform struct{}

// findPlatform returns nil outside a course site.
func findPlatform() scorm.Platform {
	if !platformGlue.Get("hasPlatform").Bool() {
		return nil
	}
	return platform{}
}

func call(method string, args ...any) (string, error) {
	answer := platformGlue.Call("call", method, args)
	if answer.IsNull() {
		return "", scorm.ErrGone
	}
	return answer.String(), nil
}

func command(method string, args ...any) error {
	answer, err := call(method, args...)
	if err == nil && answer != "true" {
		return scorm.ErrRefused
	}
	return err
}

const noError, notInitialised = "0", "301"

// read asks for the last error, since a refusal's answer is the same as an empty value.
func read(element string) (value, code string, err error) {
	value, err = call("LMSGetValue", element)
	if err == nil {
		code, err = call("LMSGetLastError")
	}
	return value, code, err
}

func (platform) Get(element string) (string, error) {
	value, code, err := read(element)
	if code == notInitialised { // the site refused to begin, and may have recovered
		call("LMSInitialize", "")
		value, code, err = read(element)
	}
	if err == nil && value == "" && code != noError {
		return "", scorm.ErrRefused
	}
	return value, err
}

func (platform) Set(element, value string) error { return command("LMSSetValue", element, value) }
func (platform) Commit() error                   { return command("LMSCommit", "") }
func (platform) Finish()                         { call("LMSFinish", "") }
