package family

import (
	"math"
	"strings"
	"testing"

	"github.com/myriad/myriad/internal/core/portable"
	"github.com/myriad/myriad/internal/worlds/lattice/grid"
)

func TestLookup(t *testing.T) {
	for want, names := range map[*Family][]string{
		BB:   {"bb", "BLINKYBLOCKS", "blinky-block"},
		SB:   {"sb"},
		RB:   {"RobotBlocks", "sliding cubes"},
		C2D:  {"catoms2D"},
		C3D:  {"Catom3D"},
		C3DS: {"c3ds", "Catoms3D, skewed"},
		HEX:  {"hexanodes"},
		N2D:  {"Nodes2d"},
		DAT:  {"datom"},
	} {
		for _, name := range names {
			if got, err := Lookup(name); got != want {
				t.Errorf("Lookup(%q) = %v, %v; want %s", name, got, err, want.Tag)
			}
		}
	}
	for name, want := range map[string]string{"Hexnodes": `did you mean "Hexanodes"`, "": "want one of BB, SB"} {
		if _, err := Lookup(name); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("Lookup(%q): error %v, want %q", name, err, want)
		}
	}
}

func TestEveryFamilyIsComplete(t *testing.T) {
	for _, f := range All {
		for _, name := range append([]string{f.Tag, f.Name}, f.aliases...) {
			if found, _ := Lookup(name); found != f {
				t.Errorf("%s: the name %q finds another family", f.Tag, name)
			}
		}
		if f.Lattice == nil || f.Look == "" || f.CellSize == (portable.Vec{}) {
			t.Errorf("%s lacks its Lattice, Look or CellSize", f.Tag)
		}
		if f.Rate.Low < 1 || f.Rate.High < f.Rate.Low {
			t.Errorf("%s has the rate %v", f.Tag, f.Rate)
		}
		timing := f.Moves.Timing
		isOrdered := timing.Leave <= timing.Land && timing.Land <= timing.End
		if f.Moves.Seconds == nil && (timing.Land == 0 || !isOrdered) {
			t.Errorf("%s has the move times %+v", f.Tag, timing)
		}
	}
}

// A typing slip in a table would give an orientation that is not a rigid rotation.
func TestEveryOrientationKeepsTheAnglesBetweenPorts(t *testing.T) {
	for _, f := range All {
		for code := range Orientation(len(f.direction)) {
			checkOrientation(t, f, code)
		}
	}
}

func checkOrientation(t *testing.T, f *Family, code Orientation) {
	axis := func(direction int) portable.Vec {
		neighbor := f.Lattice.Neighbor(grid.Cell{}, direction)
		return f.Lattice.Position(neighbor).Sub(f.Lattice.Position(grid.Cell{}))
	}
	for a := range f.Ports() {
		if got := f.PortFacing(code, f.Direction(code, a)); got != a {
			t.Errorf("%s code %d: port %d comes back as %d", f.Tag, code, a, got)
		}
		for b := range a {
			turned := axis(f.Direction(code, a)).Dot(axis(f.Direction(code, b)))
			if math.Abs(turned-axis(a).Dot(axis(b))) > 1e-9 {
				t.Errorf("%s code %d changes the angle between ports %d and %d", f.Tag, code, a, b)
			}
		}
	}
	if f.Ports() == 12 && f.Direction(code, int(code)%12) != 0 {
		t.Errorf("%s code %d: port %d does not face +x", f.Tag, code, code%12)
	}
}
