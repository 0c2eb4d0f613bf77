package main

import (
	"strings"
	"testing"
)

func TestACallThatOneSystemLacksIsFound(t *testing.T) {
	patterns := []string{"./testdata/unixonly"}
	if err := check("darwin", patterns); err != nil {
		t.Errorf("for darwin: %v", err)
	}
	err := check("windows", patterns)
	if err == nil || !strings.Contains(err.Error(), "syscall.Kill") {
		t.Errorf("for windows: %v", err)
	}
}
