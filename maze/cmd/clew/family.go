package main

import (
	"os/exec"
	"sync"
)

// families are the programs that are running, for a signal to end.
var families = struct {
	sync.Mutex
	running map[*family]bool
}{running: map[*family]bool{}}

// startFamily starts cmd so that it can be ended with all that it starts. Call end once cmd has been waited for.
func startFamily(cmd *exec.Cmd) (*family, error) {
	families.Lock()
	defer families.Unlock()
	f, err := newFamily(cmd)
	if err == nil {
		families.running[f] = true
	}
	return f, err
}

func (f *family) end() {
	families.Lock()
	defer families.Unlock()
	delete(families.running, f)
	f.kill()
}

// abandonProcess keeps the lock, so that no other program starts while the command ends.
func abandonProcess() {
	families.Lock()
	for f := range families.running {
		delete(families.running, f)
		f.kill()
	}
}
