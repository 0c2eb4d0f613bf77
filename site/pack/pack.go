// Package pack turns the source tree into a release: the static site, the same
// as a zip archive, and the whole app in one file. The same source and tools
// give the same bytes.
package pack

import (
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

// Options says what to build.
type Options struct {
	Root  string // the folder that holds go.mod
	Quick bool   // use the lowest gzip level, for tests
}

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
	python                *packedFile // nil in a build without it
	embed                 []byte
	licences              []byte
}

// builder carries one build's options.
type builder struct {
	Options
	oldest  browsers
	notices []notice // of what the scripts bundle
}

// Build compiles and packs everything.
func Build(options Options) (*Release, error) {
	root, err := filepath.Abs(options.Root)
	if err != nil {
		return nil, err
	}
	options.Root = root
	b := &builder{Options: options}
	if err := b.readBrowsers(); err != nil {
		return nil, err
	}
	wasm, err := b.wasm()
	if err != nil {
		return nil, err
	}
	p, err := b.parts(wasm)
	if err != nil {
		return nil, err
	}
	r := &Release{Site: map[string][]byte{}, Wasm: wasm, sizes: map[string]int{}, date: b.commitDate()}
	if err := b.addPages(r, p); err != nil {
		return nil, err
	}
	if err := b.addServiceWorker(r); err != nil {
		return nil, err
	}
	return r, nil
}

func (b *builder) parts(wasm []byte) (p parts, err error) {
	p.wasm = b.gzip("wasm", ".wasm", splitCode(wasm))
	p.check, err = b.checkScript()
	if err != nil {
		return p, err
	}
	p.loader, err = b.loaderScript()
	if err != nil {
		return p, err
	}
	p.splash, err = b.splashStyle()
	if err != nil {
		return p, err
	}
	p.glue, err = b.glueScript()
	if err != nil {
		return p, err
	}
	p.style, err = b.appStyle()
	if err != nil {
		return p, err
	}
	p.lazy, err = b.lazyFiles()
	if err != nil {
		return p, err
	}
	p.python, err = b.pythonFile()
	if err != nil {
		return p, err
	}
	p.embed, err = b.embedScript()
	if err != nil {
		return p, err
	}
	p.licences, err = b.licences()
	return p, err
}

// path returns the place of a file under site/.
func (b *builder) path(name string) string {
	return filepath.Join(b.Root, "site", filepath.FromSlash(name))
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
