package library

import (
	"bytes"
	"encoding/base64"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"strings"

	"clew/wasm/internal/jobs"
)

// A backup is a heading, then a line for each key: the key, a tab and its text in base 64.
// Version 2 ends with a line that has the number of keys and the CRC-32 of their lines.
const (
	backupHeading = "Clew backup, version "
	backupEnd     = "End"
)

var errCutShort = errors.New("the file is cut short, so some of its work is missing")

// Backup writes everything in the library, whether it is saved or not.
func (l *Library) Backup(job *jobs.Job, file io.Writer) error {
	keys := l.Keys("")
	for _, item := range l.Items() {
		keys = append(keys, item.largeKeys()...)
	}
	fmt.Fprintf(file, "%s2\n", backupHeading)
	sum := crc32.NewIEEE()
	for i, key := range keys {
		job.Report(float64(i) / float64(len(keys)))
		job.Pace()
		found, err := l.Read(job, key)
		if err != nil {
			return err
		}
		fmt.Fprintf(io.MultiWriter(file, sum), "%s\t%s\n", key, base64.RawURLEncoding.EncodeToString([]byte(found[key])))
	}
	_, err := fmt.Fprintln(file, endLine(len(keys), sum.Sum32()))
	return err
}

func endLine(keys int, sum uint32) string { return fmt.Sprintf("%s %d %08x", backupEnd, keys, sum) }

// IsBackup reports whether a text begins as a backup does.
func IsBackup(head []byte) bool { return bytes.HasPrefix(head, []byte(backupHeading)) }

// ReadBackup returns what a backup holds, or how it is damaged.
func ReadBackup(job *jobs.Job, file string) (Entries, error) {
	heading, body, _ := strings.Cut(file, "\n")
	switch version := strings.TrimSpace(strings.TrimPrefix(heading, backupHeading)); version {
	case "1": // which shows a cut only by the lack of its last line's end
		if !strings.HasSuffix(strings.TrimRight(file, " \t"), "\n") {
			return nil, errCutShort
		}
		entries, _, err := readLines(job, body)
		return entries, err
	case "2":
		return readChecked(job, body)
	case "":
		return nil, errCutShort
	}
	return nil, errors.New("it was made by a newer Clew")
}

func readChecked(job *jobs.Job, body string) (Entries, error) {
	body = strings.TrimSpace(body)
	lastLine := strings.LastIndex(body, "\n") + 1
	end := body[lastLine:]
	if !strings.HasPrefix(end, backupEnd+" ") {
		return nil, errCutShort
	}
	entries, sum, err := readLines(job, body[:lastLine])
	if err == nil && end != endLine(len(entries), sum) {
		return nil, errors.New("the file is damaged: it has changed since it was saved")
	}
	return entries, err
}

// readLines forgives what an editor or a mail program does to the ends of lines.
func readLines(job *jobs.Job, lines string) (entries Entries, sum uint32, err error) {
	entries = Entries{}
	hash := crc32.NewIEEE()
	number := 1
	for line := range strings.Lines(lines) {
		job.Pace()
		number++
		if strings.TrimSpace(line) == "" {
			continue
		}
		key, packed, _ := strings.Cut(strings.TrimSpace(line), "\t")
		text, err := base64.RawURLEncoding.DecodeString(packed)
		if err != nil || strings.Contains(key, " ") {
			return nil, 0, fmt.Errorf("line %d of the file is damaged", number)
		}
		fmt.Fprintf(hash, "%s\t%s\n", key, packed)
		entries[key] = string(text)
	}
	return entries, hash.Sum32(), nil
}
