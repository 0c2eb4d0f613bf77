package pack

import (
	"bytes"
	"compress/gzip"
	"strings"
)

// A packedFile ships as gzip, because many hosts compress nothing. src/unpack.js unpacks it.
type packedFile struct {
	name, extension string
	plain, packed   []byte
}

func (b *builder) gzip(name, extension string, content []byte) packedFile {
	// With a valid level and a buffer to write to, nothing here can fail.
	var out bytes.Buffer
	w, _ := gzip.NewWriterLevel(&out, b.effort)
	w.Write(content)
	w.Close()
	return packedFile{name, extension, content, out.Bytes()}
}

// addPacked adds a packed file to the site, and returns its name there.
// A script also gets the plain copy that src/scripts.js falls back on.
func (r *Release) addPacked(file packedFile) string {
	// Every host serves .bin, and few try to unpack it.
	name := r.addHashed(file.name, file.extension+".bin", file.packed)
	r.sizes[name] = len(file.plain)
	if file.extension == ".js" {
		r.Site[strings.TrimSuffix(name, ".bin")] = file.plain
	}
	return name
}
