package student

// A Program is all that the sandbox needs in order to run a student's code.
type Program struct {
	Language Language
	// Source is the file that defines the function. Every line that Clew names is one of its lines.
	Source string
	// Helpers has the text of each file that the source may import, by its path from the source's folder: "stack.py" or "lib/queue.js".
	Helpers map[string]string
}

// helperBytes returns the size of all the helper files.
func (p Program) helperBytes() (size int) {
	for _, text := range p.Helpers {
		size += len(text)
	}
	return size
}
