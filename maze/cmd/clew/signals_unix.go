//go:build unix

package main

import (
	"errors"
	"os"
	"os/signal"
	"syscall"
)

// handleSignals calls tidy before a signal ends the program.
func handleSignals(tidy func()) {
	// Caught, a closed pipe is an error from Write. Ignoring it would pass to child processes.
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE)

	caught := make(chan os.Signal, 1)
	for _, s := range []os.Signal{syscall.SIGINT, syscall.SIGTERM, syscall.SIGHUP} {
		if !signal.Ignored(s) { // as under nohup
			signal.Notify(caught, s)
		}
	}
	go func() {
		s := <-caught
		tidy()
		// Dying of the signal, and not by exiting, is what stops a shell's loop too.
		signal.Reset(s)
		syscall.Kill(os.Getpid(), s.(syscall.Signal))
	}()
}

func isClosedPipe(err error) bool { return errors.Is(err, syscall.EPIPE) }
