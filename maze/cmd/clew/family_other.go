//go:build !unix && !windows

package main

import (
	"errors"
	"os/exec"
)

// Other systems, such as WebAssembly, cannot run a program.
type family struct{}

func startFamily(*exec.Cmd) (*family, error) { return nil, errors.ErrUnsupported }
func (*family) end()                         {}
