package test

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"io/fs"
	"net/http"
	"os"
	"path/filepath"
	"strings"

	bt "clew/site/browsertest"
)

// coursePage is a course site on scorm-again, with the limit on suspend data that SCORM 1.2 sets. Like a
// real one it keeps, in records, only what is committed. It has an older Clew's work in its storage.
const coursePage = `<!doctype html><html lang="en"><meta charset="utf-8"><title>Course</title><body style="margin:0">
<script src="scorm12.js"></script><script>
localStorage["clew.hand-in.1.name"] = "Someone Else";
const records = {}, refusals = [];
let refusing = false;
function launch(id, name) {
	window.frame?.remove();
	const api = (window.API = new Scorm12API({ logLevel: 5, autocommit: false }));
	const { core: { score, lesson_status } = {}, suspend_data } = records[id] ?? {};
	api.loadFromJSON({ cmi: { core: { student_id: id, student_name: name, ...(score && { score, lesson_status }) }, suspend_data } });
	const set = api.LMSSetValue, commit = api.LMSCommit;
	api.LMSSetValue = (element, value) => {
		const answer = value.length > 4096 ? "false" : set.call(api, element, value);
		if (answer !== "true") refusals.push(element + " " + value);
		return answer;
	};
	api.LMSCommit = (nothing) => {
		if (refusing) return "false";
		records[id] = JSON.parse(JSON.stringify(api.cmi));
		return commit.call(api, nothing);
	};
	document.body.insertAdjacentHTML("beforeend", '<iframe id="frame" title="Activity" src="content/index.html?attempt=1" style="display:block;border:0;width:100%;height:100vh"></iframe>');
}
</script>`

// A course is a page that has been given a package.
type course struct {
	*bt.Page
	address string
}

// upload checks that a package's manifest lists its files, and serves them with no type but HTML's.
func upload(p *bt.Page, file []byte) (c course, title string) {
	p.T.Helper()
	must := func(err error) {
		if err != nil {
			p.T.Fatal(err)
		}
	}
	archive, err := zip.NewReader(bytes.NewReader(file), int64(len(file)))
	must(err)
	text, err := fs.ReadFile(archive, "imsmanifest.xml")
	must(err)
	var manifest struct {
		Title string `xml:"organizations>organization>item>title"`
		Files []struct {
			Path string `xml:"href,attr"`
		} `xml:"resources>resource>file"`
	}
	must(xml.Unmarshal(text, &manifest))
	if len(manifest.Files) != len(archive.File)-1 {
		p.T.Errorf("the manifest lists %v, of %d files", manifest.Files, len(archive.File))
	}

	files := map[string][]byte{"index.html": []byte(coursePage)}
	files["scorm12.js"], err = os.ReadFile(filepath.Join(bt.Root(), "site/node_modules/scorm-again/dist/scorm12.min.js"))
	must(err)
	for _, listed := range manifest.Files {
		files["content/"+listed.Path], err = fs.ReadFile(archive, listed.Path)
		must(err)
	}
	address := bt.Serve(p.T, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if strings.HasPrefix(r.URL.Path, "/content/") {
			// The browser logs whatever this forbids, so asking the network for anything fails the test.
			w.Header().Set("Content-Security-Policy", "default-src 'unsafe-inline' 'unsafe-eval' blob: data:")
			if !strings.HasSuffix(r.URL.Path, ".html") {
				w.Header().Set("Content-Type", "application/octet-stream")
			}
		}
		bt.Files(files).ServeHTTP(w, r)
	}))
	return course{p.Visit(address), address}, manifest.Title
}

// launch opens the package for a student.
func (c course) launch(id, name string) *bt.Page {
	c.T.Helper()
	c.Run("launch(" + bt.JS(id) + ", " + bt.JS(name) + ")")
	return c.Frame("frame").Ready()
}

// moveComputer leaves the site's records, and nothing of the student's in the browser.
func (c course) moveComputer() {
	c.Run(`frame.remove();
		localStorage.clear();
		for (const { name } of await indexedDB.databases()) await new Promise((done) => (indexedDB.deleteDatabase(name).onsuccess = done))`)
}

func (c course) waitForScore(id, score, status string) {
	c.T.Helper()
	c.Wait(`(({ score, lesson_status }) => score.raw === "` + score + `" && lesson_status === "` + status + `")(records.` + id + `.core)`)
	if refusals := bt.Eval[[]string](c.Page, "refusals"); len(refusals) > 0 {
		c.T.Errorf("the site refused %q", refusals)
	}
}
