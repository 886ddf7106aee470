package swarm

import (
	"cmp"
	"math"
	"slices"
	"strconv"

	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/platform/memory"
	"github.com/myriad/myriad/sim"
)

// Motion is a robot's initial direction and speed. The direction may have any length.
type Motion struct {
	DX, DY, Speed float64
	// IsRandom gives each robot a random direction in place of DX and DY.
	IsRandom bool
}

// Batch is a set of robots to add: those of Table if it is set, or else Count robots at random places.
type Batch struct {
	Table *Table
	// Group is the robots' group. A table's own group column overrides it.
	Group string
	Count int
	// Area bounds the random places: x1, x2, y1 and y2.
	Area [4]float64
	Motion
}

func (b *Batch) size() int {
	if b.Table != nil {
		return len(b.Table.rows)
	}
	return b.Count
}

// population records where the robots came from.
type population struct {
	// batches holds all that was added, so that a restart can add it again.
	batches []Batch
	// nextID is above every id in use.
	nextID uint32
	// names holds, by index, the names of the robots from tables that do not simply number them.
	names map[int]string
}

// nameOf returns a robot's name, or else its id.
func (s *Swarm) nameOf(robotIndex int) string {
	if name, isNamed := s.names[robotIndex]; isNamed {
		return name
	}
	return strconv.FormatUint(uint64(s.robots[robotIndex].id), 10)
}

// addInitialRobots adds the set-up's batches, with one allocation for all their robots.
func (s *Swarm) addInitialRobots(batches []Batch) error {
	total := 0
	for i := range batches {
		total += batches[i].size()
	}
	s.robots = memory.Make[robot](min(total, MaxRobots))[:0]
	return s.addBatches(batches)
}

func (s *Swarm) addBatches(batches []Batch) error {
	for _, batch := range batches {
		if err := s.addBatch(batch); err != nil {
			return err
		}
	}
	return nil
}

// addBatch adds robots, each at the first line of its program. On an error, nothing changes.
func (s *Swarm) addBatch(batch Batch) error {
	if len(s.robots)+batch.size() > MaxRobots {
		return source.Errorf("that makes more robots than the limit of %d", MaxRobots)
	}
	groups, err := s.addGroupsOf(&batch)
	if err != nil {
		return err
	}

	s.robots = slices.Grow(s.robots, batch.size())
	if batch.Table != nil {
		s.addTable(batch.Table, groups)
	} else {
		s.addRandomRobots(&batch, groups[0])
	}
	s.passesLeft = append(s.passesLeft, make([]uint32, batch.size()*s.countersPerRobot)...)
	s.batches = append(s.batches, batch)
	return nil
}

// addGroupsOf returns the swarm's index for each group that a batch names, and adds the new ones.
func (s *Swarm) addGroupsOf(batch *Batch) ([]uint8, error) {
	names := []string{batch.Group}
	if batch.Table != nil {
		names = batch.Table.groups
	}
	next := s.settings
	indexes := make([]uint8, len(names))
	for i, name := range names {
		index, err := next.findOrAddGroup(cmp.Or(name, batch.Group))
		if err != nil {
			return nil, err
		}
		indexes[i] = index
	}

	// A new group shares the default group's code, so nothing is compiled and the run is not reset.
	s.groups = next.groups
	for len(s.entryPoints) < len(s.groups) {
		s.entryPoints = append(s.entryPoints, s.entryPoints[defaultGroup])
	}
	return indexes, nil
}

// firstPlacementStream numbers the random stream of the first batch. Each later batch takes the next.
const firstPlacementStream = 1 << 62

// addRandomRobots places a batch's robots from the batch's own random stream.
func (s *Swarm) addRandomRobots(batch *Batch, group uint8) {
	random := sim.NewRand(s.seed, firstPlacementStream+uint64(len(s.batches)))
	for range batch.Count {
		start := startState{dx: batch.DX, dy: batch.DY, speed: batch.Speed}
		start.x = uniform(&random, batch.Area[0], batch.Area[1])
		start.y = uniform(&random, batch.Area[2], batch.Area[3])
		if batch.IsRandom {
			// Two normal draws point in every direction with equal probability.
			start.dx = random.NormFloat64()
			start.dy = random.NormFloat64()
		}
		s.addRobot(&start, s.nextID, group)
	}
}

// addTable keeps the table's ids, unless one of them may be in use. Then all go up by the same amount.
func (s *Swarm) addTable(table *Table, groups []uint8) {
	idOffset := uint32(0)
	if table.lowestID < s.nextID {
		idOffset = s.nextID - table.lowestID
	}
	if table.names != nil && s.names == nil {
		s.names = map[int]string{}
	}
	for i := range table.rows {
		if table.names != nil && table.names[i] != "" {
			s.names[len(s.robots)] = table.names[i]
		}
		row := &table.rows[i]
		s.addRobot(&row.startState, row.id+idOffset, groups[row.group])
	}
}

// startState is a new robot's position, direction and speed.
type startState struct{ x, y, dx, dy, speed float64 }

func (s *Swarm) addRobot(start *startState, id uint32, group uint8) {
	r := robot{x: start.x, y: start.y, dx: 1, id: id, pc: s.entryPoints[group], group: group}
	r.steer(start.dx, start.dy, start.speed)
	// Robots are stored as at the last step, so this one is moved back to where it would have been.
	r.x, r.y = r.positionAfter(-s.secondsSinceStep())
	s.robots = append(s.robots, r)
	s.nextID = max(s.nextID, min(id, math.MaxUint32-1)+1)
}

// replaceRobots resets the run with only the robots of the batches, as they were when first added.
func (s *Swarm) replaceRobots(batches []Batch) error {
	s.robots = s.robots[:0]
	s.population = population{}
	if err := s.reset(s.settings); err != nil {
		return err
	}
	return s.addBatches(batches)
}

// UnusedGroups names the groups that have a program and no robots, and those with robots and no program.
func (s *Swarm) UnusedGroups() (withoutRobots, withoutProgram []string) {
	var hasRobots [MaxGroups]bool
	for i := range s.robots {
		hasRobots[s.robots[i].group] = true
	}
	for i, g := range s.groups {
		switch {
		case i == defaultGroup:
		case !hasRobots[i] && !g.inheritsProgram:
			withoutRobots = append(withoutRobots, g.name)
		case hasRobots[i] && g.inheritsProgram && len(g.program.Instructions) == 0:
			withoutProgram = append(withoutProgram, g.name)
		}
	}
	return withoutRobots, withoutProgram
}
