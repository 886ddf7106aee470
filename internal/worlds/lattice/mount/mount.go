// Package mount puts a lattice world on the bus of the modules world.
//
// It follows the world's journal, as a viewer would, and publishes the modules from that copy.
// So it serves any lattice world, whatever runs its programs. All else, the final check and the
// digest included, is the world's own.
package mount

import (
	"errors"

	"github.com/myriad/myriad/internal/core/message"
	"github.com/myriad/myriad/internal/core/scene"
	"github.com/myriad/myriad/internal/core/world"
)

// Topics lists what a lattice publishes on the bus.
var Topics = map[string]message.Layout{
	"modules": message.MustParse("id:uint64[] x:int32[] y:int32[] z:int32[] color:uint32[]"),
}

// Lattice is a mounted lattice world. It implements world.Mountable.
type Lattice struct {
	world.World
	stage *scene.Stage
	state *scene.State // the modules as of the last call of catchUp
	// journal keeps the changes for whoever watches this world in turn. It is nil until someone does.
	journal *scene.Changes
}

// New mounts a world that has not yet run.
func New(w world.World) *Lattice {
	stage, state := w.Watch()
	return &Lattice{World: w, stage: stage, state: state}
}

// Verdict implements world.Checker. A world that cannot go on after its check has no verdict before Finish.
func (l *Lattice) Verdict() error {
	if checker, isChecker := world.As[world.Checker](l.World); isChecker {
		return checker.Verdict()
	}
	return nil
}

// Watch implements world.World.
func (l *Lattice) Watch() (*scene.Stage, *scene.State) {
	l.journal = &scene.Changes{Time: l.state.Time}
	return l.stage, l.state.Clone()
}

// Changes implements world.World.
func (l *Lattice) Changes() *scene.Changes {
	l.catchUp()
	changes := l.journal
	l.journal = &scene.Changes{Time: changes.Time}
	return changes
}

// catchUp applies the world's latest changes to the copy.
func (l *Lattice) catchUp() {
	changes := l.World.Changes()
	l.state.Apply(changes, changes.Time)
	if l.journal != nil {
		l.journal.Join(changes)
	}
}

// Unwrap returns the mounted world, so that the viewer can ask it about its modules.
func (l *Lattice) Unwrap() world.World { return l.World }

// Publish implements world.Mountable. There is only one topic.
func (l *Lattice) Publish(string) []any {
	l.catchUp()
	var ids []uint64
	var x, y, z []int32
	var colors []uint32
	for i := range l.state.Bodies {
		body := &l.state.Bodies[i]
		if body.IsGone {
			continue
		}
		ids = append(ids, body.ID)
		x = append(x, body.Cell[0])
		y = append(y, body.Cell[1])
		z = append(z, body.Cell[2])
		colors = append(colors, uint32(body.Color))
	}
	return []any{ids, x, y, z, colors}
}

// Control implements world.Mountable. A lattice has no topic for commands.
func (*Lattice) Control(*message.Table) error { return errors.New("a lattice takes commands as text") }
