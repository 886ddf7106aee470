// Package match is soccer as a world: a pitch with its settings, its clock, its radio and its referee.
package match

import (
	"context"
	"io"
	"math"
	"slices"
	"time"

	"github.com/myriad/myriad/internal/core/digest"
	"github.com/myriad/myriad/internal/core/scene"
	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/worlds/soccer/fixture"
	"github.com/myriad/myriad/internal/worlds/soccer/play"
	"github.com/myriad/myriad/internal/worlds/soccer/settings"
	"github.com/myriad/myriad/sim"
	"github.com/myriad/myriad/soccer"
)

// Integration names the way in which the physics cuts and solves a tick. Checkpoints report it.
const Integration = "swept-substeps-1"

// Setup decides a run, with its commands.
type Setup struct {
	Settings settings.Settings
	Seed     uint64
	// Fixture, if set, arranges the robots and commands them in every tick.
	Fixture  *fixture.Fixture
	Scenario []world.TimedCommand
}

// Match is a world.World. Commands act between ticks.
type Match struct {
	state
	seed     uint64
	fixture  *fixture.Fixture
	scenario []world.TimedCommand
	now      time.Duration
	journal  *journal // nil unless it is watched
	// BeforeTick and AfterTick, if set, are called at each. They may look, and must not touch.
	BeforeTick, AfterTick func()
}

// state is all that a command can change, so a copy of it undoes one that is refused half way.
type state struct {
	settings settings.Settings
	pitch    soccer.Pitch
	// Ticks are timed from the last change of their length, so that no rounding adds up.
	epoch      time.Duration
	epochTicks uint64
	radio
	pulls   pulls
	referee play.Referee
	kicks   [2][soccer.MaxRobots]Kick
	free    Kick // the last of them, until the ball stops or is touched
}

// Kick is the last that a robot made.
type Kick struct {
	// Tick is the first that could show it, or 0 if there was none.
	Tick uint64
	At   time.Duration
	By   soccer.RobotID
	// Ball is as it was just after.
	Ball soccer.Ball
}

// radioStream is the random stream of losses. Those of the cameras are far above it.
const radioStream = 0

// New sets up a run.
func New(s Setup) (*Match, error) {
	pitch, err := soccer.New(s.Settings.Config())
	if err == nil && s.Fixture != nil {
		s.Settings.Teams[0].Robots, s.Settings.Teams[1].Robots = s.Fixture.Robots, s.Fixture.Robots
		err = s.Fixture.Arrange(pitch)
	}
	if err != nil {
		return nil, source.Errorf("%v", err)
	}
	m := &Match{seed: s.Seed, fixture: s.Fixture, now: scene.BeforeStart, scenario: slices.Clone(s.Scenario)}
	m.settings, m.pitch, m.random = s.Settings, *pitch, sim.NewRand(s.Seed, radioStream)
	slices.SortStableFunc(m.scenario, func(a, b world.TimedCommand) int { return int(min(max(a.At-b.At, -1), 1)) })
	rehearsal := *m // finds a fault in the scenario now, and not an hour into the run
	for _, c := range m.scenario {
		if _, err := rehearsal.obey(c.Command); source.IsBadInput(err) {
			return nil, err
		} else if err != nil {
			return nil, c.Verb.Pos.Errorf("%v", err)
		}
	}
	return m, nil
}

// Pitch returns the physics, to look at.
func (m *Match) Pitch() *soccer.Pitch { return &m.pitch }

// Current returns the settings as they are now, to look at.
func (m *Match) Current() *settings.Settings { return &m.settings }

// Seed returns that of the run.
func (m *Match) Seed() uint64 { return m.seed }

// LastKick returns a robot's.
func (m *Match) LastKick(id soccer.RobotID) Kick { return m.kicks[id.Team][id.Number] }

// FreeKick returns the kick from which the ball still runs, if there is one.
func (m *Match) FreeKick() (Kick, bool) { return m.free, m.free.Tick > 0 }

// Now implements world.World.
func (m *Match) Now() time.Duration { return max(m.now, 0) }

// TimeOf returns when a tick ends, if the length of ticks stays as it is.
func (m *Match) TimeOf(tick uint64) time.Duration {
	return m.epoch + time.Duration(math.Round(float64(tick-m.epochTicks)*m.settings.Tick*1e9))
}

// Finish implements world.World. A match has no final check.
func (*Match) Finish() error { return nil }

// NextInstant implements world.Stepper.
func (m *Match) NextInstant() (time.Duration, bool) {
	return max(m.TimeOf(m.pitch.Ticks()+1), m.now+1), true
}

// Advance implements world.World. A match is never idle.
func (m *Match) Advance(ctx context.Context, until time.Duration) (world.Status, error) {
	for ctx.Err() == nil {
		next, _ := m.NextInstant()
		if len(m.scenario) > 0 && m.scenario[0].At <= min(next, until) {
			if _, err := m.obey(m.scenario[0].Command); err != nil {
				return world.Status{}, err
			}
			if !IsRoutine(m.scenario[0].Command) {
				m.journal.snap(m, m.scenario[0].At)
			}
			m.scenario = m.scenario[1:]
			continue
		}
		if m.now = max(m.now, min(next, until)); next > until {
			break
		}
		m.tick()
	}
	next, _ := m.NextInstant()
	return world.Status{Next: next, Events: m.pitch.Ticks()}, nil
}

func (m *Match) tick() {
	if m.BeforeTick != nil {
		m.BeforeTick()
	}
	m.deliver()
	m.watchForSilence()
	if m.fixture != nil {
		m.fixture.Command(&m.pitch)
	}
	for team := range m.settings.Teams {
		if m.settings.Teams[team].IsScripted {
			play.Scripted(&m.pitch, soccer.Team(team))
		}
	}
	m.pulls.apply(&m.pitch)
	m.pitch.Step()
	m.noteKicks()
	if team, isGoal := m.referee.Judge(&m.pitch, m.settings.HasReferee); isGoal {
		m.journal.say(m, ballBody, "goal for %v: %d to %d", team, m.referee.Goals[soccer.Blue], m.referee.Goals[soccer.Yellow])
	}
	if m.journal.snap(m, m.now); m.AfterTick != nil {
		m.AfterTick()
	}
}

// noteKicks keeps those of the last tick, unless they were noted as their commands came.
func (m *Match) noteKicks() {
	events, b := m.pitch.Events(), m.pitch.Ball()
	if isTouched := events.Touched != [2]uint16{} && m.free.Tick != m.pitch.Ticks(); isTouched || b.Velocity == (soccer.Vec{}) && b.Climb == 0 {
		m.free = Kick{}
	}
	for team, kicked := range events.Kicked {
		for number := 0; kicked != 0; number, kicked = number+1, kicked>>1 {
			if kicked&1 != 0 && m.kicks[team][number].Tick != m.pitch.Ticks() {
				m.noteKick(soccer.RobotID{Team: soccer.Team(team), Number: number}, m.pitch.Ticks())
			}
		}
	}
}

func (m *Match) noteKick(by soccer.RobotID, tick uint64) {
	m.free = Kick{tick, m.TimeOf(m.pitch.Ticks()), by, m.pitch.Ball()}
	m.kicks[by.Team][by.Number] = m.free
}

// Apply implements world.World.
func (m *Match) Apply(c world.Command) (world.Reply, error) {
	answer, err := m.obey(c)
	if err == nil && !IsRoutine(c) {
		m.journal.snap(m, m.now+1)
	}
	return world.Reply{At: m.now + 1, Answer: answer}, err
}

// reconfigure makes the settings those of the pitch.
func (m *Match) reconfigure(s *settings.Settings) error {
	last := m.TimeOf(m.pitch.Ticks())
	if err := m.pitch.Reconfigure(s.Config()); err != nil {
		return err
	}
	if s.Tick != m.settings.Tick {
		m.epoch, m.epochTicks = last, m.pitch.Ticks()
	}
	for team, t := range m.settings.Teams {
		if t.IsScripted && !s.Teams[team].IsScripted {
			m.halt(soccer.Team(team))
		}
	}
	m.settings = *s
	return nil
}

// Stats implements world.World.
func (m *Match) Stats() world.Stats {
	robots := 0
	for range play.Robots(&m.pitch) {
		robots++
	}
	b := m.pitch.Ball()
	return world.Stats{
		Counts: []world.Value{
			{Name: "robots", Value: float64(robots)}, {Name: "ticks", Value: float64(m.pitch.Ticks())},
			{Name: "packets", Value: float64(m.packets)}, {Name: "watchdog_expiries", Value: float64(m.expiries)},
			{Name: "blue_goals", Value: float64(m.referee.Goals[soccer.Blue])}, {Name: "yellow_goals", Value: float64(m.referee.Goals[soccer.Yellow])},
		},
		Metrics: []world.Value{{Name: "ball_speed", Value: soccer.Vec{X: b.Velocity.Len(), Y: b.Climb}.Len()}},
	}
}

// Digest implements world.World. Settings show through what they do.
func (m *Match) Digest() uint64 {
	h := digest.Hash(0).Add(m.pitch.Hash())
	return new(digest.Walker).Value(h, &struct {
		radio
		pulls
		play.Referee
	}{m.radio, m.pulls, m.referee}).Sum()
}

// Close implements world.World.
func (m *Match) Close() error { return nil }

// Settings implements world.Tunable.
func (m *Match) Settings() []world.Setting { return m.settings.List() }

// Save implements world.Saver, with the settings.
func (m *Match) Save(out io.Writer, _ scene.View) error {
	_, err := io.WriteString(out, m.settings.Text(settings.Default()))
	return err
}
