package near

import "golang.org/x/sys/cpu"

// sumLanes does for laneCount queries at a time what sumEachInTurn does for one. It needs from < to.
//
//go:noescape
func sumLanes(b *Batch, from, to int, distanceSquared float64)

// sumEach is a faster sumEachInTurn, with the same results. It may overwrite the next few answers.
func sumEach(b *Batch, from, to int, distanceSquared float64) {
	if cpu.X86.HasAVX2 {
		sumLanes(b, from, to, distanceSquared)
	} else {
		sumEachInTurn(b, from, to, distanceSquared)
	}
}
