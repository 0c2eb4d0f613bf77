package pack

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
)

// stamp stands for the release's id until that is known.
const stamp = "CLEW_RELEASE_ID"

// stamped lists the files that people link to, which therefore keep their names,
// and that are kept for offline use. Each holds the release's id instead, so
// that the service worker can tell a stale copy.
var stamped = append([]string{"index.html", "embed.js", "licences.txt"}, lessonPages()...)

// addServiceWorker names the release after all its files, so it comes last.
func (r *Release) addServiceWorker(script []byte) error {
	r.Site["sw.js"] = script
	digest := sha256.New()
	for _, name := range slices.Sorted(maps.Keys(r.Site)) {
		fmt.Fprintf(digest, "%s %x\n", name, sha256.Sum256(r.Site[name]))
	}
	id := fmt.Sprintf("%x", digest.Sum(nil)[:8])
	r.stamp(id, append([]string{"clew.html"}, stamped...))
	contents, err := json.Marshal(map[string]any{"id": id, "hashed": r.hashed, "stamped": stamped, "sizes": r.sizes})
	r.Site["sw.js"] = fmt.Appendf(nil, "const RELEASE = %s;\n%s", contents, script)
	return err
}

// stamp writes the release's id into some of its files.
func (r *Release) stamp(id string, names []string) {
	for _, name := range names {
		r.Site[name] = bytes.ReplaceAll(r.Site[name], []byte(stamp), []byte(id))
	}
}

// addManifest adds what makes the site installable, and returns the tags that name it.
func addManifest(r *Release) (string, error) {
	var icons []map[string]string
	for _, size := range []int{192, 512} {
		picture, err := iconPNG(size)
		if err != nil {
			return "", err
		}
		icons = append(icons, map[string]string{
			"src":     r.addHashed(fmt.Sprint("icon", size), ".png", picture),
			"sizes":   fmt.Sprintf("%dx%[1]d", size),
			"type":    "image/png",
			"purpose": "any maskable",
		})
	}
	// It has no id, so the start address serves as one and two copies install separately.
	manifest, err := json.Marshal(map[string]any{
		"name":             "Clew",
		"description":      "Watch mazes being made and solved, then walk them yourself.",
		"start_url":        "./",
		"scope":            "./",
		"display":          "standalone",
		"background_color": paper,
		"theme_color":      paper,
		"icons":            icons,
	})
	// More hosts know .json than .webmanifest.
	name := r.addHashed("manifest", ".json", manifest)
	r.first = append(r.first, name, icons[0]["src"])
	return fmt.Sprintf(`<link rel="manifest" href="%s"><link rel="apple-touch-icon" href="%s">`, name, icons[0]["src"]), err
}
