package lattice

import (
	"strings"
	"testing"

	"github.com/myriad/myriad/internal/core/world"
	api "github.com/myriad/myriad/lattice"
)

type silent struct{}

func (*silent) Start(*api.Module[int])                  {}
func (*silent) Receive(*api.Module[int], api.Port, int) {}

func TestAFaultyDefinitionStopsOnlyItsOwnProgram(t *testing.T) {
	faulty := api.Define(&silent{}, api.Options{Name: "faulty", Family: "XY"})
	catalog, err := NewCatalog(faulty, api.Define(&silent{}, api.Options{}))
	if err != nil {
		t.Fatal(err)
	}
	load := func(name string) error {
		_, err := (&Setup{Programs: catalog, Program: name}).LoadProgram(world.Env{})
		return err
	}
	for _, name := range []string{"silent", "flood"} {
		if err := load(name); err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
	if err := load("faulty"); err == nil || !strings.Contains(err.Error(), "catalog_test.go:17: lattice.Define") {
		t.Errorf("got %v, want the place of the faulty call", err)
	}
}
