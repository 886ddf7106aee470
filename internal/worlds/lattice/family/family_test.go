package family

import (
	"math"
	"strings"
	"testing"

	"github.com/myriad/myriad/internal/core/portable"
	"github.com/myriad/myriad/internal/worlds/lattice/grid"
)

func TestLookup(t *testing.T) {
	for name, want := range map[string]*Family{
		"bb": BB, "BLINKYBLOCKS": BB, "blinky-block": BB, "RobotBlocks": RB, "sliding cubes": RB, "Catom3D": C3D,
		"c3ds": C3DS, "Catoms3D, skewed": C3DS, "hexanodes": HEX, "Nodes2d": N2D, "datom": DAT, "catoms2D": C2D, "sb": SB,
	} {
		if got, err := Lookup(name); got != want {
			t.Errorf("Lookup(%q) = %v, %v; want %s", name, got, err, want.Tag)
		}
	}
	for name, want := range map[string]string{"Hexnodes": `did you mean "Hexanodes"`, "": "want one of BB, SB"} {
		if _, err := Lookup(name); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("Lookup(%q): error %v, want %q", name, err, want)
		}
	}
}

// A typing slip in a table would give an orientation that is not a rigid turn.
func TestEveryOrientationKeepsTheAnglesBetweenPorts(t *testing.T) {
	for _, f := range []*Family{BB, C2D, C3D, DAT} {
		axis := func(direction int) portable.Vec {
			return f.Lattice.Position(f.Lattice.Neighbor(grid.Cell{}, direction)).Sub(f.Lattice.Position(grid.Cell{}))
		}
		for code := range Orientation(len(f.direction)) {
			for a := range f.Ports() {
				if got := f.PortFacing(code, f.Direction(code, a)); got != a {
					t.Errorf("%s code %d: port %d comes back as %d", f.Tag, code, a, got)
				}
				for b := range a {
					if math.Abs(axis(f.Direction(code, a)).Dot(axis(f.Direction(code, b)))-axis(a).Dot(axis(b))) > 1e-9 {
						t.Errorf("%s code %d bends ports %d and %d", f.Tag, code, a, b)
					}
				}
			}
			if f.Ports() == 12 && f.Direction(code, int(code)%12) != 0 {
				t.Errorf("%s code %d: port %d does not face +x", f.Tag, code, code%12)
			}
		}
	}
}
