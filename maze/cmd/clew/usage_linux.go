package main

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"
)

// A status is what /proc says of a process or a thread.
type status struct {
	id, parent, group int
	state             string
	// processor includes the children that it has waited for.
	processor time.Duration
	memory    int64
}

// statuses reads the stat files in the numbered folders of one folder.
func statuses(folder string) (all []status) {
	// Linux gives times in hundredths of a second, whatever its own clock.
	const clockTick = 10 * time.Millisecond
	entries, _ := os.ReadDir(folder)
	for _, entry := range entries {
		id, err := strconv.Atoi(entry.Name())
		if err != nil {
			continue
		}
		stat, _ := os.ReadFile(filepath.Join(folder, entry.Name(), "stat")) // it may have gone
		// The third field follows the name, which is in brackets and may hold anything.
		fields := strings.Fields(string(stat[bytes.LastIndexByte(stat, ')')+1:]))
		if len(fields) < 22 {
			continue
		}
		// field counts as in the manual page proc_pid_stat.
		field := func(number int) int {
			n, _ := strconv.Atoi(fields[number-3])
			return n
		}
		all = append(all, status{
			id: id, state: fields[0], parent: field(4), group: field(5),
			processor: time.Duration(field(14)+field(15)+field(16)+field(17)) * clockTick,
			memory:    int64(field(24)) * int64(os.Getpagesize()),
		})
	}
	return all
}

// members returns the family's process group, and whatever descends from it.
func (f *family) members() (members []status) {
	children := map[int][]status{}
	for _, s := range statuses("/proc") {
		if s.group == f.leader {
			members = append(members, s)
		} else {
			children[s.parent] = append(children[s.parent], s)
		}
	}
	for i := 0; i < len(members); i++ {
		members = append(members, children[members[i].id]...)
		delete(children, members[i].id)
	}
	return members
}

func (f *family) usage() usage {
	isAwake := func(thread status) bool { return thread.state != "S" && thread.state != "Z" }
	members := f.members()
	u := usage{asleep: len(members) > 0}
	for _, member := range members {
		u.processor += member.processor
		u.memory += member.memory
		u.asleep = u.asleep && !slices.ContainsFunc(statuses("/proc/"+strconv.Itoa(member.id)+"/task"), isAwake)
	}
	return u
}

// killFirst asks Linux, should it run out of memory, to kill this program before the marker.
func killFirst(id int) {
	_ = os.WriteFile("/proc/"+strconv.Itoa(id)+"/oom_score_adj", []byte("1000"), 0) // the meter's limit still holds
}
