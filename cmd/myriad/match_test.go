package main

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"google.golang.org/protobuf/proto"

	"github.com/myriad/myriad/internal/worlds/soccer/referee"
	"github.com/myriad/myriad/internal/worlds/soccer/ssl"
)

// matchResult is part of what "myriad soccer match --json" prints.
type matchResult struct {
	Stage, Winner, Forfeit, Home, Digest string

	Reason      string         `json:"forfeit_reason"`
	HomeWin     float64        `json:"home_win"`
	BlueGoals   int            `json:"blue_goals"`
	YellowGoals int            `json:"yellow_goals"`
	BlueShots   int            `json:"blue_shots"`
	BlueFouls   int            `json:"blue_fouls"`
	Events      map[string]int `json:"game_events"`
}

// playMatch plays a match in Division B, on loopback alone, and checks that its recording repeats.
// It returns the result and the recording's path.
func playMatch(t *testing.T, flags string, more ...string) (result matchResult, recording string) {
	t.Helper()
	recording = filepath.Join(t.TempDir(), "match.mcap")
	args := append(strings.Fields("soccer match -t --json --free-ports --preset division-b "+flags), more...)
	var stderr bytes.Buffer
	cmd := exec.CommandContext(t.Context(), "myriad", append(args, "--record", recording)...)
	cmd.Stderr = &stderr
	output, err := cmd.Output()
	if err != nil {
		t.Fatalf("%v\n%s", err, &stderr)
	}
	check(t, json.Unmarshal(output, &result))
	if verdict, err := exec.Command("myriad", "replay", recording, "--verify").CombinedOutput(); err != nil {
		t.Errorf("%v: %s", err, verdict)
	}
	return result, recording
}

func TestAScriptedMatchRepeatsAndGivesTheLeaguesLog(t *testing.T) {
	result, recording := playMatch(t, "--offline --half 10s")
	again, _ := playMatch(t, "--offline --half 10s")
	if result.Stage != "POST_GAME" || result.Digest != again.Digest || len(result.Events) != len(referee.EventTypes()) {
		t.Errorf("got %+v, and then %+v", result, again)
	}

	path := filepath.Join(t.TempDir(), "match.log")
	check(t, exec.Command("myriad", "export", recording, "--ssl-log", path).Run())
	log, err := os.ReadFile(path)
	check(t, err)
	if !bytes.HasPrefix(log, []byte("SSL_LOG_FILE\x00\x00\x00\x01")) || !bytes.HasSuffix(log, []byte("INDEXED")) {
		t.Fatal("the log lacks its header or its index")
	}
	// The index leads to every record.
	indexEnd := len(log) - len("INDEXED") - 8
	indexStart := len(log) - int(binary.BigEndian.Uint64(log[indexEnd:])) + 16
	counts := map[uint32]int{}
	var last ssl.RefereePacket
	for at := indexStart; at < indexEnd; at += 8 {
		record := log[binary.BigEndian.Uint64(log[at:]):]
		recordType := binary.BigEndian.Uint32(record[8:])
		size := binary.BigEndian.Uint32(record[12:])
		counts[recordType]++
		if recordType == 3 {
			check(t, proto.Unmarshal(record[16:][:size], &last))
		}
	}
	if counts[4] != 4*counts[5] || counts[3] < counts[5]/2 || last.GetStage() != int32(referee.PostGame) {
		t.Errorf("got the records %v, and at last %v", counts, &last)
	}
	if exec.Command("myriad", "export", recording, "--ssl-log", recording).Run() == nil {
		t.Error("the log replaces the recording")
	}
}

func TestTheRefereeIsPublishedAndWaitsForAnExternalTeam(t *testing.T) {
	conn, _ := listenUDP(t)
	s := startSoccer(t, fmt.Sprint("match -H --speed 20 --blue external --referee ", conn.LocalAddr()))
	for packet := new(ssl.RefereePacket); packet.GetTime() < 15e6; {
		packet = receive(t, conn, &ssl.RefereePacket{})
		if command := referee.Command(packet.GetCommand()); command > referee.Stop {
			t.Fatalf("got %v before blue has come", command)
		}
	}
	s.send("blue", marshalText(t, &ssl.TeamRequest{}, driveOrder(0, 0, 0)))
	for referee.Command(receive(t, conn, &ssl.RefereePacket{}).GetCommand()).Kind() != referee.PrepareKickoff {
	}
	s.stop()
}

func TestATeamThatCrashesOrHangsForfeitsAndLeavesNoProcess(t *testing.T) {
	if testing.Short() || runtime.GOOS == "windows" {
		t.Skip("it needs a shell")
	}
	pidFile := filepath.Join(t.TempDir(), "pid")
	for _, c := range []struct{ flags, script, reason string }{
		{"--yellow", "exit 3", "exit status 3"},
		{"--lockstep both --yellow", "exit 3", "exit status 3"},
		{"--start-timeout 300ms --yellow", "wait", "has sent nothing"},
		{"--start-timeout 300ms --lockstep both --yellow", "wait", "has sent nothing"},
		{"--alternate-sides -a 1 --blue", "exit 0", "exit status 0"},
	} {
		result, _ := playMatch(t, c.flags, fmt.Sprintf("sh -c 'sleep 600 & echo $! > %s; %s'", pidFile, c.script))
		if result.Forfeit != "yellow" || result.Winner != "blue" || !strings.Contains(result.Reason, c.reason) ||
			(result.HomeWin == 1) != (result.Home == "blue") {
			t.Errorf("%s: got %+v", c.flags, result)
		}

		text, err := os.ReadFile(pidFile)
		check(t, err)
		pid, err := strconv.Atoi(strings.TrimSpace(string(text)))
		check(t, err)
		for deadline := time.Now().Add(replyTimeout); isRunning(pid); time.Sleep(10 * time.Millisecond) {
			if time.Now().After(deadline) {
				t.Fatalf("%s: the team's own child is still running", c.flags)
			}
		}
	}
}

func TestATeamThatNamesTheTrackerGetsFramesOnAPortOfItsOwn(t *testing.T) {
	if testing.Short() || runtime.GOOS == "windows" {
		t.Skip("it needs a shell")
	}
	cmd := exec.CommandContext(t.Context(), "myriad", "soccer", "match", "-t", "--free-ports",
		"--blue", "sh -c 'echo {tracker_port}; sleep 600'")
	stderr, err := cmd.StderrPipe()
	check(t, err)
	check(t, cmd.Start())
	t.Cleanup(func() { _ = cmd.Wait() })

	port := 0
	for lines := bufio.NewScanner(stderr); port == 0 && lines.Scan(); {
		_, _ = fmt.Sscanf(lines.Text(), "blue: %d", &port)
	}
	conn, err := net.ListenUDP("udp4", &net.UDPAddr{IP: net.IPv4(127, 0, 0, 1), Port: port})
	check(t, err)
	t.Cleanup(func() { _ = conn.Close() })
	if packet := receive(t, conn, &ssl.TrackerPacket{}); packet.GetFrame() == nil {
		t.Errorf("got %v, want a tracked frame", packet)
	}
}

// isRunning reports whether a process exists, and has not merely been left unreaped.
func isRunning(pid int) bool {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/stat", pid))
	process, err := os.FindProcess(pid)
	return err == nil && process.Signal(syscall.Signal(0)) == nil && !bytes.Contains(status, []byte(") Z "))
}

func TestALockStepTeamGetsTheRefereeAndForfeitsWhenItFallsSilent(t *testing.T) {
	s := startSoccer(t, "match -H --free-ports --blue external --lockstep blue --team-timeout 1s")
	reply := s.stepper("blue")("seconds: 3")
	if referee.Command(reply.Referee.GetCommand()) != referee.Stop {
		t.Errorf("got %v", reply.Referee)
	}
	<-s.stderrClosed
	if report := s.stop(); report["forfeit"] != "blue" || !strings.Contains(s.stderr.String(), "blue forfeits") {
		t.Errorf("got %v", report)
	}
}

func TestTheSamplePythonTeamPlaysAMatchByTheRules(t *testing.T) {
	if testing.Short() {
		t.Skip("it needs Python")
	}
	result, _ := playMatch(t, "--half 30s --lockstep blue --blue", "python3 -B ../../examples/soccer/python/chase.py")
	disobedience := 0
	for _, event := range []referee.EventType{
		referee.TooFastInStop, referee.TooCloseToKick, referee.TooCloseToArea, referee.DoubleTouch, referee.DefenderInArea,
	} {
		disobedience += result.Events[event.String()]
	}
	if result.Stage != "POST_GAME" || result.Forfeit != "" || result.BlueShots == 0 || disobedience > 0 {
		t.Errorf("got %+v", result)
	}
}
