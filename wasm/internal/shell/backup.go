//go:build js && wasm

package shell

import (
	"bytes"
	"fmt"
	"io"
	"maps"
	"syscall/js"
	"time"

	"clew/maze/words"
	"clew/wasm/internal/browser"
	"clew/wasm/internal/jobs"
	"clew/wasm/internal/model/library"
)

var oldStorageGlue = browser.Glue("oldstorage")

func (l *Library) downloadBackup() {
	l.notices.StartTask("Making the backup", func(job *jobs.Job) error {
		var file bytes.Buffer
		if err := l.Backup(job, &file); err != nil {
			return fmt.Errorf("the backup was not made: %w", err)
		}
		browser.Download(browser.Bytes(file.Bytes()), "clew-backup-"+time.Now().Format(time.DateOnly)+".txt", "text/plain")
		l.notices.NoteDownload()
		return nil
	})
}

// RestoreBackup merges a backup file into the library. A damaged one changes nothing.
func (l *Library) RestoreBackup(job *jobs.Job, file io.Reader) error {
	entries, err := library.ReadBackup(job, file)
	if err != nil {
		return fmt.Errorf("the backup was not restored, and nothing was changed: %w", err)
	}
	report := l.Merge(entries)
	l.tellWatchers()
	l.notices.Show(Notice{Topic: "backup", Text: l.describeRestoring(report), Action: "Earlier work", Do: l.ShowEarlierWork})
	return nil
}

func (l *Library) describeRestoring(report library.Report) string {
	var added []string
	counts := map[string]int{}
	for _, item := range report.Items {
		kind, _ := l.kindOf(item)
		counts[kind.One]++
	}
	for _, kind := range l.kinds {
		if n := counts[kind.One]; n > 0 {
			added = append(added, words.Count(n, kind.One, kind.Many))
			delete(counts, kind.One)
		}
	}
	added = append(added, report.Gained...)
	switch {
	case added != nil:
		return "The backup is restored. It added " + words.All(added) + "."
	case report.Others > 0:
		return "The backup is restored. It added only choices, such as your name or the sound."
	}
	return "The backup is restored. This browser already had everything in it."
}

// migrate takes in what earlier releases stored. That is removed only once the library has
// saved it, and merging it again changes nothing, so an interruption does no harm.
func (l *Library) migrate(job *jobs.Job) {
	entries := library.Entries{}
	texts := oldStorageGlue.Get("texts")
	for i := range texts.Length() {
		entries[texts.Index(i).Index(0).String()] = texts.Index(i).Index(1).String()
	}
	pictures, _ := browser.Await(job, oldStorageGlue.Get("pictures")) // never rejects
	for i := range pictures.Length() {
		maps.Copy(entries, oldPicture(pictures.Index(i)).Entries())
	}
	if len(entries) == 0 {
		return
	}
	l.Merge(entries)
	l.tellWatchers()
	l.migrated = func() { oldStorageGlue.Call("forget") }
	l.written() // there may be nothing left to write
}

func oldPicture(kept js.Value) library.Picture {
	p := library.Picture{
		Name: kept.Get("name").String(), Type: kept.Get("type").String(), Time: int64(kept.Get("time").Float()),
		File: string(browser.BytesOf(kept.Get("bytes"))), Readings: map[string]string{},
	}
	readings := kept.Get("readings")
	for i := range readings.Length() {
		p.Readings[readings.Index(i).Index(0).String()] = readings.Index(i).Index(1).String()
	}
	return p
}
