package mount

import (
	"errors"
	"fmt"
	"testing"
	"time"

	"github.com/myriad/myriad/internal/worlds/lattice/latticetest"
	"github.com/myriad/myriad/lattice"
)

type idle struct{}

func (*idle) Start(*lattice.Module[int])                      {}
func (*idle) Receive(*lattice.Module[int], lattice.Port, int) {}

func TestAMountedWorldPublishesItsModulesAndRunsItsCheck(t *testing.T) {
	wrong := errors.New("the state is wrong")
	mounted := New(latticetest.Setup{
		XML:      `<world family="BB" gridSize="3,1,1"><blockList><blockBox/></blockList></world>`,
		Scenario: "1ms remove 2",
		Program:  lattice.Define(&idle{}, lattice.Options{Finish: func(*lattice.Ensemble) error { return wrong }}),
	}.New())
	if _, err := mounted.Advance(t.Context(), time.Second); err != nil {
		t.Fatal(err)
	}

	if got := fmt.Sprint(mounted.Publish("modules")[:2]); got != "[[1 3] [0 2]]" {
		t.Errorf("got the ids and x coordinates %s, want those of the first and the last module", got)
	}
	if err := mounted.Finish(); !errors.Is(err, wrong) {
		t.Errorf("got %v, want the program's check to fail", err)
	}
}
