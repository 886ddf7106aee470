package planner

import (
	"slices"

	"github.com/myriad/myriad/lattice"
)

// Memo remembers the solution of the latest problem. All its problems must have the same lattice
// and obstacles. The zero value is ready for use, by one goroutine at a time.
type Memo struct {
	start, target []lattice.Cell
	trips         []Trip
}

// Solve returns the trips of the plan that [Solve] finds. The caller must not change them.
func (m *Memo) Solve(problem Problem) ([]Trip, error) {
	start := slices.SortedFunc(slices.Values(problem.Start), compareCells)
	target := slices.SortedFunc(slices.Values(problem.Target), compareCells)
	if slices.Equal(start, m.start) && slices.Equal(target, m.target) {
		return m.trips, nil
	}
	plan, err := Solve(problem)
	if err != nil {
		return nil, err
	}
	*m = Memo{start: start, target: target, trips: slices.Collect(plan.Trips())}
	return m.trips, nil
}
