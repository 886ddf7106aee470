package main

import (
	"bufio"
	"net"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"google.golang.org/protobuf/encoding/protodelim"

	"github.com/myriad/myriad/internal/worlds/soccer/referee"
	"github.com/myriad/myriad/internal/worlds/soccer/ssl"
	"github.com/myriad/myriad/soccer"
)

// A standIn behaves at its CI port as the league's game controller does. It has no clock but the
// requests', answers each change as well as each tick, starts with an old match, and waits for an
// operator wherever the real one does. Its rules are few: every restart is from the centre spot.
type standIn struct {
	*testing.T
	// state is used only as a record that can be written as a Referee message.
	state       referee.Referee
	isPlaying   bool
	lastTime    int64
	eventsTaken int
}

const standInHalf = 25 * time.Second

// serve answers one client, until it leaves or has made a number of requests.
func (s *standIn) serve(listener net.Listener, requests int) {
	conn, err := listener.Accept()
	if err != nil {
		return
	}
	defer func() { _ = conn.Close() }()
	in := bufio.NewReader(conn)
	out := bufio.NewWriter(conn)
	answer := func() { _, _ = protodelim.MarshalTo(out, &ssl.ControllerReply{Referee: s.state.Packet(0)}) }

	s.state = referee.New(referee.DefaultRules(), false, 1)
	s.state.Stage = referee.PostGame
	for request := new(ssl.ControllerRequest); requests > 0 && protodelim.UnmarshalFrom(in, request) == nil; requests-- {
		s.tick(request)
		answer()
		for _, input := range request.Inputs {
			s.take(input)
			answer()
		}
		_ = out.Flush() // The next read fails too.
	}
}

func (s *standIn) give(command referee.Command) {
	r := &s.state
	r.Command = command
	r.CommandCount++
	r.CommandAt = r.Now
	s.isPlaying = command == referee.NormalStart || command.Kind() == referee.DirectFree
	if s.isPlaying {
		r.Events = nil
		r.HasSpot = false
	}
}

// tick runs the clock, and goes on from a stoppage once the ball has been moved to the centre.
func (s *standIn) tick(request *ssl.ControllerRequest) {
	r := &s.state
	if request.Tracker.GetSource() == "" {
		s.Error("a tracker with no name crashes the real controller")
	}
	elapsed := min(time.Duration(request.GetTime()-s.lastTime), time.Second)
	s.lastTime = request.GetTime()
	r.Now += elapsed
	if s.isPlaying {
		r.StageTimeLeft -= elapsed
	}

	ball := request.Tracker.Frame.Balls[0].Position
	isReady := r.Now-r.CommandAt > 2*time.Second && ball.GetX()*ball.GetX()+ball.GetY()*ball.GetY() < 0.04
	switch {
	case isReady && r.Command == referee.Stop:
		s.give(r.Next)
	case isReady && r.Command.Kind() == referee.PrepareKickoff:
		s.give(referee.NormalStart)
		if !r.Stage.IsHalf() {
			r.Stage++
			r.StageTimeLeft = standInHalf
		}
	}
}

// take carries out one input.
func (s *standIn) take(input *ssl.ControllerInput) {
	const nextStage, resumeFromHalt, acceptGoal, endGame = 8, 10, 12, 16
	r := &s.state
	switch action := input.Action.GetType(); {
	case input.GetResetsMatch():
		r.Stage = referee.FirstHalfPre
	case input.Change.GetEvent() != nil:
		s.takeEvent(input.Change.Event.Event)
	case action == resumeFromHalt:
		s.give(referee.Stop)
	case action == acceptGoal:
		goal, _ := r.PendingGoal()
		goal.Type = referee.Goal
		r.Events = append(r.Events, goal)
		r.Teams[goal.By.Team].Goals++
		r.Next = referee.PrepareKickoff.For(referee.Opponent(goal.By.Team))
	case action == nextStage:
		r.Stage++
		r.StageTimeLeft = 5 * time.Minute
		r.Next = referee.PrepareKickoff.For(soccer.Blue)
		r.HasSpot = true
		s.give(referee.Halt)
	case action == endGame:
		r.Stage = referee.PostGame
		s.give(referee.Halt)
	}
}

func (s *standIn) takeEvent(message *ssl.GameEvent) {
	r := &s.state
	e, _ := referee.EventOf(message)
	if len(message.Origins) != 1 || message.Origins[0] != "UI" {
		s.Errorf("the real controller would take %v as a proposal", message)
	}
	s.eventsTaken++
	e.At = r.Now
	r.Events = append(r.Events, e)
	switch e.Type {
	case referee.PossibleGoal:
		r.HasSpot = true
		s.give(referee.Halt)
	case referee.LeftByTouchLine, referee.LeftByGoalLine:
		r.HasSpot = true
		r.Next = referee.DirectFree.For(referee.Opponent(e.By.Team))
		s.give(referee.Stop)
	}
}

// startStandIn returns the address of a stand-in, and a function that waits for its end and returns it.
func startStandIn(t *testing.T, requests int) (address string, wait func() *standIn) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	check(t, err)
	t.Cleanup(func() { _ = listener.Close() })
	s := &standIn{T: t}
	done := make(chan struct{})
	go func() {
		defer close(done)
		s.serve(listener, requests)
	}()
	return listener.Addr().String(), func() *standIn {
		<-done
		return s
	}
}

func TestTheLeaguesControllerRefereesAWholeMatch(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays a match")
	}
	scenario := t.TempDir() + "/scenario.txt"
	check(t, os.WriteFile(scenario, []byte("8s ball 4.6 0\n20s ball 1 3.1\n"), 0o666))
	address, wait := startStandIn(t, 20_000)
	result, _ := playMatch(t, "--offline --game-controller "+address, "--scenario", scenario)

	s := wait()
	reported := -result.Events["GOAL"]
	for _, count := range result.Events {
		reported += count
	}
	if result.Stage != "POST_GAME" || result.BlueGoals == 0 || result.BlueGoals != s.state.Teams[soccer.Blue].Goals ||
		result.Events["BALL_LEFT_FIELD_TOUCH_LINE"] == 0 || reported != s.eventsTaken {
		t.Errorf("got %+v, and the controller took %d events", result, s.eventsTaken)
	}
}

func TestAControllerThatLeavesFailsTheRun(t *testing.T) {
	address, wait := startStandIn(t, 100)
	cmd := exec.Command("myriad", "soccer", "match", "-t", "--offline", "--preset", "division-b",
		"--game-controller", address)
	output, _ := cmd.CombinedOutput()
	wait()
	if cmd.ProcessState.ExitCode() != 1 || !strings.Contains(string(output), "the game controller at "+address) {
		t.Errorf("got %v: %s", cmd.ProcessState, output)
	}
}
