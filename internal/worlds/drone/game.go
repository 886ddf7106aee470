// Package drone is the drone game as a world.
//
// The game is a project of modules, from the package parts, on an ordinary bus. One more module,
// called terminal, is the game's own end of that bus. It publishes the player's keys, which arrive
// as commands and are therefore recorded, and it gathers what the parts publish into a View.
package drone

import (
	"context"
	"slices"
	"strings"

	"github.com/myriad/myriad/internal/core/message"
	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/worlds/drone/parts"
	"github.com/myriad/myriad/internal/worlds/drone/rules"
	"github.com/myriad/myriad/internal/worlds/modules/bus"
	"github.com/myriad/myriad/internal/worlds/modules/launch"
	"github.com/myriad/myriad/internal/worlds/modules/manifest"
	"github.com/myriad/myriad/internal/worlds/modules/wire"
)

// KeyNames names the pad's keys row by row, as the command "key NAME" takes them.
var KeyNames = strings.Fields("up-left up up-right left stop right down-left down down-right")

// Config is what a game is started with.
type Config struct {
	Rules rules.Rules
	// The keyboard flies, unless HasAutopilot is set or PilotFolder holds the user's own modules.
	// With Launch.Recording, the player's force comes from that recording.
	HasAutopilot bool
	PilotFolder  string
	// PartCommand, if set, runs each part as a process of its own. The part's name is added as a last word.
	PartCommand []string
	Launch      launch.Options
	// Show, if set, is given the view of every tick.
	Show func(View)
}

// Game is a running game. It implements world.World.
type Game struct {
	*launch.Session
	terminal *terminal
}

// Start returns a game whose parts are ready.
func Start(ctx context.Context, config Config) (*Game, error) {
	terminalModule := manifest.Define("terminal", terminalManifest)
	project, err := config.loadProject(terminalModule)
	if err != nil {
		return nil, err
	}
	t := newTerminal(&config, terminalModule, project.Topics)

	options := config.Launch
	options.Parts = map[*manifest.Module]bus.Part{terminalModule: {Player: t, Sink: t}}
	options.IsReplayed = func(m *manifest.Module) bool { return m.Name == "input" }
	if config.PartCommand == nil {
		for _, program := range parts.Programs {
			options.Programs = append(options.Programs, (*wire.Program)(program))
		}
	}
	if options.Files != nil && config.PilotFolder != "" {
		if err := project.DeclareFiles(options.Files, true); err != nil {
			return nil, err
		}
	}

	session, err := launch.Start(ctx, project, options)
	if err != nil {
		return nil, err
	}
	return &Game{Session: session, terminal: t}, nil
}

// loadProject joins the game's own modules with the player's.
func (c *Config) loadProject(terminalModule *manifest.Module) (*manifest.Project, error) {
	define := func(name string) *manifest.Module {
		command := append(slices.Clip(c.PartCommand), name)
		return manifest.Define("the game's "+name, parts.Manifest(name, c.Rules, command))
	}
	drone := define("drone")
	afterPlayer := []*manifest.Module{drone, define("blackboard"), define("targets"), define("obstacles")}
	predefined := append([]*manifest.Module{terminalModule}, afterPlayer...)
	if c.HasAutopilot {
		predefined = append(predefined, define("autopilot"))
	} else if c.PilotFolder == "" {
		predefined = append(predefined, define("input"))
	}

	project, err := manifest.Load(c.PilotFolder, manifest.Options{Predefined: predefined, Warn: c.Launch.Warn})
	if err != nil {
		return nil, err
	}
	push := drone.Subscriptions[0].Topic
	if !slices.Equal(push.Layout, message.MustParse("x:float y:float")) {
		return nil, push.Pos.Errorf("want just the variables x and y, in that order")
	}

	// The drone runs after whichever module publishes the push, so that a push acts in its own tick.
	drone.After = append(drone.After, push.Publisher)
	for _, m := range afterPlayer {
		m.Level += push.Publisher.Level + 1
	}
	return project, nil
}

// View returns the view of the last tick.
func (g *Game) View() View { return g.terminal.view }

// Apply implements world.World. The only command is "key NAME".
func (g *Game) Apply(c world.Command) (world.Reply, error) {
	name, isKey := strings.CutPrefix(c.String(), "key ")
	pad := slices.Index(KeyNames, name)
	if !isKey || pad < 0 {
		choices := strings.Join(KeyNames, ", ")
		return world.Reply{}, c.Verb.Pos.Errorf("got %s, want key and one of %s", source.Quote(c.String()), choices)
	}
	g.terminal.pendingKeys = append(g.terminal.pendingKeys, byte(pad))
	return world.Reply{At: g.FirstUnrun()}, nil
}

// Stats implements world.World.
func (g *Game) Stats() world.Stats {
	view := &g.terminal.view
	return world.Stats{
		Counts: []world.Value{
			{Name: "score", Value: float64(view.Score)},
			{Name: "level", Value: float64(view.Level)},
			{Name: "seconds_left", Value: view.SecondsLeft},
		},
		Metrics: g.Session.Stats().Metrics,
	}
}

// Digest implements world.World. It covers the rules and the messages of the game's own parts.
// It leaves a pilot's topics out, so that a recording can be verified without the pilot's code.
func (g *Game) Digest() uint64 { return g.terminal.hash.Sum() }

// Threads implements world.Parallel. The parts take turns, so only one runs at a time.
func (*Game) Threads() int { return 1 }
