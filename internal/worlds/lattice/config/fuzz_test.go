package config_test

import (
	"errors"
	"os"
	"regexp"
	"testing"

	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/worlds/lattice/config"
	"github.com/myriad/myriad/internal/worlds/lattice/config/configtest"
)

// meshes matches a document that may hold a mesh, which would open whatever file the fuzzer names.
// Package mesh has a fuzz target of its own.
var meshes = regexp.MustCompile(`(?i)m\W*e\W*s\W*h`)

// FuzzRead wants each document either refused with a place, or exported without loss.
func FuzzRead(f *testing.F) {
	everything, err := os.ReadFile("testdata/everything.xml")
	if err != nil {
		f.Fatal(err)
	}
	f.Add(string(everything))
	f.Add(inWorld(`<blockList ids=RANDOM step=2><blocksLine values="101" a="1"/>
		<blockBox boxOrigin="7,7,7"/></blockList>`))
	f.Add(inList(`<csg content="sphere(2);" offset="no"><a>b</a></csg>`))
	f.Add(inTargets(`<target><targetLine values="1"/></target><target format="surface"><cell/></target>`))
	f.Fuzz(func(t *testing.T, document string) {
		if meshes.MatchString(document) {
			return
		}
		c, err := read(document, config.Options{})
		if err != nil {
			if fault, is := errors.AsType[*source.Error](err); !is || fault.Pos.Line < 1 || fault.Pos.Col < 1 {
				t.Fatalf("an error without a place: %v", err)
			}
		} else if size := c.Grid.Size; max(size.X, size.Y, size.Z) < 30 {
			configtest.CheckExport(t, c)
		}
	})
}
