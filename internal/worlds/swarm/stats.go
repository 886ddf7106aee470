package swarm

import (
	"math"
	"math/bits"

	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/platform/parallel"
)

// RobotCount returns the number of robots.
func (s *Swarm) RobotCount() int { return len(s.robots) }

// AreaLabels returns the sorted labels of the environment's areas.
func (s *Swarm) AreaLabels() []string { return s.environment.Labels() }

// CountIn returns how many robots were in an area with a label at the last step. The label is in capitals.
func (s *Swarm) CountIn(label string) int {
	areas := s.areasWithLabel(label)
	if areas == nil {
		return 0
	}
	return s.tally(1, func(robots []robot, counts []int) {
		for i := range robots {
			if areas.contains(robots[i].x, robots[i].y) {
				counts[0]++
			}
		}
	})[0]
}

// CountAboutToTouch returns how many robots will touch an area with a label on their way to the next step.
func (s *Swarm) CountAboutToTouch(label string) int {
	areas := s.areasWithLabel(label)
	if areas == nil {
		return 0
	}
	return s.tally(1, func(robots []robot, counts []int) {
		for i := range robots {
			path := segment{fromX: robots[i].x, fromY: robots[i].y}
			path.toX, path.toY = robots[i].positionAfter(s.pace)
			if areas.intersects(path) {
				counts[0]++
			}
		}
	})[0]
}

// CountSignalling returns how many robots are signalling a label. The label is in capitals.
func (s *Swarm) CountSignalling(label string) int {
	signal := s.signalBit(label)
	if signal == 0 {
		return 0
	}
	return s.countBySignal()[bits.TrailingZeros64(signal)]
}

// Stats implements world.World. The figures are those of the last step.
func (s *Swarm) Stats() world.Stats {
	stats := world.Stats{Counts: []world.Value{
		{Name: "robots", Value: float64(len(s.robots))},
		{Name: "steps", Value: float64(s.steps)},
	}}
	if len(s.zones) > 0 {
		for i, count := range s.countByZone() {
			stats.Metrics = append(stats.Metrics, world.Value{Name: "in_" + s.zones[i].label, Value: float64(count)})
		}
	}
	if labels := s.labelsOf(math.MaxUint64); len(labels) > 0 {
		counts := s.countBySignal()
		for _, label := range labels {
			count := counts[bits.TrailingZeros64(s.signalBit(label))]
			stats.Metrics = append(stats.Metrics, world.Value{Name: "signalling_" + label, Value: float64(count)})
		}
	}
	return stats
}

// countByZone returns the number of robots in each zone.
func (s *Swarm) countByZone() []int {
	return s.tally(len(s.zones), func(robots []robot, counts []int) {
		// Areas of one zone may overlap. lastCounted holds, for each zone, one more than the index of
		// the robot that it counted last, so that no robot counts twice.
		lastCounted := make([]int, len(s.zones))
		var zones []int
		for i := range robots {
			zones = s.allAreas.appendZonesAt(zones[:0], robots[i].x, robots[i].y)
			for _, zone := range zones {
				if lastCounted[zone] != i+1 {
					lastCounted[zone] = i + 1
					counts[zone]++
				}
			}
		}
	})
}

// countBySignal returns the number of robots that have each signal's bit.
func (s *Swarm) countBySignal() []int {
	return s.tally(MaxSignals, func(robots []robot, counts []int) {
		for i := range robots {
			for signals := robots[i].signals; signals != 0; signals &= signals - 1 {
				counts[bits.TrailingZeros64(signals)]++
			}
		}
	})
}

// tally gives each thread a share of the robots and its own counters, and returns the counters' totals.
func (s *Swarm) tally(counterCount int, count func(robots []robot, counts []int)) []int {
	// cacheLine, in counters, keeps different threads' counters apart in memory.
	const cacheLine = 8
	shares := make([][]int, max(min(s.threads, s.chunkCount()), 1))
	shareSize := (len(s.robots) + len(shares) - 1) / len(shares)
	parallel.Do(len(shares), len(shares), func(i int) {
		shares[i] = make([]int, counterCount, counterCount+cacheLine)
		count(s.robots[i*shareSize:min((i+1)*shareSize, len(s.robots))], shares[i])
	})

	totals := shares[0]
	for _, share := range shares[1:] {
		for i := range totals {
			totals[i] += share[i]
		}
	}
	return totals
}
