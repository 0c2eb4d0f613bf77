// Package svg writes the markup of every SVG that Clew makes. It escapes all text and values.
package svg

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"math"
	"strconv"
)

// An Attribute is a name and its value. The zero value writes nothing.
type Attribute struct {
	name  string
	value any
}

// A returns an attribute. A float64 is written to two decimal places at most, and other values as by fmt.
func A(name string, value any) Attribute { return Attribute{name, value} }

// A Writer collects markup. The zero value is empty.
type Writer struct {
	bytes.Buffer
	// open names the elements that have not been closed, the innermost last.
	open []string
}

// OpenRoot opens an svg element whose contents are measured from 0 to width and height.
func (w *Writer) OpenRoot(width, height int, attributes ...Attribute) {
	all := append([]Attribute{A("xmlns", "http://www.w3.org/2000/svg")}, attributes...)
	w.Open("svg", append(all, A("viewBox", fmt.Sprintf("0 0 %d %d", width, height)))...)
}

// Open begins an element, which holds all that is written until its [Writer.Close].
func (w *Writer) Open(name string, attributes ...Attribute) {
	w.beginTag(name, attributes)
	w.WriteString(">\n")
	w.open = append(w.open, name)
}

// Close ends the innermost open element.
func (w *Writer) Close() {
	last := len(w.open) - 1
	w.endTag(w.open[last])
	w.open = w.open[:last]
}

// Element writes an element with nothing in it.
func (w *Writer) Element(name string, attributes ...Attribute) {
	w.beginTag(name, attributes)
	w.WriteString("/>\n")
}

// Text writes an element that holds text.
func (w *Writer) Text(name, text string, attributes ...Attribute) {
	w.beginTag(name, attributes)
	w.WriteByte('>')
	w.escape(text)
	w.endTag(name)
}

func (w *Writer) beginTag(name string, attributes []Attribute) {
	w.WriteByte('<')
	w.WriteString(name)
	for _, a := range attributes {
		if a.name == "" {
			continue
		}
		w.WriteByte(' ')
		w.WriteString(a.name)
		w.WriteString(`="`)
		switch value := a.value.(type) {
		case Path:
			w.Write(value)
		case float64:
			w.Write(appendNumber(w.AvailableBuffer(), value))
		case fmt.Stringer:
			w.escape(value.String())
		default:
			w.escape(fmt.Sprint(value))
		}
		w.WriteByte('"')
	}
}

func (w *Writer) endTag(name string) { w.WriteString("</" + name + ">\n") }

func (w *Writer) escape(text string) {
	_ = xml.EscapeText(w, []byte(text)) // a buffer takes every write
}

// A Path is the data of a path element.
type Path []byte

// Add appends a command, such as "M", and its numbers.
func (p *Path) Add(command string, numbers ...float64) {
	out := append(*p, command...)
	for i, number := range numbers {
		if i > 0 {
			out = append(out, ' ')
		}
		out = appendNumber(out, number)
	}
	*p = out
}

// appendNumber writes two decimal places at most. A large maze has tens of millions of numbers,
// and with strconv.AppendFloat its drawing takes a third longer to save.
func appendNumber(out []byte, number float64) []byte {
	hundredths := int64(math.Round(number * 100))
	if hundredths < 0 {
		out = append(out, '-')
		hundredths = -hundredths
	}
	out = strconv.AppendInt(out, hundredths/100, 10)
	if hundredths%100 != 0 {
		out = append(out, '.', byte('0'+hundredths/10%10))
	}
	if hundredths%10 != 0 {
		out = append(out, byte('0'+hundredths%10))
	}
	return out
}
