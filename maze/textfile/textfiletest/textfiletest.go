// Package textfiletest writes text in each encoding that a file may have, for tests.
package textfiletest

import (
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
)

// Encodings returns text as a file in each encoding, by the encoding's name.
func Encodings(text string) map[string][]byte {
	files := map[string][]byte{}
	for name, e := range map[string]encoding.Encoding{
		"UTF-8":             unicode.UTF8,
		"UTF-8 with a mark": unicode.UTF8BOM,
		"UTF-16 LE":         unicode.UTF16(unicode.LittleEndian, unicode.UseBOM),
		"UTF-16 BE":         unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
	} {
		file, err := e.NewEncoder().Bytes([]byte(text))
		if err != nil {
			panic(err)
		}
		files[name] = file
	}
	return files
}
