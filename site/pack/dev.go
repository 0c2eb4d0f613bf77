package pack

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"io/fs"
	"net/http"
	"path/filepath"
	"strings"
	"sync"
	"time"
)

// devRelease is the id for which src/offline.js installs no service worker.
const devRelease = "dev"

// retiringWorker is fetched only by a browser that has stored a release at this address, and frees it of that.
const retiringWorker = "self.skipWaiting(); self.registration.unregister();"

// A DevServer serves the site as the source is now: unpacked, with no clew.html and nothing
// stored for use offline. Asking for a page builds again whatever has changed.
type DevServer struct {
	mutex   sync.Mutex
	builder *builder
	stages  []stage
	release *Release
}

// A stage is a step of the build, which need not be repeated until its sources change.
type stage struct {
	sources []string // files and folders, from the root
	run     func() error
	built   string // the version of the sources that it last built
}

// NewDevServer returns a server for the source under root.
func NewDevServer(root string) (*DevServer, error) {
	b, err := newBuilder(root)
	if err != nil {
		return nil, err
	}
	s := &DevServer{builder: b}
	s.stages = []stage{
		{sources: []string{"go.mod", "maze", "wasm"}, run: b.compileWasm},
		{sources: []string{"site/package-lock.json", "site/src"}, run: b.bundleScripts},
		{sources: []string{"site/css"}, run: b.bundleStyles},
		{sources: []string{"site/index.html", "site/lessons"}, run: func() error { return nil }}, // every build fills these in
	}
	return s, nil
}

func (s *DevServer) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	name := strings.TrimPrefix(r.URL.Path, "/")
	if name == "" {
		name = "index.html"
	}
	w.Header().Set("Cache-Control", "no-store")
	release, err := s.current(strings.HasSuffix(name, ".html") || name == "embed.js")
	if err != nil {
		http.Error(w, err.Error(), http.StatusInternalServerError)
		return
	}
	content, found := release.Site[name]
	switch {
	case !found:
		http.NotFound(w, r)
	case strings.HasSuffix(name, ".wasm.bin"):
		release.ServeWasm(w)
	default:
		http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(content))
	}
}

// Build brings the site up to date.
func (s *DevServer) Build() error {
	_, err := s.current(true)
	return err
}

// current returns the latest build. Only a page looks for changes, so that its files are all of one build.
func (s *DevServer) current(lookForChanges bool) (*Release, error) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.release != nil && !lookForChanges {
		return s.release, nil
	}
	for i := range s.stages {
		stage := &s.stages[i]
		version := s.builder.versionOf(stage.sources)
		if version == stage.built {
			continue
		}
		s.release, stage.built = nil, ""
		if err := stage.run(); err != nil {
			return nil, err
		}
		stage.built = version
	}
	var err error
	if s.release == nil {
		s.release, err = s.builder.devSite()
	}
	return s.release, err
}

func (b *builder) devSite() (*Release, error) {
	// The page has only to list the wasm, which ServeWasm sends as it is.
	b.wasm = packedFile{name: "wasm", extension: ".wasm"}
	p, err := b.parts.gzipped(gzipAt(gzip.NoCompression), gzipAt(gzip.NoCompression))
	if err != nil {
		return nil, err
	}
	r, err := b.site(p)
	if err != nil {
		return nil, err
	}
	r.stamp(devRelease, stamped)
	r.Site["sw.js"] = []byte(retiringWorker)
	return r, nil
}

// versionOf returns a text that changes when a file among the sources is written, added or removed.
func (b *builder) versionOf(sources []string) string {
	var version strings.Builder
	for _, source := range sources {
		// A file that cannot be read is the build's to report.
		filepath.Walk(filepath.Join(b.root, source), func(path string, file fs.FileInfo, err error) error {
			if err == nil {
				fmt.Fprintln(&version, path, file.Size(), file.ModTime())
			}
			return nil
		})
	}
	return version.String()
}

// ServeWasm answers a request for the packed wasm as the service worker would, with nothing left to unpack.
func (r *Release) ServeWasm(w http.ResponseWriter) {
	w.Header().Set("Content-Type", "application/wasm")
	w.Header().Set("Clew-Unpacked", "1")
	w.Header().Set("Cache-Control", "no-store")
	w.Write(r.Wasm)
}
