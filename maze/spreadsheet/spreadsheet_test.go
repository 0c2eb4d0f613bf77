package spreadsheet

import "testing"

func TestNoFieldRunsAsAFormula(t *testing.T) {
	got := CSV([][]string{{"=1+1", "\t@a", "a;-b", `"+c`}, {"1.41", "a,b", Verbatim("3/24"), Verbatim("12")}})
	want := "'=1+1,'\t@a,a;'-b,\"'\"\"+c\"\r\n" + "1.41,\"a,b\",'3/24,12\r\n"
	if got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
