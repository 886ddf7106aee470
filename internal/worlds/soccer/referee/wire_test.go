package referee

import (
	"encoding/hex"
	"testing"

	"google.golang.org/protobuf/proto"

	"github.com/myriad/myriad/internal/worlds/soccer/ssl"
	"github.com/myriad/myriad/soccer"
)

func TestEveryEventSurvivesTheWire(t *testing.T) {
	r := New(DefaultRules(), true, 1)
	for _, eventType := range EventTypes() {
		sent := r.EventMessage(Event{
			Type:     eventType,
			By:       soccer.RobotID{Team: soccer.Yellow, Number: 3},
			Other:    soccer.RobotID{Team: soccer.Blue, Number: 4},
			Location: soccer.Vec{X: 1, Y: 2},
			Origin:   soccer.Vec{X: 3, Y: 4},
			Amount:   0.5,
			Robots:   7,
		})
		data, err := proto.Marshal(sent)
		received := &ssl.GameEvent{}
		if err != nil || proto.Unmarshal(data, received) != nil {
			t.Fatalf("%v: %v", eventType, err)
		}
		if e, isKnown := EventOf(received); !isKnown || !proto.Equal(r.EventMessage(e), sent) {
			t.Errorf("%v comes back as %+v", sent, e)
		}
	}
}

// The bytes were put together from the league's field numbers.
func TestAnEventHasTheLeaguesFieldNumbers(t *testing.T) {
	const typeIs41, body43WithBlue = "c00229", "da020e0802"
	const location = "120a0d0000803f1500000040"
	r := New(DefaultRules(), true, 1)
	event := r.EventMessage(Event{Type: BoundaryCrossing, By: wholeTeam(soccer.Blue), Location: soccer.Vec{X: 1, Y: 2}})
	data, err := proto.Marshal(event)
	if got := hex.EncodeToString(data); err != nil || got != typeIs41+body43WithBlue+location {
		t.Errorf("got %s, %v", got, err)
	}
}

func TestAPacketGivesTheSpotInMillimetresAndCanBeAdopted(t *testing.T) {
	var frame Frame
	frame.Field = soccer.DivisionB()
	r := New(DefaultRules(), false, 1)
	r.ShowCard(soccer.Yellow, false)
	if err := r.Give(&frame, BallPlacement.For(soccer.Blue), soccer.Vec{X: 1.5, Y: -2}); err != nil {
		t.Fatal(err)
	}
	packet := r.Packet(0)
	const placementBlue, freeKickBlue = 17, 9
	if packet.GetCommand() != placementBlue || packet.GetNextCommand() != freeKickBlue || packet.Spot.GetX() != 1500 {
		t.Errorf("got %v", packet)
	}

	other := New(DefaultRules(), false, 1)
	if _, err := other.Adopt(packet); err != nil || !proto.Equal(other.Packet(0), packet) {
		t.Errorf("got %v, %v", other.Packet(0), err)
	}
	packet.Command = new(int32(18))
	if _, err := other.Adopt(packet); err == nil {
		t.Error("an unknown command is adopted")
	}
}
