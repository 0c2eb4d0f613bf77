//go:build unix

package main

import (
	"os/exec"
	"syscall"
)

// A family is a program and whatever it starts: here, a process group.
type family struct{ leader int }

// mostMemory is of what is in use.
const mostMemory = 1024 * megabyte

func newFamily(cmd *exec.Cmd) (*family, error) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	watchForStrays(cmd.SysProcAttr)
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	killFirst(cmd.Process.Pid)
	return &family{cmd.Process.Pid}, nil
}

func (f *family) kill() {
	_ = syscall.Kill(-f.leader, syscall.SIGKILL) // most often none is left
	endStrays()
}
