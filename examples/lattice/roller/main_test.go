package main

import (
	"os"
	"strings"
	"testing"
	"time"

	"github.com/myriad/myriad/lattice"
	"github.com/myriad/myriad/sim"
)

// The figures are what VisibleSim prints for visiblesim/roller.cpp.
func TestSameRunAsInVisibleSim(t *testing.T) {
	result, err := lattice.Run(program, lattice.RunOptions{File: "config.xml"})
	if err != nil {
		t.Fatal(err)
	}
	now := result.Ensemble.Now()
	if result.Motions != 4 || result.Messages != 28 || now != 1_601_792*time.Microsecond {
		t.Errorf("got %d motions and %d messages by %v, want 4 and 28 by 1.601792s",
			result.Motions, result.Messages, now)
	}
}

func TestRollerTurnsRedWhereTheFloorEnds(t *testing.T) {
	world, err := os.ReadFile("config.xml")
	if err != nil {
		t.Fatal(err)
	}
	shortFloor := strings.ReplaceAll(string(world), "01111110", "01100000")
	result, err := lattice.Run(program, lattice.RunOptions{XML: shortFloor})
	if err != nil {
		t.Fatal(err)
	}
	if m, _ := result.Ensemble.Module(1); m.Color() != sim.Red || m.Position().X != 2 || result.Messages != 0 {
		t.Errorf("got %v at %v after %d messages, want red at x = 2 and none", m.Color(), m.Position(), result.Messages)
	}
}
