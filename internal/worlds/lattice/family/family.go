// Package family describes each kind of modular robot: its lattice, its ports and how
// they turn, and the speed of its links.
package family

import (
	"strings"
	"time"

	"github.com/myriad/myriad/internal/core/portable"
	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/worlds/lattice/grid"
)

// Rate is a port's speed in bits per second, drawn evenly from Low to High for each message.
type Rate struct{ Low, High uint32 }

// Family is one kind of module.
type Family struct {
	Tag, Name string
	Lattice   *grid.Lattice
	CellSize  portable.Vec // what one lattice unit measures in the camera's units
	Middle    portable.Vec // from a cell's position to its module's centre, in lattice units
	Rate      Rate
	StartTime time.Duration // when programs start
	// UsesRadio says that modules have one radio each in place of ports, and need not touch.
	UsesRadio bool

	aliases []string
	orientations
}

var (
	megabit = Rate{1_000_000, 1_000_000}
	corner  = portable.Vec{0.5, 0.5, 0.5}
	ten     = portable.Vec{10, 10, 10}
)

// The families.
var (
	BB = &Family{
		Tag: "BB", Name: "BlinkyBlocks", Lattice: grid.CubicSidesFirst, CellSize: portable.Vec{40, 40, 41}, Middle: corner,
		Rate: Rate{22_259, 22_368}, orientations: quarterTurns,
	}
	SB = &Family{
		Tag: "SB", Name: "SmartBlocks", Lattice: grid.Square, CellSize: portable.Vec{25, 25, 11}, Middle: corner, Rate: megabit,
	}
	RB = &Family{
		Tag: "RB", Name: "SlidingCubes", aliases: []string{"RobotBlocks", "SC"},
		Lattice: grid.Cubic, CellSize: ten, Middle: corner, Rate: megabit,
	}
	C2D = &Family{
		Tag: "C2D", Name: "Catoms2D", Lattice: grid.UprightHexagonal, CellSize: portable.Vec{1, 1, 1},
		Rate: megabit, orientations: sixthTurns,
	}
	C3D = &Family{
		Tag: "C3D", Name: "Catoms3D", Lattice: grid.FaceCentered, CellSize: ten,
		Rate: megabit, StartTime: time.Millisecond, orientations: sphereTurns,
	}
	C3DS = &Family{
		Tag: "C3DS", Name: "Catoms3DSkewed", aliases: []string{"SkewedCatoms3D", "Catoms3DSkew", "Catoms3DS"},
		Lattice: grid.SkewedFaceCentered, CellSize: ten, Rate: megabit, StartTime: time.Millisecond, orientations: sphereTurns,
	}
	HEX = &Family{
		Tag: "HEX", Name: "Hexanodes", Lattice: grid.Hexagonal, CellSize: portable.Vec{50, 50, 12.5}, Middle: portable.Vec{2: 0.5}, Rate: megabit,
	}
	N2D = &Family{Tag: "N2D", Name: "Nodes2D", Lattice: grid.Square, CellSize: ten, Middle: corner, Rate: megabit}
	DAT = &Family{Tag: "DAT", Name: "Datoms", Lattice: grid.SkewedFaceCentered, CellSize: ten, Rate: megabit, orientations: sphereTurns}
	OKT = &Family{Tag: "OKT", Name: "Okteen", aliases: []string{"Okteens"}, Lattice: grid.Cubic, CellSize: ten, Middle: corner, Rate: megabit}
	MR  = &Family{Tag: "MR", Name: "MultiRobots", Lattice: grid.Cubic, CellSize: ten, Middle: corner, Rate: megabit, UsesRadio: true}
)

// All lists the families.
var All = []*Family{BB, SB, RB, C2D, C3D, C3DS, HEX, N2D, DAT, OKT, MR}

// Ports returns how many transfers a module can make at once.
func (f *Family) Ports() int {
	if f.UsesRadio {
		return 1
	}
	return f.Lattice.Directions()
}

// Tags returns the families' short names.
func Tags() []string {
	tags := make([]string, len(All))
	for i, f := range All {
		tags[i] = f.Tag
	}
	return tags
}

// Lookup finds a family by its tag or long name, in any case, singular or plural.
func Lookup(name string) (*Family, error) {
	plain := strings.ToLower(strings.NewReplacer(" ", "", "-", "", "_", "", ",", "").Replace(name))
	var known []string
	for _, f := range All {
		for _, spelling := range append([]string{f.Tag, f.Name}, f.aliases...) {
			lower := strings.ToLower(spelling)
			if plain == lower || spelling != f.Tag && plain == singular(lower) {
				return f, nil
			}
			known = append(known, spelling)
		}
	}
	hint := source.DidYouMean(plain, known)
	if hint == "" {
		hint = source.Choices(name, Tags())
	}
	return nil, source.Errorf("unknown family %s%s", source.Quote(name), hint)
}

// singular turns blinkyblocks into blinkyblock, and catoms3d into catom3d.
func singular(name string) string {
	return strings.NewReplacer("blocks", "block", "cubes", "cube", "toms", "tom", "nodes", "node", "robots", "robot").Replace(name)
}
