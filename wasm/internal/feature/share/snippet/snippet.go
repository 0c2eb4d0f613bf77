// Package snippet writes what a teacher pastes elsewhere: a link, or the HTML of an embed.
package snippet

import (
	"strconv"
	"strings"

	"clew/maze/settings"
)

// Link returns the address of some settings. page is the app's address, without ? or #.
func Link(page string, s settings.Settings) string { return page + "#" + s.Link() }

// Frame returns an iframe. It uses only attributes that Canvas LMS keeps.
func Frame(page string, s settings.Settings, width, height int) string {
	return "<iframe" + attribute("src", Link(page, s)) + attribute("title", "Clew maze") +
		attribute("width", strconv.Itoa(width)) + attribute("height", strconv.Itoa(height)) +
		` style="max-width: 100%; border: 1px solid #999; border-radius: 12px" allow="clipboard-write; fullscreen" loading="lazy"></iframe>`
}

// Element returns a <clew-maze> and the script that defines it.
func Element(page string, s settings.Settings) string {
	folder := page[:strings.LastIndexByte(page, '/')+1]
	code := "<script" + attribute("src", folder+"embed.js") + " defer></script>\n<clew-maze"
	for name, value := range settings.Pairs(s.Link()) {
		code += attribute(name, value)
	}
	return code + "></clew-maze>"
}

// attribute also escapes line breaks, which HTML and Markdown would otherwise change.
func attribute(name, value string) string {
	var text strings.Builder
	for _, r := range value {
		if r == '&' {
			text.WriteString("&amp;")
		} else if r < ' ' || strings.ContainsRune(`"<>`, r) {
			text.WriteString("&#" + strconv.Itoa(int(r)) + ";")
		} else {
			text.WriteRune(r)
		}
	}
	return " " + name + `="` + text.String() + `"`
}
