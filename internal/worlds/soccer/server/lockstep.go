package server

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"net"
	"time"

	"google.golang.org/protobuf/encoding/protodelim"
	"google.golang.org/protobuf/proto"

	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/worlds/soccer/match"
	"github.com/myriad/myriad/internal/worlds/soccer/ssl"
	"github.com/myriad/myriad/internal/worlds/soccer/vision"
	"github.com/myriad/myriad/soccer"
)

// longestStep, in seconds, bounds the detections of one reply.
const longestStep = 10

// LockStep says how teams share the clock.
type LockStep struct {
	// Awaited are the teams that must have connected before the first step.
	Awaited [2]bool
	// Timeout is how long one team waits for the other, which is then dropped.
	Timeout time.Duration
}

// A seat is one team's connection.
type seat struct {
	conn    net.Conn
	request *ssl.StepRequest // that awaits its answer
	proceed chan struct{}    // lets its reader read the next
}

// A happening is a seat that is new, has a request, or with an error is gone.
type happening struct {
	team    soccer.Team
	seat    *seat
	request *ssl.StepRequest
	err     error
}

// A table is the teams in lock-step. It belongs to one goroutine.
type table struct {
	*Server
	ctx        context.Context
	happenings chan happening
	seats      [2]*seat
}

type closer func()

func (c closer) Close() error {
	c()
	return nil
}

func (s *Server) listenInStep(host net.IP) error {
	ctx, stop := context.WithCancel(context.Background())
	t := &table{Server: s, ctx: ctx, happenings: make(chan happening)}
	s.closers = append(s.closers, closer(stop))
	for team := range soccer.Team(2) {
		listener, err := net.ListenTCP("tcp4", &net.TCPAddr{IP: host, Port: s.port(team.String())})
		if err != nil {
			return cannotListen(team.String(), s.port(team.String()), err)
		}
		s.closers = append(s.closers, listener)
		s.readers.Go(func() {
			for conn, err := listener.Accept(); !errors.Is(err, net.ErrClosed); conn, err = listener.Accept() {
				if err == nil {
					s.readers.Go(func() { t.attend(team, conn) })
				}
			}
		})
	}
	s.readers.Go(t.run)
	return nil
}

func (t *table) attend(team soccer.Team, conn net.Conn) {
	defer context.AfterFunc(t.ctx, func() { _ = conn.Close() })()
	in, h := bufio.NewReader(conn), happening{team: team, seat: &seat{conn: conn, proceed: make(chan struct{}, 1)}}
	for {
		select {
		case t.happenings <- h:
		case <-t.ctx.Done():
			return
		}
		if h.err != nil {
			return
		}
		select {
		case <-h.seat.proceed:
		case <-t.ctx.Done():
			return
		}
		h.request = &ssl.StepRequest{}
		h.err = protodelim.UnmarshalOptions{MaxSize: longestDatagram}.UnmarshalFrom(in, h.request)
	}
}

func (t *table) run() {
	var overdue <-chan time.Time
	for {
		select {
		case <-t.ctx.Done():
			return
		case h := <-t.happenings:
			t.note(h)
		case <-overdue:
			for team, s := range t.seats {
				if s != nil && s.request == nil {
					t.drop(soccer.Team(team), fmt.Errorf("it has not asked for a step within %v", t.LockStep.Timeout))
				} else if s == nil && t.LockStep.Awaited[team] {
					t.Warn(fmt.Errorf("still waiting for %v to connect", soccer.Team(team)))
				}
			}
			overdue = nil
		}
		asking, awaited := 0, 0
		for team, s := range t.seats {
			if s != nil && s.request != nil {
				asking++
			} else if s != nil || t.LockStep.Awaited[team] {
				awaited++
			}
		}
		switch {
		case asking == 0:
			overdue = nil
		case awaited == 0:
			overdue = nil
			t.step()
		case overdue == nil:
			overdue = time.After(t.LockStep.Timeout)
		}
	}
}

func (t *table) note(h happening) {
	switch isSeated := t.seats[h.team] == h.seat; {
	case h.err != nil && isSeated:
		t.drop(h.team, h.err)
	case h.err != nil:
	case h.request != nil && isSeated:
		h.seat.request = h.request
	case h.request == nil && t.seats[h.team] == nil:
		t.seats[h.team], t.LockStep.Awaited[h.team] = h.seat, false
		h.seat.proceed <- struct{}{}
	default:
		t.dismiss(h.seat, fmt.Errorf("%v has a lock-step client already", h.team), match.Unavailable)
	}
}

func (t *table) drop(team soccer.Team, cause error) {
	if !errors.Is(cause, io.EOF) {
		t.Warn(fmt.Errorf("%v is dropped from lock-step: %w", team, cause))
	}
	code := match.Unavailable
	if errors.Is(cause, proto.Error) {
		code = match.Unreadable
	}
	t.dismiss(t.seats[team], cause, code)
	t.seats[team] = nil
}

func (t *table) dismiss(s *seat, cause error, code string) {
	_ = t.answer(s, &ssl.StepReply{Team: &ssl.TeamReply{Faults: []*ssl.Fault{match.FaultOf(cause, code)}}}) // it may be gone already
	_ = s.conn.Close()
}

func (t *table) answer(s *seat, reply *ssl.StepReply) error {
	s.request = nil
	_ = s.conn.SetWriteDeadline(time.Now().Add(t.LockStep.Timeout)) // the write reports a closed connection
	out := bufio.NewWriter(s.conn)
	_, _ = protodelim.MarshalTo(out, reply) // and so does the flush
	select {
	case s.proceed <- struct{}{}:
	default:
	}
	return out.Flush()
}

// step applies blue's requests and then yellow's, whoever came first, and runs for the shortest time asked.
func (t *table) step() {
	replies, seconds := [2]*ssl.StepReply{}, math.Inf(1)
	for team, s := range t.seats {
		if s == nil {
			continue
		}
		reply := &ssl.TeamReply{}
		replies[team] = &ssl.StepReply{Team: reply}
		if s.request.Simulator != nil {
			t.pass(match.SimulatorPort, s.request.Simulator, reply)
		}
		if s.request.Team != nil {
			t.pass(soccer.Team(team).String(), s.request.Team, reply)
		}
		if asked := s.request.Seconds; asked != nil && *asked >= 0 && *asked <= longestStep {
			seconds = min(seconds, float64(*asked))
		} else if asked != nil {
			t.refuse(reply, fmt.Errorf("got a step of %g s, want 0 to %d", *asked, longestStep), match.InvalidValue)
			seconds = 0
		}
	}
	done := make(chan struct{})
	until := func(world.World) time.Duration {
		t.detections = nil
		ticks := uint64(min(math.Ceil(seconds), 1)) // one, unless no time at all is asked for
		if !math.IsInf(seconds, 1) {
			ticks = max(ticks, uint64(math.Round(seconds/t.match.Current().Tick)))
		}
		return t.match.TimeOf(t.match.Pitch().Ticks() + ticks)
	}
	if t.control.Advance(until, func(world.World) { t.complete(replies); close(done) }) != nil {
		close(done)
	}
	select {
	case <-done:
	case <-t.ctx.Done():
		return
	}
	for team, s := range t.seats {
		if s == nil {
			continue
		}
		if err := t.answer(s, replies[team]); err != nil {
			t.drop(soccer.Team(team), err)
		}
	}
}

// pass queues a packet. Its answer is added to the reply on the run's goroutine, before the step's.
func (t *table) pass(port string, packet proto.Message, reply *ssl.TeamReply) {
	err := t.control.Command(match.Packet(port, t.marshal(packet)), func(r world.Reply, err error) {
		answer := t.take(r, err)
		reply.Faults, reply.Feedback = append(reply.Faults, answer.Faults...), append(reply.Feedback, answer.Feedback...)
	})
	if err != nil {
		t.Warn(err)
	}
}

func (t *table) refuse(reply *ssl.TeamReply, cause error, code string) {
	_ = t.control.Look(func(world.World) { reply.Faults = append(reply.Faults, match.FaultOf(cause, code)) }) // a full queue fails the step too
}

// complete gives the replies the detections and the feedback of after the step.
func (t *table) complete(replies [2]*ssl.StepReply) {
	for camera := 0; len(t.detections) < vision.Cameras; camera++ { // no time has passed
		t.detections = append(t.detections, vision.Detect(t.match, camera, 0))
	}
	for team, reply := range replies {
		if reply == nil {
			continue
		}
		reply.Detections = t.detections
		for _, f := range reply.Team.Feedback {
			f.HasBall = new(t.match.Pitch().HasBall(soccer.RobotID{Team: soccer.Team(team), Number: int(*f.Number)}))
		}
	}
	t.detections = nil
}
