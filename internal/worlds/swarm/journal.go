package swarm

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/myriad/myriad/internal/core/portable"
	"github.com/myriad/myriad/internal/core/scene"
	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/worlds/swarm/lang"
	"github.com/myriad/myriad/sim"
)

// robotRadius is how large a robot is drawn. It is a point.
const robotRadius = 0.1

// The colours of areas, by their labels in order, and of groups.
var (
	areaColors  = []sim.Color{0x35C6E8, 0xF2A541, 0x6BD98B, 0xC792EA, 0xF07178, 0x7C9CF5}
	groupColors = []sim.Color{0x9FB3D1, 0xFF9E64, 0x73DACA, 0xBB9AF7, 0xE0AF68, 0x7AA2F7, 0xF7768E}
)

// A journal keeps what there is to see. A nil one keeps nothing.
type journal struct {
	changes scene.Changes
	bodies  []scene.Body // as they were last told
}

// Watch implements world.World.
func (s *Swarm) Watch() (*scene.Stage, *scene.State) {
	stage := &scene.Stage{Look: Name, Low: scene.Vec{-20, -10}, High: scene.Vec{20, 10}}
	for index, name := range s.names {
		stage.Names = append(stage.Names, make([]string, max(0, index+1-len(stage.Names)))...)
		stage.Names[index] = name
	}
	s.journal = &journal{bodies: make([]scene.Body, len(s.robots))}
	for i := range s.robots {
		s.journal.bodies[i] = s.bodyOf(i)
	}
	s.journal.snap(s, s.now, true)
	state := &scene.State{Time: s.now, Bodies: slices.Clone(s.journal.bodies)}
	state.Apply(s.Changes(), s.now)
	return stage, state
}

// Changes implements world.World.
func (s *Swarm) Changes() *scene.Changes {
	changes := s.journal.changes
	changes.Time = max(changes.Time, s.now)
	s.journal.changes = scene.Changes{Time: changes.Time}
	return &changes
}

func (s *Swarm) bodyOf(i int) scene.Body {
	return scene.Body{ID: uint64(s.robots[i].id), Color: groupColors[int(s.robots[i].group)%len(groupColors)]}
}

// recast notes what a command did: robots may have come and gone. Those that come take the bodies of those that went.
func (j *journal) recast(s *Swarm, at time.Duration) {
	if j == nil {
		return
	}
	for i := range max(len(s.robots), len(j.bodies)) {
		if i == len(j.bodies) {
			j.bodies = append(j.bodies, scene.Body{Stance: scene.Stance{IsGone: true}})
		}
		now := scene.Body{ID: j.bodies[i].ID, Color: j.bodies[i].Color, Stance: scene.Stance{IsGone: true}}
		if i < len(s.robots) {
			now = s.bodyOf(i)
		}
		if now != j.bodies[i] {
			j.bodies[i] = now
			j.changes.Places = append(j.changes.Places, scene.Place{At: at, Body: uint32(i), ID: now.ID, Stance: now.Stance})
			j.changes.Paints = append(j.changes.Paints, scene.Paint{At: at, Body: uint32(i), Color: now.Color})
		}
	}
	j.snap(s, at, true)
}

func (j *journal) snap(s *Swarm, at time.Duration, withDecor bool) {
	if j == nil {
		return
	}
	snapshot, elapsed := scene.Snapshot{At: at, Spots: make([]scene.Spot, len(s.robots))}, s.sinceStep()
	s.eachChunk(func(_, from, to int) {
		for i := from; i < to; i++ {
			r := &s.robots[i]
			x, y := r.after(elapsed)
			snapshot.Spots[i] = scene.Spot{
				X: float32(x), Y: float32(y), Heading: float32(portable.Atan2(r.dy, r.dx)), Speed: float32(r.speed),
				Figure: r.group, Line: s.instructions[r.next-1].line, Signals: r.signals,
			}
		}
	})
	if withDecor {
		snapshot.Decor = s.decor()
	}
	j.changes.Time, j.changes.Snapshots = at, append(j.changes.Snapshots, snapshot)
}

func (s *Swarm) decor() *scene.Decor {
	d := &scene.Decor{Signals: slices.Clone(s.signals[:]), Epoch: s.epoch}
	for i, z := range s.zones {
		for _, a := range z.areas {
			if a.HalfWidth >= 0 {
				size := scene.Vec{2 * a.HalfWidth, 2 * a.HalfHeight}
				d.Patches = append(d.Patches, scene.Patch{Center: scene.Vec{a.X, a.Y}, Size: size, IsRound: a.IsRound, Color: areaColors[i%len(areaColors)], Label: a.Label})
			}
		}
	}
	note := func(name, text string) {
		d.Notes = append(d.Notes, scene.Note{Name: strings.TrimSpace(name), Text: text})
	}
	note("pace", strconv.FormatFloat(s.pace, 'g', -1, 64))
	note("environment", s.environment.Text)
	for _, g := range s.groups {
		if d.Figures = append(d.Figures, scene.Figure{Shape: "arrow", Radius: robotRadius, Name: g.Name}); !g.isBorrowed {
			note("program "+g.Name, g.Program.Text)
		}
	}
	if f := s.fault; f != nil {
		note("fault", fmt.Sprintf("%d %d %s", f.group, f.Pos.Line, f.cause()))
	}
	return d
}

// Inspect implements world.Inspector.
func (s *Swarm) Inspect(id uint64) (*world.Details, bool) {
	i := slices.IndexFunc(s.robots, func(r robot) bool { return uint64(r.id) == id })
	if i < 0 {
		return nil, false
	}
	r, d := &s.robots[i], &world.Details{}
	add := func(list *[]world.Entry, name, format string, values ...any) {
		*list = append(*list, world.Entry{Name: name, Value: fmt.Sprintf(format, values...)})
	}
	var zones []string
	for _, z := range s.zones {
		if isIn(z.areas, r.x, r.y) {
			zones = append(zones, z.label)
		}
	}
	add(&d.Facts, "speed", "%g m/s", r.speed)
	add(&d.Facts, "signals", "%s", cmp.Or(strings.Join(s.labelsOf(r.signals), ", "), "none"))
	add(&d.Facts, "areas", "%s", cmp.Or(strings.Join(zones, ", "), "none"))
	if name := s.groups[r.group].Name; name != "" {
		add(&d.Facts, "group", "%s", name)
	}
	switch r.next {
	case s.starts[r.group]:
		add(&d.State, "line", "not yet begun")
	case ended:
		add(&d.State, "line", "past the end")
	default:
		add(&d.State, "line", "%d", s.instructions[r.next-1].line)
	}
	for at := s.starts[r.group]; at < r.next; at++ {
		if in := &s.instructions[at]; in.op == lang.Repeat && in.partner >= r.next {
			add(&d.State, fmt.Sprint("REPEAT at line ", in.line), "pass %d of %g", uint32(in.numbers[0])+1-s.passesLeft[i*s.counters+int(in.counter)], in.numbers[0])
		}
	}
	if r.wait > 0 {
		add(&d.State, "steps to wait", "%d", r.wait)
	}
	return d, true
}

// Flights implements world.Inspector. Signals take no time.
func (s *Swarm) Flights(int) ([]world.Flight, int) { return nil, 0 }
