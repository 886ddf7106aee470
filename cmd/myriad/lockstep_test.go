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

	"github.com/myriad/myriad/internal/platform/corpustest"
	"github.com/myriad/myriad/internal/worlds/soccer/ssl"
)

// stepper returns a function that makes one of a team's requests, and waits for the reply.
func (s *simulator) stepper(team string) func(text string) *ssl.StepReply {
	conn := s.dial("tcp", team)
	in := bufio.NewReader(conn)
	return func(text string) *ssl.StepReply {
		reply := &ssl.StepReply{}
		_ = conn.SetDeadline(time.Now().Add(replyTimeout))
		// The read reports a closed connection.
		_, _ = protodelim.MarshalTo(conn, parseText(s.TB, &ssl.StepRequest{}, text))
		if err := protodelim.UnmarshalFrom(in, reply); err != nil {
			s.Error(err)
		}
		return reply
	}
}

func driveOrder(forward, left, turn float64) string {
	return fmt.Sprintf(`orders { number: 0 motion { local { x: %g y: %g turn: %g } } }`, forward, left, turn)
}

func TestLockStepRepeatsWhoeverIsSlow(t *testing.T) {
	var digests []any
	for _, slow := range []string{"blue", "yellow"} {
		s := startSoccer(t, "-H --lockstep both --preset realistic")
		var teams sync.WaitGroup
		for _, team := range []string{"blue", "yellow"} {
			step := s.stepper(team)
			teams.Go(func() {
				for i := range 100 {
					if team == slow && i%10 == 0 {
						time.Sleep(5 * time.Millisecond)
					}
					reply := step(`seconds: 0.05 team {` + driveOrder(1, 0, float64(i)/50) + `}`)
					// A step of 0.05 s is three ticks, and each has four cameras.
					if len(reply.Detections) != 12 || int(*reply.Detections[11].Frame) != 3*(i+1) {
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
	s := startSoccer(t, "-H --lockstep both --lockstep-timeout 200ms")
	blue := s.stepper("blue")
	yellow := s.stepper("yellow")
	if reply := blue(""); len(reply.Detections) != 4 {
		t.Errorf("got %v", reply)
	}
	reply := blue("seconds: -1")
	if reply.Team.Faults[0].GetCode() != "INVALID_VALUE" || *reply.Detections[0].Frame != 1 {
		t.Errorf("got %v", reply)
	}
	if reply := yellow(""); !strings.Contains(reply.String(), "has not asked for a step within 200ms") {
		t.Errorf("got %v", reply)
	}
	s.stop()
	if !strings.Contains(s.stderr.String(), "yellow is dropped") {
		t.Errorf("it says:\n%s", &s.stderr)
	}
}

func TestAMinuteOfLivePlayVerifiesAtAnyThreadCount(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays for three seconds")
	}
	file := filepath.Join(t.TempDir(), "play.mcap")
	s := startSoccer(t, "-H --speed 20 -s 60s --preset realistic "+
		"--set yellow.scripted=true --set game.referee=true --record "+file)
	for isOver := false; !isOver; {
		select {
		case <-s.stderrClosed:
			isOver = true
		case now := <-time.After(2 * time.Millisecond):
			// It may have ended.
			_, _ = s.dial("udp", "blue").Write(marshalText(t, &ssl.TeamRequest{},
				driveOrder(1.5, 0.5, math.Sin(float64(now.UnixMilli())/100))))
		}
	}
	report := s.stop()
	for _, threads := range []string{"1", "2", "7"} {
		verdict, err := exec.Command("myriad", "replay", file, "--verify", "--json", "--threads",
			threads).CombinedOutput()
		if err != nil || !strings.Contains(string(verdict), report["digest"].(string)) ||
			report["packets"].(float64) < 100 || report["ticks"] != 3600.0 {
			t.Errorf("%v gives %s (%v)", report, verdict, err)
		}
	}
}

func TestTheUtamaFieldShowsItsFiguresInVision(t *testing.T) {
	t.Run("preset", func(t *testing.T) { checkUtamaFigures(t, "--preset utama") })
	t.Run("file", func(t *testing.T) {
		checkUtamaFigures(t, "--settings "+corpustest.Path(t, "soccer/utama/Utama-Field-20261028.xml"))
	})
}

// A sighting holds robot 0's pose and the ball's x, in metres and radians.
type sighting struct{ x, y, heading, ballX float64 }

// checkUtamaFigures drives each team's robot 0, and measures its gains and the ball's deceleration from vision.
func checkUtamaFigures(t *testing.T, flags string) {
	for _, team := range []struct {
		name                string
		number              int
		forward, left, turn float64
	}{
		{name: "yellow", number: 1, forward: 0.974, left: 0.958, turn: 1.002 + 2*0.021},
		{name: "blue", number: 2, forward: 0.962, left: 0.924, turn: 0.958 + 2*0.023},
	} {
		s := startSoccer(t, "-H --lockstep any --set vision.overlap=10 "+flags)
		step := s.stepper(team.name)
		// observe starts afresh with an order, and returns three sightings, half a second apart.
		observe := func(order string) (seen [3]sighting) {
			teleport := fmt.Sprintf(`simulator { staging { ball { x: -3 y: -3 vx: 2 vy: 0 rolls: true }
				robots { robot { team: %d } x: 0 y: 2 heading: 0 } } }`, team.number)
			for i := range seen {
				detections := step("seconds: 0.5 team {" + order + "} " + teleport).Detections
				teleport = ""
				frame := detections[len(detections)-4]
				robot := map[string][]*ssl.SeenRobot{"blue": frame.Blue, "yellow": frame.Yellow}[team.name][0]
				seen[i] = sighting{
					x:       float64(*robot.X) / 1000,
					y:       float64(*robot.Y) / 1000,
					heading: float64(*robot.Heading),
					ballX:   float64(*frame.Balls[0].X) / 1000,
				}
			}
			return seen
		}
		near := func(what string, got, want float64) {
			if math.Abs(got-want) > 0.001 {
				t.Errorf("%s: %s is %.4f, want %.4f", team.name, what, got, want)
			}
		}

		seen := observe(driveOrder(1, 0, 0))
		near("the forward gain", (seen[1].x-seen[0].x)/0.5, team.forward)
		seen = observe(driveOrder(0, 1, 0))
		near("the left gain", (seen[1].y-seen[0].y)/0.5, team.left)
		seen = observe(driveOrder(0, 0, 2))
		near("the turn gain", seen[1].heading-seen[0].heading, team.turn)
		seen = observe(driveOrder(0, 0, 0))
		near("the ball's deceleration", -(seen[2].ballX-2*seen[1].ballX+seen[0].ballX)/0.25, 0.2)
		s.stop()
	}
}
