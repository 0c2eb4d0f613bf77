// Package pack turns the source tree into a release: the static site, the same
// as a zip archive, and the whole app in one file. The same source and tools
// give the same bytes.
package pack

import (
	"compress/gzip"
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"time"
)

// The budgets, in bytes, that the tests hold a release to.
const (
	FirstDownloadBudget = 2_400_000
	SingleFileBudget    = 3_800_000
)

// A Release is a finished build, held in memory.
type Release struct {
	Site map[string][]byte // the files of dist/site, by slash-separated path
	Wasm []byte            // the program as the browser must have it after unpacking

	first  []string       // the files that are fetched before the first maze shows
	glue   string         // the one among them that is a packed script
	hashed []string       // the files whose names change with their content, less scripts' plain copies
	sizes  map[string]int // of the packed files, once unpacked
	date   time.Time
}

// parts are the compiled pieces that both pages are made from.
type parts struct {
	check, loader, splash []byte // plain, so that they work at once
	wasm, glue, style     packedFile
	lazy                  []packedFile
	python                packedFile
	embed, lesson, worker []byte
	licences              []byte
}

// builder carries what a build has made so far.
type builder struct {
	root string // the folder that holds go.mod
	parts
	program []byte // the wasm, as the browser must have it
	oldest  browsers
	notices []notice // of what the scripts bundle
}

func newBuilder(root string) (*builder, error) {
	root, err := filepath.Abs(root)
	if err != nil {
		return nil, err
	}
	b := &builder{root: root}
	return b, b.readBrowsers()
}

// An App is compiled and bundled, and ready to be packed.
type App struct{ built *builder }

// Compile builds the source under root, which is the folder that holds go.mod.
func Compile(root string) (App, error) {
	b, err := newBuilder(root)
	if err != nil {
		return App{}, err
	}
	for _, step := range []func() error{b.compileWasm, b.bundleScripts, b.bundleStyles} {
		if err := step(); err != nil {
			return App{}, err
		}
	}
	b.wasm = packedFile{name: "wasm", extension: ".wasm", plain: splitCode(b.program)}
	return App{b}, nil
}

// Pack returns the release that is shipped.
func (a App) Pack() (*Release, error) {
	return a.built.release(a.built.gzipTightly, gzipAt(gzip.BestCompression))
}

// Uncompressed returns a release that works as the shipped one does, but takes no time to pack.
func (a App) Uncompressed() (*Release, error) {
	return a.built.release(gzipAt(gzip.NoCompression), gzipAt(gzip.NoCompression))
}

func (b *builder) release(compress, compressPython compressor) (*Release, error) {
	p, err := b.parts.gzipped(compress, compressPython)
	if err != nil {
		return nil, err
	}
	r, err := b.site(p)
	if err != nil {
		return nil, err
	}
	r.date = b.commitDate()
	r.Site["clew.html"], err = b.render(singlePage(p), "index.html")
	if err != nil {
		return nil, err
	}
	return r, r.addServiceWorker(p.worker)
}

func (b *builder) bundleScripts() (err error) {
	b.check, err = b.checkScript()
	if err != nil {
		return err
	}
	b.loader, err = b.script("src/main.js")
	if err != nil {
		return err
	}
	b.glue, err = b.glueScript()
	if err != nil {
		return err
	}
	b.lazy, err = b.lazyFiles()
	if err != nil {
		return err
	}
	b.python, err = b.pythonFile()
	if err != nil {
		return err
	}
	b.embed, err = b.embedScript()
	if err != nil {
		return err
	}
	b.lesson, err = b.script("src/lesson.js")
	if err != nil {
		return err
	}
	b.worker, err = b.script("src/worker/sw.js")
	if err != nil {
		return err
	}
	b.licences, err = b.licenceText()
	return err
}

func (b *builder) bundleStyles() (err error) {
	b.splash, err = b.splashStyle()
	if err != nil {
		return err
	}
	b.style, err = b.appStyle()
	return err
}

// path returns the place of a file under site/.
func (b *builder) path(name string) string {
	return filepath.Join(b.root, "site", filepath.FromSlash(name))
}

// addHashed adds a file under a name that changes with its content, and returns that name.
func (r *Release) addHashed(stem, extension string, content []byte) string {
	sum := sha256.Sum256(content)
	name := fmt.Sprintf("%s-%x%s", stem, sum[:5], extension)
	r.Site[name] = content
	r.hashed = append(r.hashed, name)
	return name
}

// FirstDownload returns the bytes fetched up to the first maze from a server that compresses nothing.
func (r *Release) FirstDownload() int {
	total := 0
	for _, name := range r.first {
		total += len(r.Site[name])
	}
	return total
}

// FirstDownloadUnderPolicy is FirstDownload from a server whose content security
// policy makes the loader take the plain copy of the glue.
func (r *Release) FirstDownloadUnderPolicy() int {
	return r.FirstDownload() - len(r.Site[r.glue]) + r.sizes[r.glue]
}

// Sizes describes the sizes that have a budget.
func (r *Release) Sizes() string {
	return fmt.Sprintf("dist/site       %.3f MB up to the first maze (%.3f MB under a content security policy)\ndist/clew.html  %.3f MB\n",
		float64(r.FirstDownload())/1e6, float64(r.FirstDownloadUnderPolicy())/1e6, float64(len(r.Site["clew.html"]))/1e6)
}

// Write replaces the release in the folder dist.
func (r *Release) Write(dist string) error {
	site := filepath.Join(dist, "site")
	if err := os.RemoveAll(site); err != nil {
		return err
	}
	for name, content := range r.Site {
		path := filepath.Join(site, filepath.FromSlash(name))
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			return err
		}
		if err := os.WriteFile(path, content, 0o644); err != nil {
			return err
		}
	}
	archive, err := r.Zip()
	if err != nil {
		return err
	}
	if err := os.WriteFile(filepath.Join(dist, "clew-site.zip"), archive, 0o644); err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(dist, "clew.html"), r.Site["clew.html"], 0o644)
}
