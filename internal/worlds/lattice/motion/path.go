package motion

import (
	"slices"

	"github.com/myriad/myriad/internal/core/portable"
	"github.com/myriad/myriad/internal/core/scene"
)

// pathSteps is how many straight pieces stand for a curve. It is even, so that a corner halfway stays sharp.
const pathSteps = 12

// A curve gives the mover's pose when a share of the move, from 0 to 1, is done.
type curve func(share float64) scene.Pose

// number returns a curve's place among the model's paths, and adds it if it is new.
func (m *Model) number(c curve) int32 {
	path := make(scene.Path, pathSteps+1)
	for i := range path {
		path[i] = c(float64(i) / pathSteps)
	}
	known := slices.IndexFunc(m.Paths, func(other scene.Path) bool {
		return slices.EqualFunc(path, other, func(a, b scene.Pose) bool { return same(a.Offset, b.Offset) })
	})
	if known < 0 {
		known, m.Paths = len(m.Paths), append(m.Paths, path)
	}
	return int32(known)
}

// along returns a point on the straight lines that join the given ones.
func along(points []vec, share float64) vec {
	legs := float64(share * float64(len(points)-1))
	leg := min(int(legs), len(points)-2)
	return points[leg].Add(points[leg+1].Sub(points[leg]).Scale(legs - float64(leg)))
}

// through slides from point to point.
func through(points ...vec) curve {
	return func(share float64) scene.Pose {
		return scene.Pose{Offset: along(points, share), Turn: [4]float64{3: 1}}
	}
}

// swing turns by an angle about a hinge, which is square to the line from the mover.
func swing(hinge, axis vec, angle float64) curve {
	axis = axis.Unit()
	return func(share float64) scene.Pose {
		sin, cos := portable.SinCos(float64(share * angle))
		halfSin, halfCos := portable.SinCos(float64(share * angle / 2))
		turn := axis.Scale(halfSin)
		return scene.Pose{
			Offset: hinge.Sub(hinge.Scale(cos)).Sub(axis.Cross(hinge).Scale(sin)),
			Turn:   [4]float64{turn[0], turn[1], turn[2], halfCos},
		}
	}
}

// over rolls on a sphere at pivot, towards the middle of a face and then to the destination.
func over(pivot, middle, to vec) curve {
	first := pivot.Scale(-1)
	contacts := []vec{first, middle.Sub(pivot).Unit(), to.Sub(pivot)}
	return func(share float64) scene.Pose {
		contact := along(contacts, share).Unit()
		turn := first.Cross(contact) // two reflections make a turn by twice the angle between their planes
		return scene.Pose{Offset: pivot.Add(contact), Turn: [4]float64{turn[0], turn[1], turn[2], first.Dot(contact)}}
	}
}
