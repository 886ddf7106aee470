package hunt

import (
	"testing"

	"github.com/myriad/myriad/internal/worlds/lattice/config"
	"github.com/myriad/myriad/internal/worlds/lattice/family"
	"github.com/myriad/myriad/internal/worlds/lattice/shape"
)

func TestATrimmedTargetIsAConnectedPartWithACellForEachModule(t *testing.T) {
	for _, f := range []*family.Family{family.RB, family.C3D, family.C3DS, family.C2D, family.HEX, family.N2D} {
		for _, left := range []int{1, 7, 30} {
			s := space{family: f, minModules: 30, maxModules: 30, target: &shape.Target{Shape: "blob"}}
			c, err := s.draw(1, uint64(left))
			if err != nil {
				t.Fatal(err)
			}
			before := mustRead(t, c.World)
			kept := filterModules(&before.Modules, func(i int) bool { return i < left })
			c.World = worldText(before, kept)
			if err := trimTarget(c); err != nil {
				t.Fatal(err)
			}

			after := mustRead(t, c.World)
			var cells config.Modules
			for cell := range after.Targets[0].Cells() {
				cells.Index.Set(cell, int32(cells.Len()))
				if _, wasThere := before.Targets[0].At(cell); !wasThere {
					t.Errorf("%s: the trimmed target has the new cell %v", f.Tag, cell)
				}
				cells.At = append(cells.At, cell)
			}
			if parts := countComponents(f.Lattice, &cells); len(cells.At) != left || parts != 1 {
				t.Errorf("%s: the target for %d modules has %d cells in %d parts", f.Tag, left, len(cells.At), parts)
			}
			for i, cell := range kept.At {
				if after.Modules.At[i] != cell || after.Modules.ID(i) != kept.ID(i) {
					t.Errorf("%s: module %d at %v has changed", f.Tag, kept.ID(i), cell)
				}
			}
		}
	}
}

func mustRead(t *testing.T, text string) *config.Config {
	t.Helper()
	file, err := readWorld(text)
	if err != nil {
		t.Fatal(err)
	}
	return file
}
