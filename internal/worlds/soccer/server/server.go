// Package server puts a match on the network, on the ports and in the packets that grSim has.
package server

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"net"
	"net/netip"
	"sync"
	"time"

	"google.golang.org/protobuf/proto"

	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/services/runner"
	"github.com/myriad/myriad/internal/worlds/soccer/match"
	"github.com/myriad/myriad/internal/worlds/soccer/ssl"
	"github.com/myriad/myriad/soccer"
)

const longestDatagram = 1 << 16

// Options say whom a server talks to. The ports are among the match's settings.
type Options struct {
	// IsOpen takes commands from other hosts, and lets multicast leave this one.
	IsOpen bool
	// Interface names the one for multicast. By default the system's routes choose.
	Interface string
	// Vision replaces the settings' address. Tracker gets tracked frames. Both hold HOST:PORT.
	Vision, Tracker []string
	// LockStep, if set, serves the teams' ports over TCP too, and leaves time to them.
	LockStep *LockStep
	// Warn is told of trouble that does not end the run. Any goroutine may call it.
	Warn func(error)
}

// Server serves one match. Apart from its readers, it works on the run's goroutine.
type Server struct {
	Options
	match   *match.Match
	control *runner.Control
	ports   map[string]*net.UDPConn
	closers []io.Closer
	readers sync.WaitGroup
	warned  sync.Map

	statuses [2]statuses
	feed
}

// Listen opens the ports, and begins to pass on commands. The caller must call Close.
func Listen(m *match.Match, control *runner.Control, o Options) (s *Server, err error) {
	s = &Server{Options: o, match: m, control: control, ports: map[string]*net.UDPConn{}}
	host, numbers := net.IPv4(127, 0, 0, 1), m.Current().Ports
	if o.IsOpen {
		host = net.IPv4zero
	}
	for _, port := range []struct {
		name, flag string
		number     int
	}{
		{"blue", "blue", numbers.Teams[soccer.Blue]}, {"yellow", "yellow", numbers.Teams[soccer.Yellow]},
		{match.SimulatorPort, "sim", numbers.Simulator}, {match.LegacyPort, "legacy", numbers.Legacy},
	} {
		conn, err := net.ListenUDP("udp4", &net.UDPAddr{IP: host, Port: port.number})
		if err != nil {
			s.Close()
			return nil, cannotListen(port.flag, port.number, err)
		}
		s.ports[port.name], s.closers = conn, append(s.closers, conn)
	}
	if err = s.openFeed(); err == nil && o.LockStep != nil {
		err = s.listenInStep(host)
	}
	if err != nil {
		s.Close()
		return nil, err
	}
	m.AfterTick = s.afterTick
	for name, conn := range s.ports {
		s.readers.Go(func() { s.read(name, conn) })
	}
	return s, nil
}

func cannotListen(flag string, port int, err error) error {
	if inner, is := errors.AsType[*net.OpError](err); is {
		err = inner.Err
	}
	return source.Errorf("cannot listen on port %d: %v; stop the simulator that has it, or choose another with --%s-port", port, err, flag)
}

func (s *Server) port(name string) int { return s.ports[name].LocalAddr().(*net.UDPAddr).Port }

// Ready returns the line that announces the ports.
func (s *Server) Ready() string {
	return fmt.Sprintf("READY blue=%d yellow=%d simulator=%d legacy=%d", s.port("blue"), s.port("yellow"), s.port(match.SimulatorPort), s.port(match.LegacyPort))
}

// Close stops serving.
func (s *Server) Close() {
	for _, c := range s.closers {
		_ = c.Close() // nothing is buffered in it
	}
	s.readers.Wait()
}

// warn tells of each kind of trouble at most once in a while, since packets come by the hundred.
func (s *Server) warn(kind string, err error) {
	const quietFor = 10 * time.Second
	if last, has := s.warned.Load(kind); !has || time.Since(last.(time.Time)) > quietFor {
		s.warned.Store(kind, time.Now())
		s.Warn(err)
	}
}

func (s *Server) read(port string, conn *net.UDPConn) {
	for buffer := make([]byte, longestDatagram); ; {
		size, from, err := conn.ReadFromUDPAddrPort(buffer)
		if errors.Is(err, net.ErrClosed) {
			return
		} else if err != nil { // some systems report here that an earlier reply found no one
			continue
		}
		err = s.control.Command(match.Packet(port, buffer[:size]), func(reply world.Reply, err error) {
			s.reply(port, from, s.take(reply, err))
		})
		if err != nil {
			s.reply(port, from, &match.Answer{Faults: []*ssl.Fault{match.FaultOf(err, match.Unavailable)}})
		}
	}
}

// take returns the answer to a packet, and does what is the runner's part of it.
func (s *Server) take(reply world.Reply, err error) *match.Answer {
	answer, _ := reply.Answer.(*match.Answer)
	if err == nil && answer.Speed != nil && s.LockStep == nil {
		if err = s.control.SetPaused(*answer.Speed == 0); *answer.Speed > 0 {
			err = cmp.Or(err, s.control.SetSpeed(float64(*answer.Speed)))
		}
	}
	if err != nil {
		return &match.Answer{Faults: []*ssl.Fault{match.FaultOf(err, match.InvalidValue)}}
	}
	return answer
}

func (s *Server) reply(port string, to netip.AddrPort, answer *match.Answer) {
	switch port {
	case match.SimulatorPort:
		s.send(s.ports[port], to, &ssl.SimulatorReply{Faults: answer.Faults})
	case match.LegacyPort:
		for _, fault := range answer.Faults { // that protocol has no way to say so
			s.warn(port, fmt.Errorf("a legacy packet from %v: %s", to, fault.GetText()))
		}
		if answer.Team != nil {
			s.statuses[*answer.Team].host = to.Addr()
			s.sendStatuses(*answer.Team)
		}
	default:
		s.send(s.ports[port], to, &ssl.TeamReply{Faults: answer.Faults, Feedback: answer.Feedback})
	}
}

func (s *Server) send(conn *net.UDPConn, to netip.AddrPort, message proto.Message) {
	data, err := proto.Marshal(message)
	if err == nil {
		_, err = conn.WriteToUDPAddrPort(data, to)
	}
	if err != nil && !errors.Is(err, net.ErrClosed) {
		s.warn("reply", fmt.Errorf("cannot answer %v: %w", to, err))
	}
}

func (s *Server) afterTick() {
	s.publish()
	s.sendStatuses(soccer.Blue)
	s.sendStatuses(soccer.Yellow)
}

// statuses are what a legacy client was last told.
type statuses struct {
	host netip.Addr
	told [soccer.MaxRobots][3]bool
}

func (s *Server) sendStatuses(team soccer.Team) {
	const leastChip = 1 // m/s upwards
	client, port := &s.statuses[team], s.match.Current().Ports.Statuses[team]
	if !client.host.IsValid() || port == 0 {
		return
	}
	var news ssl.LegacyStatuses
	for number := range client.told {
		id := soccer.RobotID{Team: team, Number: number}
		hasKicked, isChip := s.match.HasJustKicked(id), s.match.LastKick(id).Ball.Climb >= leastChip
		if now := [3]bool{s.match.Pitch().HasBall(id), hasKicked && !isChip, hasKicked && isChip}; now != client.told[number] {
			client.told[number] = now
			news.Robots = append(news.Robots, &ssl.LegacyStatus{Number: new(int32(number)), HasBall: &now[0], Kicked: &now[1], Chipped: &now[2]})
		}
	}
	if news.Robots != nil {
		s.send(s.ports[match.LegacyPort], netip.AddrPortFrom(client.host, uint16(port)), &news)
	}
}
