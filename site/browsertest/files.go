package browsertest

import (
	"os"
	"path/filepath"
	"strings"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/dom"
	"github.com/chromedp/chromedp"
)

// Download runs trigger, waits for the file that it downloads, and returns its name and bytes.
func (p *Page) Download(trigger func()) (name string, content []byte) {
	p.T.Helper()
	dir := p.T.TempDir()
	_, err := chromedp.CallBrowser(p.Ctx, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{
		Behavior: "allow", DownloadPath: dir, BrowserContextID: p.browserContext,
	})
	p.must(err)
	trigger()
	p.Until("a download", func() bool {
		entries, err := os.ReadDir(dir)
		p.must(err)
		if len(entries) != 1 {
			return false
		}
		name = entries[0].Name()
		return !strings.HasPrefix(name, ".") && !strings.HasSuffix(name, ".crdownload")
	})
	content, err = os.ReadFile(filepath.Join(dir, name))
	p.must(err)
	return name, content
}

// Upload chooses a file with this name and content in an <input type="file">.
func (p *Page) Upload(selector, name string, content []byte) {
	p.T.Helper()
	path := filepath.Join(p.T.TempDir(), name)
	p.must(os.WriteFile(path, content, 0o644))
	input := p.handleOf("document.querySelector(" + JS(selector) + ")")
	Send(p, dom.SetFileInputFiles, dom.SetFileInputFilesParams{ObjectID: input, Files: []string{path}})
}
