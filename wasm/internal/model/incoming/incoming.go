// Package incoming is where a file enters the page: it decodes it, checks its size and says what kind it is.
package incoming

import (
	"bytes"
	"io"

	"clew/maze"
	"clew/maze/mazefile"
	"clew/maze/runfile"
	"clew/maze/scenario"
	"clew/maze/textfile"
	"clew/maze/tourfile"
	"clew/wasm/internal/model/library"
)

// A Kind is what a file's first bytes say that it is.
type Kind int

// The kinds of file.
const (
	// Other is for the readers of mazes to recognise, or to refuse.
	Other Kind = iota
	Backup
	Problems
	RecordedRun
	SavedMaze
	Tour
	// A Drawing is another program's SVG. It and a Picture are for the browser to decode.
	Drawing
	Picture
	// Netpbm is a picture that must be converted first.
	Netpbm
)

func kindOf(head []byte) Kind {
	switch {
	case library.IsBackup(head):
		return Backup
	case scenario.Is(head):
		return Problems
	case runfile.Is(head):
		return RecordedRun
	case mazefile.IsSaved(head):
		return SavedMaze
	case mazefile.IsDrawing(head):
		return Drawing
	case mazefile.IsNetpbm(head):
		return Netpbm
	case mazefile.IsPicture(head):
		return Picture
	case tourfile.Is(head):
		return Tour
	}
	return Other
}

// A File has been read as far as shows its kind. The rest can be read once.
type File struct {
	Kind Kind
	// Size is in bytes, before decoding.
	Size int64

	content io.Reader
	// needed is how much of the file its reader needs.
	needed int
}

// Open begins to read a file, and refuses one that is past a limit.
func Open(file io.Reader, size int64) (*File, error) {
	decoded := textfile.NewReader(file)
	head, err := io.ReadAll(io.LimitReader(decoded, mazefile.HeadBytes))
	if err != nil {
		return nil, err
	}
	content := io.MultiReader(bytes.NewReader(head), decoded)
	if kindOf(head) == Backup { // which may be as large as the library that it came from
		return &File{Kind: Backup, Size: size, content: content}, nil
	}
	needed, err := mazefile.CheckLimits(head, size)
	if err != nil {
		return nil, err
	}
	kind := kindOf(head)
	if kind == Tour && size > 2*tourfile.MostBytes { // UTF-16 may halve
		return nil, tourfile.ErrTooLong
	}
	if int64(needed) < size {
		content = io.LimitReader(content, int64(needed))
	}
	return &File{Kind: kind, Size: size, content: content, needed: needed}, nil
}

// IsImage reports whether only the browser can decode the file.
func (f *File) IsImage() bool { return f.Kind == Drawing || f.Kind == Picture || f.Kind == Netpbm }

// Read gives the decoded file a piece at a time.
func (f *File) Read(into []byte) (int, error) { return f.content.Read(into) }

// Bytes returns the decoded file.
func (f *File) Bytes() ([]byte, error) {
	// All the room is made at once, since memory that the page outgrows is never given back.
	whole := bytes.NewBuffer(make([]byte, 0, f.needed+bytes.MinRead))
	_, err := whole.ReadFrom(f.content)
	return whole.Bytes(), err
}

// Maze reads the maze in a file that is no image. A saved one is never held whole.
func (f *File) Maze(options mazefile.Options, pace maze.Pace) (*mazefile.Reading, error) {
	if f.Kind == SavedMaze {
		return mazefile.ReadSaved(f.content, options, pace)
	}
	data, err := f.Bytes()
	if err != nil {
		return nil, err
	}
	return mazefile.ReadDecoded(data, options, pace)
}

// Text returns the start of a file that is expected to be text, up to some number of bytes.
func Text(file io.Reader, most int64) (string, error) {
	text, err := io.ReadAll(io.LimitReader(textfile.NewReader(file), most))
	return string(text), err
}
