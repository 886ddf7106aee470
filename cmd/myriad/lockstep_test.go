package main

import (
	"bufio"
	"fmt"
	"math"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"google.golang.org/protobuf/encoding/protodelim"

	"github.com/myriad/myriad/internal/worlds/soccer/ssl"
)

// stepper returns a function that makes one of a team's requests, and waits for the reply.
func (s *simulator) stepper(team string) func(text string) *ssl.StepReply {
	conn := s.dial("tcp", team)
	in := bufio.NewReader(conn)
	return func(text string) *ssl.StepReply {
		reply := &ssl.StepReply{}
		_ = conn.SetDeadline(time.Now().Add(patience))
		_, _ = protodelim.MarshalTo(conn, parse(s.T, &ssl.StepRequest{}, text)) // the read reports a closed connection
		if err := protodelim.UnmarshalFrom(in, reply); err != nil {
			s.Error(err)
		}
		return reply
	}
}

func driving(forward, left, turn float64) string {
	return fmt.Sprintf(`orders { number: 0 motion { local { x: %g y: %g turn: %g } } }`, forward, left, turn)
}

func TestLockStepRepeatsWhoeverIsSlow(t *testing.T) {
	var digests []any
	for _, slow := range []string{"blue", "yellow"} {
		s := start(t, "-H --lockstep both --preset realistic")
		var teams sync.WaitGroup
		for _, team := range []string{"blue", "yellow"} {
			step := s.stepper(team)
			teams.Go(func() {
				for i := range 100 {
					if team == slow && i%10 == 0 {
						time.Sleep(5 * time.Millisecond)
					}
					if reply := step(`seconds: 0.05 team {` + driving(1, 0, float64(i)/50) + `}`); len(reply.Detections) != 12 || int(*reply.Detections[11].Frame) != 3*(i+1) {
						t.Errorf("step %d gives %v", i, reply)
						return
					}
				}
			})
		}
		teams.Wait()
		digests = append(digests, s.stop()["digest"])
	}
	if digests[0] != digests[1] {
		t.Errorf("got %v", digests)
	}
}

func TestLockStepNamesAndDropsATeamThatTimesOut(t *testing.T) {
	s := start(t, "-H --lockstep both --lockstep-timeout 200ms")
	blue, yellow := s.stepper("blue"), s.stepper("yellow")
	if reply := blue(""); len(reply.Detections) != 4 {
		t.Errorf("got %v", reply)
	}
	if reply := blue("seconds: -1"); reply.Team.Faults[0].GetCode() != "INVALID_VALUE" || *reply.Detections[0].Frame != 1 {
		t.Errorf("got %v", reply)
	}
	if reply := yellow(""); !strings.Contains(reply.String(), "has not asked for a step within 200ms") {
		t.Errorf("got %v", reply)
	}
	if s.stop(); !strings.Contains(s.notes.String(), "yellow is dropped") {
		t.Errorf("it says:\n%s", &s.notes)
	}
}

func TestAMinuteOfLivePlayVerifiesAtAnyThreadCount(t *testing.T) {
	file := filepath.Join(t.TempDir(), "play.mcap")
	s := start(t, "-H --speed 20 -s 60s --preset realistic --set yellow.scripted=true --set game.referee=true --record "+file)
	for isOver := false; !isOver; {
		select {
		case <-s.notesAreIn:
			isOver = true
		case now := <-time.After(2 * time.Millisecond):
			_, _ = s.dial("udp", "blue").Write(wire(t, &ssl.TeamRequest{}, driving(1.5, 0.5, math.Sin(float64(now.UnixMilli())/100)))) // it may have ended
		}
	}
	report := s.stop()
	for _, threads := range []string{"1", "2", "7"} {
		verdict, err := exec.Command("myriad", "replay", file, "--verify", "--json", "--threads", threads).CombinedOutput()
		if err != nil || !strings.Contains(string(verdict), report["digest"].(string)) || report["packets"].(float64) < 100 || report["ticks"] != 3600.0 {
			t.Errorf("%v gives %s (%v)", report, verdict, err)
		}
	}
}

func TestTheUtamaFieldShowsItsFiguresInVision(t *testing.T) {
	sources := []string{"--preset utama"}
	if file := "../../../shared/corpus/soccer/utama/Utama-Field-20261028.xml"; exec.Command("test", "-f", file).Run() == nil {
		sources = append(sources, "--settings "+file)
	}
	for _, source := range sources {
		for team, want := range map[string][4]float64{"yellow": {0.974, 0.958, 1.002 + 2*0.021, 0.2}, "blue": {0.962, 0.924, 0.958 + 2*0.023, 0.2}} {
			s := start(t, "-H --lockstep any --set vision.overlap=10 "+source)
			step, number := s.stepper(team), map[string]int{"yellow": 1, "blue": 2}[team]
			// look returns robot 0's x, y and heading and the ball's x, half a second on.
			look := func(request string) [4]float64 {
				d := step("seconds: 0.5 " + request).Detections[29*4]
				r := map[string][]*ssl.SeenRobot{"blue": d.Blue, "yellow": d.Yellow}[team][0]
				return [4]float64{float64(*r.X) / 1000, float64(*r.Y) / 1000, float64(*r.Heading), float64(*d.Balls[0].X) / 1000}
			}
			for i, order := range []string{driving(1, 0, 0), driving(0, 1, 0), driving(0, 0, 2), driving(0, 0, 0)} {
				order = "team {" + order + "}"
				a := look(fmt.Sprintf(`simulator { staging { ball { x: -3 y: -3 vx: 2 vy: 0 rolls: true }
					robots { robot { team: %d } x: 0 y: 2 heading: 0 } } } %s`, number, order))
				b, c := look(order), look(order)
				got := [4]float64{2 * (b[0] - a[0]), 2 * (b[1] - a[1]), b[2] - a[2], -4 * (c[3] - 2*b[3] + a[3])}[i]
				if math.Abs(got-want[i]) > 0.001 {
					t.Errorf("%s, %s: figure %d is %.4f, want %.4f", source, team, i, got, want[i])
				}
			}
			s.stop()
		}
	}
}
