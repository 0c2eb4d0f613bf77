package main

import (
	"os"
	"slices"
	"sync"
	"syscall"

	"golang.org/x/sys/unix"
)

// A stray is a child that has left its program's process group, as a daemon does.
// This command asks to be the parent of every orphan below it, and so finds them.

// inherited are children from before any program ran, such as the tee of "> >(tee log)".
var inherited = sync.OnceValue(children)

func watchForStrays(attributes *syscall.SysProcAttr) {
	inherited()
	_ = unix.Prctl(unix.PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0) // without it, the group is still ended
	attributes.Pdeathsig = syscall.SIGKILL                  // in case this command is killed outright
}

// endStrays goes a generation at a time, since each one's end orphans the next.
func endStrays() {
	const mostGenerations = 100
	for range mostGenerations {
		var killed []int
		for _, id := range children() {
			if !slices.Contains(inherited(), id) && syscall.Kill(id, syscall.SIGKILL) == nil {
				killed = append(killed, id)
			}
		}
		if killed == nil {
			return
		}
		for _, id := range killed {
			_, _ = syscall.Wait4(id, nil, 0, nil)
		}
	}
}

// children lists this command's, but for those in its own process group, which no program
// started, and those of programs that are still running. Its caller holds the lock on families.
func children() (ids []int) {
	if unix.Waitid(unix.P_ALL, 0, new(unix.Siginfo), unix.WEXITED|unix.WNOHANG|unix.WNOWAIT, nil) == unix.ECHILD {
		return nil
	}
	spared := map[int]bool{syscall.Getpgrp(): true}
	for f := range families.running {
		spared[f.leader] = true
	}
	for _, s := range statuses("/proc") {
		if s.parent == os.Getpid() && !spared[s.group] && !spared[s.id] {
			ids = append(ids, s.id)
		}
	}
	return ids
}
