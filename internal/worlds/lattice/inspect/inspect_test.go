package inspect

import (
	"strings"
	"testing"

	"github.com/myriad/myriad/internal/worlds/lattice/config"
)

func TestTablesAreInIDOrderAndNameEachModulesOwnPort(t *testing.T) {
	c, err := config.Read(strings.NewReader(`<world gridSize="3,3,3"><blockList ids="MANUAL" color="red">
		<block id="9" position="0,0,0"/>
		<block id="4" position="1,0,0" orientation="1" color="blue"/>
		<block id="5" position="2,2,2"/>
	</blockList></world>`), "f", config.Options{})
	if err != nil {
		t.Fatal(err)
	}
	e := ensembleOf(t, c)
	for got, want := range map[string]string{
		tableOf(t, Modules, e): "id x y z color\n4 1 0 0 #0000FF\n5 2 2 2 #FF0000\n9 0 0 0 #FF0000\n",
		tableOf(t, Links, e):   "id x y z connector neighbour\n4 1 0 0 3 9\n9 0 0 0 0 4\n",
	} {
		if got != strings.ReplaceAll(want, " ", "\t") {
			t.Errorf("got\n%swant\n%s", got, want)
		}
	}
}
