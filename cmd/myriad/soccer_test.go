package main

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"
	"time"

	"google.golang.org/protobuf/encoding/prototext"
	"google.golang.org/protobuf/proto"

	"github.com/myriad/myriad/internal/worlds/soccer/ssl"
)

// replyTimeout ends a wait for something that will never come. It is no target for speed.
const replyTimeout = 20 * time.Second

// A simulator is "myriad soccer" in a process of its own, which talks to loopback alone.
type simulator struct {
	testing.TB
	cmd            *exec.Cmd
	stdout, stderr bytes.Buffer
	stderrClosed   chan struct{}
	ports          map[string]int
	viewer         string
	vision         *net.UDPConn
	connections    map[string]net.Conn
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func listenUDP(t testing.TB) (*net.UDPConn, int) {
	conn, err := net.ListenUDP("udp4", &net.UDPAddr{IP: net.IPv4(127, 0, 0, 1)})
	check(t, err)
	check(t, conn.SetReadBuffer(4<<20))
	t.Cleanup(func() { _ = conn.Close() })
	return conn, conn.LocalAddr().(*net.UDPAddr).Port
}

// startSoccer starts a simulator on free ports, and waits until it has announced them.
func startSoccer(t testing.TB, flags string) *simulator {
	s := &simulator{TB: t, ports: map[string]int{}, connections: map[string]net.Conn{},
		stderrClosed: make(chan struct{})}
	s.vision, _ = listenUDP(t)
	line := fmt.Sprintf("soccer --json --no-open --blue-port 0 --yellow-port 0 --sim-port 0 --legacy-port 0 "+
		"--vision %v %s", s.vision.LocalAddr(), flags)
	s.cmd = exec.CommandContext(t.Context(), "myriad", strings.Fields(line)...)
	s.cmd.Stdout = &s.stdout
	s.cmd.Env = append(os.Environ(), "HOME="+t.TempDir(), "XDG_CONFIG_HOME=")
	pipe, err := s.cmd.StderrPipe()
	check(t, err)
	check(t, s.cmd.Start())
	notes := bufio.NewReader(io.TeeReader(pipe, &s.stderr))
	for len(s.ports) == 0 || s.viewer == "" && !strings.Contains(flags, "-H") {
		line, err := notes.ReadString('\n')
		if err != nil {
			t.Fatalf("it did not start: %s", &s.stderr)
		}
		var blue, yellow, control, legacy int
		if _, err := fmt.Sscanf(line, "READY blue=%d yellow=%d simulator=%d legacy=%d", &blue, &yellow, &control,
			&legacy); err == nil {
			s.ports = map[string]int{"blue": blue, "yellow": yellow, "simulator": control, "legacy": legacy}
		}
		_, _ = fmt.Sscanf(line, "viewer: %s", &s.viewer)
	}
	go func() {
		_, _ = io.Copy(io.Discard, notes)
		close(s.stderrClosed)
	}()
	return s
}

// stop ends the run with SIGTERM, as Docker does, and returns its report.
func (s *simulator) stop() (report map[string]any) {
	_ = s.cmd.Process.Signal(syscall.SIGTERM) // It may have ended by itself.
	<-s.stderrClosed
	if err := s.cmd.Wait(); err != nil {
		s.Fatalf("%v\n%s", err, &s.stderr)
	}
	check(s.TB, json.Unmarshal(s.stdout.Bytes(), &report))
	return report
}

func (s *simulator) dial(network, port string) net.Conn {
	if s.connections[network+port] == nil {
		conn, err := net.Dial(network, fmt.Sprint("127.0.0.1:", s.ports[port]))
		check(s.TB, err)
		s.Cleanup(func() { _ = conn.Close() })
		s.connections[network+port] = conn
	}
	return s.connections[network+port]
}

func parseText[M proto.Message](t testing.TB, m M, text string) M {
	check(t, prototext.Unmarshal([]byte(text), m))
	return m
}

func marshalText(t testing.TB, m proto.Message, text string) []byte {
	data, err := proto.Marshal(parseText(t, m, text))
	check(t, err)
	return data
}

func (s *simulator) send(port string, data []byte) net.Conn {
	conn := s.dial("udp", port)
	_, err := conn.Write(data)
	check(s.TB, err)
	return conn
}

func receive[M proto.Message](t testing.TB, conn net.Conn, m M) M {
	t.Helper()
	buffer := make([]byte, 1<<16)
	check(t, conn.SetReadDeadline(time.Now().Add(replyTimeout)))
	size, err := conn.Read(buffer)
	check(t, err)
	check(t, proto.Unmarshal(buffer[:size], m))
	return m
}

// configure sends a SimulatorCommand, given as text, and fails the test if that is refused.
func (s *simulator) configure(text string) {
	s.Helper()
	if reply := receive(s.TB, s.send("simulator", marshalText(s.TB, &ssl.SimulatorRequest{}, text)),
		&ssl.SimulatorReply{}); reply.Faults != nil {
		s.Fatal(reply)
	}
}

// awaitVision returns the first vision packet that is as wanted.
func (s *simulator) awaitVision(isWanted func(*ssl.VisionPacket) bool) *ssl.VisionPacket {
	s.Helper()
	for began := time.Now(); time.Since(began) < replyTimeout; {
		if packet := receive(s.TB, s.vision, &ssl.VisionPacket{}); isWanted(packet) {
			return packet
		}
	}
	s.Fatal("no such vision came")
	return nil
}

func TestGarbageGetsAFaultAndTheRunGoesOn(t *testing.T) {
	s := startSoccer(t, "-H")
	garbage := []byte("\xff\xfe not a packet")
	s.send("legacy", garbage)
	team := receive(t, s.send("blue", garbage), &ssl.TeamReply{})
	control := receive(t, s.send("simulator", garbage), &ssl.SimulatorReply{})
	if team.Faults[0].GetCode() != "UNREADABLE" || control.Faults[0].GetCode() != "UNREADABLE" {
		t.Errorf("got %v and %v", team, control)
	}
	s.awaitVision(func(p *ssl.VisionPacket) bool { return p.Detection.GetFrame() > 10 })
	if report := s.stop(); report["packets"] != 0.0 || report["ending"] != "interrupted" ||
		!strings.Contains(s.stderr.String(), "a legacy packet from") {
		t.Errorf("got %v\n%s", report, &s.stderr)
	}
}

func TestAClientSetsTheSpeedTheGeometryAndTheVisionPort(t *testing.T) {
	tracker, trackerPort := listenUDP(t)
	s := startSoccer(t, fmt.Sprint("-H --set vision.delay=50 --tracker 127.0.0.1:", trackerPort))
	frame := receive(t, tracker, &ssl.TrackerPacket{}).Frame
	if len(frame.Robots) != 22 || time.Since(time.Unix(int64(frame.GetTime()), 0)).Abs() > time.Minute {
		t.Errorf("got %v", frame)
	}
	var port int
	s.vision, port = listenUDP(t)
	s.configure(fmt.Sprintf(`setup { vision_port: %d geometry { field { length: 8000
			width: 6000 goal_width: 1000 goal_depth: 180 touch_margin: 300 } } }`, port))
	s.awaitVision(func(p *ssl.VisionPacket) bool { return p.Geometry.GetField().GetLength() == 8000 })
	s.configure(`staging { speed: 20 }`)
	s.awaitVision(func(p *ssl.VisionPacket) bool { return p.Detection.GetCaptured() > 1.5*replyTimeout.Seconds() })
	s.stop()
}

func TestTheSampleClientsKickTheBall(t *testing.T) {
	if testing.Short() {
		t.Skip("it needs Python")
	}
	binary := t.TempDir() + "/client"
	check(t, exec.Command("go", "build", "-o", binary, "../../examples/soccer/go").Run())
	for _, client := range [][]string{{binary}, {"python3", "../../examples/soccer/python/chase.py"}} {
		free, port := listenUDP(t)
		check(t, free.Close())
		s := startSoccer(t, fmt.Sprint("-H --speed 2 --set blue.robots=1 --set yellow.robots=0 --vision 127.0.0.1:",
			port))
		cmd := exec.CommandContext(t.Context(), client[0],
			append(client[1:], "--vision", fmt.Sprint(port), "--blue", fmt.Sprint(s.ports["blue"]))...)
		check(t, cmd.Start())
		s.awaitVision(func(p *ssl.VisionPacket) bool {
			return p.Detection.Balls != nil &&
				p.Detection.Balls[0].GetX() > 2000
		})
		s.stop()
	}
}
