// Package match makes a world of the soccer physics. It adds the settings, the clock, the radio
// between teams and robots, and the referee.
//
// Everything from outside is a world.Command, which acts between two ticks. A command is either a
// line of words, from a scenario or the viewer, or one of the league's datagrams, in base 64. A match
// knows no socket, so a recording of its commands repeats it exactly. Match.tick lists the stages of a tick.
package match

import (
	"cmp"
	"context"
	"errors"
	"fmt"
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
	"github.com/myriad/myriad/internal/worlds/soccer/referee"
	"github.com/myriad/myriad/internal/worlds/soccer/settings"
	"github.com/myriad/myriad/sim"
	"github.com/myriad/myriad/soccer"
)

// Integration names the way in which the physics divides and solves a tick. Checkpoints report it.
const Integration = "swept-substeps-1"

// Model is the newest model version. These things differ from version 1:
//   - The digest covers the settings.
//   - A command never overtakes an earlier one on the radio.
//   - The kick command stays armed until it fires.
//   - A negative kick speed means no kick, and no longer discards the whole command.
//   - A teleport that names no velocity leaves the ball's spin alone.
//   - ER-Force's shoot_radius is the distance to the robot's front.
//   - An edit cannot make the goal wider than the field, nor have a value such as 1,500.
//   - The teams have settings for ball handling, by whose default any dribbler speed above 0 holds the ball.
//   - The solver keeps every contact, however many there are.
const Model = 2

// radioStream is the random stream of the radio's losses. The cameras' streams are far above it.
const radioStream = 0

// Setup decides a run, together with the commands that it is given later.
type Setup struct {
	Settings settings.Settings
	Seed     uint64
	// Model is the model version, or 0 for the newest.
	Model int
	// Fixture, if set, arranges the robots and commands them in every tick.
	Fixture  *fixture.Fixture
	Scenario []world.TimedCommand
	// Rules, if set, make the run a refereed match, which comes to an end.
	Rules *referee.Rules
	// Warn, if set, is told of things that are allowed but are probably mistakes.
	Warn func(error)
}

// Match implements world.World.
type Match struct {
	state
	seed  uint64
	model int

	fixture *fixture.Fixture
	// scenario holds the commands that are still to come, in order of time.
	scenario []world.TimedCommand
	now      time.Duration
	// journal is nil unless the match is watched.
	journal  *journal
	warnings warnings
	// isTrial is set in the copy on which the scenario is tried.
	isTrial bool

	// BeforeTick and AfterTick, if set, are called at every tick. They must not change the match.
	BeforeTick, AfterTick func()
	// OnDetected, if set, gets each tick's events when the league's game controller referees.
	OnDetected func([]referee.Event)
}

// state is all that a command can change, so a copy of it can undo a command that fails half way.
type state struct {
	settings settings.Settings
	// settingsDigest caches settings.Digest. It is 0 until it is needed.
	settingsDigest uint64
	pitch          soccer.Pitch
	// Ticks are timed from the last change of their length, so that rounding errors do not add up.
	// epoch is the time of that change, and epochTicks the number of ticks before it.
	epoch      time.Duration
	epochTicks uint64

	radio   radio
	drags   drags
	referee play.Referee
	kicks   kicks

	refereeing refereeing
}

// New returns a match that has not yet run.
func New(s Setup) (*Match, error) {
	if s.Model == 1 {
		removeHandling(&s.Settings)
	}
	pitch, err := soccer.New(pitchConfig(&s.Settings, s.Model))
	if err != nil {
		return nil, source.Errorf("%v", err)
	}
	if s.Fixture != nil {
		if err := s.Fixture.Arrange(pitch); err != nil {
			return nil, source.Errorf("%v", err)
		}
		for team := range s.Settings.Teams {
			s.Settings.Teams[team].Robots = s.Fixture.Robots
		}
	}

	m := &Match{
		state:    state{settings: s.Settings, pitch: *pitch, radio: radio{random: sim.NewRand(s.Seed, radioStream)}},
		seed:     s.Seed,
		model:    cmp.Or(s.Model, Model),
		fixture:  s.Fixture,
		scenario: slices.Clone(s.Scenario),
		now:      scene.BeforeStart,
		warnings: warnings{report: s.Warn},
	}
	if s.Rules != nil {
		m.startRefereeing(*s.Rules)
	}
	slices.SortStableFunc(m.scenario, func(a, b world.TimedCommand) int { return cmp.Compare(a.At, b.At) })
	if err := m.checkScenario(); err != nil {
		return nil, err
	}
	return m, nil
}

// checkScenario tries the scenario on a copy of the match, so that a mistake shows now and not an hour into the run.
func (m *Match) checkScenario() error {
	trial := *m
	trial.isTrial = true
	for _, c := range m.scenario {
		_, err := trial.execute(c.Command)
		if source.IsBadInput(err) {
			return err
		}
		if err != nil {
			return c.Verb.Pos.Errorf("%v", err)
		}
	}
	m.warnings = trial.warnings // The run does not repeat them.
	return nil
}

// Pitch returns the physics. The caller must not change it.
func (m *Match) Pitch() *soccer.Pitch { return &m.pitch }

// Current returns the settings as they are now. The caller must not change them.
func (m *Match) Current() *settings.Settings { return &m.settings }

// Seed returns the run's seed.
func (m *Match) Seed() uint64 { return m.seed }

// Title names the match by its present settings.
func (m *Match) Title() string {
	s := &m.settings
	return fmt.Sprintf("soccer, %d v %d in Division %s",
		s.Teams[soccer.Blue].Robots, s.Teams[soccer.Yellow].Robots, s.DivisionName())
}

// Now implements world.World.
func (m *Match) Now() time.Duration { return max(m.now, 0) }

// TimeOf returns the time at which a tick ends, if the length of ticks stays as it is.
func (m *Match) TimeOf(tick uint64) time.Duration {
	return m.epoch + time.Duration(math.Round(float64(tick-m.epochTicks)*m.settings.Tick*1e9))
}

// NextInstant implements world.Stepper.
func (m *Match) NextInstant() (time.Duration, bool) {
	return max(m.TimeOf(m.pitch.Ticks()+1), m.now+1), true
}

// Advance implements world.World. Only a refereed match falls idle, at its end.
func (m *Match) Advance(ctx context.Context, until time.Duration) (world.Status, error) {
	// The scenario's commands act ahead of the clock, so the run must not pause before the clock has caught up.
	isAhead := false
	for (isAhead || ctx.Err() == nil) && !m.isOver() {
		nextTick, _ := m.NextInstant()
		stop := min(nextTick, until)
		isAhead = len(m.scenario) > 0 && m.scenario[0].At <= stop
		if isAhead {
			if err := m.executeNextInScenario(); err != nil {
				return world.Status{}, err
			}
			continue
		}
		m.now = max(m.now, stop)
		if nextTick > until {
			break
		}
		m.tick()
	}
	nextTick, _ := m.NextInstant()
	return world.Status{Idle: m.isOver(), Next: nextTick, Events: m.pitch.Ticks()}, nil
}

// executeNextInScenario carries out the scenario's next command. If that ends the match, the clock stops there.
func (m *Match) executeNextInScenario() error {
	next := m.scenario[0]
	if _, err := m.execute(next.Command); err != nil {
		return err
	}
	if !IsRoutine(next.Command) {
		m.recordSnapshot(next.At)
	}
	if m.isOver() {
		m.now = max(m.now, next.At)
	}
	m.scenario = m.scenario[1:]
	return nil
}

// tick advances the match by one step of the physics.
func (m *Match) tick() {
	if m.BeforeTick != nil {
		m.BeforeTick()
	}

	m.deliverCommands()
	m.runWatchdog()
	m.runBuiltInTeams()
	m.drags.apply(&m.pitch)

	m.pitch.Step()

	m.trackKicks()
	m.runReferee()
	m.recordSnapshot(m.now)

	if m.AfterTick != nil {
		m.AfterTick()
	}
}

// runBuiltInTeams lets the fixture and the scripted teams command their robots. They bypass the radio.
func (m *Match) runBuiltInTeams() {
	if m.fixture != nil {
		m.fixture.Command(&m.pitch)
	}
	if m.refereeing.isOn {
		m.runSparringTeams()
		return
	}
	for team := range m.settings.Teams {
		if m.settings.Teams[team].IsScripted {
			play.Scripted(&m.pitch, soccer.Team(team))
		}
	}
}

func (m *Match) runReferee() {
	if m.refereeing.isOn {
		m.judgeByRuleBook()
		return
	}
	scorer, isGoal := m.referee.Judge(&m.pitch, m.settings.HasReferee)
	if isGoal {
		m.log("goal for %v: %d to %d", scorer, m.referee.Goals[soccer.Blue], m.referee.Goals[soccer.Yellow])
	}
}

// Apply implements world.World.
func (m *Match) Apply(c world.Command) (world.Reply, error) {
	answer, err := m.execute(c)
	if err == nil && !IsRoutine(c) {
		m.recordSnapshot(m.now + 1)
	}
	return world.Reply{At: m.now + 1, Answer: answer}, err
}

// atomically makes a change, and undoes all of it if it fails.
func (m *Match) atomically(change func() error) error {
	before := m.state
	err := change()
	if err != nil {
		m.state = before
	}
	return err
}

// reconfigure replaces the settings in mid-run.
func (m *Match) reconfigure(s *settings.Settings) error {
	if m.refereeing.isOn && s.Division != m.settings.Division {
		return errors.New("the division cannot change during a match")
	}
	// Settings that were loaded with such a goal can still be edited.
	if m.model >= 2 && m.settings.CheckGoalFits() == nil {
		if err := s.CheckGoalFits(); err != nil {
			return err
		}
	}
	if err := m.pitch.Reconfigure(pitchConfig(s, m.model)); err != nil {
		return err
	}

	if s.Tick != m.settings.Tick {
		m.epoch = m.TimeOf(m.pitch.Ticks())
		m.epochTicks = m.pitch.Ticks()
	}
	for team := range soccer.Team(2) {
		if m.settings.Teams[team].IsScripted && !s.Teams[team].IsScripted {
			m.halt(team)
		}
	}
	m.settings = *s
	m.settingsDigest = 0
	return nil
}

// Stats implements world.World.
func (m *Match) Stats() world.Stats {
	robots := 0
	for range play.Robots(&m.pitch) {
		robots++
	}
	ball := m.pitch.Ball()
	return world.Stats{
		Counts: append([]world.Value{
			{Name: "robots", Value: float64(robots)},
			{Name: "ticks", Value: float64(m.pitch.Ticks())},
			{Name: "packets", Value: float64(m.radio.packets)},
			{Name: "watchdog_expiries", Value: float64(m.radio.expiries)},
			{Name: "blue_goals", Value: float64(m.referee.Goals[soccer.Blue])},
			{Name: "yellow_goals", Value: float64(m.referee.Goals[soccer.Yellow])},
		}, m.refereeCounts()...),
		Metrics: []world.Value{{Name: "ball_speed", Value: soccer.Vec{X: ball.Velocity.Len(), Y: ball.Climb}.Len()}},
	}
}

// Digest implements world.World. It walks the fields of the radio, the drags and the referee in
// order, so a new field in any of them would change the digests of old recordings.
func (m *Match) Digest() uint64 {
	var walker digest.Walker
	h := digest.Hash(0).Add(m.pitch.Hash())
	h = walker.Value(h, &m.radio)
	h = walker.Value(h, &m.drags)
	h = walker.Value(h, &m.referee)
	if m.model >= 2 {
		if m.settingsDigest == 0 {
			m.settingsDigest = m.settings.Digest()
		}
		h = walker.Value(h.Add(m.settingsDigest), &m.kicks.isSingle)
	}
	if m.refereeing.isOn {
		h = walker.Value(h, &m.refereeing)
	}
	return h.Sum()
}

// Finish implements world.World. A match has no final check.
func (*Match) Finish() error { return nil }

// Close implements world.World.
func (m *Match) Close() error { return nil }

// Settings implements world.Tunable.
func (m *Match) Settings() []world.Setting { return m.settings.List() }

// Save implements world.Saver. It writes the settings.
func (m *Match) Save(out io.Writer, _ scene.View) error {
	_, err := io.WriteString(out, m.settings.Text(settings.Default()))
	return err
}
