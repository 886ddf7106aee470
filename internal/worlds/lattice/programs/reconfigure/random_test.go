package reconfigure

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/myriad/myriad/lattice"
	"github.com/myriad/myriad/sim"
)

// A world is a start and a target, with the gates at x = 0.
type world struct {
	family        string
	start, target []cell
}

// xml moves the world into the smallest grid that the preconditions allow, and shuffles the ids.
func (w world) xml() string {
	var low int
	var size cell
	for _, c := range slices.Concat(w.start, w.target) {
		low = min(low, c.X-1)
		size = cell{X: max(size.X, c.X+1), Y: max(size.Y, c.Y+1), Z: max(size.Z, c.Z+2)}
	}
	var text strings.Builder
	size.X -= low
	fmt.Fprintf(&text, `<world family="%s" gridSize="%v"><blockList ids="RANDOM">`, w.family, size)
	for _, c := range w.start {
		fmt.Fprintf(&text, `<block position="%d,%d,%d"/>`, c.X-low, c.Y, c.Z)
	}
	text.WriteString(`</blockList><targetList><target format="grid">`)
	for i, c := range w.target {
		fmt.Fprintf(&text, `<cell position="%d,%d,%d" color="%v"/>`, c.X-low, c.Y, c.Z, sim.Palette(i))
	}
	text.WriteString(`</target></targetList></world>`)
	return text.String()
}

// growShape grows a shape from a line of cells at x = 0, by strokes that go up or towards
// +x. So every run begins on the floor or on another cell. Strokes go up only from x = clear on.
func growShape(r *sim.Rand, lanes, cells, clear int) []cell {
	var s cellSet
	for y := range lanes {
		s.add(cell{Y: y})
	}
	longest := 1 + r.IntN(12)
	for len(s.cells) < cells {
		c := s.cells[r.IntN(len(s.cells))]
		goesUp := c.X >= clear && r.IntN(2) == 0
		for range 1 + r.IntN(longest) {
			if goesUp {
				c.Z++
			} else {
				c.X++
			}
			if !s.has(c) && len(s.cells) < cells {
				s.add(c)
			}
		}
	}
	return s.cells
}

func randomCubes(r *sim.Rand) world {
	lanes := 1 + r.IntN(6)
	cells := lanes + r.IntN(160)
	w := world{family: "RB", target: growShape(r, lanes, cells, 2)}
	for _, c := range growShape(r, lanes, cells, 2) {
		w.start = append(w.start, cell{X: -c.X, Y: c.Y, Z: c.Z})
	}
	for len(w.start) > lanes && r.IntN(3) == 0 {
		// Move the newest cell of the start to the target's floor.
		c := cell{Y: r.IntN(lanes)}
		for slices.Contains(w.start, c) {
			c.X++
		}
		if last := len(w.start) - 1; slices.Contains(w.target, c) && w.start[last].X < 0 {
			w.start = append([]cell{c}, w.start[:last]...)
		}
	}
	return w
}

// pileRows piles rows of catoms on a floor from first to last. An edge moves by an odd
// number of half cells, and seldom so as to leave a notch.
func pileRows(r *sim.Rand, first, last int, mayOverhangRight bool) (cells []cell) {
	// The left and right edges are in half cells. A positive move goes outwards.
	edges := [2]int{2 * first, 2 * last}
	moves := [2]int{1, 1}
	rows := 1 + r.IntN(12)
	for z := 0; z < rows && edges[0] <= edges[1]; z++ {
		for half := edges[0]; half <= edges[1]; half += 2 {
			cells = append(cells, cell{X: half >> 1, Z: z})
		}
		for side, outwards := range []int{-1, +1} {
			choices := []int{-7, -3, -1, -1, 1, 1, 1, 3, 13}
			if moves[side] < -1 {
				choices = choices[:4]
			} else if moves[side] == -1 || side == 1 && !mayOverhangRight {
				choices = choices[:7]
			}
			moves[side] = choices[r.IntN(len(choices))]
			edges[side] += outwards * moves[side]
		}
	}
	return cells
}

// randomCatoms often gives a world that is just outside the preconditions.
func randomCatoms(r *sim.Rand) world {
	w := world{
		family: "C2D",
		start:  pileRows(r, -1-r.IntN(16), -1, false),
		target: pileRows(r, 0, r.IntN(16), true),
	}
	for x := range 1 + r.IntN(3) {
		w.start = append(w.start, cell{X: x})
	}
	// The smaller shape's floor grows away from the other.
	for c := (cell{}); len(w.start) < len(w.target); c.X-- {
		if !slices.Contains(w.start, c) {
			w.start = append(w.start, c)
		}
	}
	for c := (cell{}); len(w.target) < len(w.start); c.X++ {
		if !slices.Contains(w.target, c) {
			w.target = append(w.target, c)
		}
	}
	return w
}

func runRandom(seed uint64, w world) (*lattice.Result, error) {
	// Every third run has messages so slow that travellers fall out of step.
	jitter := []time.Duration{0, time.Millisecond, 50 * time.Millisecond}[seed%3]
	program := Program
	isStrict := seed%2 == 1
	if isStrict {
		program = StrictProgram
	}
	return lattice.Run(program, lattice.RunOptions{
		StrictMoves:   isStrict,
		XML:           w.xml(),
		Seed:          seed + 1,
		Threads:       1,
		KeepConnected: true,
		Jitter:        jitter,
	})
}

func TestAnyCubesThatMeetThePreconditionsAreFilled(t *testing.T) {
	for seed := range uint64(100) {
		r := sim.NewRand(seed, 0)
		w := randomCubes(&r)
		if result, err := runRandom(seed, w); err != nil {
			t.Errorf("seed %d: %v", seed, err)
		} else {
			wantFilled(t, result, len(w.target))
		}
	}
}

// The property is that no world is accepted and then left unfilled. A refusal before the run is a right answer.
func TestAnyCatomsThatPassTheCheckAreFilled(t *testing.T) {
	if testing.Short() {
		t.Skip("it runs many whole reconfigurations")
	}
	accepted := 0
	for seed := range uint64(1000) {
		r := sim.NewRand(seed, 0)
		w := randomCatoms(&r)
		switch result, err := runRandom(seed, w); {
		case err == nil:
			wantFilled(t, result, len(w.target))
			accepted++
		case !strings.Contains(err.Error(), "cannot handle"):
			t.Errorf("seed %d: %v", seed, err)
		}
	}
	if accepted < 30 {
		t.Errorf("only %d worlds met the preconditions, which tests too little", accepted)
	}
}
