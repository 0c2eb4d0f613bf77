// Package markup makes text safe to write into HTML. Package html would do the same,
// but it brings its table of 2,000 entities into the download.
package markup

import "strings"

var escaper = strings.NewReplacer(`&`, "&amp;", `'`, "&#39;", `<`, "&lt;", `>`, "&gt;", `"`, "&#34;")

// Escape returns text as it must be written in an element or a quoted attribute.
func Escape(text string) string { return escaper.Replace(text) }
