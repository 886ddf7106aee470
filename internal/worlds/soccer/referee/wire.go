package referee

import (
	"fmt"
	"time"

	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"

	"github.com/myriad/myriad/internal/worlds/soccer/ssl"
	"github.com/myriad/myriad/soccer"
)

// source names this referee in its messages.
const source = "Myriad"

const millimetresPerMetre = 1000

// teamNumbers holds the protocol's numbers for the teams.
var teamNumbers = [...]int32{soccer.Blue: 2, soccer.Yellow: 1}

// TeamNumber returns the protocol's number for a team.
func TeamNumber(team soccer.Team) *int32 { return new(teamNumbers[team]) }

// MatchType returns the protocol's number for the kind of match.
func (r *Rules) MatchType() *int32 {
	const group, knockout = 1, 2
	if r.IsKnockout {
		return new(int32(knockout))
	}
	return new(int32(group))
}

func pointOf(v soccer.Vec) *ssl.Point { return &ssl.Point{X: new(float32(v.X)), Y: new(float32(v.Y))} }

func vecOf(p *ssl.Point) soccer.Vec { return soccer.Vec{X: float64(p.GetX()), Y: float64(p.GetY())} }

// Packet returns the league's Referee message. Its time stamps are the epoch plus the simulated time.
func (r *Referee) Packet(epoch time.Duration) *ssl.RefereePacket {
	packet := &ssl.RefereePacket{
		Time:                 new(uint64((epoch + r.Now).Microseconds())),
		Stage:                new(int32(r.Stage)),
		StageTimeLeft:        new(r.StageTimeLeft.Microseconds()),
		Command:              new(int32(r.Command)),
		CommandCount:         new(r.CommandCount),
		CommandTime:          new(uint64((epoch + r.CommandAt).Microseconds())),
		Yellow:               r.teamRecord(soccer.Yellow),
		Blue:                 r.teamRecord(soccer.Blue),
		IsBlueOnPositiveHalf: new(false),
		Source:               new(source),
		MatchType:            r.Rules.MatchType(),
	}
	if r.HasSpot {
		packet.Spot = pointOf(r.Spot.Scale(millimetresPerMetre))
	}
	switch {
	case r.Phase == PreparingKickoff || r.Phase == PreparingPenalty:
		packet.NextCommand = new(int32(NormalStart))
	case r.Next != NoCommand:
		packet.NextCommand = new(int32(r.Next))
	}
	if r.actionTime() > 0 {
		packet.ActionTimeLeft = new(r.ActionTimeLeft.Microseconds())
	}
	for _, e := range r.Events {
		event := r.EventMessage(e)
		event.Origins = []string{source}
		event.Time = new(uint64((epoch + e.At).Microseconds()))
		event.Id = new(fmt.Sprintf("%d-%d-%d-%d", e.At.Microseconds(), e.Type, e.By.Team, e.By.Number))
		packet.Events = append(packet.Events, event)
	}
	return packet
}

// teamRecord returns the league's TeamInfo.
func (r *Referee) teamRecord(team soccer.Team) *ssl.TeamRecord {
	t := &r.Teams[team]
	record := &ssl.TeamRecord{
		Name:              new(r.Rules.Names[team]),
		Goals:             new(uint32(t.Goals)),
		RedCards:          new(uint32(t.RedCards)),
		YellowCards:       new(uint32(t.YellowCards)),
		TimeoutsLeft:      new(uint32(t.TimeoutsLeft)),
		TimeoutTimeLeft:   new(uint32(t.TimeoutTimeLeft.Microseconds())),
		Keeper:            new(uint32(t.Keeper)),
		Fouls:             new(uint32(t.Fouls)),
		PlacementFailures: new(uint32(t.PlacementFailures)),
		CanPlace:          new(t.CanPlace),
		AllowedRobots:     new(uint32(t.AllowedRobots)),
		HasFailedTooOften: new(t.PlacementFailures >= maxPlacementFailures),
	}
	for _, left := range t.RunningCards() {
		record.CardTimesLeft = append(record.CardTimesLeft, uint32(left.Microseconds()))
	}
	return record
}

// EventMessage returns the league's GameEvent, without its origin, time and id.
func (s *State) EventMessage(e Event) *ssl.GameEvent {
	// The number of a body's field is that of its type, with these exceptions.
	exceptions := map[EventType]int32{BoundaryCrossing: 43, InvalidGoal: 44, PenaltyFailed: 45}
	number, isException := exceptions[e.Type]
	if !isException {
		number = int32(e.Type)
	}
	event := &ssl.GameEvent{Type: new(int32(e.Type))}
	field := event.ProtoReflect().Descriptor().Fields().ByNumber(protoreflect.FieldNumber(number))
	event.ProtoReflect().Set(field, protoreflect.ValueOfMessage(s.eventBody(e).ProtoReflect()))
	return event
}

func numberOf(id soccer.RobotID) *uint32 {
	if id.Number == noRobot {
		return nil
	}
	return new(uint32(id.Number))
}

// eventBody returns the details of an event, in the layout of its type.
func (s *State) eventBody(e Event) proto.Message {
	team := TeamNumber(e.By.Team)
	robot := numberOf(e.By)
	location := pointOf(e.Location)
	origin := pointOf(e.Origin)
	amount := new(float32(e.Amount))
	switch e.Type {
	case NoProgress:
		return &ssl.Stalemate{Location: location, Duration: amount}
	case PlacementFailed:
		return &ssl.PlacementFailure{Team: team, DistanceLeft: amount}
	case PlacementSucceeded:
		return &ssl.PlacementSuccess{Team: team, Error: amount}
	case PossibleGoal, Goal, InvalidGoal:
		return &ssl.GoalReport{
			Team: team, Robot: numberOf(e.Other), Location: location, KickLocation: origin,
			MaxHeight: amount, KickingTeam: TeamNumber(e.Other.Team), Robots: new(uint32(e.Robots)),
		}
	case AimlessKick:
		return &ssl.BallJourney{Team: team, Robot: robot, First: location, Second: origin}
	case DribbledTooFar:
		return &ssl.BallJourney{Team: team, Robot: robot, First: origin, Second: location}
	case KeeperHeldBall:
		return &ssl.BallIncident{Team: team, Location: location, Duration: amount}
	case BoundaryCrossing:
		return &ssl.BallIncident{Team: team, Location: location}
	case TooCloseToArea:
		return &ssl.AreaApproach{Team: team, Robot: robot, Location: location, Distance: amount, Ball: origin}
	case DrawnCrash:
		return &ssl.DrawnCrash{BlueRobot: robot, YellowRobot: numberOf(e.Other), Location: location, Speed: amount}
	case Crash:
		return &ssl.Crash{Team: team, Robot: robot, Victim: numberOf(e.Other), Location: location, Speed: amount}
	case MultipleCards, MultipleFouls:
		return &ssl.TeamIncident{Team: team}
	case TooManyRobots:
		allowed := int32(s.Teams[e.By.Team].AllowedRobots)
		return &ssl.RobotSurplus{Team: team, Allowed: &allowed, Present: new(int32(e.Robots)), Ball: location}
	case PenaltyFailed:
		return &ssl.PenaltyFailure{Team: team, Location: location}
	case LeftByTouchLine, LeftByGoalLine, DoubleTouch, Interference:
		return &ssl.RobotIncident{Team: team, Robot: robot, Location: location}
	}
	return &ssl.RobotIncident{Team: team, Robot: robot, Location: location, Amount: amount}
}

// A Schedule says when to publish a Referee message: at each new command, and every 25 ms in between.
type Schedule struct {
	commandCount uint32
	dueAt        time.Duration
}

// IsDue reports whether a message is due, and if so takes it as sent.
func (c *Schedule) IsDue(s *State) bool {
	const interval = 25 * time.Millisecond
	if s.Now < c.dueAt && s.CommandCount == c.commandCount {
		return false
	}
	c.commandCount = s.CommandCount
	c.dueAt = s.Now.Truncate(interval) + interval
	return true
}
