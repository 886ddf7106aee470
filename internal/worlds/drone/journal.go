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

// This file turns the game into a scene for the viewer and for recordings. A scene's y points up.

const (
	droneColor    sim.Color = 0x4AA8FF
	targetColor   sim.Color = 0x3DDC84
	obstacleColor sim.Color = 0xFF5C6A
	groundColor   sim.Color = 0x3A4763
)

// These sizes are in cells.
const (
	droneRadius      = 1.5
	obstacleDiameter = 2.5
	arrowSpacing     = 2.5
)

func toScene(position rules.Vec) scene.Vec { return scene.Vec{position[0], -position[1]} }

// Watch implements world.World.
func (g *Game) Watch() (*scene.Stage, *scene.State) {
	stage, state := g.Session.Watch()
	stage.Look = Name
	stage.Names = []string{"drone"}
	stage.Low = scene.Vec{0, -rules.MapSize}
	stage.High = scene.Vec{rules.MapSize, 0}

	state.Bodies = []scene.Body{{ID: 1, Color: droneColor}}
	g.terminal.journal = &scene.Changes{Time: state.Time}
	g.terminal.addSnapshot(state.Time, true)
	state.Apply(g.Changes(), state.Time)
	return stage, state
}

// Changes implements world.World.
func (g *Game) Changes() *scene.Changes {
	changes := g.Session.Changes()
	changes.Snapshots = g.terminal.journal.Snapshots
	g.terminal.journal.Snapshots = nil
	return changes
}

// addSnapshot adds the drone's pose to the journal, and the map too if that has changed.
func (t *terminal) addSnapshot(at time.Duration, withMap bool) {
	if t.journal == nil {
		return
	}
	drone := &t.view.Drone
	heading := portable.Atan2(-drone.VY, drone.VX)
	pose := scene.BodyState{X: float32(drone.X), Y: float32(-drone.Y), Heading: float32(heading)}
	snapshot := scene.Snapshot{At: at, BodyStates: []scene.BodyState{pose}}
	if withMap {
		snapshot.Decor = &scene.Decor{
			Figures: []scene.Figure{{Shape: "arrow", Radius: droneRadius}},
			Patches: mapPatches(&t.view),
			Arrows:  forceField(&t.view, &t.config.Rules.Physics),
		}
	}
	t.journal.Snapshots = append(t.journal.Snapshots, snapshot)
}

// mapPatches returns the ground, the targets and the obstacles.
func mapPatches(view *View) []scene.Patch {
	patches := []scene.Patch{{
		Center: scene.Vec{rules.MapSize / 2, -rules.MapSize / 2},
		Size:   scene.Vec{rules.MapSize, rules.MapSize},
		Color:  groundColor,
	}}
	for i, target := range view.Targets {
		patches = append(patches, scene.Patch{
			Center: toScene(target),
			Size:   scene.Vec{2 * rules.Reach, 2 * rules.Reach},
			Color:  targetColor,
			Label:  fmt.Sprint(view.Values[i]),
		})
	}
	for _, obstacle := range view.Obstacles {
		patches = append(patches, scene.Patch{
			Center:  toScene(obstacle),
			Size:    scene.Vec{obstacleDiameter, obstacleDiameter},
			IsRound: true,
			Color:   obstacleColor,
		})
	}
	return patches
}

// forceField returns a grid of arrows. It leaves out those that are very weak, or that an item would cover.
func forceField(view *View, physics *rules.Physics) []scene.Arrow {
	weakest := physics.KeyForce / 20
	items := slices.Concat(view.Targets, view.Obstacles)
	var arrows []scene.Arrow
	for x := arrowSpacing / 2; x < rules.MapSize; x += arrowSpacing {
		for y := arrowSpacing / 2; y < rules.MapSize; y += arrowSpacing {
			at := rules.Vec{x, y}
			repulsion := physics.Repulsion(at, view.Obstacles)
			attraction := physics.Attraction(at, view.Targets)
			force := repulsion.Add(attraction)
			covers := func(item rules.Vec) bool { return item.Sub(at).Length() < rules.Reach }
			if force.Length() <= weakest || slices.ContainsFunc(items, covers) {
				continue
			}

			// An arrow's length saturates at the spacing, and is half of that for half a key's force.
			extent := force.Scale(arrowSpacing / (force.Length() + float64(physics.KeyForce/2)))
			arrow := scene.Arrow{X: float32(x), Y: float32(-y), DX: float32(extent[0]), DY: float32(-extent[1])}
			arrow.Color = obstacleColor
			if attraction.Length() > repulsion.Length() {
				arrow.Color = targetColor
			}
			arrows = append(arrows, arrow)
		}
	}
	return arrows
}
