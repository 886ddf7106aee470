package loads

import (
	"math"

	"github.com/myriad/myriad/internal/core/portable"
	"github.com/myriad/myriad/internal/worlds/lattice/loads/sparse"
)

// A beam is the Euler-Bernoulli beam of a bond in one direction. Its length and the sides of its
// square section are 1, and the unit of stiffness is its axial stiffness, E·A/L.
//
// A beam that is loaded only at its ends behaves exactly like two rigid halves that are joined, at
// its middle, by six independent springs: three for the force along the beam's own axes, and three
// for the moment about them. The middle is the face where the modules meet, so the springs' forces
// are the very ones that can break the bond.
type beam struct {
	springs [6]spring
	// own is the beam's part of its near node's diagonal block, and coupling is its block in that node's row.
	own, coupling sparse.Block
	isVertical    bool
}

// These are the indexes of a beam's springs.
const (
	axial = iota
	firstShear
	secondShear
	torsion
	firstBending
	secondBending
)

// A spring's extension is near·x + far·y, where x and y are the motions of the beam's two nodes.
type spring struct {
	stiffness float64
	near, far sparse.Vector
}

// force returns the spring's force or moment, for the motions of the two nodes.
func (s *spring) force(near, far *sparse.Vector) float64 {
	return float64(s.stiffness * (s.near.Dot(near) + s.far.Dot(far)))
}

// motionAlong returns the vector whose product with a node's motion is the displacement, along a
// direction, of a point that is fixed to the node at an offset.
func motionAlong(direction, offset portable.Vec) sparse.Vector {
	return sparse.Join(direction, offset.Cross(direction))
}

// newBeam returns the beam along a unit vector.
func newBeam(along portable.Vec, poissonsRatio float64) *beam {
	// These are the second moment of area and the torsion constant of a square of side 1.
	const areaMoment = 1.0 / 12
	const torsionConstant = 2.25 / 16
	shearModulus := 1 / (2 * (1 + poissonsRatio))
	forceStiffness := [3]float64{1, 12 * areaMoment, 12 * areaMoment}
	momentStiffness := [3]float64{shearModulus * torsionConstant, areaMoment, areaMoment}

	b := &beam{isVertical: math.Abs(along[2]) > 0.5}
	for i, axis := range beamAxes(along) {
		b.springs[axial+i] = spring{
			stiffness: forceStiffness[i],
			near:      motionAlong(axis.Scale(-1), along.Scale(0.5)),
			far:       motionAlong(axis, along.Scale(-0.5)),
		}
		b.springs[torsion+i] = spring{
			stiffness: momentStiffness[i],
			near:      sparse.Join(portable.Vec{}, axis.Scale(-1)),
			far:       sparse.Join(portable.Vec{}, axis),
		}
	}
	for _, s := range b.springs {
		b.own.AddOuter(s.stiffness, &s.near, &s.near)
		b.coupling.AddOuter(s.stiffness, &s.near, &s.far)
	}
	return b
}

// beamAxes returns the beam's own axis, and the two axes in its face, of which the first is horizontal.
func beamAxes(along portable.Vec) [3]portable.Vec {
	across := portable.Vec{1, 0, 0}
	if along[0] != 0 || along[1] != 0 {
		across = up.Cross(along).Unit()
	}
	return [3]portable.Vec{along, across, along.Cross(across)}
}

// bond returns what the beam carries for the motions of its nodes.
func (b *beam) bond(near, far *sparse.Vector, material *Material) Bond {
	firstMoment := math.Abs(b.springs[firstBending].force(near, far))
	secondMoment := math.Abs(b.springs[secondBending].force(near, far))
	bond := Bond{
		Tension: float64(b.springs[axial].force(near, far) * material.weight()),
		Moment:  max(firstMoment, secondMoment) * material.weight() * material.Size,
	}

	strength := material.LateralStrength
	if b.isVertical {
		strength = material.VerticalStrength
	}
	// A moment pries the faces apart about an edge, against the strength that the tension leaves.
	bond.Load = max(0, bond.Tension/strength)
	if bond.Tension < strength {
		breakingMoment := (strength - bond.Tension) * material.Size / 2
		bond.Load = max(bond.Load, bond.Moment/breakingMoment)
	}
	return bond
}
