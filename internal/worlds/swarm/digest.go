package swarm

import (
	"strings"

	"github.com/myriad/myriad/internal/core/digest"
)

// Digest implements world.World. It covers the robots, the step counts, and all that decides later
// steps: the pace, the seed, the programs and the areas. It covers the meaning of a text and not
// its spelling, so comments and layout make no difference.
func (s *Swarm) Digest() uint64 {
	chunkSums := make([]uint64, s.chunkCount())
	s.eachChunk(func(chunkIndex, from, to int) { chunkSums[chunkIndex] = s.hashRobots(from, to) })

	h := digest.Hash(0).Add(s.totalSteps).Add(s.steps).Float(s.pace)
	for _, sum := range chunkSums {
		h = h.Add(sum)
	}
	for _, label := range s.signalLabels {
		h = h.Bytes([]byte(label))
	}
	if s.isModel1 {
		return h.Sum()
	}
	return h.Add(s.seed).Add(s.hashPrograms()).Add(s.hashAreas()).Add(s.hashNames()).Sum()
}

func (s *Swarm) hashRobots(from, to int) uint64 {
	var h digest.Hash
	for i := from; i < to; i++ {
		r := &s.robots[i]
		h = h.Float(r.x).Float(r.y).Float(r.dx).Float(r.dy).Float(r.speed).Add(r.signals)
		h = h.Add(uint64(r.id)<<32 | uint64(r.pc)).Add(uint64(r.stepsToWait)<<8 | uint64(r.group))
	}
	for _, passes := range s.passesLeft[from*s.countersPerRobot : to*s.countersPerRobot] {
		h = h.Add(uint64(passes))
	}
	return h.Sum()
}

// hashPrograms covers each group's name and instructions. The loops' partners follow from those.
func (s *Swarm) hashPrograms() uint64 {
	var h digest.Hash
	for _, g := range s.groups {
		h = h.Bytes([]byte(strings.ToLower(g.name))).Add(uint64(len(g.program.Instructions)))
		for i := range g.program.Instructions {
			in := &g.program.Instructions[i]
			h = h.Add(uint64(in.Op)).Bytes([]byte(in.Label.Text))
			for _, number := range in.Numbers {
				h = h.Float(number)
			}
		}
	}
	return h.Sum()
}

// hashAreas adds up the areas' hashes, because their order has no effect on a run.
func (s *Swarm) hashAreas() (sum uint64) {
	for _, area := range s.environment.Areas {
		h := digest.Hash(0).Bytes([]byte(area.Label))
		h = h.Float(area.X).Float(area.Y).Float(area.HalfWidth).Float(area.HalfHeight)
		if area.IsRound {
			h = h.Add(1)
		}
		sum += h.Sum()
	}
	return sum
}

// hashNames adds up the hashes of the robots' names, so that the map's order makes no difference.
func (s *Swarm) hashNames() (sum uint64) {
	for index, name := range s.names {
		sum += digest.Hash(0).Add(uint64(index)).Bytes([]byte(name)).Sum()
	}
	return sum
}
