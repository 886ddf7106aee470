package swarm

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/worlds/swarm/lang"
	"github.com/myriad/myriad/sim"
)

// Motion is how a robot starts.
type Motion struct {
	DX, DY, Speed float64
	// IsRandom gives each robot a direction of its own.
	IsRandom bool
}

// Batch is robots to add: those of a table, or else so many at random places.
type Batch struct {
	Table *Table
	Group string
	Count int
	// Area is x1, x2, y1 and y2.
	Area [4]float64
	Motion
}

func (b *Batch) size() int {
	if b.Table != nil {
		return len(b.Table.rows)
	}
	return b.Count
}

// population is where the robots came from.
type population struct {
	batches []Batch
	nextID  uint32
	// names are by index, for the robots that a table calls by something other than a number.
	names map[int]string
}

func (s *Swarm) nameOf(index int) string {
	if name, has := s.names[index]; has {
		return name
	}
	return strconv.FormatUint(uint64(s.robots[index].id), 10)
}

func sortedKeys[T any](m map[string]T) []string { return slices.Sorted(maps.Keys(m)) }

// groupOf finds a group, or adds one that borrows the first's program.
func (s *settings) groupOf(name string) (uint8, error) {
	if i := slices.IndexFunc(s.groups, func(g Group) bool { return strings.EqualFold(g.Name, name) }); i >= 0 {
		return uint8(i), nil
	} else if !lang.IsLabel(name) {
		return 0, source.Errorf("got the group %s, want letters, digits and _", source.Quote(name))
	} else if len(s.groups) == MaxGroups {
		return 0, source.Errorf("%s is one more group than the limit of %d", source.Quote(name), MaxGroups-1)
	}
	s.groups = append(slices.Clip(s.groups), Group{name, s.groups[0].Program, true})
	return uint8(len(s.groups) - 1), nil
}

func (s *settings) setProgram(name string, p *lang.Program) error {
	changed, err := s.groupOf(name)
	if err != nil {
		return err
	}
	s.groups = slices.Clone(s.groups)
	s.groups[changed].isBorrowed = false
	for i := range s.groups {
		if g := &s.groups[i]; i == int(changed) || changed == 0 && g.isBorrowed {
			g.Program = p
		}
	}
	return nil
}

// placingStream is far from the streams of steps, and has room for every batch.
const placingStream = 1 << 62

// add puts a batch's robots at the first lines of their programs, or else changes nothing.
func (s *Swarm) add(b Batch) error {
	if len(s.robots)+b.size() > MaxRobots {
		return source.Errorf("that makes more robots than the limit of %d", MaxRobots)
	}
	names, next := []string{b.Group}, s.settings
	if b.Table != nil {
		names = b.Table.groups
	}
	groups := make([]uint8, len(names))
	for i, name := range names {
		var err error
		if groups[i], err = next.groupOf(cmp.Or(name, b.Group)); err != nil {
			return err
		}
	}
	// A new group shares the first's code, so no robot loses its place.
	for s.groups = next.groups; len(s.starts) < len(s.groups); {
		s.starts = append(s.starts, s.starts[0])
	}
	if s.robots = slices.Grow(s.robots, b.size()); b.Table != nil {
		s.addTable(b.Table, groups)
	}
	random := sim.NewRand(s.seed, placingStream+uint64(len(s.batches)))
	for range b.Count {
		row := row{x: between(&random, b.Area[0], b.Area[1]), y: between(&random, b.Area[2], b.Area[3]), dx: b.DX, dy: b.DY, speed: b.Speed}
		if b.IsRandom {
			row.dx, row.dy = random.NormFloat64(), random.NormFloat64()
		}
		s.place(&row, s.nextID, groups[0])
	}
	s.passesLeft = append(s.passesLeft, make([]uint32, b.size()*s.counters)...)
	s.batches = append(s.batches, b)
	return nil
}

// addTable keeps the table's numbers, unless one may be taken. Then all go up by the same amount.
func (s *Swarm) addTable(t *Table, groups []uint8) {
	shift := uint32(0)
	if t.lowest < s.nextID {
		shift = s.nextID - t.lowest
	}
	for i := range t.rows {
		if t.names != nil && t.names[i] != "" {
			if s.names == nil {
				s.names = map[int]string{}
			}
			s.names[len(s.robots)] = t.names[i]
		}
		s.place(&t.rows[i], t.rows[i].id+shift, groups[t.rows[i].group])
	}
}

func (s *Swarm) place(from *row, id uint32, group uint8) {
	r := robot{x: from.x, y: from.y, dx: 1, id: id, next: s.starts[group], group: group}
	r.head(from.dx, from.dy, from.speed)
	r.x, r.y = r.after(-s.sinceStep()) // where it would have been at the last step
	s.robots, s.nextID = append(s.robots, r), max(s.nextID, min(id, math.MaxUint32-1)+1)
}

// repopulate resets the run with the robots of some batches, as they were when first added.
func (s *Swarm) repopulate(batches []Batch) error {
	s.robots, s.population = s.robots[:0], population{}
	err := s.adopt(s.settings)
	for _, b := range batches {
		err = cmp.Or(err, s.add(b))
	}
	return err
}

// UnusedPrograms names the groups that have a program and no robot, and those that have robots and no program.
func (s *Swarm) UnusedPrograms() (withoutRobots, withoutProgram []string) {
	var hasRobots [MaxGroups]bool
	for i := range s.robots {
		hasRobots[s.robots[i].group] = true
	}
	for i, g := range s.groups[1:] {
		if !hasRobots[i+1] && !g.isBorrowed {
			withoutRobots = append(withoutRobots, g.Name)
		} else if hasRobots[i+1] && g.isBorrowed && len(g.Program.Instructions) == 0 {
			withoutProgram = append(withoutProgram, g.Name)
		}
	}
	return withoutRobots, withoutProgram
}
