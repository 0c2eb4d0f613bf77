package importers

import (
	"bytes"
	"cmp"

	"clew/maze/internal/mazetext"
	"clew/maze/internal/reading"
)

// These forms hold no maze that Clew can read, but their punctuation could pass for tiles.

// markupNames say what a file is, by its outermost element.
var markupNames = map[string]string{
	"map":     "this is a Tiled map, which is XML; in Tiled, export its layer of walls as CSV, and open that",
	"tileset": "this is a Tiled tileset, which is XML and holds no map",
	"html":    "this is a web page; copy the maze itself, and open that",
}

// markup claims XML and HTML, but not a maze that was copied with the <pre> round it.
func markup(_ *reading.Draft, file []byte) (read func() error) {
	const otherXML = "this is XML, which Clew cannot read as a maze; save the maze as rows of text, such as 0 and 1"
	number := 0
	for line := range bytes.Lines(mazetext.Head(file, 1024)) {
		number++
		tag, isTag := bytes.CutPrefix(bytes.TrimSpace(line), []byte("<"))
		for isTag && len(tag) > 0 && mazetext.Among(tag[0], "?!") { // a declaration or a comment
			_, tag, isTag = bytes.Cut(tag, []byte("<"))
		}
		name := mazetext.Line{Text: tag}.Label()
		if !isTag || name == "" {
			continue
		}
		isClosed := bytes.Contains(file, []byte("</"+name)) || bytes.Contains(file, []byte("/>")) || bytes.Contains(tag, []byte(`="`))
		if name == "pre" || name == "code" || !isClosed {
			return nil
		}
		return refuse(&reading.Error{Line: number, Cause: cmp.Or(markupNames[name], otherXML)})
	}
	start := bytes.TrimSpace(file)
	opensLongComment := bytes.HasPrefix(start, []byte("<!--")) && !bytes.Contains(mazetext.Head(file, 1024), []byte("-->"))
	if bytes.HasPrefix(start, []byte("<?xml")) || opensLongComment {
		return refuse(&reading.Error{Line: 1, Cause: otherXML})
	}
	return nil
}

// otherJSON claims a JSON object in which no array or string was a maze.
func otherJSON(t *mazetext.Text) (read func() error) {
	var head []byte
	for _, l := range mazetext.Head(t.Lines, 20) {
		head = append(head, mazetext.Head(l.Text, 1024)...)
	}
	if t.InSource || mazetext.ObjectStart(head) < 0 {
		return nil
	}
	return refuse(t.Lines[0].Fault(`this JSON has no rows of tiles, and is not a maze saved by Clew, which has "format": "clew"`))
}
