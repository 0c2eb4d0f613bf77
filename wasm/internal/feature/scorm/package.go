// Package scorm makes an activity into a SCORM 1.2 package, and keeps a student's score and work
// with the course site that runs one.
package scorm

import (
	"cmp"
	"fmt"
	"strings"
	"unicode"

	"clew/maze/markup"
	"clew/maze/words"
	"clew/wasm/internal/model/activity"
)

// The paths within a package.
const (
	ManifestPath = "imsmanifest.xml"
	PagePath     = "index.html"
	LicencesPath = "licences.txt"
)

const manifest = `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="clew-%[1]s" version="1"
  xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
  xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="course">
    <organization identifier="course">
      <title>%[2]s</title>
      <item identifier="activity" identifierref="page" isvisible="true">
        <title>%[2]s</title>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="%[3]s">
%[4]s    </resource>
  </resources>
</manifest>
`

// Manifest returns the file that tells a course site what a package holds, given the paths of the other files.
func Manifest(a activity.Activity, paths []string) string {
	files := ""
	for _, path := range paths {
		files += `      <file href="` + path + `"/>` + "\n"
	}
	return fmt.Sprintf(manifest, digestOf(a), markup.Escape(listedTitle(a)), PagePath, files)
}

func digestOf(a activity.Activity) string { return words.Digest(string(a.Kind) + " " + a.ID) }

// listedTitle is one line that XML can hold. A course site writes it into its own pages, and not
// every one escapes it, so angle brackets give way to signs that look like them.
func listedTitle(a activity.Activity) string {
	const longest = 200 // SCORM's limit
	plain := strings.Map(func(r rune) rune {
		switch {
		case r == '<':
			return '＜'
		case r == '>':
			return '＞'
		case unicode.IsControl(r), r == 0xfffe, r == 0xffff:
			return ' '
		}
		return r
	}, a.Title)
	title := []rune(cmp.Or(strings.Join(strings.Fields(plain), " "), "Clew"))
	return string(title[:min(len(title), longest)])
}

// Tag returns the element that makes clew.html a package's page.
func Tag(a activity.Activity) string {
	return `<meta name="clew-scorm" content="` + markup.Escape(a.Start.Link()) + `">`
}

// FileName returns a name for the package that any system can store.
func FileName(a activity.Activity) string {
	const longest = 50
	isBreak := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsNumber(r) && !unicode.IsMark(r) }
	stem := []rune(cmp.Or(strings.Join(strings.FieldsFunc(strings.ToLower(a.Title), isBreak), "-"), "clew"))
	return strings.TrimSuffix(string(stem[:min(len(stem), longest)]), "-") + "-scorm.zip"
}
