package main

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"time"

	"clew/maze/textfile"
	"clew/maze/verdict"
	"clew/maze/words"
)

const (
	longestLine = 1_000_000
	// mostUnread is how many answers may wait for the program, besides what its pipe holds.
	mostUnread = 4096
	// lingerTime is how long a pipe is given to close once the program has gone. Only a
	// child that could not be ended holds it open.
	lingerTime = 5 * time.Second
)

// A fault is why a program's run ended badly. Without a problem, it is not the program's doing.
type fault struct {
	problem verdict.Problem
	message string
}

// A process is a checked program while it runs. Nothing that it does can block a method for longer than the limits.
type process struct {
	meter  *meter
	family *family

	cmd     *exec.Cmd
	pipes   []*os.File
	answers chan string
	// lines is closed at the end of the output, once readErr is set.
	lines   chan string
	readErr error
	console *programConsole
	// exited is closed when the program and its children have gone, and closed when nobody is listening.
	exited, closed chan struct{}
}

func startProcess(of program, environment ...string) (*process, error) {
	p := &process{
		cmd: exec.Command(of.args[0], of.args[1:]...), console: newProgramConsole(),
		answers: make(chan string, mostUnread), lines: make(chan string, 16), exited: make(chan struct{}), closed: make(chan struct{}),
	}
	p.cmd.Dir = of.folder
	p.cmd.Env = append(p.cmd.Environ(), environment...)
	// Pipes of our own, because those of exec would make Wait wait for the program's children too.
	var reads, writes [3]*os.File
	for i := range reads {
		var err error
		reads[i], writes[i], err = os.Pipe()
		if err != nil {
			return nil, startError(of, err)
		}
	}
	p.cmd.Stdin, p.cmd.Stdout, p.cmd.Stderr = reads[0], writes[1], writes[2]
	p.pipes = []*os.File{writes[0], reads[1], reads[2]}
	defer closeAll(reads[0], writes[1], writes[2])

	var err error
	p.family, err = startFamily(p.cmd)
	if err != nil {
		closeAll(p.pipes...)
		return nil, startError(of, err)
	}
	p.meter = newMeter(p.family.usage)
	go p.write(writes[0])
	go p.read(p.meter.counting(reads[1]))
	go p.console.read(p.meter.counting(reads[2]))
	go p.wait()
	return p, nil
}

func closeAll(files ...*os.File) {
	for _, f := range files {
		f.Close()
	}
}

func startError(of program, err error) error {
	name := of.args[0]
	if e, ok := errors.AsType[*exec.Error](err); ok {
		err = e.Err
	} else if e, ok := errors.AsType[*fs.PathError](err); ok {
		err = e.Err
	}
	if info, _ := os.Stat(filepath.Join(of.folder, name)); info != nil && !info.IsDir() && filepath.Base(name) == name {
		err = fmt.Errorf("%w (for the file in this folder, write .%c%s)", err, filepath.Separator, name)
	}
	return fmt.Errorf("cannot start %s: %w", words.Quote(name), err)
}

// isMissing reports whether a program could not be started because it is not there.
func isMissing(err error) bool {
	return errors.Is(err, exec.ErrNotFound) || errors.Is(err, fs.ErrNotExist)
}

func (p *process) write(to io.Writer) {
	for answer := range p.answers {
		_, _ = io.WriteString(to, answer+"\n") // a program may exit without its answers
	}
}

func (p *process) read(from io.Reader) {
	defer close(p.lines)
	scanner := bufio.NewScanner(textfile.NewReader(from))
	scanner.Buffer(nil, longestLine)
	for scanner.Scan() {
		line := strings.TrimSpace(scanner.Text())
		if line == "" {
			continue
		}
		select {
		case p.lines <- line:
		case <-p.closed:
			return
		}
	}
	p.readErr = scanner.Err()
}

func (p *process) wait() {
	_ = p.cmd.Wait() // its state says how it ended
	p.family.end()
	close(p.exited)
}

// next returns the next line that is not blank. There is none once the program has ended, well or badly.
func (p *process) next() (line string, more bool, f *fault) {
	lines, exited := p.lines, p.exited
	var lingered time.Duration
	isOpen := func() bool { return lines != nil || exited != nil }
	for f == nil && isOpen() && lingered < lingerTime {
		select {
		case line, more = <-lines:
			if more {
				p.meter.called = true
				return line, true, nil
			}
			lines = nil
			if p.readErr == bufio.ErrTooLong {
				f = stopped("Stopped: a line of output reached " + words.Number(longestLine) + " bytes, the most allowed. End each call with a newline.")
			}
		case <-exited:
			exited = nil
		case <-p.meter.C:
			if exited == nil {
				lingered += tickTime
			}
			f = p.meter.tick()
		}
	}
	if f == nil {
		f = p.ending()
	}
	return "", false, f
}

// ending says what was wrong with the way in which the program exited.
func (p *process) ending() *fault {
	state := p.cmd.ProcessState
	status, _ := state.Sys().(syscall.WaitStatus)
	switch {
	case state.Success():
		return nil
	case status.Signaled() && status.Signal() == syscall.SIGKILL:
		return p.meter.killed()
	}
	return &fault{verdict.Error, "The program ended with " + state.String() + "."}
}

// send answers a question.
func (p *process) send(answer string) *fault {
	for {
		select {
		case p.answers <- answer:
			return nil
		case <-p.meter.C:
			if f := p.meter.tick(); f != nil {
				return f
			}
		}
	}
}

// close ends the program, if need be, and returns what it printed.
func (p *process) close() *programConsole {
	p.meter.Stop()
	_ = p.cmd.Process.Kill() // it may have gone already
	<-p.exited
	close(p.closed)
	close(p.answers)
	select {
	case <-p.console.done:
	case <-time.After(lingerTime):
	}
	closeAll(p.pipes...)
	return p.console
}
