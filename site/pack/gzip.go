package pack

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"os"
	"os/exec"
	"slices"
	"strings"
)

// A packedFile ships as gzip, because many hosts compress nothing. src/unpack.js unpacks it.
type packedFile struct {
	name, extension string
	plain, packed   []byte
}

// A compressor returns some bytes as gzip.
type compressor func(plain []byte) ([]byte, error)

// gzipAt returns Go's own compressor.
func gzipAt(level int) compressor {
	return func(plain []byte) ([]byte, error) {
		// With a valid level and a buffer to write to, nothing here can fail.
		var out bytes.Buffer
		w, _ := gzip.NewWriterLevel(&out, level)
		w.Write(plain)
		w.Close()
		return out.Bytes(), nil
	}
}

// gzipTightly uses libdeflate, whose gzip of the wasm is 7% smaller than Go's best.
func (b *builder) gzipTightly(plain []byte) ([]byte, error) {
	command := exec.Command("node", b.path("pack/gzip.js"))
	command.Stdin, command.Stderr = bytes.NewReader(plain), os.Stderr
	return command.Output()
}

// gzipped returns a copy of the parts with each file packed. Python has a compressor of its own, so that
// its file keeps its bytes, and so its name, from one release to the next.
func (p parts) gzipped(compress, compressPython compressor) (parts, error) {
	p.lazy = slices.Clone(p.lazy)
	files := map[*packedFile]compressor{&p.wasm: compress, &p.glue: compress, &p.style: compress, &p.python: compressPython}
	for i := range p.lazy {
		files[&p.lazy[i]] = compress
	}
	failures := make(chan error, len(files))
	for file, compress := range files {
		go func() {
			var err error
			file.packed, err = compress(file.plain)
			failures <- err
		}()
	}
	var err error
	for range files {
		err = cmp.Or(<-failures, err)
	}
	return p, err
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
