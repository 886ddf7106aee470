package main

import (
	"os"
	"testing"
)

func TestGeneratedCodeIsFresh(t *testing.T) {
	files, err := generate()
	if err != nil || len(files) == 0 {
		t.Fatalf("generated %d files: %v", len(files), err)
	}
	for path, want := range files {
		if got, _ := os.ReadFile(path); string(got) != want {
			t.Errorf("%s is stale; run go generate ./proto", path)
		}
	}
}
