package drone

import (
	"slices"
	"time"

	"github.com/myriad/myriad/internal/core/digest"
	"github.com/myriad/myriad/internal/core/message"
	"github.com/myriad/myriad/internal/core/scene"
	"github.com/myriad/myriad/internal/worlds/drone/parts"
	"github.com/myriad/myriad/internal/worlds/drone/rules"
	"github.com/myriad/myriad/internal/worlds/modules/manifest"
)

const terminalManifest = `
Name: terminal
Type: Mock
Refresh: 10
Subscribers: [drone, game, targets, obstacles]
Publishers: {Name: keys, Var: [pad, uint8]}`

// View is all there is to see in one tick. Its slices are never modified, so it can be passed to another goroutine.
type View struct {
	parts.Game
	Drone              parts.Drone
	Targets, Obstacles []rules.Vec
}

// A terminal is the game's own end of the bus. It is a bus.Player of keys, and a bus.Sink of all the rest.
type terminal struct {
	config *Config
	module *manifest.Module
	// topics is indexed like the bus's topics.
	topics []*manifest.Topic

	nextTick    time.Duration
	pendingKeys []byte

	view View
	hash digest.Hash
	// journal is nil unless the game is watched.
	journal *scene.Changes
}

func newTerminal(config *Config, m *manifest.Module, topics []*manifest.Topic) *terminal {
	t := &terminal{config: config, module: m, topics: topics}
	t.view.Drone = parts.Drone{X: rules.Start[0], Y: rules.Start[1]}
	if !config.Launch.DigestsOnlyMessages {
		for _, assignment := range settingsOf(config.Rules).Assignments() {
			t.hash = t.hash.Bytes([]byte(assignment))
		}
	}
	return t
}

func (t *terminal) Next() time.Duration { return t.nextTick }

func (t *terminal) Play(at time.Duration, publish func(*manifest.Topic, []byte)) error {
	for _, key := range t.pendingKeys {
		publish(t.module.Topics[0], []byte{key})
	}
	t.pendingKeys = nil
	t.nextTick = at + rules.Tick
	return nil
}

// Take updates the view, the digest and the journal from one tick's messages.
func (t *terminal) Take(at time.Duration, messages []scene.Message) error {
	hasNewMap := false
	for _, m := range messages {
		t.hash = t.hash.Bytes(m.Data)
		topic := t.topics[m.Topic]
		// The bus has checked the message.
		fields, _ := topic.Split(m.Data, nil)
		switch topic.Name {
		case "drone":
			t.view.Drone = decodeDrone(fields)
		case "game":
			t.view.Game = decodeGame(fields)
		case "targets":
			t.view.Targets = decodePositions(fields)
			hasNewMap = true
		case "obstacles":
			t.view.Obstacles = decodePositions(fields)
			hasNewMap = true
		}
	}

	t.addSnapshot(at, hasNewMap)
	if t.config.Show != nil {
		t.config.Show(t.view)
	}
	return nil
}

func (*terminal) Flush() error { return nil }
func (*terminal) Close() error { return nil }

// The decoders below take the fields in the order of the parts' manifests.

func decodeDrone(fields []message.Value) parts.Drone {
	vec := func(field message.Value) rules.Vec { return rules.Vec{field.Number(0), field.Number(1)} }
	return parts.Drone{
		X:          fields[0].Number(0),
		Y:          fields[1].Number(0),
		VX:         fields[2].Number(0),
		VY:         fields[3].Number(0),
		Push:       vec(fields[4]),
		Repulsion:  vec(fields[5]),
		Attraction: vec(fields[6]),
	}
}

// decodeGame leaves out the round and the number of obstacles, which no view shows.
func decodeGame(fields []message.Value) parts.Game {
	game := parts.Game{
		Score:       int32(fields[0].Number(0)),
		Level:       int32(fields[1].Number(0)),
		SecondsLeft: fields[2].Number(0),
		Outcome:     slices.Collect(fields[3].Texts())[0],
	}
	values := &fields[5]
	for i := range values.Count {
		game.Values = append(game.Values, int32(values.Number(i)))
	}
	return game
}

func decodePositions(fields []message.Value) []rules.Vec {
	xs, ys := &fields[0], &fields[1]
	positions := make([]rules.Vec, xs.Count)
	for i := range positions {
		positions[i] = rules.Vec{xs.Number(i), ys.Number(i)}
	}
	return positions
}
