package main

import (
	"os/exec"
	"syscall"
)

// shellCommand gives the line whole, because cmd does not read the quoting that exec would add.
func shellCommand(command string) *exec.Cmd {
	cmd := exec.Command("cmd")
	cmd.SysProcAttr = &syscall.SysProcAttr{CmdLine: `cmd /d /s /c "` + command + `"`}
	return cmd
}
