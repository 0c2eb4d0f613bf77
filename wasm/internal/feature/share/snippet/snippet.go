// Package snippet writes what a teacher pastes elsewhere: a link, or the HTML of an embed.
package snippet

import (
	"fmt"
	"strings"

	"clew/maze/settings"
	"clew/wasm/internal/model/markup"
)

// Link returns the address of some settings. page is the app's address, without ? or #.
func Link(page string, s settings.Settings) string { return page + "#" + s.Link() }

// Frame returns an iframe. It uses only attributes that Canvas LMS keeps.
func Frame(page string, s settings.Settings, width, height int) string {
	return "<iframe" + attribute("src", Link(page, s)) + attribute("title", "Clew maze") +
		attribute("width", width) + attribute("height", height) +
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

// lineBreaks are escaped too, since HTML and Markdown would otherwise change them.
var lineBreaks = strings.NewReplacer("\n", "&#10;", "\r", "&#13;", "\t", "&#9;")

func attribute(name string, value any) string {
	return fmt.Sprintf(` %s="%s"`, name, lineBreaks.Replace(markup.Escape(fmt.Sprint(value))))
}
