package match

import (
	"cmp"
	"encoding/base64"
	"errors"
	"fmt"
	"math"
	"slices"

	"google.golang.org/protobuf/proto"

	"github.com/myriad/myriad/internal/core/world"
	"github.com/myriad/myriad/internal/input/source"
	"github.com/myriad/myriad/internal/worlds/soccer/ssl"
	"github.com/myriad/myriad/soccer"
)

// The verbs of datagrams, by the port that they came to. A team's is its name.
const (
	LegacyPort    = "legacy"
	SimulatorPort = "simulator"
)

// The codes of faults, which clients may rely on.
const (
	Unreadable   = "UNREADABLE"
	InvalidValue = "INVALID_VALUE"
	InvalidSpec  = "INVALID_SPEC"
	Unsupported  = "UNSUPPORTED"
	Unavailable  = "UNAVAILABLE"
)

// Packet returns the command that carries a datagram.
func Packet(port string, data []byte) world.Command {
	return world.Command{Verb: source.Field{Text: port}, Args: []source.Field{{Text: "=" + base64.RawStdEncoding.EncodeToString(data)}}}
}

// IsRoutine reports whether a command is one of the stream that drives a team.
func IsRoutine(c world.Command) bool {
	return slices.Contains([]string{LegacyPort, soccer.Blue.String(), soccer.Yellow.String()}, c.Verb.Text)
}

// Answer is what a match says to a datagram.
type Answer struct {
	Faults   []*ssl.Fault
	Feedback []*ssl.Feedback
	// Speed is set if the datagram asks for one, which is the runner's to give.
	Speed *float32
	// Team is set if a legacy packet commands one.
	Team *soccer.Team
}

// A fault is an error with a code.
type fault struct {
	code string
	error
}

func (f fault) Unwrap() error { return f.error }

// FaultOf returns an error as the protocol writes it.
func FaultOf(err error, otherwise string) *ssl.Fault {
	coded, _ := errors.AsType[fault](err)
	return &ssl.Fault{Code: new(cmp.Or(coded.code, otherwise)), Text: new(err.Error())}
}

func (a *Answer) add(err error) {
	if err != nil {
		a.Faults = append(a.Faults, FaultOf(err, InvalidValue))
	}
}

func decode(text string, m proto.Message, what string) error {
	data, err := base64.RawStdEncoding.DecodeString(text[min(1, len(text)):])
	if err == nil {
		err = cmp.Or(proto.Unmarshal(data, m), proto.CheckInitialized(m)) // the first overlooks a missing field within a oneof
	}
	// Any bytes are some message, if all that they hold is unknown.
	if err != nil || len(data) > 0 && len(m.ProtoReflect().GetUnknown()) == len(data) {
		return fault{Unreadable, fmt.Errorf("the datagram is not a whole %s", what)}
	}
	return nil
}

func (m *Match) takeTeamPacket(team soccer.Team, text string) (*Answer, error) {
	var request ssl.TeamRequest
	if err := decode(text, &request, "RobotControl"); err != nil {
		return nil, err
	}
	answer := &Answer{}
	m.hear(team)
	for _, o := range request.Orders {
		id, err := robotID(team, o.GetNumber())
		if err == nil && !m.pitch.Robot(id).Present { // teams command their whole squad, whoever is on the field
			continue
		}
		hadBall := m.pitch.HasBall(id)
		if err == nil {
			err = m.order(id, o)
		}
		if answer.add(err); err == nil && !m.isLost(m.settings.Radio.ReplyLoss) {
			answer.Feedback = append(answer.Feedback, &ssl.Feedback{Number: o.Number, HasBall: &hadBall})
		}
	}
	return answer, nil
}

func robotID(team soccer.Team, number uint32) (soccer.RobotID, error) {
	if number >= soccer.MaxRobots {
		return soccer.RobotID{}, fmt.Errorf("got the robot id %d, want 0 to %d", number, soccer.MaxRobots-1)
	}
	return soccer.RobotID{Team: team, Number: int(number)}, nil
}

func vec32(x, y float32) soccer.Vec { return soccer.Vec{X: float64(x), Y: float64(y)} }

// order leaves the motion and the dribbler alone where it does not name them. A kick lasts only until the next order.
func (m *Match) order(id soccer.RobotID, o *ssl.Order) error {
	c := m.wishes[id.Team][id.Number]
	if o.Motion != nil {
		c = soccer.Command{Dribble: c.Dribble}
	}
	switch w, local, global := o.Motion.GetWheels(), o.Motion.GetLocal(), o.Motion.GetGlobal(); {
	case local != nil:
		c.Velocity, c.Turn = vec32(*local.X, *local.Y), float64(*local.Turn)
	case global != nil:
		c.Drive, c.Velocity, c.Turn = soccer.Global, vec32(*global.X, *global.Y), float64(*global.Turn)
	case w != nil:
		c.Drive, c.Wheels = soccer.Wheels, [4]float64{float64(*w.FrontRight), float64(*w.BackRight), float64(*w.BackLeft), float64(*w.FrontLeft)}
		if isInMetres := m.settings.Radio.WheelUnits == 1; isInMetres { // and the names are true: a model's first wheel is at the front left
			slices.Reverse(c.Wheels[:])
			for i := range c.Wheels {
				c.Wheels[i] /= m.settings.Teams[id.Team].Model.WheelRadius
			}
		}
	}
	if c.Kick, c.KickAngle = float64(o.GetKick()), KickAngle(o.GetKickDegrees()); o.DribblerRpm != nil {
		c.Dribble = float64(*o.DribblerRpm)
	}
	if err := m.Transmit(id, c); err != nil {
		return fmt.Errorf("%v: %w", id, err)
	}
	return nil
}

// KickAngle turns a packet's degrees into radians, so that 90 is no more than a right angle.
func KickAngle(degrees float32) float64 { return float64(degrees) / 90 * (math.Pi / 2) }

func teamOf(isYellow bool) soccer.Team {
	if isYellow {
		return soccer.Yellow
	}
	return soccer.Blue
}

func (m *Match) takeLegacyPacket(text string) (*Answer, error) {
	var packet ssl.LegacyPacket
	if err := decode(text, &packet, "grSim_Packet"); err != nil {
		return nil, err
	}
	if packet.Placement != nil {
		if err := m.atomically(func() error { return m.placeLegacy(packet.Placement) }); err != nil {
			return nil, err
		}
		m.journal.snap(m, m.now+1)
	}
	answer := &Answer{}
	if packet.Orders != nil {
		answer.Team = new(teamOf(*packet.Orders.IsYellow))
		m.hear(*answer.Team)
	}
	for _, o := range packet.Orders.GetRobots() {
		id, err := robotID(*answer.Team, *o.Number)
		if err == nil {
			err = m.Transmit(id, m.legacyCommand(id.Team, o))
		}
		answer.add(err)
	}
	return answer, nil
}

func (m *Match) legacyCommand(team soccer.Team, o *ssl.LegacyOrder) soccer.Command {
	kick := vec32(max(*o.KickForward, 0), max(*o.KickUp, 0))
	c := soccer.Command{Velocity: vec32(*o.Forward, *o.Left), Turn: float64(*o.Turn), Kick: kick.Len(), KickAngle: kick.Angle()}
	if *o.UsesWheels {
		c.Drive, c.Velocity, c.Turn = soccer.Wheels, soccer.Vec{}, 0
		c.Wheels = [4]float64{float64(o.GetWheel1()), float64(o.GetWheel2()), float64(o.GetWheel3()), float64(o.GetWheel4())}
	}
	if *o.Dribbles {
		c.Dribble = m.settings.Teams[team].Model.GripRPM
	}
	return c
}

func (m *Match) placeLegacy(p *ssl.LegacyPlacement) error {
	for _, r := range p.Robots {
		id, err := robotID(teamOf(*r.IsYellow), *r.Number)
		if err == nil {
			err = m.pitch.SetRobot(id, soccer.Robot{Present: r.GetIsOn(), Position: soccer.Vec{X: *r.X, Y: *r.Y}, Heading: *r.Degrees * (math.Pi / 180)})
		}
		if err != nil {
			return err
		}
	}
	if p.Ball == nil {
		return nil
	}
	b := m.pitch.Ball()
	b = soccer.Ball{
		Position: soccer.Vec{X: or(p.Ball.X, b.Position.X), Y: or(p.Ball.Y, b.Position.Y)},
		Velocity: soccer.Vec{X: or(p.Ball.Vx, b.Velocity.X), Y: or(p.Ball.Vy, b.Velocity.Y)},
	}
	return m.pitch.SetBall(b)
}

// or returns a field's value, or another if it is not set.
func or[T int32 | int64 | uint64 | float32 | float64](field *T, otherwise float64) float64 {
	if field == nil {
		return otherwise
	}
	return float64(*field)
}

func (m *Match) atomically(change func() error) error {
	before := m.state
	err := change()
	if err != nil {
		m.state = before
	}
	return err
}
