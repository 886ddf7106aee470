package soccercmd

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/myriad/myriad/internal/cli/command"
	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/input/flagvalue"
	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/services/runner"
	"github.com/myriad/myriad/internal/services/simulation"
	"github.com/myriad/myriad/internal/worlds/soccer/match"
	"github.com/myriad/myriad/internal/worlds/soccer/referee"
	"github.com/myriad/myriad/internal/worlds/soccer/server/gamecontroller"
	"github.com/myriad/myriad/internal/worlds/soccer/server/teams"
	"github.com/myriad/myriad/soccer"
)

// matchFlags are the flags of "myriad soccer match". It has most of those of "myriad soccer" too.
type matchFlags struct {
	runFlags
	teams           teams.Options
	rules           referee.Rules
	placers         string
	gameController  string
	alternatesSides bool
}

// matchCommand returns "myriad soccer match".
func matchCommand(c *command.Context, kind *world.Kind) *cobra.Command {
	f := matchFlags{rules: referee.DefaultRules()}
	cmd := &cobra.Command{
		Use:   "match",
		Short: "Play a whole match under a referee, and print the result",
		Long: `Start both teams, referee the match by the rule book, and print the result.

A team is "scripted", "external" (you start it), or a command. In a command, {team}, {port},
{vision_port} and {referee_port} stand for its colour and its ports. They are also in its
environment, as MYRIAD_TEAM, MYRIAD_PORT and so on. A team that crashes or hangs forfeits.`,
		Example: `  myriad soccer match --preset division-b
  myriad soccer match -t --offline --json
  myriad soccer match --blue "./our-ai --team blue" --yellow scripted --preset division-b --record final.mcap`,
		Args: command.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if err := f.check(cmd); err != nil {
				return err
			}
			return playMatch(cmd.Context(), c, kind, &f)
		},
	}
	flags := cmd.Flags()
	flags.SortFlags = false
	f.addTeamFlags(flags)
	f.addRuleFlags(flags)
	f.setup.AddForMatch(flags)
	f.addRunFlags(flags)
	flags.Lookup("lockstep-timeout").Usage = "a team forfeits if it keeps the other waiting for this real `TIME`"
	return cmd
}

// addTeamFlags defines the flags that say who plays.
func (f *matchFlags) addTeamFlags(flags *pflag.FlagSet) {
	for team := range soccer.Team(2) {
		name := team.String()
		flagvalue.Define(flags, &f.teams.Entries[team], teams.ParseEntry, name, "", "scripted",
			"the `TEAM` that plays "+name+": scripted, external or a command")
		flags.StringVar(&f.rules.Names[team], name+"-name", f.rules.Names[team], "call that team `NAME`")
		flagvalue.Define(flags, &f.rules.Keepers[team], flagvalue.WholeIn[int](0, soccer.MaxRobots-1),
			name+"-keeper", "", "", "its keeper is the robot `N` (default 0)")
	}
	flags.BoolVar(&f.alternatesSides, "alternate-sides", false, "with an odd seed, the teams exchange colours and halves")
	flags.BoolVar(&f.teams.HasFreePorts, "free-ports", false,
		"use free ports on loopback in place of the league's, so that many matches can run at once")
	flagvalue.Define(flags, &f.teams.StartTimeout, flagvalue.Interval, "start-timeout", "", "30s",
		"a team's command forfeits unless it sends something within this real `TIME`")
	flagvalue.Define(flags, &f.teams.Timeout, flagvalue.Interval, "team-timeout", "", "10s",
		"a team forfeits once it has been silent for this real `TIME`")
}

// addRuleFlags defines the flags for the referee.
func (f *matchFlags) addRuleFlags(flags *pflag.FlagSet) {
	flagvalue.Define(flags, &f.rules.Half, flagvalue.Interval, "half", "", "5min", "the playing `TIME` of a half")
	flagvalue.Define(flags, &f.rules.Break, flagvalue.Interval, "break", "", "2s", "the `TIME` between two halves")
	flags.BoolVar(&f.rules.IsKnockout, "knockout", false, "decide a draw by extra time and a shoot-out")
	flagvalue.Define(flags, &f.placers, flagvalue.OneOf("both", "blue", "yellow", "none"), "placement", "", "both",
		"ask these `TEAMS` to place the ball: both, blue, yellow or none")
	flags.StringArrayVar(&f.server.Referee, "referee", nil,
		"send referee messages to `HOST:PORT`; may be repeated (default 224.5.23.1:10003)")
	flags.StringVar(&f.gameController, "game-controller", "",
		"let the league's game controller referee, through its CI port at `HOST:PORT`")
}

// check refuses flags that contradict each other.
func (f *matchFlags) check(cmd *cobra.Command) error {
	isScripted := f.teams.Entries[soccer.Blue].IsScripted && f.teams.Entries[soccer.Yellow].IsScripted
	isFlatOut := f.Fastest && f.Speed == nil || f.Speed != nil && *f.Speed == 0
	switch {
	case f.isOffline && !isScripted:
		return command.UsageError(cmd, "--offline opens no port, so both teams must be scripted; try --free-ports")
	case f.isOffline && f.server.LockStep != nil:
		return command.UsageError(cmd, "--offline opens no port, so it cannot go with --lockstep")
	case isFlatOut && !isScripted && f.server.LockStep == nil:
		return command.UsageError(cmd,
			"a team's software cannot follow a match that runs flat out, as in a sweep; add --lockstep, or else --speed 1")
	case f.gameController != "" && cmd.Flags().Changed("half"):
		return command.UsageError(cmd, "the game controller keeps the time; set game.normal.half-duration in its file")
	}
	return f.CheckSpeed(cmd)
}

// settle completes the rules and the settings from the flags. It returns the colour of the team of --blue.
func (f *matchFlags) settle() (home soccer.Team) {
	f.rules.IsExternal = f.gameController != ""
	for team := range soccer.Team(2) {
		f.rules.PlacesBall[team] = f.placers == "both" || f.placers == team.String()
	}
	if f.alternatesSides && f.Seed.Value%2 == 1 {
		home = soccer.Yellow
		f.exchangeTeams()
	}

	var implied []string
	if f.teams.HasFreePorts {
		implied = []string{"port.blue=0", "port.yellow=0", "port.simulator=0", "port.legacy=0"}
	}
	f.setup.Assignments = append(implied, f.setup.Assignments...)
	for team := range soccer.Team(2) {
		assignment := fmt.Sprintf("%v.scripted=%t", team, f.teams.Entries[team].IsScripted)
		f.setup.Assignments = append(f.setup.Assignments, assignment)
	}
	return home
}

// exchangeTeams gives each team the other colour. The default names stay with the colours.
func (f *matchFlags) exchangeTeams() {
	slices.Reverse(f.teams.Entries[:])
	slices.Reverse(f.rules.Keepers[:])
	slices.Reverse(f.rules.PlacesBall[:])
	if f.server.LockStep != nil {
		slices.Reverse(f.server.LockStep.Awaited[:])
	}
	given := f.rules.Names
	defaults := referee.DefaultRules().Names
	f.rules.Names = defaults
	for team := range soccer.Team(2) {
		if given[team] != defaults[team] {
			f.rules.Names[referee.Opponent(team)] = given[team]
		}
	}
}

// playMatch plays a match to its end, and prints the result.
func playMatch(ctx context.Context, c *command.Context, kind *world.Kind, f *matchFlags) error {
	home := f.settle()
	env := c.RunEnv(&f.RunFlags)
	setup, _, err := f.readSetup(env)
	if err != nil {
		return err
	}
	for _, entry := range f.teams.Entries {
		for _, path := range entry.CodeFiles() {
			source.NoteInput(path)
			if err := env.Files.WillRead(path); err != nil {
				return err
			}
		}
	}
	setup.Match = &f.rules
	s, err := simulation.Start(ctx, simulation.Spec{Kind: kind, Setup: setup, Env: env})
	if err != nil {
		return err
	}
	defer s.Close()
	m := s.World.(*match.Match)

	links := matchLinks{context: c, flags: f, match: m}
	job := f.job(m, f.isOffline)
	job.PrintsOutput = f.teams.Entries[soccer.Blue].Words != nil || f.teams.Entries[soccer.Yellow].Words != nil
	if !f.isOffline || f.rules.IsExternal {
		job.Attach = links.attach
	}
	result, err := c.Run(ctx, s, &f.RunFlags, job)
	if result != nil {
		describeMatch(result, m.Referee(), home, links.supervisor)
	}
	return errors.Join(err, links.controllerErr, c.Print(result, f.JSON))
}

// matchLinks connect a match to its teams and to the league's game controller.
type matchLinks struct {
	context *command.Context
	flags   *matchFlags
	match   *match.Match

	// supervisor and controller are nil if the match does without them.
	supervisor    *teams.Supervisor
	controller    *gamecontroller.Client
	controllerErr error
}

// attach makes the connections, and returns the function that ends them.
func (l *matchLinks) attach(control *runner.Control) (detach func(), err error) {
	c, f := l.context, l.flags
	if f.rules.IsExternal {
		l.controller, err = gamecontroller.Connect(f.gameController, l.match, control)
	}
	if err == nil && !f.isOffline {
		f.teams.Log = c.Stderr
		l.supervisor, err = teams.Start(l.match, control, f.teams, f.serverOptions(c))
	}
	if err != nil {
		l.detach()
		return nil, err
	}
	if l.supervisor != nil {
		l.announce(control.Plan())
	}
	return l.detach, nil
}

// announce says where the match is served, and what it waits for.
func (l *matchLinks) announce(plan runner.Plan) {
	c, f := l.context, l.flags
	var external []string
	for team, entry := range f.teams.Entries {
		if !entry.IsScripted && entry.Words == nil {
			external = append(external, soccer.Team(team).String())
		}
	}
	if external != nil {
		c.Note("the kick-off waits for %s to send commands", strings.Join(external, " and "))
	}
	if l.match.AreTeamsReady() && f.Headless && plan.Speed == 1 && !plan.IsPaused {
		c.Note("the match runs in real time; with --offline it runs flat out")
	}
	announce(c, l.supervisor.Server)
}

func (l *matchLinks) detach() {
	if l.supervisor != nil {
		l.supervisor.Close()
	}
	if l.controller != nil {
		l.controllerErr = l.controller.Close()
	}
}
