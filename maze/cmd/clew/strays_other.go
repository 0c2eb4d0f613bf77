//go:build unix && !linux

package main

import "syscall"

// Only Linux can find a child that has left its process group.

func watchForStrays(*syscall.SysProcAttr) {}
func endStrays()                          {}
