// Package textfile is the one place where the bytes of a file become text. Every reader beyond it takes plain UTF-8.
package textfile

import (
	"bytes"
	"io"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// A file with a byte order mark becomes UTF-8 without one. Any other, such as a picture, is left as it is.
func decoder() transform.Transformer { return unicode.BOMOverride(transform.Nop) }

// NewReader decodes a file as it is read.
func NewReader(file io.Reader) io.Reader { return transform.NewReader(file, decoder()) }

// Decode decodes a whole file.
func Decode(file []byte) []byte {
	text, _, _ := transform.Bytes(decoder(), file) // it replaces broken UTF-16, and so never fails
	return text
}

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// NormaliseNewlines ends every line with "\n" alone, as an editor in the page would.
func NormaliseNewlines(text string) string { return lineEnds.Replace(text) }

// EncodeLike is the reverse of [Decode]: it returns text with the encoding and byte order mark of a file.
func EncodeLike(file, text []byte) []byte {
	for mark, e := range map[string]encoding.Encoding{
		"\xef\xbb\xbf": unicode.UTF8BOM,
		"\xff\xfe":     unicode.UTF16(unicode.LittleEndian, unicode.UseBOM),
		"\xfe\xff":     unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
	} {
		if bytes.HasPrefix(file, []byte(mark)) {
			text, _ = e.NewEncoder().Bytes(text) // it replaces broken UTF-8, and so never fails
		}
	}
	return text
}
