//go:build unix && !linux

package main

import (
	"fmt"
	"os/exec"
	"strings"
	"time"
)

// usage asks ps, since these systems have no /proc. If that fails, only the backstop is left.
func (f *family) usage() (u usage) {
	listing, _ := exec.Command("ps", "-A", "-o", "pgid=", "-o", "state=", "-o", "rss=", "-o", "time=").Output()
	members, asleep := 0, 0
	for line := range strings.Lines(string(listing)) {
		var group int
		var state string
		var kilobytes int64
		var minutes, seconds float64
		_, err := fmt.Sscan(strings.Replace(line, ":", " ", 1), &group, &state, &kilobytes, &minutes, &seconds)
		if err != nil || group != f.leader {
			continue
		}
		u.processor += time.Duration((minutes*60 + seconds) * float64(time.Second))
		u.memory += kilobytes * 1024
		members++
		if strings.ContainsAny(state[:1], "SIZ") {
			asleep++
		}
	}
	u.asleep = members > 0 && asleep == members
	return u
}

func killFirst(int) {}
