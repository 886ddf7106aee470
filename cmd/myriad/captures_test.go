package main

import (
	"fmt"
	"math"
	"net"
	"os"
	"slices"
	"testing"

	"google.golang.org/protobuf/proto"

	"github.com/myriad/myriad/internal/platform/corpustest"
	"github.com/myriad/myriad/internal/worlds/soccer/ssl"
)

// captured returns a datagram to or from the real grSim, and decodes it if a message is given.
func captured(t *testing.T, name string, into proto.Message) []byte {
	data, err := os.ReadFile(corpustest.Path(t, "soccer/datagrams/"+name+".bin"))
	check(t, err)
	if into != nil {
		check(t, proto.Unmarshal(data, into))
	}
	return data
}

func TestCapturedRequestsGetGrSimsReplies(t *testing.T) {
	status, port := listenUDP(t)
	s := startSoccer(t, fmt.Sprint("-H --set port.blue_status=", port))
	// expect receives a message, and compares it with grSim's.
	expect := func(conn net.Conn, name string, want proto.Message) {
		got := receive(t, conn, proto.Clone(want))
		captured(t, name, want)
		if !proto.Equal(got, want) {
			t.Errorf("%s: got %v, want %v", name, got, want)
		}
	}
	expect(s.send("simulator", captured(t, "sim_teleport", nil)), "sim_teleport_response", &ssl.SimulatorReply{})
	expect(s.send("blue", captured(t, "robot_control", nil)), "robot_control_response", &ssl.TeamReply{})
	s.send("legacy", captured(t, "legacy_kick", nil))
	expect(status, "legacy_kick_status", &ssl.LegacyStatuses{})

	s.send("legacy", captured(t, "legacy_replacement", nil))
	s.awaitVision(func(p *ssl.VisionPacket) bool {
		return slices.ContainsFunc(p.Detection.Blue, func(r *ssl.SeenRobot) bool {
			return *r.Number == 0 && *r.X == -2000 && *r.Y == 3000 && math.Abs(float64(*r.Heading)-1.571) < 0.001
		})
	})
	s.awaitVision(func(p *ssl.VisionPacket) bool {
		return p.Detection.Balls != nil && *p.Detection.Balls[0].X == 1000 && *p.Detection.Balls[0].Y == -1000
	})
	reply := receive(t, s.send("simulator", captured(t, "sim_unsupported", nil)), &ssl.SimulatorReply{})
	if reply.Faults != nil {
		t.Errorf("what grSim lacks gives %v", reply)
	}
}

func TestVisionMeansWhatGrSimsDoes(t *testing.T) {
	want := &ssl.VisionPacket{}
	captured(t, "vision_detection", &ssl.VisionPacket{})
	captured(t, "vision_geometry", want)
	got := startSoccer(t, "-H").awaitVision(func(p *ssl.VisionPacket) bool {
		return p.Geometry != nil && isFromFirstCamera(p)
	})
	if len(got.Detection.Yellow) != len(want.Detection.Yellow) || len(got.Detection.Balls) != 1 ||
		got.Detection.Blue != nil {
		t.Fatalf("got %v", got.Detection)
	}
	for i, theirs := range want.Detection.Yellow {
		ours := got.Detection.Yellow[i]
		millimetresApart := math.Hypot(float64(*ours.X-*theirs.X), float64(*ours.Y-*theirs.Y))
		if *ours.Number != *theirs.Number || millimetresApart > 3 {
			t.Errorf("got %v, want %v", ours, theirs)
		}
	}

	// Myriad also sends the fields that are cleared here, and a true calibration where grSim has placeholders.
	f := got.Geometry.Field
	camera := got.Geometry.Cameras[0]
	theirs := want.Geometry.Cameras[0]
	f.PenaltyDepth = nil
	f.PenaltyWidth = nil
	f.PenaltyMark = nil
	f.CircleRadius = nil
	f.LineThickness = nil
	f.GoalHeight = nil
	f.BallRadius = nil
	f.RobotRadius = nil
	for _, line := range f.Lines {
		line.Kind = nil
	}
	f.Arcs[0].Kind = nil
	if !proto.Equal(f, want.Geometry.Field) || !proto.Equal(got.Geometry.Models, want.Geometry.Models) ||
		*camera.X != *theirs.X || *camera.Y != *theirs.Y || *camera.Z != *theirs.Z {
		t.Errorf("got %v\nwant %v", got.Geometry, want.Geometry)
	}
}
