// Package loads tells whether an ensemble stands on the floor, and how near each bond is to breaking.
//
// The model is that of Piranda and others for BlinkyBlocks (IEEE Transactions on Robotics 37(6), 2021).
// The ensemble is an elastic frame, with a node at each module's centre and a beam for each bond.
// The floor lies under the modules at z = 0. It only pushes, so a module may lift off or tilt over an edge.
//
// Each connected part is judged alone, in three steps. A part that does not reach the floor falls.
// A part whose centre of mass is outside its support polygon tips. For any other part, the frame
// is solved, which gives the force and the moment in each bond.
//
// Gravity makes a constraint on a run of this, and NewAnalysis a view for the viewer and for pictures.
//
// Inside the package, the unit of length is a module's size, and the unit of force is its weight.
package loads

import (
	"context"
	"fmt"
	"math"
	"slices"

	"github.com/myriad/myriad/internal/core/portable"
	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/worlds/lattice/family"
	"github.com/myriad/myriad/internal/worlds/lattice/grid"
)

// gravity is in m/s².
const gravity = 9.81

// Material holds the physical constants of a module, in SI units. All are positive, but Friction may be 0.
type Material struct {
	// Mass is in kg.
	Mass float64
	// Size is the distance between the centres of two bonded modules, in m.
	Size float64
	// YoungsModulus is in Pa. It scales the deflections, and has no effect on the loads.
	YoungsModulus float64
	PoissonsRatio float64
	// VerticalStrength and LateralStrength are the tensions that break a bond, in N.
	// A bond counts as vertical if it is steeper than 30°.
	VerticalStrength, LateralStrength float64
	// Friction is the coefficient of friction on the floor. It is +Inf if modules do not slip.
	Friction float64
}

// BlinkyBlocks holds the values that the makers of BlinkyBlocks give.
var BlinkyBlocks = Material{
	Mass:             0.061106,
	Size:             0.04,
	YoungsModulus:    100e6,
	PoissonsRatio:    0.3,
	VerticalStrength: 11.98,
	LateralStrength:  14.97,
	// The makers state a coefficient of 0.1, but they computed their results with no slip.
	Friction: math.Inf(1),
}

// weight returns a module's weight, in N.
func (m *Material) weight() float64 { return m.Mass * gravity }

// A Verdict says what happens to a part as a rigid body.
type Verdict int

const (
	// Stands means that the part is in balance. Its bonds may still break.
	Stands Verdict = iota
	// Tips means that its centre of mass is outside its support polygon.
	Tips
	// Falls means that it does not reach the floor.
	Falls
)

// String returns the verdict as a verb.
func (v Verdict) String() string { return [...]string{"stands", "tips", "falls"}[v] }

// A Part is a connected set of modules. Its points are in lattice units, as grid.Lattice.Position gives them.
type Part struct {
	// Modules holds indexes of the analysed cells, in ascending order.
	Modules      []int32
	Verdict      Verdict
	CenterOfMass portable.Vec
	// SupportPolygon is the convex hull of the footprints, anticlockwise. It is nil if the part falls.
	SupportPolygon []portable.Vec
	// Margin is the distance from under the centre of mass to the polygon's edge, in m.
	// It is negative if the part tips, and 0 if it falls.
	Margin float64
	// Deflection is the largest distance by which a module moves under the load, in m.
	Deflection float64
}

// A Bond holds what one bond carries, at the face where its modules meet.
type Bond struct {
	// A and B are indexes of the analysed cells, and A is the lower index.
	A, B int32
	// Tension is in N. It is negative under compression.
	Tension float64
	// Moment is the larger of the bending moments about the two axes in the face, in N·m.
	Moment float64
	// Load is the share of what breaks the bond, so it breaks at 1.
	Load float64
}

// MaxModules limits an analysis, which needs several kB for each module.
const MaxModules = 1_000_000

// CheckFamily returns an error for a family whose modules have no bonds.
func CheckFamily(f *family.Family) error {
	if f.UsesRadio {
		return source.Errorf("%s are not joined to each other, so they carry no loads", f.Name)
	}
	return nil
}

// Analyze judges the modules in some cells, of which one that is listed twice counts once.
// When ctx ends, it returns ctx's error.
func Analyze(ctx context.Context, lattice *grid.Lattice, cells []grid.Cell, material Material) (*Result, error) {
	if len(cells) > MaxModules {
		return nil, source.Errorf("loads can be found for up to %s, and there are %s",
			source.Plural(MaxModules, "module"), source.Number(float64(len(cells))))
	}
	e := newEnsemble(lattice, cells)
	k := newKit(lattice, material)
	result := &Result{Cells: e.cells}
	for _, modules := range e.connectedParts() {
		part := e.checkBalance(modules, material.Size)
		if part.Verdict == Stands {
			f := newFrame(k, e, modules)
			if err := f.solve(ctx, finalGoal); err != nil {
				return nil, fmt.Errorf("the part at %v: %w", e.cells[modules[0]], err)
			}
			part.Deflection = f.deflection()
			result.Bonds = slices.AppendSeq(result.Bonds, f.bonds(modules))
		}
		result.Parts = append(result.Parts, part)
	}
	return result, nil
}
