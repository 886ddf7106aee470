// Package mount puts a lattice world on the bus.
package mount

import (
	"errors"

	"github.com/myriad/myriad/internal/core/message"
	"github.com/myriad/myriad/internal/core/scene"
	"github.com/myriad/myriad/internal/core/world"
)

// Topics are what a lattice has for the bus. It takes commands as text alone.
var Topics = map[string]message.Layout{"modules": message.MustParse("id:uint64[] x:int32[] y:int32[] z:int32[] color:uint32[]")}

// Lattice follows a world's scenes, and passes them on if it is watched in turn.
type Lattice struct {
	world.World
	stage *scene.Stage
	state *scene.State
	kept  *scene.Changes
}

// New takes a world that has not yet run.
func New(w world.World) *Lattice {
	l := &Lattice{World: w}
	l.stage, l.state = w.Watch()
	return l
}

// Watch implements world.World.
func (l *Lattice) Watch() (*scene.Stage, *scene.State) {
	l.kept = &scene.Changes{Time: l.state.Time}
	return l.stage, l.state.Clone()
}

func (l *Lattice) catchUp() {
	c := l.World.Changes()
	if l.state.Apply(c, c.Time); l.kept != nil {
		l.kept.Join(c)
	}
}

// Changes implements world.World.
func (l *Lattice) Changes() (c *scene.Changes) {
	l.catchUp()
	c, l.kept = l.kept, &scene.Changes{Time: l.kept.Time}
	return c
}

// Unwrap returns the world, for the viewer to ask.
func (l *Lattice) Unwrap() world.World { return l.World }

// Publish implements world.Mountable.
func (l *Lattice) Publish(string) []any {
	var ids []uint64
	var x, y, z []int32
	var colors []uint32
	l.catchUp()
	for i := range l.state.Bodies {
		if b := &l.state.Bodies[i]; !b.IsGone {
			ids, x, y, z, colors = append(ids, b.ID), append(x, b.Cell[0]), append(y, b.Cell[1]), append(z, b.Cell[2]), append(colors, uint32(b.Color))
		}
	}
	return []any{ids, x, y, z, colors}
}

// Control implements world.Mountable.
func (*Lattice) Control(*message.Table) error { return errors.New("a lattice takes commands as text") }
