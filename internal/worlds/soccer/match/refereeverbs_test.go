package match

import (
	"math"
	"strings"
	"testing"
	"time"

	"google.golang.org/protobuf/proto"

	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/worlds/soccer/referee"
)

const smallScriptedTeams = "blue.robots=2 yellow.robots=2 blue.scripted=true yellow.scripted=true"

// playOn gives a command that may be refused, and checks that the match can go on and be published.
func (run *trial) playOn(t *testing.T, c world.Command) {
	t.Helper()
	_, _ = run.Apply(c)
	if _, err := run.Advance(t.Context(), run.Now()+600*time.Millisecond); err != nil {
		t.Fatal(err)
	}
	board := run.scoreboard()
	_, err := proto.Marshal(run.Referee().Packet(0))
	if err != nil || board.notes()[0].Text == "" || math.IsNaN(run.pitch.Audit().Energy) {
		t.Errorf("after %v the scoreboard is %+v, and the ball %+v (%v)", c, board, run.pitch.Ball(), err)
	}
}

func FuzzRefereeCommands(f *testing.F) {
	f.Add("kickoff blue;normal-start;goal yellow;placement blue 1 -2;timeout yellow;resume;red-card blue")
	f.Add("next-stage;next-stage;penalty yellow;free-kick blue;halt;force-start;yellow-card blue;forfeit yellow")
	f.Fuzz(func(t *testing.T, script string) {
		rules := referee.DefaultRules()
		rules.IsKnockout = true
		run := refereed(t, rules, 1, smallScriptedTeams)
		for _, words := range strings.SplitN(script, ";", 20) {
			run.playOn(t, world.ParseCommand("referee "+words))
		}
	})
}

func FuzzControllerMessages(f *testing.F) {
	seed := referee.New(referee.DefaultRules(), true, 1)
	seed.Events = []referee.Event{{Type: referee.PossibleGoal}, {Type: referee.Crash}}
	for _, command := range []referee.Command{referee.Halt, referee.BallPlacement} {
		seed.Command = command
		data, err := proto.Marshal(seed.Packet(0))
		if err != nil {
			f.Fatal(err)
		}
		f.Add(data)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		rules := referee.DefaultRules()
		rules.IsExternal = true
		refereed(t, rules, 1, smallScriptedTeams).playOn(t, Packet(ControllerPort, data))
	})
}
