package swarm

import (
	"fmt"
	"math"

	"github.com/myriad/myriad/internal/core/message"
	"github.com/myriad/myriad/internal/worlds/swarm/lang"
)

// A swarm that is mounted as a module publishes busTopics, and accepts the fields of busControls.
var (
	busTopics = map[string]message.Layout{
		"robots": message.MustParse("id:uint32[] x:float[] y:float[] dx:float[] dy:float[] speed:float[] signals:uint64[]"),
	}
	busControls = []string{"id", "dx", "dy", "speed"}
)

// Publish implements world.Mountable.
func (s *Swarm) Publish(string) []any {
	count := len(s.robots)
	ids := make([]uint32, count)
	x, y := make([]float64, count), make([]float64, count)
	dx, dy := make([]float64, count), make([]float64, count)
	speeds := make([]float64, count)
	signals := make([]uint64, count)

	elapsed := s.secondsSinceStep()
	for i := range s.robots {
		r := &s.robots[i]
		ids[i] = r.id
		x[i], y[i] = r.positionAfter(elapsed)
		dx[i], dy[i] = r.dx, r.dy
		speeds[i] = r.speed
		signals[i] = r.signals
	}
	return []any{ids, x, y, dx, dy, speeds, signals}
}

// Control implements world.Mountable. Each row acts as a MOVE. Without a speed, dx and dy are a velocity.
func (s *Swarm) Control(table *message.Table) error {
	idOf, _ := table.Column("id")
	dxOf, _ := table.Column("dx")
	dyOf, _ := table.Column("dy")
	speedOf, hasSpeed := table.Column("speed")

	elapsed := s.secondsSinceStep()
	finder := robotFinder{robots: s.robots}
	for row := range table.Rows {
		r := finder.find(idOf(row))
		if r == nil {
			return fmt.Errorf("there is no robot %g", idOf(row))
		}
		dx, dy := dxOf(row), dyOf(row)
		speed := speedOf(row)
		// This comparison is also false for NaN.
		isWithinLimit := math.Abs(dx)+math.Abs(dy)+math.Abs(speed) <= lang.MaxNumber
		if !isWithinLimit {
			return fmt.Errorf("robot %d: got %g, %g and %g, want numbers up to %g", r.id, dx, dy, speed, lang.MaxNumber)
		}
		if !hasSpeed {
			speed = math.Sqrt(float64(dx*dx) + float64(dy*dy))
		}

		// The robot turns where it is now, and is then stored as if it had turned at the last step.
		r.x, r.y = r.positionAfter(elapsed)
		r.steer(dx, dy, speed)
		r.x, r.y = r.positionAfter(-elapsed)
	}
	s.journal.addSnapshot(s, s.now+1, false)
	return nil
}

// A robotFinder finds robots by id. It builds its map only when it meets an id that is not the robot's index.
type robotFinder struct {
	robots []robot
	byID   map[float64]*robot
}

// find returns the robot with an id, or nil.
func (f *robotFinder) find(id float64) *robot {
	if id >= 0 && id < float64(len(f.robots)) && float64(f.robots[int(id)].id) == id {
		return &f.robots[int(id)]
	}
	if f.byID == nil {
		f.byID = make(map[float64]*robot, len(f.robots))
		for i := range f.robots {
			f.byID[float64(f.robots[i].id)] = &f.robots[i]
		}
	}
	return f.byID[id]
}
