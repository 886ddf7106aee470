package referee

import (
	"fmt"
	"slices"
	"time"

	"github.com/myriad/myriad/internal/worlds/soccer/ssl"
	"github.com/myriad/myriad/soccer"
)

// Adopt replaces the state by that of an external controller's message, and returns the events that are new in it.
func (r *Referee) Adopt(packet *ssl.RefereePacket) ([]Event, error) {
	stage := Stage(packet.GetStage())
	command := Command(packet.GetCommand())
	next := NoCommand
	if packet.NextCommand != nil {
		next = Command(packet.GetNextCommand())
	}
	if stage < 0 || stage > PostGame || command < 0 || next < NoCommand || max(command, next) > lastCommand {
		return nil, fmt.Errorf("the stage %d, the command %d or the next command %d is unknown", stage, command, next)
	}

	r.Stage = stage
	r.StageTimeLeft = microseconds(packet.GetStageTimeLeft())
	if packet.GetCommandCount() != r.CommandCount || command != r.Command {
		r.give(command)
		r.CommandCount = packet.GetCommandCount()
	}
	r.Next = next
	r.ActionTimeLeft = microseconds(packet.GetActionTimeLeft())
	if packet.ActionTimeLeft == nil {
		r.ActionTimeLeft = r.actionTime() - r.commandAge()
	}
	r.Spot = vecOf(packet.Spot).Scale(1.0 / millimetresPerMetre)
	r.HasSpot = packet.Spot != nil
	r.Teams[soccer.Blue].adopt(packet.Blue)
	r.Teams[soccer.Yellow].adopt(packet.Yellow)
	return r.adoptEvents(packet.Events), nil
}

func microseconds[T int64 | uint32](count T) time.Duration {
	return time.Duration(count) * time.Microsecond
}

// adopt takes the figures of the league's TeamInfo.
func (t *Team) adopt(record *ssl.TeamRecord) {
	t.Goals = int(record.GetGoals())
	t.Fouls = int(record.GetFouls())
	t.YellowCards = int(record.GetYellowCards())
	t.RedCards = int(record.GetRedCards())
	t.Keeper = int(record.GetKeeper() % soccer.MaxRobots)
	t.TimeoutsLeft = int(record.GetTimeoutsLeft())
	t.TimeoutTimeLeft = microseconds(record.GetTimeoutTimeLeft())
	t.CanPlace = record.GetCanPlace()
	t.PlacementFailures = int(record.GetPlacementFailures())
	if record.AllowedRobots != nil {
		t.AllowedRobots = int(record.GetAllowedRobots())
	}
	t.CardTimesLeft = [2]time.Duration{}
	for i, left := range record.CardTimesLeft[:min(len(record.CardTimesLeft), len(t.CardTimesLeft))] {
		t.CardTimesLeft[i] = microseconds(left)
	}
}

// adoptEvents replaces the state's events, and counts and returns those that it has not seen.
// It leaves out the types that only a person raises.
func (r *Referee) adoptEvents(messages []*ssl.GameEvent) (added []Event) {
	known := r.controller.adopted
	r.Events = nil
	for _, message := range messages {
		e, isKnownType := EventOf(message)
		if !isKnownType {
			continue
		}
		if i := slices.IndexFunc(known, func(old Event) bool { return old.id == e.id && old.Type == e.Type }); i >= 0 {
			e.At = known[i].At
		} else {
			e.At = r.Now
			r.Tally.Events[e.Type]++
			r.noteSpoiler(e)
			added = append(added, e)
		}
		r.Events = append(r.Events, e)
	}
	r.controller.adopted = r.Events
	return added
}

func robotOf(team int32, number *uint32) soccer.RobotID {
	id := wholeTeam(soccer.Blue)
	if team == teamNumbers[soccer.Yellow] {
		id.Team = soccer.Yellow
	}
	if number != nil {
		id.Number = int(*number % soccer.MaxRobots)
	}
	return id
}

// EventOf is the inverse of EventMessage. It reports false for a type that this referee lacks.
func EventOf(message *ssl.GameEvent) (Event, bool) {
	e := Event{Type: EventType(message.GetType()), id: message.GetId()}
	reflected := message.ProtoReflect()
	field := reflected.WhichOneof(reflected.Descriptor().Oneofs().Get(0))
	if field == nil || !e.Type.isKnown() {
		return e, false
	}
	body := reflected.Get(field).Message().Interface()
	e.By = wholeTeam(soccer.Blue)
	if withTeam, hasTeam := body.(interface{ GetTeam() int32 }); hasTeam {
		e.By = robotOf(withTeam.GetTeam(), nil)
	}
	if located, isLocated := body.(interface{ GetLocation() *ssl.Point }); isLocated {
		e.Location = vecOf(located.GetLocation())
	}
	e.readDetails(body)
	return e, true
}

// readDetails takes what is particular to each layout of an event's body.
func (e *Event) readDetails(body any) {
	switch b := body.(type) {
	case *ssl.RobotIncident:
		e.By = robotOf(b.GetTeam(), b.Robot)
		e.Amount = float64(b.GetAmount())
	case *ssl.AreaApproach:
		e.By = robotOf(b.GetTeam(), b.Robot)
		e.Origin = vecOf(b.Ball)
		e.Amount = float64(b.GetDistance())
	case *ssl.BallJourney:
		e.By = robotOf(b.GetTeam(), b.Robot)
		e.Location = vecOf(b.First)
		e.Origin = vecOf(b.Second)
		if e.Type == DribbledTooFar {
			e.Location, e.Origin = e.Origin, e.Location
		}
	case *ssl.GoalReport:
		e.Other = robotOf(b.GetKickingTeam(), b.Robot)
		e.Origin = vecOf(b.KickLocation)
		e.Amount = float64(b.GetMaxHeight())
		e.Robots = int(b.GetRobots())
	case *ssl.Crash:
		e.By = robotOf(b.GetTeam(), b.Robot)
		e.Other = robotOf(teamNumbers[Opponent(e.By.Team)], b.Victim)
		e.Amount = float64(b.GetSpeed())
	case *ssl.DrawnCrash:
		e.By = robotOf(teamNumbers[soccer.Blue], b.BlueRobot)
		e.Other = robotOf(teamNumbers[soccer.Yellow], b.YellowRobot)
		e.Amount = float64(b.GetSpeed())
	case *ssl.RobotSurplus:
		e.Location = vecOf(b.Ball)
		e.Robots = int(b.GetPresent())
	case *ssl.BallIncident:
		e.Amount = float64(b.GetDuration())
	case *ssl.Stalemate:
		e.Amount = float64(b.GetDuration())
	case *ssl.PlacementSuccess:
		e.Amount = float64(b.GetError())
	case *ssl.PlacementFailure:
		e.Amount = float64(b.GetDistanceLeft())
	}
}
