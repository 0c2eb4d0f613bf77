//go:build !unix && !windows

package main

import (
	"errors"
	"os/exec"
)

// Other systems, such as WebAssembly, cannot run a program.
type family struct{}

const mostMemory = 0

func newFamily(*exec.Cmd) (*family, error) { return nil, errors.ErrUnsupported }
func (*family) kill()                      {}
func (*family) usage() usage               { return usage{} }
