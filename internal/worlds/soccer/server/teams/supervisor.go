package teams

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"sync"
	"time"

	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/services/runner"
	"github.com/myriad/myriad/internal/worlds/soccer/match"
	"github.com/myriad/myriad/internal/worlds/soccer/server"
	"github.com/myriad/myriad/soccer"
)

// pollInterval is the real time between two looks at a team.
const pollInterval = 50 * time.Millisecond

// Options describe the teams of a match. Arrays are indexed by team.
type Options struct {
	Entries [2]Entry
	// StartTimeout is the real time that a program has for its first message. An external team has for ever.
	// After that, Timeout is how long any team may be silent.
	StartTimeout, Timeout time.Duration
	// HasFreePorts puts the match on ports that the system picks, so that many matches can run at once.
	HasFreePorts bool
	// Log gets the programs' output.
	Log io.Writer
}

// A Supervisor serves one match to its teams, and watches over them.
type Supervisor struct {
	Options
	Server  *server.Server
	control *runner.Control
	warn    func(error)

	programs [2]*program
	// haveStarted is closed once programs is complete.
	haveStarted chan struct{}
	// ctx ends when the supervisor is closed.
	ctx      context.Context
	cancel   context.CancelFunc
	watchers sync.WaitGroup
	// causes holds why each team has forfeited. It belongs to the run's goroutine.
	causes [2]error
}

// Start opens the match's ports and starts the teams' programs. The caller must call Close.
func Start(m *match.Match, control *runner.Control, o Options, network server.Options) (*Supervisor, error) {
	s := &Supervisor{Options: o, control: control, warn: network.Warn, haveStarted: make(chan struct{})}
	s.ctx, s.cancel = context.WithCancel(context.Background())
	facts, err := s.planFeeds(m, &network)
	if err == nil {
		network.OnDrop = s.handleDrop
		err = s.listen(m, network)
	}
	if err == nil {
		err = s.startPrograms(m, facts)
	}
	close(s.haveStarted)
	if err != nil {
		s.Close()
		return nil, err
	}

	for team, entry := range o.Entries {
		if !entry.IsScripted {
			s.watchers.Go(func() { s.watch(soccer.Team(team)) })
		}
	}
	return s, nil
}

// usualTrackerAddress is where the league publishes tracked frames.
const usualTrackerAddress = "224.5.23.2:10010"

// A feed is one kind of message that the server publishes.
type feed struct {
	name, usual  string
	destinations *[]string
}

// planFeeds decides where the feeds go, and returns what each team is told of that.
func (s *Supervisor) planFeeds(m *match.Match, network *server.Options) (facts [2]Facts, err error) {
	areBothScripted := s.Entries[soccer.Blue].IsScripted && s.Entries[soccer.Yellow].IsScripted
	if network.LockStep != nil && !areBothScripted {
		// The clock waits for the teams that were named, or else for all. It never waits for a scripted one.
		awaited := &network.LockStep.Awaited
		awaitsAll := *awaited == [2]bool{}
		for team, entry := range s.Entries {
			awaited[team] = (awaited[team] || awaitsAll) && !entry.IsScripted
		}
	}

	vision := &m.Current().Vision
	feeds := []feed{
		{name: "vision", usual: fmt.Sprint(vision.Address, ":", vision.Port), destinations: &network.Vision},
		{name: "referee", usual: server.DefaultRefereeAddress, destinations: &network.Referee},
	}
	// Tracked frames tell the truth, and cost time, so they are sent only if they are asked for.
	if slices.ContainsFunc(s.Entries[:], Entry.namesTracker) {
		feeds = append(feeds, feed{name: "tracker", usual: usualTrackerAddress, destinations: &network.Tracker})
	}
	facts = [2]Facts{{}, {}}
	for _, feed := range feeds {
		given := *feed.destinations
		*feed.destinations = append([]string{}, given...)
		for team, entry := range s.Entries {
			address := append(given, feed.usual)[0]
			if s.HasFreePorts && entry.Words != nil {
				address, err = FreeAddress()
				if err != nil {
					return facts, err
				}
				*feed.destinations = append(*feed.destinations, address)
			}
			facts[team].AddAddress(feed.name, address)
		}
		// The league's game controller publishes its own messages at the usual address.
		isPublishedElsewhere := feed.name == "referee" && m.Referee().Rules.IsExternal
		if given == nil && !s.HasFreePorts && !isPublishedElsewhere {
			*feed.destinations = []string{feed.usual}
		}
	}
	return facts, nil
}

// listen starts the server. A port that is free for UDP may be taken for TCP, so free ports get several tries.
func (s *Supervisor) listen(m *match.Match, network server.Options) (err error) {
	const tries = 10
	for range tries {
		s.Server, err = server.Listen(m, s.control, network)
		if err == nil || !s.HasFreePorts {
			break
		}
	}
	return err
}

// startPrograms starts the program of each team that has one.
func (s *Supervisor) startPrograms(m *match.Match, facts [2]Facts) (err error) {
	for team := range soccer.Team(2) {
		if s.Entries[team].Words == nil {
			continue
		}
		told := facts[team]
		told["team"] = team.String()
		told["division"] = m.Current().DivisionName()
		told["seed"] = fmt.Sprint(m.Seed())
		told["port"] = fmt.Sprint(s.Server.Port(team.String()))
		told["simulator_port"] = fmt.Sprint(s.Server.Port(match.SimulatorPort))
		told["legacy_port"] = fmt.Sprint(s.Server.Port(match.LegacyPort))
		told["lockstep"] = fmt.Sprint(s.Server.IsLockStep(team))
		s.programs[team], err = start(s.Entries[team].Words, told, s.Log)
		if err != nil {
			return err
		}
	}
	return nil
}

// watch makes a team forfeit when its program ends, or when it has been silent for too long.
// It counts polls and not the clock, so a suspended Myriad does not blame a team.
func (s *Supervisor) watch(team soccer.Team) {
	var ended <-chan struct{}
	timeout := world.Forever
	if p := s.programs[team]; p != nil {
		ended = p.Ended
		timeout = s.StartTimeout
	}
	ticker := time.NewTicker(pollInterval)
	defer ticker.Stop()

	complaint := "it has sent nothing within %v of its start"
	for silence := time.Duration(0); silence <= timeout; {
		select {
		case <-s.ctx.Done():
			return
		case <-ended:
			s.forfeit(team, s.programs[team].ending())
			return
		case <-ticker.C:
		}
		if hasSent, shouldHave := s.Server.Poll(team); hasSent {
			silence = 0
			timeout = s.Timeout
			complaint = "it has been silent for %v"
		} else if shouldHave {
			silence += pollInterval
		}
	}
	s.forfeit(team, fmt.Errorf(complaint, timeout))
}

// handleDrop makes a team forfeit that has left lock-step. If its program is ending, that is the better explanation.
func (s *Supervisor) handleDrop(team soccer.Team, cause error) {
	const timeToEnd = 300 * time.Millisecond
	<-s.haveStarted
	if s.Entries[team].IsScripted {
		return // The client only watched.
	}
	if errors.Is(cause, io.EOF) {
		cause = errors.New("it has closed its connection")
	}
	if p := s.programs[team]; p != nil && p.endsWithin(timeToEnd) {
		cause = p.ending()
	}
	s.forfeit(team, cause)
}

// forfeit ends the match with a loss for a team, unless it is over already.
func (s *Supervisor) forfeit(team soccer.Team, cause error) {
	done := func(_ world.Reply, err error) {
		if err == nil {
			s.causes[team] = cause
			s.warn(fmt.Errorf("%v forfeits: %w", team, cause))
		}
	}
	// A paused run notices its end only when it runs on. The queue is full only while a team floods it.
	for s.control.Command(match.Forfeit(team), done) != nil || s.control.Step() != nil {
		select {
		case <-s.ctx.Done():
			return
		case <-time.After(pollInterval):
		}
	}
}

// Cause returns why the supervisor made a team forfeit, or nil. The run must be over.
func (s *Supervisor) Cause(team soccer.Team) error { return s.causes[team] }

// Close ends the programs and closes the ports. The run must be over.
func (s *Supervisor) Close() {
	s.cancel()
	s.watchers.Wait()
	if s.Server == nil {
		return
	}
	s.Server.Drain()
	var stopping sync.WaitGroup
	for _, p := range s.programs {
		if p != nil {
			stopping.Go(p.stop)
		}
	}
	s.Server.Close()
	stopping.Wait()
}
