package swarm

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/worlds/swarm/lang"
)

// Inspect implements world.Inspector.
func (s *Swarm) Inspect(id uint64) (*world.Details, bool) {
	index := slices.IndexFunc(s.robots, func(r robot) bool { return uint64(r.id) == id })
	if index < 0 {
		return nil, false
	}
	return &world.Details{Facts: s.describeRobot(&s.robots[index]), State: s.describeProgramState(index)}, true
}

// Flights implements world.Inspector. Signals take no time, so none is ever in flight.
func (s *Swarm) Flights(int) ([]world.Flight, int) { return nil, 0 }

// describeRobot gives a robot's speed, signals, areas and group.
func (s *Swarm) describeRobot(r *robot) []world.Entry {
	var areaLabels []string
	for _, zone := range s.zones {
		if zone.tree.contains(r.x, r.y) {
			areaLabels = append(areaLabels, zone.label)
		}
	}
	entries := []world.Entry{
		{Name: "speed", Value: fmt.Sprintf("%g m/s", r.speed)},
		{Name: "signals", Value: cmp.Or(strings.Join(s.labelsOf(r.signals), ", "), "none")},
		{Name: "areas", Value: cmp.Or(strings.Join(areaLabels, ", "), "none")},
	}
	if r.group != defaultGroup {
		entries = append(entries, world.Entry{Name: "group", Value: s.groups[r.group].name})
	}
	return entries
}

// describeProgramState gives the line that a robot ran last, its open REPEATs, and its wait.
func (s *Swarm) describeProgramState(robotIndex int) []world.Entry {
	r := &s.robots[robotIndex]
	entryPoint := s.entryPoints[r.group]
	line := fmt.Sprint(s.instructions[r.pc-1].line)
	switch r.pc {
	case entryPoint:
		line = "not yet begun"
	case pcAfterEnd:
		line = "past the end"
	}
	entries := []world.Entry{{Name: "line", Value: line}}

	for pc := entryPoint; pc < r.pc; pc++ {
		in := &s.instructions[pc]
		if in.op != lang.Repeat || in.partner < r.pc {
			continue
		}
		passes := in.numbers[0]
		pass := uint32(passes) + 1 - *s.passCounter(robotIndex, in)
		entries = append(entries, world.Entry{
			Name:  fmt.Sprint("REPEAT at line ", in.line),
			Value: fmt.Sprintf("pass %d of %g", pass, passes),
		})
	}
	if r.stepsToWait > 0 {
		entries = append(entries, world.Entry{Name: "steps to wait", Value: fmt.Sprint(r.stepsToWait)})
	}
	return entries
}
