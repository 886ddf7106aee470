package swarm

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/myriad/myriad/internal/core/portable"
	"github.com/myriad/myriad/internal/core/scene"
	"github.com/myriad/myriad/sim"
)

// drawnRadius is the radius with which a robot is drawn, in metres. In the model it is a point.
const drawnRadius = 0.1

// Zones and groups take these colours in turn.
var (
	zoneColors  = []sim.Color{0x35C6E8, 0xF2A541, 0x6BD98B, 0xC792EA, 0xF07178, 0x7C9CF5}
	groupColors = []sim.Color{0x9FB3D1, 0xFF9E64, 0x73DACA, 0xBB9AF7, 0xE0AF68, 0x7AA2F7, 0xF7768E}
)

// A journal collects the changes that the viewer and the recorder need. A nil journal ignores them.
type journal struct {
	changes scene.Changes
	// bodies holds each body as it was last reported. Body i shows robot i, or is gone.
	bodies []scene.Body
}

// Watch implements world.World. The stage has the bounds of FollowMe's initial view.
func (s *Swarm) Watch() (*scene.Stage, *scene.State) {
	stage := &scene.Stage{Look: Name, Low: scene.Vec{-20, -10}, High: scene.Vec{20, 10}}
	for index, name := range s.names {
		stage.Names = withLength(stage.Names, max(len(stage.Names), index+1))
		stage.Names[index] = name
	}

	s.journal = &journal{bodies: make([]scene.Body, len(s.robots))}
	for i := range s.robots {
		s.journal.bodies[i] = s.bodyOf(i)
	}
	s.journal.addSnapshot(s, s.now, true)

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

func (s *Swarm) bodyOf(robotIndex int) scene.Body {
	r := &s.robots[robotIndex]
	return scene.Body{ID: uint64(r.id), Color: groupColors[int(r.group)%len(groupColors)]}
}

// addCommandEffects reports what a command may have changed: which robots exist, and the settings.
// New robots reuse the bodies of those that were removed.
func (j *journal) addCommandEffects(s *Swarm, at time.Duration) {
	if j == nil {
		return
	}
	gone := scene.Placement{IsGone: true}
	for len(j.bodies) < len(s.robots) {
		j.bodies = append(j.bodies, scene.Body{Placement: gone})
	}
	for i, reported := range j.bodies {
		body := scene.Body{ID: reported.ID, Color: reported.Color, Placement: gone}
		if i < len(s.robots) {
			body = s.bodyOf(i)
		}
		if body == reported {
			continue
		}
		j.bodies[i] = body
		place := scene.Place{At: at, Body: uint32(i), ID: body.ID, Placement: body.Placement}
		j.changes.Places = append(j.changes.Places, place)
		j.changes.Paints = append(j.changes.Paints, scene.Paint{At: at, Body: uint32(i), Color: body.Color})
	}
	j.addSnapshot(s, at, true)
}

// addSnapshot reports every robot's state. With withDecor it also reports the areas and the texts.
func (j *journal) addSnapshot(s *Swarm, at time.Duration, withDecor bool) {
	if j == nil {
		return
	}
	snapshot := scene.Snapshot{At: at, BodyStates: make([]scene.BodyState, len(s.robots))}
	elapsed := s.secondsSinceStep()
	s.eachChunk(func(_, from, to int) {
		for i := from; i < to; i++ {
			r := &s.robots[i]
			x, y := r.positionAfter(elapsed)
			snapshot.BodyStates[i] = scene.BodyState{
				X:       float32(x),
				Y:       float32(y),
				Heading: float32(portable.Atan2(r.dy, r.dx)),
				Speed:   float32(r.speed),
				Figure:  r.group,
				Line:    s.instructions[r.pc-1].line,
				Signals: r.signals,
			}
		}
	})
	if withDecor {
		snapshot.Decor = s.decor()
	}
	j.changes.Time = at
	j.changes.Snapshots = append(j.changes.Snapshots, snapshot)
}

// decor describes all but the robots. The viewer's editor reads the notes by their names.
func (s *Swarm) decor() *scene.Decor {
	decor := &scene.Decor{Signals: slices.Clone(s.signalLabels[:]), Epoch: s.resetAt, Patches: s.patches()}
	addNote := func(name, text string) {
		decor.Notes = append(decor.Notes, scene.Note{Name: name, Text: text})
	}

	addNote("pace", strconv.FormatFloat(s.pace, 'g', -1, 64))
	addNote("environment", s.environment.Text)
	for _, g := range s.groups {
		decor.Figures = append(decor.Figures, scene.Figure{Shape: "arrow", Radius: drawnRadius, Name: g.name})
		if !g.inheritsProgram {
			addNote(strings.TrimSpace("program "+g.name), g.program.Text)
		}
	}
	if loop := s.endlessLoop; loop != nil {
		addNote("fault", fmt.Sprintf("%d %d %s", loop.group, loop.Pos.Line, loop.cause()))
	}
	return decor
}

// patches returns the areas as they are drawn. A circle with a negative radius is left out.
func (s *Swarm) patches() (patches []scene.Patch) {
	for i, zone := range s.zones {
		for _, area := range zone.areas {
			if area.HalfWidth < 0 {
				continue
			}
			patches = append(patches, scene.Patch{
				Center:  scene.Vec{area.X, area.Y},
				Size:    scene.Vec{2 * area.HalfWidth, 2 * area.HalfHeight},
				IsRound: area.IsRound,
				Color:   zoneColors[i%len(zoneColors)],
				Label:   area.Label,
			})
		}
	}
	return patches
}
