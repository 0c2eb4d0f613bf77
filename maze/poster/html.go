package poster

import (
	"fmt"
	"strings"

	"clew/maze/markup"
	"clew/maze/settings"
)

// inAddress escapes what an address or an attribute would misread, and keeps the rest short. The SVG has no apostrophes of its own.
var inAddress = strings.NewReplacer(`"`, "'", "%", "%25", "#", "%23", "&", "%26", "<", "%3C", ">", "%3E")

// Address returns the drawing as a data: address.
func (p Poster) Address() string { return "data:image/svg+xml," + inAddress.Replace(p.SVG) }

// Image returns the poster as an <img> that needs no other file. The zero Poster gives "".
func (p Poster) Image() string {
	if p.SVG == "" {
		return ""
	}
	return "<img" + Attribute("alt", p.Alt) + Attribute("width", p.Width) + Attribute("height", p.Height) +
		Attribute("style", p.Style) + ` src="` + p.Address() + `">`
}

// Element returns a <clew-maze> with its poster. It is one line, which Markdown leaves alone.
func Element(s settings.Settings, p Poster) string {
	return "<clew-maze" + Attributes(s) + ">" + p.Image() + "</clew-maze>"
}

// Attributes returns settings as those of a <clew-maze>.
func Attributes(s settings.Settings) (code string) {
	for name, value := range settings.Pairs(s.Link()) {
		code += Attribute(name, value)
	}
	return code
}

// spacing is escaped too in an attribute, since HTML and Markdown would otherwise change it.
var spacing = strings.NewReplacer("\n", "&#10;", "\r", "&#13;", "\t", "&#9;")

// Attribute returns an HTML attribute, after a space.
func Attribute(name string, value any) string {
	return fmt.Sprintf(` %s="%s"`, name, spacing.Replace(markup.Escape(fmt.Sprint(value))))
}
