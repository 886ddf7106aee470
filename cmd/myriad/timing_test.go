package main

import (
	"math"
	"testing"
	"time"

	"github.com/coder/websocket"

	"github.com/myriad/myriad/internal/worlds/soccer/ssl"
)

// viewSlowly stands in for a page. It acknowledges frames until it has had a number of them, and
// then neither reads nor answers. It returns once it has stalled, and holds the connection open.
func viewSlowly(t *testing.T, url string, frames int) {
	conn, _, err := websocket.Dial(t.Context(), url+"socket", nil) //nolint:bodyclose // Dial closes it.
	check(t, err)
	t.Cleanup(func() { _ = conn.CloseNow() })
	conn.SetReadLimit(-1)
	for received := 0; received < frames; {
		kind, _, err := conn.Read(t.Context())
		check(t, err)
		if kind != websocket.MessageBinary {
			continue
		}
		received++
		if received < frames {
			check(t, conn.Write(t.Context(), websocket.MessageText, []byte(`{"type":"ack"}`)))
		}
	}
}

func isFromFirstCamera(p *ssl.VisionPacket) bool { return p.Detection.GetCamera() == 0 }

// The page never draws again, so a simulator that waited for it would wait for ever. No latency is
// judged here, because that depends on the machine: BenchmarkTiming measures it.
func TestTimingDoesNotDependOnTheViewer(t *testing.T) {
	if testing.Short() {
		t.Skip("it runs in real time")
	}
	for name, framesDrawn := range map[string]int{"no page": 0, "a page that never draws": 1, "a page that stalls": 5} {
		t.Run(name, func(t *testing.T) {
			s := startSoccer(t, "")
			if framesDrawn > 0 {
				viewSlowly(t, s.viewer, framesDrawn)
			}
			// Older packets wait in the socket, so the test marks the present by moving the ball.
			s.configure(`staging { ball { x: 1 y: 1 } }`)
			last := s.awaitVision(func(p *ssl.VisionPacket) bool {
				return isFromFirstCamera(p) && p.Detection.Balls != nil && p.Detection.Balls[0].GetX() == 1000
			}).Detection

			command := marshalText(t, &ssl.TeamRequest{}, driveOrder(0.2, 0, 1))
			for range 30 {
				if reply := receive(t, s.send("blue", command), &ssl.TeamReply{}); len(reply.Feedback) != 1 {
					t.Fatalf("got the reply %v", reply)
				}
				next := s.awaitVision(isFromFirstCamera).Detection
				if *next.Frame != *last.Frame+1 || math.Abs(*next.Captured-*last.Captured-1.0/60) > 1e-8 {
					t.Fatalf("frame %d at %g s follows %d at %g s", *next.Frame, *next.Captured, *last.Frame, *last.Captured)
				}
				last = next
			}
			s.stop()
		})
	}
}

// BenchmarkTiming measures a run in real time, with one command for each frame. The timing test of
// grSim's First-Order fork allows 75 ms for a reply, 75 ms between frames, and 80 ms of drift.
func BenchmarkTiming(b *testing.B) {
	s := startSoccer(b, "-H")
	defer s.stop()
	command := marshalText(b, &ssl.TeamRequest{}, driveOrder(0.2, 0, 1))
	first := s.awaitVision(isFromFirstCamera).Detection
	began := time.Now()

	lastArrival := began
	var longestReply, longestGap, drift time.Duration
	for b.Loop() {
		sent := time.Now()
		receive(b, s.send("blue", command), &ssl.TeamReply{})
		longestReply = max(longestReply, time.Since(sent))

		frame := s.awaitVision(isFromFirstCamera).Detection
		longestGap = max(longestGap, time.Since(lastArrival))
		lastArrival = time.Now()
		drift = lastArrival.Sub(began) - time.Duration((*frame.Captured-*first.Captured)*1e9)
	}
	b.ReportMetric(longestReply.Seconds()*1e3, "max-reply-ms")
	b.ReportMetric(longestGap.Seconds()*1e3, "max-frame-gap-ms")
	b.ReportMetric(drift.Seconds()*1e3, "drift-ms")
}
