package server

import (
	"fmt"
	"math"
	"time"

	"google.golang.org/protobuf/proto"

	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/worlds/soccer/match"
	"github.com/myriad/myriad/internal/worlds/soccer/ssl"
	"github.com/myriad/myriad/internal/worlds/soccer/vision"
	"github.com/myriad/myriad/soccer"
)

// maxStepSeconds limits one step, and so the detections in one reply.
const maxStepSeconds = 10

// step applies blue's request and then yellow's, whichever came first. Then it advances by the
// shortest time that was asked for, and replies to both.
func (c *coordinator) step() {
	var replies [2]*ssl.StepReply
	seconds := math.Inf(1)
	for team, client := range c.clients {
		if client != nil {
			replies[team] = &ssl.StepReply{Team: &ssl.TeamReply{}}
			seconds = min(seconds, c.queueRequest(client, replies[team].Team))
		}
	}

	done := make(chan struct{})
	endOfStep := func(world.World) time.Duration {
		c.feed.stepDetections = nil
		return c.match.TimeOf(c.match.Pitch().Ticks() + ticksIn(seconds, c.match.Current().Tick))
	}
	afterStep := func(world.World) {
		c.completeReplies(replies)
		close(done)
	}
	if err := c.control.Advance(endOfStep, afterStep); err != nil {
		close(done)
	}
	select {
	case <-done:
	case <-c.ctx.Done():
		return
	}

	for team, client := range c.clients {
		if client == nil {
			continue
		}
		if err := c.sendReply(client, replies[team]); err != nil {
			c.drop(client, err)
		}
	}
}

// ticksIn returns the whole ticks of a step. An infinite time means that no team named one.
func ticksIn(seconds, tick float64) uint64 {
	switch {
	case seconds == 0:
		return 0
	case math.IsInf(seconds, 1):
		return 1
	default:
		return max(1, uint64(math.Round(seconds/tick)))
	}
}

// queueRequest queues a client's commands. It returns the time that the client asks for, or infinity if it names none.
func (c *coordinator) queueRequest(from *client, reply *ssl.TeamReply) (seconds float64) {
	request := from.pending
	if request.Simulator != nil {
		c.queuePacket(match.SimulatorPort, request.Simulator, reply)
	}
	if request.Team != nil {
		c.queuePacket(from.team.String(), request.Team, reply)
	}
	if request.Seconds == nil {
		return math.Inf(1)
	}
	asked := *request.Seconds
	if asked >= 0 && asked <= maxStepSeconds {
		return float64(asked)
	}

	// Only the run's goroutine may write to the reply. If its queue is full, the step fails too.
	fault := match.FaultOf(fmt.Errorf("got a step of %g s, want 0 to %d", asked, maxStepSeconds), match.InvalidValue)
	_ = c.control.Visit(func(world.World) { reply.Faults = append(reply.Faults, fault) })
	return 0
}

// queuePacket queues a packet. The run's goroutine adds its answer to the reply, before the step runs.
func (c *coordinator) queuePacket(port string, packet proto.Message, reply *ssl.TeamReply) {
	err := c.control.Command(match.Packet(port, c.marshal(packet)), func(r world.Reply, err error) {
		answer := c.finishCommand(r, err)
		reply.Faults = append(reply.Faults, answer.Faults...)
		reply.Feedback = append(reply.Feedback, answer.Feedback...)
	})
	if err != nil {
		c.Warn(err)
	}
}

// completeReplies adds the step's detections and the referee's message, and brings the feedback up to date.
func (c *coordinator) completeReplies(replies [2]*ssl.StepReply) {
	detections := c.feed.stepDetections
	c.feed.stepDetections = nil
	if detections == nil {
		// A step of no time still shows the field.
		for camera := range vision.Cameras {
			detections = append(detections, vision.Detect(c.match, camera, 0))
		}
	}

	refereePacket := c.refereePacket()
	for team, reply := range replies {
		if reply == nil {
			continue
		}
		reply.Detections = detections
		reply.Referee = refereePacket
		for _, feedback := range reply.Team.Feedback {
			id := soccer.RobotID{Team: soccer.Team(team), Number: int(feedback.GetNumber())}
			feedback.HasBall = new(c.match.Pitch().HasBall(id))
		}
	}
}
