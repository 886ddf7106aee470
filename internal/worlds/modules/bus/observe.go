package bus

import (
	"maps"
	"slices"

	"github.com/myriad/myriad/internal/core/digest"
	"github.com/myriad/myriad/internal/core/scene"
	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/input/source"
)

// This file holds what the viewer, the recorder and the report ask of a bus.

// Apply implements world.World. A command goes to the mounted world that is shown.
func (b *Bus) Apply(c world.Command) (world.Reply, error) {
	if b.shown == nil {
		verb := source.Quote(c.Verb.Text)
		return world.Reply{}, c.Verb.Pos.Errorf("no world is mounted, so there is nothing to take %s", verb)
	}
	reply, err := b.shown.Apply(c)
	b.shown.wake()
	reply.At = b.FirstUnrun()
	return reply, err
}

// Watch implements world.World. The picture is the graph of the modules, and the shown world if there is one.
func (b *Bus) Watch() (*scene.Stage, *scene.State) {
	b.journal = &scene.Changes{Time: b.now}
	stage := &scene.Stage{Look: "modules"}
	state := &scene.State{Time: b.now}
	if b.shown != nil {
		stage, state = b.shown.Watch()
	}
	stage.Graph = b.config.Project.Graph()
	return stage, state
}

// Changes implements world.World.
func (b *Bus) Changes() *scene.Changes {
	changes := &scene.Changes{Time: b.now}
	if b.shown != nil {
		changes = b.shown.Changes()
		changes.Time = max(changes.Time, b.now)
	}
	changes.Messages = b.journal.Messages
	b.journal.Messages = nil
	return changes
}

// Unwrap returns the shown world, or nil, so that the viewer can ask it for details.
func (b *Bus) Unwrap() world.World {
	if b.shown == nil {
		return nil
	}
	return b.shown.Mountable
}

// Stats implements world.World. The names of a module's figures begin with the module's name.
func (b *Bus) Stats() world.Stats {
	var stats world.Stats
	var messages uint64
	for _, t := range b.topics {
		stats.Labels = append(stats.Labels, world.Value{Name: t.Name, Value: float64(t.count)})
		messages += t.count
	}
	restarts := 0
	for _, m := range b.modules {
		restarts += m.restarts
	}
	stats.Counts = []world.Value{
		{Name: "modules", Value: float64(len(b.modules))},
		{Name: "steps", Value: float64(b.steps)},
		{Name: "messages", Value: float64(messages)},
		{Name: "restarts", Value: float64(restarts)},
	}

	for _, name := range slices.Sorted(maps.Keys(b.metrics)) {
		stats.Metrics = append(stats.Metrics, world.Value{Name: name, Value: b.metrics[name]})
	}
	for _, mount := range b.mounts {
		own := mount.Stats()
		for _, v := range slices.Concat(own.Counts, own.Metrics) {
			stats.Metrics = append(stats.Metrics, world.Value{Name: mount.module.Name + "." + v.Name, Value: v.Value})
		}
	}
	return stats
}

// Digest implements world.World. It covers every message so far with its time, every module's
// parameters, and the state of every mounted world.
func (b *Bus) Digest() uint64 {
	var hash digest.Hash
	for _, t := range b.topics {
		hash = hash.Add(t.checksum.sum())
	}
	if b.config.DigestsOnlyMessages {
		return hash.Sum()
	}

	for _, m := range b.modules {
		hash = hash.Bytes(m.parameters.Data)
	}
	for _, mount := range b.mounts {
		hash = hash.Add(mount.Digest())
	}
	return hash.Sum()
}
