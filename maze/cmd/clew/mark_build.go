package main

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"time"

	"clew/maze/class/marks"
)

func buildFault(printed []string) marks.Fault {
	fault := marks.Fault{Message: "The build failed.", Detail: strings.Join(printed, "\n")}
	if len(printed) > 0 {
		firstError := slices.IndexFunc(printed, func(line string) bool { return strings.Contains(strings.ToLower(line), "error") })
		fault.Message = "The build failed: " + strings.TrimSpace(printed[max(0, firstError)])
	}
	return fault
}

// longestBuild is a backstop. Like any clock, it leads to no mark, and never to a lower one.
const longestBuild = 10 * time.Minute

// build returns an exec.ExitError for a fault in the student's work. Any other error says nothing about that.
func build(command, folder string) (printed []string, err error) {
	cmd := shellCommand(command)
	cmd.Dir = folder
	// A pipe of our own, because that of exec would make Wait wait for the build's children too.
	read, write, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	defer read.Close()
	cmd.Stdout, cmd.Stderr = write, write
	family, err := startFamily(cmd)
	write.Close()
	if err != nil {
		return nil, fmt.Errorf("the build could not be started: %w", err)
	}
	console := newProgramConsole()
	go console.read(read)
	backstop := time.AfterFunc(longestBuild, func() { _ = cmd.Process.Kill() })
	err = cmd.Wait()
	wasInTime := backstop.Stop()
	family.end()
	select {
	case <-console.done:
	case <-time.After(lingerTime):
	}
	printed = console.excerpt()
	// A shell gives these for a command that it cannot run or cannot find, and for one that was killed.
	const cannotRun, notFound, killed = 126, 127, 128 + 9
	switch status := cmd.ProcessState.ExitCode(); {
	case !wasInTime:
		return nil, errors.New("the build had not ended after " + inSeconds(longestBuild))
	case status == cannotRun || status == notFound:
		return nil, errors.New("the build could not be run: " + strings.Join(printed, " "))
	case status < 0 || status == killed:
		return nil, errors.New("the build was killed. The computer may be short of memory")
	}
	return printed, err
}
