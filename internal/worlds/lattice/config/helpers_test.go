package config_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/myriad/myriad/internal/worlds/lattice/config"
	"github.com/myriad/myriad/internal/worlds/lattice/config/configtest"
)

// read reads a document that stands beside the meshes in testdata.
func read(document string, options config.Options) (*config.Config, error) {
	return config.Read(strings.NewReader(document), "testdata/f", options)
}

// load reads a document that deserves no warning. Each one also tests the export.
func load(t *testing.T, document string) *config.Config {
	t.Helper()
	c, err := read(document, config.Options{})
	if err != nil {
		t.Fatalf("%s\n%v", document, err)
	}
	if len(c.Warnings) > 0 {
		t.Errorf("%s\nwarns: %v", document, c.Warnings)
	}
	configtest.CheckExport(t, c)
	return c
}

// inWorld puts content from line 2 on, in a world of 9 cells a side.
func inWorld(content string) string { return "<world gridSize=\"9,9,9\">\n" + content + "\n</world>" }

// inList puts content from line 2 on, in a block list.
func inList(content string) string {
	return "<world gridSize=\"9,9,9\"><blockList>\n" + content + "\n</blockList></world>"
}

// inTargets puts content from line 2 on, in a target list.
func inTargets(content string) string {
	return "<world gridSize=\"9,9,9\">" + oneBlock + "<targetList>\n" + content + "\n</targetList></world>"
}

const oneBlock = `<blockList><block position="0,0,0"/></blockList>`

func joined[T any](values []T) string { return strings.Trim(fmt.Sprint(values), "[]") }

func check[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s\n got %v\nwant %v", what, got, want)
	}
}
