package main

import (
	"os/exec"
	"time"
	"unsafe"

	"golang.org/x/sys/windows"
)

// A family is a program and whatever it starts: here, a job, which also ends when this command does.
type family struct{ job windows.Handle }

// mostMemory is of what is set aside, which for a JVM is far more than it uses.
const mostMemory = 4096 * megabyte

func newFamily(cmd *exec.Cmd) (*family, error) {
	job, err := windows.CreateJobObject(nil, nil)
	if err != nil {
		return nil, err
	}
	var rules windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION
	rules.BasicLimitInformation.LimitFlags = windows.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | windows.JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION
	_, err = windows.SetInformationJobObject(job, windows.JobObjectExtendedLimitInformation, uintptr(unsafe.Pointer(&rules)), uint32(unsafe.Sizeof(rules)))
	if err == nil {
		err = cmd.Start()
	}
	if err != nil {
		windows.CloseHandle(job)
		return nil, err
	}
	// This fails for a program that has ended already.
	_ = cmd.Process.WithHandle(func(handle uintptr) { _ = windows.AssignProcessToJobObject(job, windows.Handle(handle)) })
	return &family{job}, nil
}

func (f *family) kill() { windows.CloseHandle(f.job) }

// usage cannot tell a program that is asleep from one that is kept waiting, so that is left to the backstop.
func (f *family) usage() usage {
	// This is JOBOBJECT_BASIC_ACCOUNTING_INFORMATION, whose times are in units of 100 ns.
	var times struct {
		user, kernel int64
		_            [4]int64
	}
	var sizes windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION
	// These fail once the job has ended, and leave zeros.
	_ = windows.QueryInformationJobObject(f.job, windows.JobObjectBasicAccountingInformation, uintptr(unsafe.Pointer(&times)), uint32(unsafe.Sizeof(times)), nil)
	_ = windows.QueryInformationJobObject(f.job, windows.JobObjectExtendedLimitInformation, uintptr(unsafe.Pointer(&sizes)), uint32(unsafe.Sizeof(sizes)), nil)
	return usage{processor: time.Duration(times.user+times.kernel) * 100, memory: int64(sizes.PeakJobMemoryUsed)}
}
