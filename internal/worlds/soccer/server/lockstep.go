package server

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"strings"
	"time"

	"google.golang.org/protobuf/encoding/protodelim"
	"google.golang.org/protobuf/proto"

	"github.com/myriad/myriad/internal/worlds/soccer/match"
	"github.com/myriad/myriad/internal/worlds/soccer/ssl"
	"github.com/myriad/myriad/soccer"
)

// In lock-step, time moves only when every connected team has asked for a step. Each connection
// has a goroutine that reads one request at a time, and reports it as an event. One coordinator
// goroutine owns the clients, takes the events, and has the run carry out each step.

// LockStep says how the teams share the clock.
type LockStep struct {
	// Awaited says which teams must connect before the first step.
	Awaited [2]bool
	// Timeout is how long one team waits for the other, which is then dropped.
	Timeout time.Duration
}

// ParseLockStep reads the teams to wait for: blue, yellow, both or any.
func ParseLockStep(text string) (*LockStep, error) {
	var awaited [2]bool
	switch strings.ToLower(text) {
	case "any":
		// No team is awaited, so the first to connect starts the run.
	case "both":
		awaited = [2]bool{true, true}
	case "blue":
		awaited[soccer.Blue] = true
	case "yellow":
		awaited[soccer.Yellow] = true
	default:
		return nil, errors.New("want blue, yellow, both or any")
	}
	return &LockStep{Awaited: awaited}, nil
}

// A client is one team's TCP connection.
type client struct {
	team soccer.Team
	conn net.Conn
	// pending is the request that awaits its reply, or nil.
	pending *ssl.StepRequest
	// mayRead lets the client's goroutine read one more request.
	mayRead chan struct{}
}

// A clientEvent reports a request or a failure. If it has neither, the client has just connected.
type clientEvent struct {
	client  *client
	request *ssl.StepRequest
	err     error
}

type coordinator struct {
	*Server
	events chan clientEvent
	// clients is indexed by team, and holds nil for a team that is not connected.
	clients [2]*client
}

// listenForLockStep opens a TCP port beside each team's UDP port, and starts the coordinator.
func (s *Server) listenForLockStep(host net.IP) error {
	c := &coordinator{Server: s, events: make(chan clientEvent)}
	for team := range soccer.Team(2) {
		s.activity[team].isLockStep.Store(s.LockStep.Awaited[team])
		port := s.portNumber(team.String())
		listener, err := net.ListenTCP("tcp4", &net.TCPAddr{IP: host, Port: port})
		if err != nil {
			return listenError(team.String(), port, err)
		}
		s.closers = append(s.closers, listener)
		s.workers.Go(func() { c.accept(team, listener) })
	}
	s.workers.Go(c.run)
	return nil
}

func (c *coordinator) accept(team soccer.Team, listener net.Listener) {
	for {
		conn, err := listener.Accept()
		if errors.Is(err, net.ErrClosed) {
			return
		}
		if err == nil {
			c.workers.Go(func() { c.readRequests(&client{team: team, conn: conn, mayRead: make(chan struct{}, 1)}) })
		}
	}
}

// readRequests reports a client's arrival and then its requests, until it fails or the server is closed.
func (c *coordinator) readRequests(from *client) {
	stopWatching := context.AfterFunc(c.ctx, func() { _ = from.conn.Close() })
	defer stopWatching()
	defer func() { _ = from.conn.Close() }()

	in := bufio.NewReader(from.conn)
	event := clientEvent{client: from}
	for {
		select {
		case c.events <- event:
		case <-c.ctx.Done():
			return
		}
		// After a failure, this waits until the coordinator has sent its last reply.
		select {
		case <-from.mayRead:
		case <-c.ctx.Done():
			return
		}
		if event.err != nil {
			return
		}
		event.request = &ssl.StepRequest{}
		event.err = protodelim.UnmarshalOptions{MaxSize: maxDatagramSize}.UnmarshalFrom(in, event.request)
	}
}

// allowRead lets the client's goroutine go on. It never blocks.
func (c *client) allowRead() {
	select {
	case c.mayRead <- struct{}{}:
	default:
	}
}

// run takes events until the server is closed, and steps whenever all teams have asked.
func (c *coordinator) run() {
	// timeout is set while one team waits for the other.
	var timeout <-chan time.Time
	for {
		select {
		case <-c.ctx.Done():
			return
		case event := <-c.events:
			c.handle(event)
		case <-timeout:
			c.dropLateClients()
			timeout = nil
		}

		ready, missing := c.countTeams()
		switch {
		case ready == 0:
			timeout = nil
		case missing == 0:
			timeout = nil
			c.step()
		case timeout == nil:
			timeout = time.After(c.LockStep.Timeout)
		}
	}
}

// countTeams returns how many teams have asked for a step, and how many still must.
func (c *coordinator) countTeams() (ready, missing int) {
	for team, client := range c.clients {
		if client != nil && client.pending != nil {
			ready++
		} else if client != nil || c.LockStep.Awaited[team] {
			missing++
		}
	}
	return ready, missing
}

// handle updates the clients for one event. A team can have only one client at a time.
func (c *coordinator) handle(event clientEvent) {
	from := event.client
	isCurrent := c.clients[from.team] == from
	switch {
	case event.err != nil && isCurrent:
		c.drop(from, event.err)
	case event.err != nil:
		from.allowRead() // The client has been dropped already.
	case event.request != nil && isCurrent:
		from.pending = event.request
		c.activity[from.team].noteRequest()
	case event.request == nil && c.clients[from.team] == nil:
		c.clients[from.team] = from
		c.LockStep.Awaited[from.team] = false
		from.allowRead()
	default:
		c.disconnect(from, fmt.Errorf("%v has a lock-step client already", from.team), match.Unavailable)
	}
}

func (c *coordinator) dropLateClients() {
	for team, client := range c.clients {
		if client != nil && client.pending == nil {
			c.drop(client, fmt.Errorf("it has not asked for a step within %v", c.LockStep.Timeout))
		} else if client == nil && c.LockStep.Awaited[team] {
			c.Warn(fmt.Errorf("still waiting for %v to connect", soccer.Team(team)))
		}
	}
}

// drop disconnects a team's client, so that another may take its place.
func (c *coordinator) drop(client *client, cause error) {
	if c.OnDrop != nil {
		c.OnDrop(client.team, cause)
	} else if !errors.Is(cause, io.EOF) {
		c.Warn(fmt.Errorf("%v is dropped from lock-step: %w", client.team, cause))
	}
	code := match.Unavailable
	if errors.Is(cause, proto.Error) {
		code = match.Unreadable
	}
	c.disconnect(client, cause, code)
	c.clients[client.team] = nil
}

// disconnect tells a client the cause, if it is still there to hear it, and closes its connection.
func (c *coordinator) disconnect(client *client, cause error, code string) {
	_ = c.sendReply(client, &ssl.StepReply{Team: &ssl.TeamReply{Faults: failure(cause, code).Faults}})
	_ = client.conn.Close()
}

// sendReply answers a client's pending request, and lets it make the next.
func (c *coordinator) sendReply(to *client, reply *ssl.StepReply) error {
	to.pending = nil
	defer to.allowRead()
	defer c.activity[to.team].awaitsReply.Store(false)
	if err := to.conn.SetWriteDeadline(time.Now().Add(c.LockStep.Timeout)); err != nil {
		return err
	}
	// The buffer puts the length and the message in one TCP segment.
	out := bufio.NewWriter(to.conn)
	if _, err := protodelim.MarshalTo(out, reply); err != nil {
		return err
	}
	return out.Flush()
}
