package motion

import (
	"math"
	"slices"

	"github.com/myriad/myriad/internal/worlds/lattice/family"
)

// gaits holds the function that adds each gait's moves to a table.
// In all of them the mover is at the origin, and p is the vector to its pivot.
var gaits = [...]func(*builder){
	family.Steps:            (*builder).addSteps,
	family.SlidesAndCorners: func(b *builder) { b.addCubeMoves(slideRoundEdge) },
	family.SlidesAndSwings:  func(b *builder) { b.addCubeMoves(swingRoundEdge) },
	family.CylinderRolls:    (*builder).addCylinderRolls,
	family.HexagonSwings:    (*builder).addHexagonSwings,
	family.SphereRolls:      (*builder).addSphereRolls,
	family.Deformations:     (*builder).addDeformations,
}

const (
	squareSides  = 4
	hexagonSides = 6
	cos60        = 0.5
)

func (b *builder) addSteps() {
	for _, to := range b.neighbors {
		b.add(move{pivot: NoPivot, to: to})
	}
}

// An edgeMove says how a cube that sets off in direction d gets round its pivot's edge, to p+d.
type edgeMove func(p, d vec) (swept []vec, path curve)

// slideRoundEdge slides to d, and then to p+d.
func slideRoundEdge(p, d vec) ([]vec, curve) {
	return []vec{d}, slideThrough(vec{}, d, p.Add(d))
}

// swingRoundEdge makes a half turn about the edge, so the cube's corners sweep the cells beside its path.
func swingRoundEdge(p, d vec) ([]vec, curve) {
	swept := []vec{d, d.Scale(2), p.Add(d.Scale(2)), p.Scale(-1), d.Sub(p)}
	edge := p.Add(d).Scale(0.5)
	return swept, swingAbout(edge, d.Cross(p), math.Pi)
}

// addCubeMoves adds two moves for each direction d at right angles to a pivot: a slide to d,
// which needs a second module at p+d, and a move round the pivot's edge into p+d.
func (b *builder) addCubeMoves(roundEdge edgeMove) {
	for pivot, p := range b.neighbors {
		for _, d := range b.neighbors {
			if !isNear(p.Dot(d), 0) {
				continue
			}
			turn := b.squareTurn(p, d)
			b.add(move{pivot: pivot, to: d, rail: p.Add(d), turn: turn})
			swept, path := roundEdge(p, d)
			b.add(move{pivot: pivot, to: p.Add(d), swept: swept, turn: turn, path: path})
		}
	}
}

// squareTurn returns the way round its pivot of a module that sets off in direction d, seen from above.
func (b *builder) squareTurn(p, d vec) Turn {
	switch {
	case len(b.neighbors) != squareSides:
		return Straight
	case p.Cross(d)[2] > 0:
		return Clockwise
	}
	return Anticlockwise
}

// eachHexagonalMove visits the two ways round each pivot of a hexagonal lattice, whose directions
// count anticlockwise. The destination is the direction that lies step after the pivot's. A move
// needs freeCells free cells in a row round the mover, from the destination on.
func (b *builder) eachHexagonalMove(freeCells int, visit func(m move, step int)) {
	ways := []struct {
		turn Turn
		step int
	}{{Clockwise, 1}, {Anticlockwise, hexagonSides - 1}}

	for pivot := range hexagonSides {
		for _, way := range ways {
			m := move{pivot: pivot, to: b.neighbors[(pivot+way.step)%hexagonSides], turn: way.turn}
			for i := 2; i <= freeCells; i++ {
				m.swept = append(m.swept, b.neighbors[(pivot+i*way.step)%hexagonSides])
			}
			visit(m, way.step)
		}
	}
}

// addCylinderRolls adds moves about the pivot's axis, which turn the ports by one direction.
func (b *builder) addCylinderRolls() {
	b.eachHexagonalMove(3, func(m move, step int) {
		p := b.neighbors[m.pivot]
		m.path = swingAbout(p, m.to.Cross(p), math.Pi/3)
		for direction := range hexagonSides {
			m.rotation = append(m.rotation, uint8((direction+hexagonSides-step)%hexagonSides))
		}
		b.add(m)
	})
}

// addHexagonSwings adds moves about the corner that the mover, the pivot and the destination share.
func (b *builder) addHexagonSwings() {
	b.eachHexagonalMove(2, func(m move, _ int) {
		p := b.neighbors[m.pivot]
		corner := p.Add(m.to).Scale(1.0 / 3)
		m.path = swingAbout(corner, m.to.Cross(p), 2*math.Pi/3)
		b.add(m)
	})
}

// A face is a triangle or a square of cells around a pivot, with the mover at one corner.
// The corners u and v touch both the mover and the pivot. A square's fourth corner is u+v.
type face struct {
	pivot    int
	p, u, v  vec
	isSquare bool
}

// faces lists the faces of all pivots on a face-centred cubic lattice.
func (b *builder) faces() []face {
	var faces []face
	for pivot, p := range b.neighbors {
		for i, u := range b.neighbors {
			for _, v := range b.neighbors[:i] {
				touchPivot := isNear(u.Dot(p), cos60) && isNear(v.Dot(p), cos60)
				isTriangle := isNear(u.Dot(v), cos60)
				isSquare := isNear(u.Dot(v), 0)
				if touchPivot && (isTriangle || isSquare) {
					faces = append(faces, face{pivot: pivot, p: p, u: u, v: v, isSquare: isSquare})
				}
			}
		}
	}
	return faces
}

func (f face) center() vec {
	if f.isSquare {
		return f.u.Add(f.v).Scale(0.5)
	}
	return f.u.Add(f.v).Scale(1.0 / 3)
}

// addRoll adds a move over the centre of a face. Rolling keeps the mover the mirror image of the
// pivot in their plane of contact, so it turns by the reflections in the first and the last plane.
func (b *builder) addRoll(f face, to vec, swept ...vec) {
	reflect := func(v, normal vec) vec { return v.Sub(normal.Scale(2 * v.Dot(normal))) }
	m := move{pivot: f.pivot, to: to, swept: swept, face: Triangle, path: rollOver(f.p, f.center(), to)}
	if f.isSquare {
		m.face = Square
	}
	for _, neighbor := range b.neighbors {
		turned := reflect(reflect(neighbor, f.p), to.Sub(f.p))
		direction := slices.IndexFunc(b.neighbors, func(v vec) bool { return isSamePoint(v, turned) })
		m.rotation = append(m.rotation, uint8(direction))
	}
	b.add(m)
}

// addSphereRolls adds a roll to each other corner of a face. All those corners must be free,
// and so must the cell at -p from each of them and from the mover.
func (b *builder) addSphereRolls() {
	for _, f := range b.faces() {
		corners := []vec{f.u, f.v}
		if f.isSquare {
			corners = append(corners, f.u.Add(f.v))
		}
		swept := []vec{f.p.Scale(-1)}
		for _, corner := range corners {
			swept = append(swept, corner, corner.Sub(f.p))
		}
		for _, corner := range corners {
			b.addRoll(f, corner, swept...)
		}
	}
}

// addDeformations adds moves across squares only. They need less room, since modules in the way compress.
func (b *builder) addDeformations() {
	for _, f := range b.faces() {
		if !f.isSquare {
			continue
		}
		opposite := f.u.Add(f.v)
		aboveCenter := opposite.Sub(f.p)
		b.addRoll(f, opposite, aboveCenter)
		b.addRoll(f, f.u, aboveCenter, f.u.Sub(f.p))
		b.addRoll(f, f.v, aboveCenter, f.v.Sub(f.p))
	}
}
