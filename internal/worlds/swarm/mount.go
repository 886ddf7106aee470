package swarm

import (
	"fmt"
	"math"

	"github.com/myriad/myriad/internal/core/message"
	"github.com/myriad/myriad/internal/worlds/swarm/lang"
)

// Topics and Controls are what a swarm has for the bus.
var (
	Topics   = map[string]message.Layout{"robots": message.MustParse("id:uint32[] x:float[] y:float[] dx:float[] dy:float[] speed:float[] signals:uint64[]")}
	Controls = []string{"id", "dx", "dy", "speed"}
)

// Publish implements world.Mountable.
func (s *Swarm) Publish(string) []any {
	ids, signals, elapsed := make([]uint32, len(s.robots)), make([]uint64, len(s.robots)), s.sinceStep()
	var c [5][]float64
	for i := range c {
		c[i] = make([]float64, len(s.robots))
	}
	for i := range s.robots {
		r := &s.robots[i]
		c[0][i], c[1][i] = r.after(elapsed)
		ids[i], c[2][i], c[3][i], c[4][i], signals[i] = r.id, r.dx, r.dy, r.speed, r.signals
	}
	return []any{ids, c[0], c[1], c[2], c[3], c[4], signals}
}

// Control implements world.Mountable. A row is a MOVE. Without a speed, dx and dy are a velocity.
func (s *Swarm) Control(t *message.Table) error {
	idOf, _ := t.Column("id")
	dxOf, _ := t.Column("dx")
	dyOf, _ := t.Column("dy")
	speedOf, hasSpeed := t.Column("speed")
	elapsed, find := s.sinceStep(), s.finder()
	for row := range t.Rows {
		dx, dy, speed := dxOf(row), dyOf(row), speedOf(row)
		r := find(idOf(row))
		switch {
		case r == nil:
			return fmt.Errorf("there is no robot %g", idOf(row))
		case !(math.Abs(dx)+math.Abs(dy)+math.Abs(speed) <= lang.MaxNumber):
			return fmt.Errorf("robot %d: got %g, %g and %g, want numbers up to %g", r.id, dx, dy, speed, lang.MaxNumber)
		case !hasSpeed:
			speed = math.Sqrt(float64(dx*dx) + float64(dy*dy))
		}
		r.x, r.y = r.after(elapsed)
		r.head(dx, dy, speed)
		r.x, r.y = r.after(-elapsed)
	}
	s.journal.snap(s, s.now+1, false)
	return nil
}

// finder returns what finds a robot by its id, which most often is its index.
func (s *Swarm) finder() func(id float64) *robot {
	var all map[float64]*robot
	return func(id float64) *robot {
		if id >= 0 && id < float64(len(s.robots)) && float64(s.robots[int(id)].id) == id {
			return &s.robots[int(id)]
		} else if all == nil {
			all = make(map[float64]*robot, len(s.robots))
			for i := range s.robots {
				all[float64(s.robots[i].id)] = &s.robots[i]
			}
		}
		return all[id]
	}
}
