// Package server puts a match on the network, with the ports and the packets that grSim has.
//
// One goroutine reads each port, and queues every datagram as a command for the run. All else happens
// on the run's goroutine: the replies go out when their commands have been carried out, and vision
// goes out after each tick. So the match needs no lock, and its recording holds all that it was told.
package server

import (
	"context"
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

const maxDatagramSize = 1 << 16

// Options say whom a server talks to. The port numbers are among the match's settings.
type Options struct {
	// IsOpen accepts commands from other hosts, and lets multicast leave this host.
	IsOpen bool
	// Interface names the network interface for multicast. By default the system's routes choose it.
	Interface string
	// Vision replaces the settings' vision address, and Tracker receives tracked frames. Both hold HOST:PORT.
	Vision, Tracker []string
	// Referee receives the messages of a refereed match, at each HOST:PORT.
	Referee []string
	// LockStep, if set, serves the teams' ports over TCP too, and lets the teams advance time.
	LockStep *LockStep
	// Warn is told of trouble that does not end the run. Any goroutine may call it.
	Warn func(error)
	// OnDrop, if set, is told in place of Warn of a team that has left lock-step. No step runs meanwhile.
	OnDrop func(team soccer.Team, cause error)
}

// Server serves one match.
type Server struct {
	Options
	match   *match.Match
	control *runner.Control
	// ports holds the command sockets, by the verbs of their commands.
	ports map[string]*net.UDPConn
	// sockets holds those, and the sockets with the same ports at this host's other addresses.
	sockets []*commandSocket

	// ctx ends when the server is closed, and so do the workers.
	ctx     context.Context
	cancel  context.CancelFunc
	workers sync.WaitGroup
	closers []io.Closer

	// lastWarned maps each kind of warning to the time.Time at which it was last given.
	lastWarned sync.Map
	// lookUpHost resolves a host name. Tests replace it.
	lookUpHost func(ctx context.Context, network, host string) ([]netip.Addr, error)

	legacyClients [2]legacyClient
	feed          feed
	refereeFeed   refereeFeed
	activity      [2]activity
}

func newServer(m *match.Match, control *runner.Control, o Options) *Server {
	ctx, cancel := context.WithCancel(context.Background())
	return &Server{
		Options:    o,
		match:      m,
		control:    control,
		ports:      map[string]*net.UDPConn{},
		ctx:        ctx,
		cancel:     cancel,
		lookUpHost: net.DefaultResolver.LookupNetIP,
	}
}

// Listen opens the ports, and begins to pass on commands. The caller must call Close.
func Listen(m *match.Match, control *runner.Control, o Options) (*Server, error) {
	s := newServer(m, control, o)
	if err := s.open(); err != nil {
		s.Close()
		return nil, err
	}
	m.AfterTick = s.afterTick
	for _, socket := range s.sockets {
		s.workers.Go(func() { s.readCommands(socket) })
	}
	return s, nil
}

// open opens all sockets.
func (s *Server) open() error {
	host := net.IPv4(127, 0, 0, 1)
	if s.IsOpen {
		host = net.IPv4zero
	}
	numbers := s.match.Current().Ports
	ports := []struct {
		name, flag string
		number     int
	}{
		{name: "blue", flag: "blue", number: numbers.Teams[soccer.Blue]},
		{name: "yellow", flag: "yellow", number: numbers.Teams[soccer.Yellow]},
		{name: match.SimulatorPort, flag: "sim", number: numbers.Simulator},
		{name: match.LegacyPort, flag: "legacy", number: numbers.Legacy},
	}
	for _, port := range ports {
		conn, err := net.ListenUDP("udp4", &net.UDPAddr{IP: host, Port: port.number})
		if err != nil {
			return listenError(port.flag, port.number, err)
		}
		s.ports[port.name] = conn
		s.sockets = append(s.sockets, &commandSocket{UDPConn: conn, port: port.name})
		s.closers = append(s.closers, conn)
	}

	if err := s.openFeed(); err != nil {
		return err
	}
	if !s.IsOpen {
		s.listenAtFeedSources()
	}
	if s.LockStep == nil {
		return nil
	}
	return s.listenForLockStep(host)
}

func listenError(flag string, port int, err error) error {
	if opError, isOpError := errors.AsType[*net.OpError](err); isOpError {
		err = opError.Err
	}
	return source.Errorf("cannot listen on port %d: %v; stop the simulator that has it, "+
		"or choose another with --%s-port", port, err, flag)
}

func (s *Server) portNumber(name string) int { return s.ports[name].LocalAddr().(*net.UDPAddr).Port }

// Ready returns the line that announces the ports.
func (s *Server) Ready() string {
	return fmt.Sprintf("READY blue=%d yellow=%d simulator=%d legacy=%d",
		s.portNumber("blue"), s.portNumber("yellow"), s.portNumber(match.SimulatorPort), s.portNumber(match.LegacyPort))
}

// Close stops serving, and waits for the server's goroutines.
func (s *Server) Close() {
	s.cancel()
	for _, c := range s.closers {
		_ = c.Close() // A socket buffers nothing that could be lost.
	}
	s.workers.Wait()
	s.feed.close()
	for _, d := range s.refereeFeed.destinations {
		d.setRoute(nil)
	}
}

// warnSparingly gives each kind of warning at most once in a while, since packets come by the hundred.
func (s *Server) warnSparingly(kind string, err error) {
	const interval = 10 * time.Second
	if last, found := s.lastWarned.Load(kind); !found || time.Since(last.(time.Time)) > interval {
		s.lastWarned.Store(kind, time.Now())
		s.Warn(err)
	}
}

// readCommands queues the datagrams of one socket for the run, until the socket is closed.
func (s *Server) readCommands(socket *commandSocket) {
	buffer := make([]byte, maxDatagramSize)
	for {
		size, sender, err := socket.ReadFromUDPAddrPort(buffer)
		if errors.Is(err, net.ErrClosed) {
			return
		}
		if err != nil {
			continue // Some systems report here that an earlier reply found no listener.
		}
		if !socket.accepts(sender.Addr()) {
			s.warnSparingly("sender", fmt.Errorf("commands from %v are ignored; --lan accepts other hosts", sender.Addr()))
			continue
		}
		err = s.control.Command(match.Packet(socket.port, buffer[:size]), func(reply world.Reply, err error) {
			s.reply(socket, sender, s.finishCommand(reply, err))
		})
		if err != nil {
			s.reply(socket, sender, failure(err, match.Unavailable))
		}
	}
}

func failure(err error, defaultCode string) *match.Answer {
	return &match.Answer{Faults: []*ssl.Fault{match.FaultOf(err, defaultCode)}}
}

// finishCommand returns the answer to a datagram, after it has passed any request for a speed on to the runner.
func (s *Server) finishCommand(reply world.Reply, err error) *match.Answer {
	if err != nil {
		return failure(err, match.InvalidValue)
	}
	answer := reply.Answer.(*match.Answer)
	if answer.Speed == nil || s.LockStep != nil {
		return answer
	}
	speed := float64(*answer.Speed)
	err = s.control.SetPaused(speed == 0)
	if err == nil && speed > 0 {
		err = s.control.SetSpeed(speed)
	}
	if err != nil {
		return failure(err, match.InvalidValue)
	}
	return answer
}

// reply answers from the socket that was asked, because a connected client hears no other.
func (s *Server) reply(socket *commandSocket, to netip.AddrPort, answer *match.Answer) {
	switch socket.port {
	case match.SimulatorPort:
		s.send(socket, to, &ssl.SimulatorReply{Faults: answer.Faults})
	case match.LegacyPort:
		s.replyToLegacyClient(socket, to, answer)
	default:
		s.activity[teamOfPort(socket.port)].noteDatagram()
		s.send(socket, to, &ssl.TeamReply{Faults: answer.Faults, Feedback: answer.Feedback})
	}
}

// send sends a message from one of the command ports.
func (s *Server) send(from *commandSocket, to netip.AddrPort, m proto.Message) {
	_, err := from.WriteToUDPAddrPort(s.marshal(m), to)
	if err != nil && !errors.Is(err, net.ErrClosed) {
		s.warnSparingly("reply", fmt.Errorf("cannot answer %v: %w", to, err))
	}
}

func (s *Server) marshal(m proto.Message) []byte {
	data, err := proto.Marshal(m)
	if err != nil {
		s.warnSparingly("marshal", err)
	}
	return data
}

func (s *Server) afterTick() {
	s.publishVision()
	s.publishTrackedFrame()
	s.publishReferee()
	s.sendLegacyStatuses(soccer.Blue)
	s.sendLegacyStatuses(soccer.Yellow)
}
