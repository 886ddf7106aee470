package main

import (
	"context"
	"errors"
	"fmt"
	"math"
	"net"
	"testing"
	"time"

	"github.com/coder/websocket"
	"google.golang.org/protobuf/proto"

	"github.com/myriad/myriad/internal/worlds/soccer/ssl"
)

// This is the timing test of grSim's First-Order fork, with its limits.
const (
	watched, lastPart = 1400 * time.Millisecond, 500 * time.Millisecond
	commandEvery      = 20 * time.Millisecond
	longestWait       = 75 * time.Millisecond
	greatestDrift     = 80 * time.Millisecond
)

// watchVision judges camera 0's frames until the end.
func watchVision(conn net.Conn, end time.Time) error {
	var first, last *ssl.Detection
	var began, arrived time.Time
	for buffer := make([]byte, 1<<16); conn.SetReadDeadline(end) == nil; {
		var packet ssl.VisionPacket
		if size, err := conn.Read(buffer); err != nil || proto.Unmarshal(buffer[:size], &packet) != nil {
			break
		}
		switch d := packet.Detection; {
		case *d.Camera != 0:
			continue
		case first == nil:
			first, began = d, time.Now()
		case *d.Frame != *last.Frame+1 || math.Abs(*d.Captured-*last.Captured-1.0/60) > 1e-8:
			return fmt.Errorf("frame %d at %g s follows %d at %g s", *d.Frame, *d.Captured, *last.Frame, *last.Captured)
		case time.Since(arrived) > longestWait:
			return fmt.Errorf("a frame came after %v", time.Since(arrived))
		}
		last, arrived = packet.Detection, time.Now()
	}
	if age := end.Sub(arrived); age > longestWait || *last.Frame-*first.Frame < 50 {
		return fmt.Errorf("the last frame is %v old", age)
	}
	if drift := arrived.Sub(began) - time.Duration((*last.Captured-*first.Captured)*1e9); drift.Abs() > greatestDrift {
		return fmt.Errorf("simulated time is %v behind", drift)
	}
	return nil
}

// watchReplies sends one command at a time, to wherever it is told, and wants each answered.
func watchReplies(s *simulator, to func() net.Conn, end time.Time) error {
	command, count := wire(s.T, &ssl.TeamRequest{}, `orders { number: 0 motion { local { x: 0.2 y: 0 turn: 1 } } }`), 0
	for buffer := make([]byte, 1<<10); time.Now().Before(end); count++ {
		conn, sent, reply := to(), time.Now(), &ssl.TeamReply{}
		_, err := conn.Write(command)
		check(s.T, errors.Join(err, conn.SetReadDeadline(sent.Add(longestWait))))
		if size, err := conn.Read(buffer); err != nil || proto.Unmarshal(buffer[:size], reply) != nil || len(reply.Feedback) != 1 {
			return fmt.Errorf("command %d has no reply in time", count)
		}
		time.Sleep(commandEvery - time.Since(sent))
	}
	if count <= 20 {
		return fmt.Errorf("only %d replies", count)
	}
	return nil
}

// view stands in for a page that takes some time over each frame.
func view(ctx context.Context, url string, drawing func(frame int) time.Duration) {
	conn, _, err := websocket.Dial(ctx, url+"socket", nil)
	if err != nil {
		panic(err)
	}
	conn.SetReadLimit(-1)
	for frame := 0; err == nil; {
		var kind websocket.MessageType
		if kind, _, err = conn.Read(ctx); kind == websocket.MessageBinary {
			frame++
			time.Sleep(drawing(frame))
			err = conn.Write(ctx, websocket.MessageText, []byte(`{"type":"ack"}`))
		}
	}
}

type timingCase struct {
	drawing                     func(frame int) time.Duration
	fallsSilent, withholdsReply bool
}

func (c timingCase) run(t *testing.T) error {
	s := start(t, map[bool]string{true: "-H"}[c.drawing == nil])
	defer s.stop()
	end, vision := time.Now().Add(watched), make(chan error)
	go func() { vision <- watchVision(s.vision, end) }()
	if c.drawing != nil {
		go view(t.Context(), s.viewer, c.drawing)
	}
	_, s.ports["nobody"] = listen(t)
	replies := watchReplies(s, func() net.Conn {
		if isLate := time.Until(end) < lastPart; isLate && c.withholdsReply {
			return s.dial("udp", "nobody")
		} else if isLate && c.fallsSilent {
			s.stage(`staging { speed: 0 }`)
		}
		return s.dial("udp", "blue")
	}, end)
	return errors.Join(replies, <-vision)
}

func TestTiming(t *testing.T) {
	stall := func(frame int) time.Duration { return map[int]time.Duration{15: lastPart}[frame] }
	for name, c := range map[string]timingCase{
		"headless":             {},
		"90 ms a frame":        {drawing: func(int) time.Duration { return 90 * time.Millisecond }},
		"one frame a second":   {drawing: func(int) time.Duration { return time.Second }},
		"a stall of 500 ms":    {drawing: stall},
		"control: no vision":   {fallsSilent: true},
		"control: no feedback": {withholdsReply: true},
	} {
		mustFail, err := c.fallsSilent || c.withholdsReply, c.run(t)
		for tries := 1; err != nil && !mustFail && tries < 5; tries++ { // a busy machine can hold up the observer too
			t.Logf("%s: %v", name, err)
			err = c.run(t)
		}
		if (err != nil) != mustFail {
			t.Errorf("%s: got %v", name, err)
		}
	}
}
