package main

import (
	"strings"
	"testing"
	"time"
)

func TestProgressCoversItsOwnLine(t *testing.T) {
	var shown strings.Builder
	p := progress{out: &shown, task: "Solving"}
	p.count(8192)
	p.draw(time.Second)
	p.task, p.steps = "Writing png", 0
	p.draw(2 * time.Second)
	p.stop()
	want := "\r1 s  Solving: step 8,192" + "\r2 s  Writing png        " + "\r                        \r"
	if shown.String() != want {
		t.Errorf("%q", &shown)
	}
}
