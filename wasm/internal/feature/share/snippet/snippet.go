// Package snippet writes what a teacher pastes elsewhere: a link, or the HTML of an embed.
package snippet

import (
	"strings"

	"clew/maze/poster"
	"clew/maze/settings"
)

// Link returns the address of some settings. page is the app's address, without ? or #.
func Link(page string, s settings.Settings) string { return page + "#" + s.Link() }

// Frame returns an iframe. It uses only attributes that Canvas LMS keeps.
func Frame(page string, s settings.Settings, width, height int) string {
	return "<iframe" + poster.Attribute("src", Link(page, s)) + poster.Attribute("title", "Clew maze") +
		poster.Attribute("width", width) + poster.Attribute("height", height) +
		` style="max-width: 100%; border: 1px solid #999; border-radius: 12px" allow="clipboard-write; fullscreen" loading="lazy"></iframe>`
}

// Element returns a <clew-maze> with its poster, and the script that defines it.
func Element(page string, s settings.Settings, picture poster.Poster) string {
	folder := page[:strings.LastIndexByte(page, '/')+1]
	return "<script" + poster.Attribute("src", folder+"embed.js") + " defer></script>\n" + poster.Element(s, picture)
}
