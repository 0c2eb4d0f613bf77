package pack

import (
	"bytes"
	"compress/gzip"
	"slices"
	"strings"
	"sync"
)

// A packedFile ships as gzip, because many hosts compress nothing. src/unpack.js unpacks it.
type packedFile struct {
	name, extension string
	plain, packed   []byte
}

func (f packedFile) gzipped(level int) packedFile {
	// With a valid level and a buffer to write to, nothing here can fail.
	var out bytes.Buffer
	w, _ := gzip.NewWriterLevel(&out, level)
	w.Write(f.plain)
	w.Close()
	f.packed = out.Bytes()
	return f
}

// gzipped returns a copy of the parts with each file packed.
func (p parts) gzipped(level int) parts {
	p.lazy = slices.Clone(p.lazy)
	files := []*packedFile{&p.wasm, &p.glue, &p.style}
	for i := range p.lazy {
		files = append(files, &p.lazy[i])
	}
	files = append(files, &p.python)
	var packing sync.WaitGroup
	for _, file := range files {
		packing.Go(func() { *file = file.gzipped(level) })
	}
	packing.Wait()
	return p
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
