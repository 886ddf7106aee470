package server

import (
	"sync/atomic"
	"time"

	"github.com/myriad/myriad/internal/worlds/soccer/referee"
	"github.com/myriad/myriad/internal/worlds/soccer/ssl"
	"github.com/myriad/myriad/soccer"
)

// DefaultRefereeAddress is the league's multicast group for referee messages.
const DefaultRefereeAddress = "224.5.23.1:10003"

// refereeFeed is the state of the outgoing referee messages.
type refereeFeed struct {
	destinations []*destination
	schedule     referee.Schedule
}

// refereePacket returns the current Referee message, on the clock of vision. It is nil if the match has no referee.
func (s *Server) refereePacket() *ssl.RefereePacket {
	r := s.match.Referee()
	if r == nil {
		return nil
	}
	var epoch time.Duration
	if s.match.Current().Vision.IsUnixTime {
		epoch = time.Duration(s.feed.startTime * float64(time.Second))
	}
	return r.Packet(epoch)
}

// publishReferee sends a Referee message if one is due.
func (s *Server) publishReferee() {
	r := s.match.Referee()
	if r == nil {
		return
	}
	if s.refereeFeed.destinations != nil && s.refereeFeed.schedule.IsDue(&r.State) {
		s.sendToAll(s.refereeFeed.destinations, s.marshal(s.refereePacket()))
	}
	for team := range s.activity {
		if r.Phase != referee.Halted {
			s.activity[team].hasReasonToSend.Store(true)
		}
	}
}

// Drain tells the teams how the run has ended. The run must be over. It sends the referee's last
// message, and waits briefly for the lock-step replies that are on their way.
func (s *Server) Drain() {
	const timeout, interval = 200 * time.Millisecond, time.Millisecond
	s.publishReferee()
	deadline := time.Now().Add(timeout)
	for team := range s.activity {
		for s.activity[team].awaitsReply.Load() && time.Now().Before(deadline) {
			time.Sleep(interval)
		}
	}
}

// Port returns the number of the port with a name: a team's, match.SimulatorPort or match.LegacyPort.
func (s *Server) Port(name string) int { return s.portNumber(name) }

// IsLockStep reports whether a team steps time, or is expected to.
func (s *Server) IsLockStep(team soccer.Team) bool { return s.activity[team].isLockStep.Load() }

func teamOfPort(name string) soccer.Team {
	if name == soccer.Blue.String() {
		return soccer.Blue
	}
	return soccer.Yellow
}

// activity is what the server has lately seen of one team. Any goroutine may use it.
type activity struct {
	// hasSent and hasReasonToSend are cleared by each poll. A team has a reason once a tick has run outside a halt.
	hasSent, hasReasonToSend atomic.Bool
	// isLockStep says that the team steps time, or is expected to. awaitsReply says that its request is pending.
	isLockStep, awaitsReply atomic.Bool
}

// noteDatagram notes a team's datagram. A lock-step team shows that it is alive only by its requests.
func (a *activity) noteDatagram() {
	if !a.isLockStep.Load() {
		a.hasSent.Store(true)
	}
}

func (a *activity) noteRequest() {
	a.isLockStep.Store(true)
	a.awaitsReply.Store(true)
	a.hasSent.Store(true)
}

// Poll reports whether a team has sent anything since the last poll, and whether it should have.
func (s *Server) Poll(team soccer.Team) (hasSent, shouldHave bool) {
	a := &s.activity[team]
	shouldHave = a.hasReasonToSend.Swap(false)
	if a.isLockStep.Load() {
		shouldHave = !a.awaitsReply.Load()
	}
	return a.hasSent.Swap(false), shouldHave
}
