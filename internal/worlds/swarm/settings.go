package swarm

import (
	"slices"
	"strings"

	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/worlds/swarm/lang"
)

// settings holds everything whose change resets the run. Its methods never write to the memory of
// an older copy, so a command can edit a copy and discard it on an error.
type settings struct {
	environment *lang.Environment
	// groups begins with the default group.
	groups []group
	// pace is the length of a step, in seconds.
	pace float64
}

// defaultGroup is the index of the group that has no name.
const defaultGroup = 0

// A group is a set of robots that run the same program.
type group struct {
	name    string
	program *lang.Program
	// inheritsProgram says that the group has no program of its own, and runs the default group's.
	inheritsProgram bool
}

// findOrAddGroup returns the index of a group. A new group inherits the default program.
func (s *settings) findOrAddGroup(name string) (uint8, error) {
	for i, g := range s.groups {
		if strings.EqualFold(g.name, name) {
			return uint8(i), nil
		}
	}
	if !lang.IsLabel(name) {
		return 0, source.Errorf("got the group %s, want letters, digits and _", source.Quote(name))
	}
	if len(s.groups) == MaxGroups {
		return 0, source.Errorf("%s is one more group than the limit of %d", source.Quote(name), MaxGroups-1)
	}
	added := group{name: name, program: s.groups[defaultGroup].program, inheritsProgram: true}
	s.groups = append(slices.Clip(s.groups), added)
	return uint8(len(s.groups) - 1), nil
}

// setProgram gives a group its own program. The default group passes it on to those that inherit.
func (s *settings) setProgram(groupName string, program *lang.Program) error {
	index, err := s.findOrAddGroup(groupName)
	if err != nil {
		return err
	}
	s.groups = slices.Clone(s.groups)
	s.groups[index].program = program
	s.groups[index].inheritsProgram = false
	for i := range s.groups {
		if s.groups[i].inheritsProgram {
			s.groups[i].program = s.groups[defaultGroup].program
		}
	}
	return nil
}

// reset starts all programs again under new settings. Robots keep their positions, speeds and
// signals. On an error, nothing changes.
func (s *Swarm) reset(next settings) error {
	isPaceValid := next.pace >= MinPace && next.pace <= MaxPace
	if !isPaceValid {
		return source.Errorf("got a pace of %g s, want %g to %g", next.pace, MinPace, MaxPace)
	}
	compiled, err := compile(next.groups, next.environment, s.signalsInUse())
	if err != nil {
		return err
	}

	// The elapsed time depends on the old pace, so it is taken first.
	elapsed := s.secondsSinceStep()
	s.settings = next
	s.code = compiled
	s.resetAt = s.Now()
	s.steps = 0
	s.endlessLoop = nil
	s.passesLeft = make([]uint32, len(s.robots)*s.countersPerRobot)
	for i := range s.robots {
		r := &s.robots[i]
		r.x, r.y = r.positionAfter(elapsed)
		r.pc = s.entryPoints[r.group]
		r.stepsToWait = 0
	}
	return nil
}

// signalsInUse returns the labels that some robot is signalling, each at the index of its bit.
func (s *Swarm) signalsInUse() (labels [MaxSignals]string) {
	var inUse uint64
	for i := range s.robots {
		inUse |= s.robots[i].signals
	}
	for bit := range labels {
		if inUse&(1<<bit) != 0 {
			labels[bit] = s.signalLabels[bit]
		}
	}
	return labels
}
