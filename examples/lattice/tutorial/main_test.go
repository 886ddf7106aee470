package main

import (
	"slices"
	"strings"
	"testing"

	"github.com/myriad/myriad/lattice"
)

func crawl(laps string) (*lattice.Result, error) {
	return lattice.Run(program, lattice.RunOptions{
		File:          "config.xml",
		Params:        map[string]string{"laps": laps},
		KeepConnected: true,
	})
}

func TestRowAdvancesOneCellEachLap(t *testing.T) {
	result, err := crawl("7")
	if err != nil {
		t.Fatal(err)
	}
	var got []int
	for m := range result.Ensemble.Modules() {
		got = append(got, m.Position().X)
	}
	slices.Sort(got)
	if want := []int{7, 8, 9, 10, 11}; !slices.Equal(got, want) {
		t.Errorf("got modules at x = %v, want %v", got, want)
	}
}

func TestEndOfTheGridIsReported(t *testing.T) {
	if _, err := crawl("16"); err == nil || !strings.Contains(err.Error(), "stuck at 19,0,1") {
		t.Errorf("got %v, want a module stuck on the last cell", err)
	}
}
