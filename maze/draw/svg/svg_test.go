package svg

import "testing"

func TestMarkup(t *testing.T) {
	var path Path
	path.Add("M", 1, -0.5)
	path.Add("L", 2.005001, 30.1)

	var w Writer
	w.OpenRoot(4, 3, A("width", 40))
	w.Element("path", A("d", path), Attribute{}, A("stroke-width", 1.0/3))
	w.Text("text", "</text>&\x00", A("class", `"><`))
	w.Close()

	want := `<svg xmlns="http://www.w3.org/2000/svg" width="40" viewBox="0 0 4 3">
<path d="M1 -0.5L2.01 30.1" stroke-width="0.33"/>
<text class="&#34;&gt;&lt;">&lt;/text&gt;&amp;` + "\ufffd" + `</text>
</svg>
`
	if w.String() != want {
		t.Errorf("got\n%s\nwant\n%s", &w, want)
	}
}
