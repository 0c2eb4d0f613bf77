package library

import (
	"bufio"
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

// ReadBackup returns what a backup holds, or how it is damaged. It forgives what an editor or a mail program does to the ends of lines.
func ReadBackup(job *jobs.Job, file io.Reader) (Entries, error) {
	lines := bufio.NewReader(file)
	heading, _ := lines.ReadString('\n')
	version := strings.TrimSpace(strings.TrimPrefix(heading, backupHeading))
	if !strings.HasSuffix(heading, "\n") {
		return nil, errCutShort
	}
	if version != "1" && version != "2" {
		return nil, errors.New("it was made by a newer Clew")
	}
	entries, sum := Entries{}, crc32.NewIEEE()
	for number := 2; ; number++ {
		job.Pace()
		line, err := lines.ReadString('\n')
		line = strings.TrimSpace(line)
		switch {
		case err != nil && err != io.EOF:
			return nil, err
		case line == endLine(len(entries), sum.Sum32()):
			return entries, nil
		case err == io.EOF && line == "" && version == "1": // which shows a cut only by the lack of its last line's end
			return entries, nil
		case strings.HasPrefix(line, backupEnd+" "):
			return nil, errors.New("the file is damaged: it has changed since it was saved")
		case err == io.EOF:
			return nil, errCutShort
		case line == "":
			continue
		}
		key, packed, _ := strings.Cut(line, "\t")
		text, err := base64.RawURLEncoding.DecodeString(packed)
		if err != nil || strings.Contains(key, " ") {
			return nil, fmt.Errorf("line %d of the file is damaged", number)
		}
		fmt.Fprintf(sum, "%s\t%s\n", key, packed)
		entries[strings.Clone(key)] = string(text)
	}
}
