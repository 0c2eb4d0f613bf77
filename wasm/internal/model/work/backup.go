package work

import (
	"bytes"
	"encoding/base64"
	"errors"
	"fmt"
	"strings"

	"clew/wasm/internal/model/storage"
)

// backupHeading begins a backup. Each line after it is a key, a tab and its text in base 64.
const backupHeading = "Clew backup, version "

// Backup returns everything in a store as one file.
func Backup(store storage.Store) string {
	var file strings.Builder
	file.WriteString(backupHeading + "1\n")
	for _, key := range store.Keys("") {
		file.WriteString(key + "\t" + base64.RawURLEncoding.EncodeToString([]byte(store.Get(key))) + "\n")
	}
	return file.String()
}

// IsBackup reports whether a file begins as a backup does.
func IsBackup(head []byte) bool {
	return bytes.HasPrefix(head, []byte(backupHeading))
}

// Restore adds what a backup has and a store lacks. It overwrites nothing: where
// the two differ, it offers the backup's text to clash.
func Restore(store storage.Store, file string, clash func(key, text string)) error {
	heading, rest, _ := strings.Cut(file, "\n")
	if strings.TrimSpace(heading) != backupHeading+"1" {
		return errors.New("it was made by a newer Clew")
	}
	var entries [][2]string
	for line := range strings.Lines(strings.TrimSpace(rest)) {
		key, packed, found := strings.Cut(strings.TrimSpace(line), "\t")
		text, err := base64.RawURLEncoding.DecodeString(packed)
		if err != nil || !found {
			return fmt.Errorf("line %d is damaged", len(entries)+2)
		}
		entries = append(entries, [2]string{key, string(text)})
	}
	for _, entry := range entries {
		key, text := entry[0], entry[1]
		if now := store.Get(key); now == "" {
			if err := store.Set(key, text); err != nil {
				return err
			}
		} else if now != text {
			clash(key, text)
		}
	}
	return nil
}
