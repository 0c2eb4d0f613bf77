package settings

import (
	"iter"
	"strconv"
	"strings"
)

// Settings text is encoded as by URLSearchParams. net/url would do, but it
// brings fmt into the download and refuses the semicolons between goals.

// Pairs yields each name and value in settings text, unchecked. It also takes a
// whole address, in which # comes after ? and so wins.
func Pairs(text string) iter.Seq2[string, string] {
	if at := strings.IndexAny(text, "?#"); at >= 0 && !strings.Contains(text[:at], "=") {
		query, fragment, _ := strings.Cut(text[at:], "#")
		text = strings.TrimPrefix(query, "?") + "&" + fragment
	}
	return func(yield func(name, value string) bool) {
		for part := range strings.SplitSeq(text, "&") {
			name, value, _ := strings.Cut(part, "=")
			if strings.TrimSpace(name) != "" && !yield(unescape(name), unescape(value)) {
				return
			}
		}
	}
}

func unescape(text string) string {
	plain := make([]byte, 0, len(text))
	for i := 0; i < len(text); i++ {
		b := text[i]
		if b == '+' {
			b = ' '
		} else if b == '%' && i+2 < len(text) {
			if code, err := strconv.ParseUint(text[i+1:i+3], 16, 8); err == nil {
				b = byte(code)
				i += 2
			}
		}
		plain = append(plain, b)
	}
	return strings.ToValidUTF8(string(plain), "\uFFFD")
}

// escape leaves commas alone, which read better in a link and decode the same.
func escape(to *strings.Builder, text string) {
	const hexDigits = "0123456789ABCDEF"
	written := 0 // a packed maze is megabytes with nothing to escape, so runs are written whole
	for i, b := range []byte(text) {
		switch {
		case 'a' <= b && b <= 'z', 'A' <= b && b <= 'Z', '0' <= b && b <= '9', b == '-', b == '_', b == '.', b == '*', b == ',':
			continue
		case b == ' ':
			to.WriteString(text[written:i] + "+")
		default:
			to.WriteString(text[written:i] + string([]byte{'%', hexDigits[b>>4], hexDigits[b&15]}))
		}
		written = i + 1
	}
	to.WriteString(text[written:])
}
