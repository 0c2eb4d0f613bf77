package pack

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"strings"
	"text/template"
)

// page fills the gaps in an HTML file under site/.
type page struct{ Name, Head, Scripts string }

// Release is there for the templates.
func (page) Release() string { return stamp }

// site returns the pages that a host serves, and the files that they name.
func (b *builder) site(p parts) (*Release, error) {
	r := &Release{Site: map[string][]byte{}, Wasm: b.program, sizes: map[string]int{}}
	r.Site["embed.js"] = p.embed
	r.Site["licences.txt"] = p.licences
	manifest, err := addManifest(r)
	if err != nil {
		return nil, err
	}
	r.Site["index.html"], err = b.render(sitePage(r, p, manifest), "index.html")
	if err != nil {
		return nil, err
	}
	return r, b.addLessons(r, p.lesson)
}

func sitePage(r *Release, p parts, manifest string) page {
	listings := ""
	listAt := func(file packedFile, href string) string {
		listings += fmt.Sprintf(`<script type="text/plain" data-file="%s" data-size="%d" data-href="%s"></script>`+"\n", file.name, len(file.plain), href)
		return href
	}
	list := func(file packedFile) string { return listAt(file, r.addPacked(file)) }
	check := r.addHashed("check", ".js", p.check)
	loader := r.addHashed("loader", ".js", p.loader)
	splash := r.addHashed("splash", ".css", p.splash)
	r.glue = list(p.glue)
	r.first = append(r.first, "index.html", check, loader, splash, r.glue, list(p.style), list(p.wasm))
	for _, file := range p.lazy {
		list(file)
	}
	listAt(p.python, r.addPython(p.python))
	return page{
		Head:    iconLink() + manifest + fmt.Sprintf(`<link rel="stylesheet" href="%s">`, splash),
		Scripts: listings + fmt.Sprintf(`<script src="%s"></script><script src="%s"></script>`, check, loader),
	}
}

func singlePage(p parts) page {
	listings := ""
	for _, file := range append([]packedFile{p.wasm, p.glue, p.style}, p.lazy...) {
		listings += fmt.Sprintf(`<script type="text/plain" data-file="%s" data-size="%d">%s</script>`+"\n",
			file.name, len(file.plain), base64.StdEncoding.EncodeToString(file.packed))
	}
	listings += `<script type="text/plain" data-file="licences">` + "\n" + strings.ReplaceAll(string(p.licences), "</", "< /") + "</script>\n"
	// esbuild escapes "</script", but "<!--" too would change how the parser finds the end.
	loader := strings.ReplaceAll(string(p.loader), "<!--", `\x3C!--`)
	return page{
		Head:    iconLink() + "<style>" + string(p.splash) + "</style>",
		Scripts: listings + "<script>" + string(p.check) + "</script><script>" + loader + "</script>",
	}
}

// render fills in a template under site/, which may use the others. Nothing is escaped: all of the data is the build's own.
func (b *builder) render(data any, names ...string) ([]byte, error) {
	for i, name := range names {
		names[i] = b.path(name)
	}
	text, err := template.ParseFiles(names...)
	if err != nil {
		return nil, err
	}
	var out bytes.Buffer
	err = text.Execute(&out, data)
	return out.Bytes(), err
}
