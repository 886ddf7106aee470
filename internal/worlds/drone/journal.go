package drone

import (
	"fmt"
	"slices"
	"time"

	"github.com/myriad/myriad/internal/core/portable"
	"github.com/myriad/myriad/internal/core/scene"
	"github.com/myriad/myriad/internal/worlds/drone/rules"
	"github.com/myriad/myriad/sim"
)

const droneColor, targetColor, obstacleColor, groundColor sim.Color = 0x4AA8FF, 0x3DDC84, 0xFF5C6A, 0x3A4763

// onStage turns the map's y, which is down, into a scene's.
func onStage(p rules.Vec) scene.Vec { return scene.Vec{p[0], -p[1]} }

// Watch implements world.World.
func (g *Game) Watch() (*scene.Stage, *scene.State) {
	stage, state := g.Session.Watch()
	stage.Look, stage.Names, stage.Low, stage.High = Name, []string{"drone"}, scene.Vec{0, -rules.Side}, scene.Vec{rules.Side, 0}
	state.Bodies, g.journal = []scene.Body{{ID: 1, Color: droneColor}}, &scene.Changes{Time: state.Time}
	g.snap(state.Time, true)
	state.Apply(g.Changes(), state.Time)
	return stage, state
}

// Changes implements world.World.
func (g *Game) Changes() *scene.Changes {
	changes := g.Session.Changes()
	changes.Snapshots, g.journal.Snapshots = g.journal.Snapshots, nil
	return changes
}

func (t *terminal) snap(at time.Duration, withDecor bool) {
	if t.journal == nil {
		return
	}
	d := &t.view.Drone
	snapshot := scene.Snapshot{At: at, Spots: []scene.Spot{{X: float32(d.X), Y: float32(-d.Y), Heading: float32(portable.Atan2(-d.VY, d.VX))}}}
	if withDecor {
		snapshot.Decor = t.decor()
	}
	t.journal.Snapshots = append(t.journal.Snapshots, snapshot)
}

func (t *terminal) decor() *scene.Decor {
	const gap = 2.5 // between arrows
	v, r, items := &t.view, &t.setup.Rules, slices.Concat(t.view.Targets, t.view.Obstacles)
	d := &scene.Decor{
		Figures: []scene.Figure{{Shape: "arrow", Radius: 1.5}},
		Patches: []scene.Patch{{Center: scene.Vec{rules.Side / 2, -rules.Side / 2}, Size: scene.Vec{rules.Side, rules.Side}, Color: groundColor}},
	}
	for i, p := range v.Targets {
		d.Patches = append(d.Patches, scene.Patch{Center: onStage(p), Size: scene.Vec{2 * rules.Reach, 2 * rules.Reach}, Color: targetColor, Label: fmt.Sprint(v.Values[i])})
	}
	for _, p := range v.Obstacles {
		d.Patches = append(d.Patches, scene.Patch{Center: onStage(p), Size: scene.Vec{2.5, 2.5}, IsRound: true, Color: obstacleColor})
	}
	for x := gap / 2; x < rules.Side; x += gap {
		for y := gap / 2; y < rules.Side; y += gap {
			push, pull := r.Repulsion(rules.Vec{x, y}, v.Obstacles), r.Attraction(rules.Vec{x, y}, v.Targets)
			isUnder := func(item rules.Vec) bool { return item.Plus(-1, rules.Vec{x, y}).Length() < rules.Reach }
			force, color := push.Plus(1, pull), obstacleColor
			if pull.Length() > push.Length() {
				color = targetColor
			}
			if size := force.Length(); size > r.Step/20 && !slices.ContainsFunc(items, isUnder) {
				way := rules.Vec{}.Plus(gap/(size+float64(r.Step/2)), force)
				d.Arrows = append(d.Arrows, scene.Arrow{X: float32(x), Y: float32(-y), DX: float32(way[0]), DY: float32(-way[1]), Color: color})
			}
		}
	}
	return d
}
