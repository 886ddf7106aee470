package regress

import (
	"fmt"
	"strings"

	"github.com/myriad/myriad/internal/worlds/lattice/config"
	"github.com/myriad/myriad/internal/worlds/lattice/grid"
	"github.com/myriad/myriad/sim"
)

// maxListed is the most differences that are listed for one case.
const maxListed = 20

// A finalWorld is the world that a run ended in.
type finalWorld struct {
	config  *config.Config
	modules *config.Modules
}

// A differenceList keeps the first maxListed differences, and counts all.
type differenceList struct {
	listed []string
	count  int
}

func (d *differenceList) add(format string, args ...any) {
	d.count++
	if d.count <= maxListed {
		d.listed = append(d.listed, fmt.Sprintf(format, args...))
	}
}

func (d *differenceList) lines() []string {
	if d.count > maxListed {
		return append(d.listed, fmt.Sprintf("and %d more", d.count-maxListed))
	}
	return d.listed
}

// compare returns a line for each module that is not as the control states, up to maxListed.
func (c *control) compare(final finalWorld) ([]string, error) {
	if c.Family != final.config.Family {
		return []string{fmt.Sprintf("the modules are %s, want %s", final.config.Family.Name, c.Family.Name)}, nil
	}

	var differences differenceList
	got := final.modules
	counterpartOf := c.matcher(got)
	isMatched := make([]bool, c.Modules.Len())
	for i := range got.ByID {
		counterpart := counterpartOf(i)
		if counterpart == grid.None || isMatched[counterpart] {
			differences.add("module %d at %v: not in the control", got.ID(i), got.At[i])
			continue
		}
		isMatched[counterpart] = true
		mismatches, err := c.compareModule(got, i, int(counterpart))
		if err != nil {
			return nil, err
		}
		if len(mismatches) > 0 {
			differences.add("module %d at %v: %s", got.ID(i), got.At[i], strings.Join(mismatches, "; "))
		}
	}

	for i := range c.Modules.ByID {
		if isMatched[i] {
			continue
		}
		if c.hasIDs {
			differences.add("module %d: missing, want it at %v", c.Modules.ID(i), c.Modules.At[i])
		} else {
			differences.add("cell %v: empty, want a module", c.Modules.At[i])
		}
	}
	return differences.lines(), nil
}

// matcher returns a function that maps a run's module to the control's, or to grid.None.
// It matches by id if the control states ids, and otherwise by cell.
func (c *control) matcher(got *config.Modules) func(module int) int32 {
	if !c.hasIDs {
		return func(module int) int32 { return c.Modules.Index.Get(got.At[module]) }
	}
	indexByID := make(map[uint64]int32, c.Modules.Len())
	for i := range c.Modules.Len() {
		indexByID[c.Modules.ID(i)] = int32(i)
	}
	return func(module int) int32 {
		if index, isFound := indexByID[got.ID(module)]; isFound {
			return index
		}
		return grid.None
	}
}

// compareModule returns the ways in which a run's module differs from its counterpart in the control.
func (c *control) compareModule(got *config.Modules, module, counterpart int) ([]string, error) {
	var mismatches []string
	if wantCell := c.Modules.At[counterpart]; got.At[module] != wantCell {
		mismatches = append(mismatches, fmt.Sprintf("want it at %v", wantCell))
	}

	stated := c.statedOf(counterpart)
	wantColor := c.Modules.Color[counterpart]
	if stated.hasColor && !colorMatches(got.Color[module], wantColor, stated.colorTolerance) {
		mismatches = append(mismatches, fmt.Sprintf("colour %v, want %v", got.Color[module], wantColor))
	}

	wantOrientation, isStated, err := c.orientation(counterpart)
	if isStated && got.Orientation[module] != wantOrientation {
		mismatches = append(mismatches, fmt.Sprintf("orientation %d, want %d", got.Orientation[module], wantOrientation))
	}
	return mismatches, err
}

// colorMatches reports whether each channel of got equals that of want, or that of want plus the tolerance.
func colorMatches(got, want, tolerance sim.Color) bool {
	for shift := 0; shift < 24; shift += 8 {
		channel := uint8(got >> shift)
		low := uint8(want >> shift)
		high := low + uint8(tolerance>>shift)
		if channel != low && channel != high {
			return false
		}
	}
	return true
}
