package test

import (
	"net/http"
	"strings"
	"sync/atomic"
	"testing"

	bt "clew/site/browsertest"
)

func TestPythonIsDownloadedOnFirstUseAndKept(t *testing.T) {
	t.Parallel()
	site := bt.Release().Site
	name := hostingFile(t, site, "pyodide-*.bin")
	half := site[name][:len(site[name])/2]
	var asked atomic.Int32
	var offline atomic.Bool
	host := bt.Serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if offline.Load() {
			panic(http.ErrAbortHandler)
		}
		w.Header().Set("Cache-Control", "no-store")
		if r.URL.Path[1:] != name {
			bt.Files(site).ServeHTTP(w, r)
			return
		}
		switch asked.Add(1) {
		case 1, 2:
			_, _ = w.Write(half)
			w.(http.Flusher).Flush()
			<-r.Context().Done()
		case 3, 4, 5: // a check tries twice
			http.NotFound(w, r)
		case 6:
			_, _ = w.Write(half)
		default:
			_, _ = w.Write(site[name])
		}
	}))
	p := bt.NewCold(t).AllowErrors("404").Visit(host + "#view=code&size=4&step=0").Ready()
	p.Wait(offlineKept)
	p.Call("code", "gen", pythonGenerator, "python")
	if asked.Load() > 0 {
		t.Fatal("Python was downloaded before it was run")
	}

	p.ClickButton("Run")
	p.WaitText("Downloading Python")
	p.Wait(`((bar) => bar.value > 0.1 * bar.max && bar.value < 0.9 * bar.max)(document.querySelector(".task progress"))`)
	p.Axe()
	p.ClickButton("Cancel")
	p.Wait(`!document.querySelector(".task")`)
	if state := p.State(); state.Verdict != nil {
		t.Errorf("a cancelled run has the verdict %+v", state.Verdict)
	}
	p.Wait(`performance.getEntriesByName(` + bt.JS(host+name) + `).length`) // the download has been given up

	p.ClickButton("Check on many mazes")
	p.Wait(`document.querySelector(".code-dialog")?.innerText.includes("Downloading Python")`)
	p.Press("Escape")
	p.Wait(`performance.getEntriesByName(` + bt.JS(host+name) + `).length === 2`)
	p.ClickButton("Check on many mazes")
	p.WaitText("Your generator could not be run")
	p.Press("Escape")

	for _, says := range []string{"the server answered 404", "damaged or incomplete", "is correct on this maze"} {
		p.ClickButton("Run")
		p.WaitText(says)
	}

	offline.Store(true)
	if got := tryPython(p.Reload().Ready(), "gen", pythonGenerator, "size=3"); got != "ok" {
		t.Errorf("offline: %s", got)
	}
	if !strings.Contains(string(site["licences.txt"]), "Mozilla Public License") {
		t.Error("Pyodide's licence does not ship with it")
	}
}

func TestPythonIsSaidToBeLacking(t *testing.T) {
	t.Parallel()
	p := bt.New(t).Visit(bt.SiteURL() + "clew.html#step=0").Ready()
	if got := tryPython(p, "gen", pythonGenerator, "size=3"); !strings.Contains(got, "Python is not in this one-file copy") {
		t.Errorf("clew.html: %s", got)
	}
}
