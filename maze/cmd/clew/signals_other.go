//go:build !unix

package main

import (
	"errors"
	"os"
	"os/signal"
	"syscall"
)

// handleSignals calls tidy before Ctrl+C, or closing the window, ends the program.
func handleSignals(tidy func()) {
	const statusInterrupted = 130
	caught := make(chan os.Signal, 1)
	signal.Notify(caught, os.Interrupt, syscall.SIGTERM)
	go func() {
		<-caught
		tidy()
		os.Exit(statusInterrupted)
	}()
}

func isClosedPipe(err error) bool {
	const brokenPipe, pipeBeingClosed = syscall.Errno(109), syscall.Errno(232) // on Windows
	return errors.Is(err, brokenPipe) || errors.Is(err, pipeBeingClosed)
}
