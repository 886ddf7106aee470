// Package drone is the drone game as a world: its parts on a bus, and a terminal that gives keys and sees the rest.
package drone

import (
	"context"
	"slices"
	"strings"
	"time"

	"github.com/myriad/myriad/internal/core/digest"
	"github.com/myriad/myriad/internal/core/message"
	"github.com/myriad/myriad/internal/core/scene"
	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/worlds/drone/parts"
	"github.com/myriad/myriad/internal/worlds/drone/rules"
	"github.com/myriad/myriad/internal/worlds/modules/bus"
	"github.com/myriad/myriad/internal/worlds/modules/launch"
	"github.com/myriad/myriad/internal/worlds/modules/manifest"
	"github.com/myriad/myriad/internal/worlds/modules/wire"
)

// KeyNames are the pad's, as the command "key NAME" takes them.
var KeyNames = strings.Fields("up-left up up-right left stop right down-left down down-right")

// Config is what a game is started with.
type Config struct {
	Rules rules.Rules
	// The player is the keyboard, unless it is the autopilot or the modules in the folder Pilot. With Launch.Recording, it is that.
	HasAutopilot bool
	Pilot        string
	// Command, if set, runs a part as a process of its own, given its name as a last word.
	Command []string
	Launch  launch.Options
	// Show, if set, is given every tick's view.
	Show func(View)
}

// View is all there is to see in one tick. Its lists are never written again.
type View struct {
	parts.Game
	Drone              parts.Drone
	Targets, Obstacles []rules.Vec
}

// Game is a world.World.
type Game struct {
	*launch.Session
	terminal
}

const terminalManifest = `{Name: terminal, Type: Mock, Refresh: 10, Subscribers: [drone, game, targets, obstacles], Publishers: {Name: keys, Var: [pad, uint8]}}`

func (s *Config) project() (*manifest.Project, error) {
	names := []string{"drone", "blackboard", "targets", "obstacles"}
	if s.HasAutopilot {
		names = append(names, "autopilot")
	} else if s.Pilot == "" {
		names = append(names, "input")
	}
	given := []*manifest.Module{manifest.Define("terminal", terminalManifest)}
	for _, name := range names {
		given = append(given, manifest.Define("the game's "+name, parts.Manifest(name, s.Rules, append(slices.Clip(s.Command), name))))
	}
	p, err := manifest.Load(s.Pilot, manifest.Options{Predefined: given, Warn: s.Launch.Warn})
	if err != nil {
		return nil, err
	}
	drone := given[1]
	push := drone.Subscriptions[0].Topic
	if !slices.Equal(push.Layout, message.MustParse("x:float y:float")) {
		return nil, push.Pos.Errorf("want just the variables x and y, in that order")
	}
	drone.After = append(drone.After, push.Publisher) // so that a push acts in its own tick
	for _, m := range given[1:5] {
		m.Level += push.Publisher.Level + 1
	}
	return p, nil
}

// Start returns a game whose parts are ready.
func Start(ctx context.Context, s Config) (*Game, error) {
	p, err := s.project()
	if err != nil {
		return nil, err
	}
	g, o := &Game{terminal: terminal{setup: &s, topics: p.Topics, view: View{Drone: parts.Drone{X: rules.Start[0], Y: rules.Start[1]}}}}, s.Launch
	g.module, _ = p.Find("terminal") // it was given
	o.Parts = map[*manifest.Module]bus.Part{g.module: {Player: &g.terminal, Sink: &g.terminal}}
	o.IsReplayed = func(m *manifest.Module) bool { return m.Name == "input" }
	for _, program := range parts.Programs {
		if s.Command == nil {
			o.Programs = append(o.Programs, (*wire.Program)(program))
		}
	}
	if g.Session, err = launch.Start(ctx, p, o); err != nil {
		return nil, err
	}
	return g, nil
}

// View returns that of the last tick.
func (g *Game) View() View { return g.view }

// Apply implements world.World.
func (g *Game) Apply(c world.Command) (world.Reply, error) {
	name, isKey := strings.CutPrefix(c.String(), "key ")
	if pad := slices.Index(KeyNames, name); isKey && pad >= 0 {
		g.keys = append(g.keys, byte(pad))
		return world.Reply{At: g.FirstUnrun()}, nil
	}
	return world.Reply{}, c.Verb.Pos.Errorf("got %s, want key and one of %s", source.Quote(c.String()), strings.Join(KeyNames, ", "))
}

// Stats implements world.World.
func (g *Game) Stats() world.Stats {
	return world.Stats{
		Counts:  []world.Value{{Name: "score", Value: float64(g.view.Score)}, {Name: "level", Value: float64(g.view.Level)}, {Name: "seconds_left", Value: g.view.SecondsLeft}},
		Metrics: g.Session.Stats().Metrics,
	}
}

// Digest implements world.World. It leaves a pilot's own topics out, so that a recording can be verified without its code.
func (g *Game) Digest() uint64 { return g.hash.Sum() }

// Threads implements world.Parallel. The parts take turns, so only one runs at a time.
func (*Game) Threads() int { return 1 }

// Close implements world.World.
func (g *Game) Close() error { return g.Session.Close() }

// A terminal is the game's own end of the bus.
type terminal struct {
	setup  *Config
	module *manifest.Module
	topics []*manifest.Topic
	due    time.Duration
	keys   []byte

	view    View
	hash    digest.Hash
	journal *scene.Changes // nil unless it is watched
}

func (t *terminal) Next() time.Duration { return t.due }

func (t *terminal) Play(at time.Duration, publish func(*manifest.Topic, []byte)) error {
	for _, key := range t.keys {
		publish(t.module.Topics[0], []byte{key})
	}
	t.keys, t.due = nil, at+rules.Tick
	return nil
}

func (t *terminal) Take(at time.Duration, messages []scene.Message) error {
	isNewMap := false
	for _, m := range messages {
		t.hash = t.hash.Bytes(m.Data)
		topic := t.topics[m.Topic]
		v, _ := topic.Split(m.Data, nil) // the bus has checked it
		isNewMap = t.view.take(topic.Name, v) || isNewMap
	}
	if t.snap(at, isNewMap); t.setup.Show != nil {
		t.setup.Show(t.view)
	}
	return nil
}

func (*terminal) Flush() error { return nil }
func (*terminal) Close() error { return nil }

// take reads a message by the order of the parts' manifests, and reports whether it changes the map.
func (view *View) take(topic string, v []message.Value) bool {
	pair := func(i int) rules.Vec { return rules.Vec{v[i].Number(0), v[i].Number(1)} }
	switch topic {
	case "drone":
		view.Drone = parts.Drone{X: v[0].Number(0), Y: v[1].Number(0), VX: v[2].Number(0), VY: v[3].Number(0), Push: pair(4), Repulsion: pair(5), Attraction: pair(6)}
	case "game":
		view.Game = parts.Game{Score: int32(v[0].Number(0)), Level: int32(v[1].Number(0)), SecondsLeft: v[2].Number(0), Outcome: slices.Collect(v[3].Texts())[0]}
		for i := range v[5].Count {
			view.Values = append(view.Values, int32(v[5].Number(i)))
		}
	default:
		places := make([]rules.Vec, v[0].Count)
		for i := range places {
			places[i] = rules.Vec{v[0].Number(i), v[1].Number(i)}
		}
		*map[string]*[]rules.Vec{"targets": &view.Targets, "obstacles": &view.Obstacles}[topic] = places
		return true
	}
	return false
}
