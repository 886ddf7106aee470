package regress

import (
	"fmt"
	"strings"

	"github.com/myriad/myriad/internal/worlds/lattice/config"
	"github.com/myriad/myriad/internal/worlds/lattice/grid"
	"github.com/myriad/myriad/sim"
)

// maxListed is how many of a case's differences are spelt out.
const maxListed = 20

// Outcome is the world that a run ended in.
type Outcome struct {
	Config  *config.Config
	Modules *config.Modules
}

type differences struct {
	lines []string
	count int
}

func (d *differences) add(format string, args ...any) {
	if d.count++; d.count <= maxListed {
		d.lines = append(d.lines, fmt.Sprintf(format, args...))
	}
}

// compare returns a line for each module that is not as the control states, up to a limit.
func (c *control) compare(got Outcome) ([]string, error) {
	if c.Family != got.Config.Family {
		return []string{fmt.Sprintf("the modules are %s, want %s", got.Config.Family.Name, c.Family.Name)}, nil
	}
	var d differences
	partnerOf, matched := c.matcher(got.Modules), make([]bool, c.Modules.Len())
	for i := range got.Modules.ByID {
		partner := partnerOf(i)
		if partner == grid.None || matched[partner] {
			d.add("module %d at %v: not in the control", got.Modules.ID(i), got.Modules.At[i])
			continue
		}
		matched[partner] = true
		faults, err := c.faults(got.Modules, i, int(partner))
		if err != nil {
			return nil, err
		}
		if len(faults) > 0 {
			d.add("module %d at %v: %s", got.Modules.ID(i), got.Modules.At[i], strings.Join(faults, "; "))
		}
	}
	for i := range c.Modules.ByID {
		switch {
		case matched[i]:
		case c.hasIDs:
			d.add("module %d: missing, want it at %v", c.Modules.ID(i), c.Modules.At[i])
		default:
			d.add("cell %v: empty, want a module", c.Modules.At[i])
		}
	}
	if d.count > maxListed {
		d.lines = append(d.lines, fmt.Sprintf("and %d more", d.count-maxListed))
	}
	return d.lines, nil
}

// matcher pairs a run's modules with the control's: by id where that has ids, else by cell.
func (c *control) matcher(got *config.Modules) func(module int) int32 {
	if !c.hasIDs {
		return func(module int) int32 { return c.Modules.Index.Get(got.At[module]) }
	}
	places := make(map[uint64]int32, c.Modules.Len())
	for i := range c.Modules.Len() {
		places[c.Modules.ID(i)] = int32(i)
	}
	return func(module int) int32 {
		if place, found := places[got.ID(module)]; found {
			return place
		}
		return grid.None
	}
}

func (c *control) faults(got *config.Modules, module, partner int) (faults []string, err error) {
	if want := c.Modules.At[partner]; got.At[module] != want {
		faults = append(faults, fmt.Sprintf("want it at %v", want))
	}
	if stated, want := c.claimsOf(partner), c.Modules.Color[partner]; stated.color && !matches(got.Color[module], want, stated.roundUp) {
		faults = append(faults, fmt.Sprintf("colour %v, want %v", got.Color[module], want))
	}
	want, stated, err := c.orientation(partner)
	if stated && got.Orientation[module] != want {
		faults = append(faults, fmt.Sprintf("orientation %d, want %d", got.Orientation[module], want))
	}
	return faults, err
}

func matches(got, want, roundUp sim.Color) bool {
	for shift := 0; shift < 24; shift += 8 {
		if part, low := uint8(got>>shift), uint8(want>>shift); part != low && part != low+uint8(roundUp>>shift) {
			return false
		}
	}
	return true
}
