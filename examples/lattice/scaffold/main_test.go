package main

import (
	"strings"
	"testing"

	"github.com/myriad/myriad/lattice"
)

func TestTheScaffoldIsBuiltWithNoOverlapOrSplit(t *testing.T) {
	result, err := lattice.Run(program, lattice.RunOptions{File: "config.xml", KeepConnected: true, StrictMoves: true})
	if err != nil {
		t.Fatal(err)
	}
	if got := result.Ensemble.Len(); got != 214 || got != result.Ensemble.Target().Len() {
		t.Errorf("got %d modules, want one for each of the 214 cells", got)
	}
}

func TestACellThatTouchesNothingIsNamed(t *testing.T) {
	const world = `<world gridSize="9,9,9">
		<blockList><block position="2,2,2"/></blockList>
		<targetList><target format="grid"><cell position="3,2,2"/><cell position="7,7,2"/></target></targetList>
	</world>`
	_, err := lattice.Run(program, lattice.RunOptions{XML: world})
	if err == nil || !strings.Contains(err.Error(), "no route leads from 1,2,2 to 7,7,2") {
		t.Errorf("got %v", err)
	}
}
