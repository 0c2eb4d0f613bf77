package pack

import (
	"archive/zip"
	"bytes"
	"maps"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"time"
)

// Zip returns the site as one archive, with index.html at its root.
func (r *Release) Zip() ([]byte, error) {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for _, name := range slices.Sorted(maps.Keys(r.Site)) {
		header := &zip.FileHeader{Name: name, Method: zip.Deflate, Modified: r.date}
		header.SetMode(0o644)
		file, err := archive.CreateHeader(header)
		if err != nil {
			return nil, err
		}
		if _, err := file.Write(r.Site[name]); err != nil {
			return nil, err
		}
	}
	err := archive.Close()
	return out.Bytes(), err
}

// commitDate dates the archive's files. The time of the build would make every
// archive differ, and one fixed date would have servers call a new release unchanged.
func (b *builder) commitDate() time.Time {
	out, _ := exec.Command("git", "-C", b.root, "log", "-1", "--format=%ct").Output()
	seconds, err := strconv.ParseInt(strings.TrimSpace(string(out)), 10, 64)
	if err == nil {
		return time.Unix(seconds, 0).UTC()
	}
	// A source archive has no history, but gives its files the commit's date.
	if source, err := os.Stat(b.path("index.html")); err == nil {
		return source.ModTime().UTC()
	}
	return time.Time{}
}
