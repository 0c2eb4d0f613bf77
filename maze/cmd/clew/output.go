package main

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"
)

// An output is where a result goes. A file is replaced whole or not at all.
type output struct {
	// write is called once.
	write      func(result []byte) error
	isTerminal bool
}

// openOutput finds out, before any long work, whether name can be written. It changes nothing yet.
func openOutput(c *console, name string) (*output, error) {
	old, err := os.Stat(name)
	stdout, _ := os.Stdout.Stat()
	switch {
	case name == "-" || err == nil && os.SameFile(old, stdout):
		return &output{write: c.print, isTerminal: isTerminal(os.Stdout)}, nil
	case err != nil && !errors.Is(err, fs.ErrNotExist):
		return nil, fileError("write", name, err)
	case err == nil:
		// Renaming would get round a file's being read-only, so it is opened to see.
		f, err := os.OpenFile(name, os.O_WRONLY|os.O_APPEND, 0)
		if err != nil {
			return nil, fileError("write", name, err)
		}
		if !old.Mode().IsRegular() || name == "/dev/stderr" || strings.HasPrefix(name, "/dev/fd/") {
			return streamOutput(c, name, f), nil
		}
		f.Close()
	}
	target := followLinks(name)
	if err := withDraft(target, func(*os.File) error { return nil }); err != nil {
		return nil, fileError("write", name, err)
	}
	return &output{write: func(result []byte) error {
		return fileError("write", name, replace(target, old, result))
	}}, nil
}

// streamOutput is for a device, a pipe or an open descriptor, which must not be replaced.
func streamOutput(c *console, name string, f *os.File) *output {
	return &output{isTerminal: isTerminal(f), write: func(result []byte) error {
		c.progress.stop()
		if _, err := f.Write(result); err != nil && !isClosedPipe(err) {
			return fileError("write", name, err)
		}
		return fileError("write", name, f.Close())
	}}
}

// followLinks returns the file that name leads to, which need not exist yet.
// A loop of links has already been refused by os.Stat.
func followLinks(name string) string {
	for {
		target, err := os.Readlink(name)
		if err != nil {
			return name
		}
		if !filepath.IsAbs(target) {
			// Not filepath.Join, which would cancel ".." against a folder that is itself a link.
			folder, _ := filepath.Split(name)
			target = folder + target
		}
		name = target
	}
}

// replace writes beside target and renames. old describes the file that is there, if any.
func replace(target string, old fs.FileInfo, content []byte) error {
	return withDraft(target, func(f *os.File) error {
		if old != nil {
			_ = f.Chmod(old.Mode().Perm()) // some file systems have no modes
		}
		if _, err := f.Write(content); err != nil {
			return err
		}
		if err := f.Close(); err != nil {
			return err
		}
		return os.Rename(f.Name(), target)
	})
}

// draft is the file that is being written, for a signal to remove.
var draft struct {
	sync.Mutex
	file *os.File
}

// withDraft lends a new file beside target, and removes it afterwards unless it was renamed.
func withDraft(target string, use func(*os.File) error) error {
	folder, _ := filepath.Split(target)
	draft.Lock()
	// Not os.CreateTemp, whose files only their owner can read.
	f, err := os.OpenFile(folder+".clew-"+rand.Text()[:10], os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	draft.file = f
	draft.Unlock()
	if err != nil {
		return err
	}
	defer func() {
		draft.Lock()
		defer draft.Unlock()
		removeDraft()
	}()
	return use(f)
}

// abandonOutput keeps the lock, so that nothing more is written while the program ends.
func abandonOutput() {
	draft.Lock()
	removeDraft()
}

func removeDraft() {
	if draft.file != nil {
		draft.file.Close()
		os.Remove(draft.file.Name())
		draft.file = nil
	}
}

// fileError names the user's file in place of the system call and its path. It keeps nil as nil.
func fileError(verb, name string, err error) error {
	switch e := err.(type) {
	case nil:
		return nil
	case *fs.PathError:
		err = e.Err
	case *os.LinkError:
		err = e.Err
	}
	return fmt.Errorf("cannot %s %s: %w", verb, name, err)
}
