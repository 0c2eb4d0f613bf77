//go:build unix

package main

import (
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

func TestLinksAndModesAreKept(t *testing.T) {
	target, alias := fileWith(t, "real.txt", "old"), filepath.Join(t.TempDir(), "alias.txt")
	os.Chmod(target, 0o640)
	os.Symlink(must(filepath.Rel(filepath.Dir(alias), target)), alias)
	quietly(t, "", "make", small, "-o", alias)
	wantOnlyFile(t, target, smallText)
	if mode := must(os.Stat(target)).Mode(); mode != 0o640 {
		t.Errorf("the mode became %v", mode)
	}

	os.Remove(target)
	defer syscall.Umask(syscall.Umask(0o022))
	quietly(t, "", "make", small, "-o", alias)
	wantOnlyFile(t, target, smallText)
	if mode := must(os.Stat(target)).Mode(); mode != 0o644 {
		t.Errorf("a new file's mode is %v", mode)
	}
}

func TestDevStdoutAppends(t *testing.T) {
	path := fileWith(t, "log", "before\n")
	log := must(os.OpenFile(path, os.O_WRONLY|os.O_APPEND, 0))
	defer log.Close()
	cmd := clewCommand("make", small, "-o", "/dev/stdout")
	cmd.Stdout = log
	if err := cmd.Run(); err != nil {
		t.Fatal(err)
	}
	wantOnlyFile(t, path, "before\n"+smallText)
}

func TestNamedPipeIsWrittenInPlace(t *testing.T) {
	path := filepath.Join(t.TempDir(), "pipe")
	syscall.Mkfifo(path, 0o600)
	pipe := must(os.OpenFile(path, os.O_RDONLY|syscall.O_NONBLOCK, 0))
	defer pipe.Close()
	quietly(t, "", "make", small, "-o", path)
	got := make([]byte, 1024)
	if n, _ := pipe.Read(got); string(got[:n]) != smallText {
		t.Errorf("read %q", got[:n])
	}
}

func TestClosedPipeIsNoFault(t *testing.T) {
	reader, writer, _ := os.Pipe()
	reader.Close()
	defer writer.Close()
	var messages strings.Builder
	cmd := clewCommand("make", small)
	cmd.Stdout, cmd.Stderr = writer, &messages
	if err := cmd.Run(); err != nil || messages.Len() > 0 {
		t.Errorf("%v: %s", err, &messages)
	}
}

func TestSignalEndsTheCommand(t *testing.T) {
	cmd := clewCommand("solve", "-")
	input := must(cmd.StdinPipe())
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	input.Write(make([]byte, 1<<20)) // more than a pipe holds, so the command is running
	cmd.Process.Signal(syscall.SIGTERM)
	cmd.Wait()
	if status := cmd.ProcessState.Sys().(syscall.WaitStatus); status.Signal() != syscall.SIGTERM {
		t.Error(cmd.ProcessState)
	}
}

func TestAbandonedOutputLeavesTheOldFile(t *testing.T) {
	path := fileWith(t, "a.txt", "old")
	withDraft(path, func(f *os.File) error {
		f.WriteString("half")
		abandonOutput()
		defer draft.Unlock()
		wantOnlyFile(t, path, "old")
		return nil
	})
}
