// Package gamecontroller lets the league's ssl-game-controller referee a match, through its CI port.
//
// After each tick Myriad sends the controller the time, the positions and the events that it has
// detected, and waits for an answer. Each answer that says something new becomes a command to the
// match, so a recording repeats without the controller. The controller also expects a person to
// press its buttons, which operator.go does.
package gamecontroller

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"net"
	"time"

	"google.golang.org/protobuf/encoding/protodelim"
	"google.golang.org/protobuf/proto"

	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/services/runner"
	"github.com/myriad/myriad/internal/worlds/soccer/match"
	"github.com/myriad/myriad/internal/worlds/soccer/referee"
	"github.com/myriad/myriad/internal/worlds/soccer/ssl"
	"github.com/myriad/myriad/internal/worlds/soccer/vision"
)

// timeout is the real time that the controller has to accept the connection, and for each answer.
const timeout = 10 * time.Second

// A Client is the connection to a controller. But for its reader, it works on the run's goroutine.
type Client struct {
	address string
	conn    net.Conn
	out     *bufio.Writer
	match   *match.Match
	control *runner.Control
	// epoch is the Unix time that the controller is given for the start of the run.
	epoch time.Duration

	// answers is closed when the reader has failed, and readErr then says why.
	answers chan *ssl.RefereePacket
	readErr error
	// lastAnswer is the last one that was passed on, without its clocks.
	lastAnswer *ssl.RefereePacket
	operator   operator
	err        error
}

// Connect hands a match over to the controller at an address. The caller must call Close.
func Connect(address string, m *match.Match, control *runner.Control) (*Client, error) {
	conn, err := net.DialTimeout("tcp", address, timeout)
	if err != nil {
		return nil, source.Errorf("--game-controller: %v; start it with -timeAcquisitionMode ci, "+
			"and give its CI port, which is usually 10009", err)
	}
	const queueLength = 64
	c := &Client{
		address:  address,
		conn:     conn,
		out:      bufio.NewWriter(conn),
		match:    m,
		control:  control,
		epoch:    time.Duration(time.Now().UnixNano()),
		answers:  make(chan *ssl.RefereePacket, queueLength),
		operator: operator{match: m},
	}
	go c.read()
	m.OnDetected = c.afterTick
	return c, nil
}

// read queues the controller's answers until the connection ends.
func (c *Client) read() {
	defer close(c.answers)
	in := bufio.NewReader(c.conn)
	options := protodelim.UnmarshalOptions{UnmarshalOptions: proto.UnmarshalOptions{DiscardUnknown: true}}
	for c.readErr == nil {
		var reply ssl.ControllerReply
		c.readErr = options.UnmarshalFrom(in, &reply)
		if c.readErr == nil && reply.Referee != nil {
			c.answers <- reply.Referee
		}
	}
	if errors.Is(c.readErr, io.EOF) {
		c.readErr = errors.New("it has closed the connection")
	}
}

// Close ends the connection. It returns the failure that has ended the run, if there was one.
func (c *Client) Close() error {
	_ = c.conn.Close() // Every request has been flushed.
	for range c.answers {
		// The reader may be waiting for room in the queue.
	}
	return c.err
}

func (c *Client) afterTick(events []referee.Event) {
	if c.err != nil {
		return
	}
	request := c.request(events)
	err := c.send(request)
	if err == nil {
		err = c.receive(request.Inputs != nil)
	}
	c.check(err)
}

// check ends the run at the first error.
func (c *Client) check(err error) {
	if err != nil && c.err == nil {
		c.err = fmt.Errorf("the game controller at %s: %w", c.address, err)
		c.control.Quit()
	}
}

// request describes the last tick.
func (c *Client) request(events []referee.Event) *ssl.ControllerRequest {
	m := c.match
	name := "Myriad" // The controller crashes on a tracker that has no name.
	request := &ssl.ControllerRequest{
		Time:    new(int64(c.epoch + m.Now())),
		Tracker: &ssl.TrackerPacket{Uuid: &name, Source: &name, Frame: vision.Track(m, c.epoch.Seconds())},
		Inputs:  c.operator.inputs(),
	}
	if m.Pitch().Ticks() == setUpTick {
		request.Geometry = vision.Geometry(m.Current(), 0)
	}
	for _, e := range events {
		event := m.Referee().EventMessage(e)
		// With this origin an event acts at once. Any other makes it a proposal.
		event.Origins = []string{"UI"}
		request.Inputs = append(request.Inputs, change(&ssl.ControllerChange{Event: &ssl.AddedEvent{Event: event}}))
	}
	return request
}

func (c *Client) send(request *ssl.ControllerRequest) error {
	if err := c.conn.SetWriteDeadline(time.Now().Add(timeout)); err != nil {
		return err
	}
	if _, err := protodelim.MarshalTo(c.out, request); err != nil {
		return err
	}
	return c.out.Flush()
}

// receive waits for the answer to a tick. The controller also answers each change, and no answer names
// its request. So after a change, receive takes answers until the controller has fallen quiet. Otherwise
// the next ticks would queue up in the controller, which then gives a command twice, or crashes.
func (c *Client) receive(expectsChange bool) error {
	const quietTime = 20 * time.Millisecond
	deadline := time.NewTimer(timeout)
	defer deadline.Stop()
	for hasAnswer := false; ; hasAnswer = true {
		select {
		case answer, isOpen := <-c.answers:
			if !isOpen {
				return c.readErr
			}
			isChanged, err := c.passOn(answer)
			expectsChange = expectsChange || isChanged
			if err != nil || !expectsChange && len(c.answers) == 0 {
				return err
			}
			deadline.Reset(quietTime)
		case <-deadline.C:
			if hasAnswer {
				return nil
			}
			return fmt.Errorf("it has not answered for %v; is this its CI port?", timeout)
		}
	}
}

// passOn gives an answer to the match, unless it differs from the last only in its clocks, which the
// match runs too. Answers from before the set-up may describe an earlier match.
func (c *Client) passOn(answer *ssl.RefereePacket) (isChanged bool, err error) {
	timeless := withoutClocks(answer)
	if c.match.Pitch().Ticks() < readyTick || proto.Equal(timeless, c.lastAnswer) {
		return false, nil
	}
	c.lastAnswer = timeless
	data, err := proto.Marshal(answer)
	if err != nil {
		return false, err
	}
	return true, c.control.Command(match.Packet(match.ControllerPort, data), func(_ world.Reply, err error) {
		if c.control.State().Ending == "" {
			c.check(err)
		}
	})
}

func withoutClocks(answer *ssl.RefereePacket) *ssl.RefereePacket {
	timeless := proto.CloneOf(answer)
	timeless.Time = nil
	timeless.StageTimeLeft = nil
	timeless.ActionTimeLeft = nil
	for _, team := range []*ssl.TeamRecord{timeless.Blue, timeless.Yellow} {
		team.TimeoutTimeLeft = nil
		clear(team.CardTimesLeft)
	}
	return timeless
}
