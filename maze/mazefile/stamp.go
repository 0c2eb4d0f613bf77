package mazefile

import (
	"bytes"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"slices"

	"clew/maze/internal/reading"
)

// A drawing that Clew saves is stamped with its packed maze, so that it opens
// again whatever its shape: an SVG in a metadata element, a PNG in a text chunk.
const (
	svgStamp = `<metadata id="clew-maze">`
	pngStamp = "tEXtclew-maze\x00"
	pngMagic = "\x89PNG\r\n\x1a\n"
	// pngHeaderEnd is where the first chunk of every PNG ends.
	pngHeaderEnd = 33
	// maxStamp is more than the largest packed maze.
	maxStamp = 24 << 20
)

// StampSVG returns an SVG drawing with packed text inside it.
func StampSVG(svg []byte, packed string) []byte {
	at := max(0, bytes.Index(svg, []byte("<svg")))
	at += bytes.IndexByte(svg[at:], '>') + 1
	return slices.Concat(svg[:at], []byte("\n"+svgStamp+packed+"</metadata>"), svg[at:])
}

// StampPNG returns a PNG file with packed text inside it.
func StampPNG(png []byte, packed string) []byte {
	at, body := min(len(png), pngHeaderEnd), []byte(pngStamp+packed)
	length := binary.BigEndian.AppendUint32(nil, uint32(len(body)-len("tEXt")))
	return slices.Concat(png[:at], length, binary.BigEndian.AppendUint32(body, crc32.ChecksumIEEE(body)), png[at:])
}

// stampSpan returns where a file's packed text begins, and a bound on where it ends.
func stampSpan(head []byte) (begin, end int) {
	if bytes.HasPrefix(head, []byte(pngMagic)) {
		if len(head) > pngHeaderEnd+4 && bytes.HasPrefix(head[pngHeaderEnd+4:], []byte(pngStamp)) {
			length := min(binary.BigEndian.Uint32(head[pngHeaderEnd:]), maxStamp)
			return pngHeaderEnd + 4 + len(pngStamp), pngHeaderEnd + 8 + max(int(length), len(pngStamp)-4)
		}
	} else if at := bytes.Index(head[:min(len(head), 2048)], []byte(svgStamp)); at >= 0 {
		return at + len(svgStamp), maxStamp
	}
	return 0, 0
}

func stampEnd(head []byte) int {
	_, end := stampSpan(head)
	return end
}

func readStamp(d *reading.Draft, data []byte) (err error) {
	begin, end := stampSpan(data)
	packed, _, _ := bytes.Cut(data[begin:min(end, len(data))], []byte("<"))
	d.Layout, d.Maze, err = Unpack(string(packed), d.Pace)
	if errors.Is(err, errDamaged) {
		return errors.New("the maze that Clew stored in this drawing is damaged or cut short")
	}
	d.Form = "Clew drawing"
	d.Note("This is the maze that Clew stored inside the drawing. Changes made in a drawing program are not read.")
	return err
}
