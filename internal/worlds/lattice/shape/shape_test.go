package shape

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/myriad/myriad/internal/core/portable"
	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/worlds/lattice/config"
	"github.com/myriad/myriad/internal/worlds/lattice/family"
	"github.com/myriad/myriad/internal/worlds/lattice/grid"
)

// load writes a shape and reads it back. The reader refuses cells outside the grid, or warns of them.
func load(t *testing.T, r Request) *config.Config {
	t.Helper()
	plan, err := New(t.Context(), r)
	if err != nil {
		t.Fatal(err)
	}
	var file bytes.Buffer
	if err := plan.Write(t.Context(), &file); err != nil {
		t.Fatal(err)
	}
	c, err := config.Read(&file, "f", config.Options{})
	if err != nil || len(c.Warnings) > 0 || c.Family != r.Family {
		t.Fatalf("%+v: error %v, or warnings, or another family: %+v", r, err, c)
	}
	return c
}

// reachable returns the cells within so many steps of the first ones, through allowed cells.
func reachable(g grid.Grid, first []grid.Cell, steps int, allowed func(grid.Cell) bool) []grid.Cell {
	var seen grid.Index
	for _, cell := range first {
		seen.Set(cell, 0)
	}
	cells := slices.Clone(first)
	for done := 0; steps > 0 && done < len(cells); steps-- {
		for end := len(cells); done < end; done++ {
			for direction := range g.Directions() {
				if next := g.Neighbor(cells[done], direction); seen.Get(next) == grid.None && allowed(next) {
					seen.Set(next, 0)
					cells = append(cells, next)
				}
			}
		}
	}
	return cells
}

func longestRow(cells []grid.Cell) (longest int) {
	rows := map[[2]int32]int{}
	for _, cell := range cells {
		rows[[2]int32{cell.Y, cell.Z}]++
		longest = max(longest, rows[[2]int32{cell.Y, cell.Z}])
	}
	return longest
}

func checkShape(t *testing.T, r Request) {
	c := load(t, r)
	n := int(r.Size)
	m := &c.Modules
	got := m.Len()
	want := map[string]int{"cube": n * n * n, "square": n * n, "line": n, "blob": n}[r.Shape]
	if r.Shape == "ball" {
		got = longestRow(m.At)
		want = n
	} else if r.Shape == "cube" && r.Family.Lattice.Spans() != [3]bool{true, true, true} {
		want = n * n
	}
	// The other figures are counted in TestFiguresHaveTheirNumbersOfModules.
	if want > 0 && got != want {
		t.Fatalf("got %d modules, want %d", got, want)
	}
	occupied := func(cell grid.Cell) bool { return m.Index.Get(cell) != grid.None }
	if joined := len(reachable(c.Grid, m.At[:1], m.Len(), occupied)); joined != m.Len() {
		t.Errorf("only %d of %d modules are connected", joined, m.Len())
	}
	for _, cell := range reachable(c.Grid, m.At, int(r.Margin), func(grid.Cell) bool { return true }) {
		if !c.Grid.Contains(cell) {
			t.Fatalf("cell %v is within the margin, but outside the grid %v", cell, c.Grid.Size)
		}
	}
}

func TestEveryShapeInEveryFamily(t *testing.T) {
	for _, f := range family.All {
		for _, name := range Names {
			sizes := []int32{1, 2, 3, 4, 7, 10}
			if name == "blob" {
				sizes = append(sizes, 500)
			}
			for _, size := range sizes {
				for _, margin := range []int32{0, 1, 3} {
					t.Run(fmt.Sprintf("%s %s %d margin %d", f.Tag, name, size, margin), func(t *testing.T) {
						checkShape(t, Request{Shape: name, Size: size, Margin: margin, Family: f, Seed: uint64(size + margin)})
					})
				}
			}
		}
	}
}

func TestTheGridDoesNotCutABall(t *testing.T) {
	for _, f := range family.All {
		for size := int32(1); size <= 12; size++ {
			r := Request{Shape: "ball", Size: size, Family: f}
			tight := load(t, r).Modules.Len()
			r.Margin = 4
			if roomy := load(t, r).Modules.Len(); tight != roomy {
				t.Errorf("%s ball %d: %d modules, but %d with a margin", f.Tag, size, tight, roomy)
			}
		}
	}
}

func TestABlobFollowsItsSeed(t *testing.T) {
	blob := func(seed uint64) []grid.Cell {
		return load(t, Request{Shape: "blob", Size: 50, Family: family.C3D, Seed: seed}).Modules.At
	}
	if one := blob(1); !slices.Equal(one, blob(1)) || slices.Equal(one, blob(2)) {
		t.Error("want the same blob from one seed, and another from another")
	}
}

func TestRefusals(t *testing.T) {
	for want, r := range map[string]Request{
		`unknown shape "cueb"; did you mean "cube"?`:       {Shape: "cueb", Size: 2, Family: family.BB},
		"that makes 100544625 modules, above the limit":    {Shape: "cube", Size: 465, Family: family.BB},
		"that spans 121161663 cells, above the limit":      {Shape: "ball", Size: 440, Family: family.C3D},
		"a blob has at most 5000000 modules":               {Shape: "blob", Size: maxListed + 1, Family: family.BB},
		"that needs a grid of 1000001,2,2, past the limit": {Shape: "line", Size: grid.MaxSide + 1, Family: family.BB},
	} {
		if _, err := New(t.Context(), r); !source.IsBadInput(err) || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestALineMayTakeAWholeSideOfTheGrid(t *testing.T) {
	for _, f := range family.All {
		plan, err := New(t.Context(), Request{Shape: "line", Size: grid.MaxSide, Family: f})
		if err != nil || plan.gridSize.X != grid.MaxSide {
			t.Errorf("%s: got %+v and %v, want a grid of the largest side", f.Tag, plan, err)
		}
	}
	if got := load(t, Request{Shape: "line", Size: grid.MaxSide, Family: family.BB}).Modules.Len(); got != grid.MaxSide {
		t.Errorf("got %d modules, want %d", got, grid.MaxSide)
	}
}

func TestABlobStopsWhenItsContextEnds(t *testing.T) {
	request := Request{Shape: "blob", Size: 10, Family: family.BB}
	ctx, cancel := context.WithCancel(t.Context())
	plan, err := New(ctx, request)
	if err != nil {
		t.Fatal(err)
	}
	cancel()
	if _, err := New(ctx, request); !errors.Is(err, context.Canceled) {
		t.Errorf("growing gives %v, want it cancelled", err)
	}
	if err := plan.Write(ctx, io.Discard); !errors.Is(err, context.Canceled) {
		t.Errorf("writing gives %v, want it cancelled", err)
	}
}

func TestAShapeIsSetOnTheFloorWhole(t *testing.T) {
	for _, f := range family.All {
		if f.UsesRadio {
			continue
		}
		for _, r := range []Request{
			{Shape: "ball", Size: 5},
			{Shape: "ball", Size: 8},
			{Shape: "blob", Size: 9, Seed: 1},
			{Shape: "blob", Size: 40, Seed: 2},
			{Shape: "blob", Size: 20, Seed: 3, Target: &Target{Shape: "tower"}},
		} {
			r.Family = f
			before := load(t, r).Modules.At
			r.IsOnFloor = true
			after := load(t, r).Modules.At
			if !slices.ContainsFunc(after, func(cell grid.Cell) bool { return cell.Z == 0 }) {
				t.Errorf("%s of %s floats", r.Argument(), f.Name)
			}
			shiftOf := func(i int) portable.Vec { return f.Lattice.Position(after[i]).Sub(f.Lattice.Position(before[i])) }
			for i := range before {
				if gap := shiftOf(i).Sub(shiftOf(0)); gap.Dot(gap) > 1e-9 {
					t.Fatalf("%s of %s has changed its form at %v", r.Argument(), f.Name, before[i])
				}
			}
		}
	}
}
