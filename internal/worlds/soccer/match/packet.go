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

// The verb of a datagram's command names the port that it came to. For a team's port that is the team's name.
const (
	LegacyPort    = "legacy"
	SimulatorPort = "simulator"
)

// These are the error codes of replies. Clients may rely on them.
const (
	Unreadable   = "UNREADABLE"
	InvalidValue = "INVALID_VALUE"
	InvalidSpec  = "INVALID_SPEC"
	Unsupported  = "UNSUPPORTED"
	Unavailable  = "UNAVAILABLE"
)

// payloadPrefix starts a datagram's base 64, so that an empty datagram is still a word.
const payloadPrefix = "="

// These are the protocol's numbers for the teams.
const (
	protocolYellow = 1
	protocolBlue   = 2
)

// Packet returns the command that carries a datagram.
func Packet(port string, data []byte) world.Command {
	payload := payloadPrefix + base64.RawStdEncoding.EncodeToString(data)
	return world.Command{Verb: source.Field{Text: port}, Args: []source.Field{{Text: payload}}}
}

// IsRoutine reports whether a command belongs to the stream of messages from a team or a game controller.
func IsRoutine(c world.Command) bool {
	ports := []string{LegacyPort, ControllerPort, soccer.Blue.String(), soccer.Yellow.String()}
	return slices.Contains(ports, c.Verb.Text)
}

// Answer is a match's response to a datagram.
type Answer struct {
	Faults   []*ssl.Fault
	Feedback []*ssl.Feedback
	// Speed is set if the datagram asks for a simulation speed, which the caller must pass to the runner.
	Speed *float32
	// Team is set if the datagram is a legacy packet that commands a team.
	Team *soccer.Team
}

func (a *Answer) addFault(err error) { a.Faults = append(a.Faults, FaultOf(err, InvalidValue)) }

// A codedError is an error with one of the protocol's error codes.
type codedError struct {
	code string
	err  error
}

func (e codedError) Error() string { return e.err.Error() }
func (e codedError) Unwrap() error { return e.err }

// FaultOf returns an error as the protocol writes it. An error with no code of its own gets defaultCode.
func FaultOf(err error, defaultCode string) *ssl.Fault {
	coded, _ := errors.AsType[codedError](err)
	return &ssl.Fault{Code: new(cmp.Or(coded.code, defaultCode)), Text: new(err.Error())}
}

// executePacket carries out the datagram that came to a port.
func (m *Match) executePacket(port, payload string) (answer *Answer, err error) {
	switch port {
	case LegacyPort:
		answer, err = m.executeLegacyPacket(payload)
	case SimulatorPort:
		answer, err = m.executeSimulatorPacket(payload)
	default:
		team, _ := parseTeam(port)
		answer, err = m.executeTeamPacket(team, payload)
	}
	if err == nil {
		m.radio.packets++
	}
	return answer, err
}

// decode reads a command's payload into a message. leagueName is the league's name for that message.
func decode(payload string, into proto.Message, leagueName string) error {
	data, err := base64.RawStdEncoding.DecodeString(payload[min(len(payloadPrefix), len(payload)):])
	if err == nil {
		// Unmarshal overlooks a missing required field within a oneof.
		err = cmp.Or(proto.Unmarshal(data, into), proto.CheckInitialized(into))
	}
	// Garbage can be a valid message that has only unknown fields.
	isAllUnknown := len(data) > 0 && len(into.ProtoReflect().GetUnknown()) == len(data)
	if err != nil || isAllUnknown {
		return codedError{code: Unreadable, err: fmt.Errorf("the datagram is not a whole %s", leagueName)}
	}
	return nil
}

// NameOf returns a robot's id as the protocol writes it.
func NameOf(id soccer.RobotID) *ssl.RobotName {
	teams := [...]int32{soccer.Blue: protocolBlue, soccer.Yellow: protocolYellow}
	return &ssl.RobotName{Number: new(uint32(id.Number)), Team: new(teams[id.Team])}
}

// robotNamed is the inverse of NameOf.
func robotNamed(name *ssl.RobotName) (soccer.RobotID, error) {
	team := name.GetTeam()
	if team != protocolYellow && team != protocolBlue {
		return soccer.RobotID{}, errors.New("a robot's id needs its team")
	}
	return robotID(teamOf(team == protocolYellow), name.GetNumber())
}

func robotID(team soccer.Team, number uint32) (soccer.RobotID, error) {
	if number >= soccer.MaxRobots {
		return soccer.RobotID{}, fmt.Errorf("got the robot id %d, want 0 to %d", number, soccer.MaxRobots-1)
	}
	return soccer.RobotID{Team: team, Number: int(number)}, nil
}

// KickAngle converts a packet's kick angle from degrees to radians.
func KickAngle(degrees float32) float64 { return elevationOf(float64(degrees)) }

// elevationOf converts degrees to radians in such a way that 90 gives exactly π/2.
func elevationOf(degrees float64) float64 { return degrees / 90 * (math.Pi / 2) }

func vec32(x, y float32) soccer.Vec { return soccer.Vec{X: float64(x), Y: float64(y)} }

// valueOr returns the value of an optional field, or a default if the field is not set.
func valueOr[T int32 | int64 | uint64 | float32 | float64](field *T, otherwise float64) float64 {
	if field == nil {
		return otherwise
	}
	return float64(*field)
}

// vecOr is valueOr for the two components of a vector.
func vecOr[T float32 | float64](x, y *T, otherwise soccer.Vec) soccer.Vec {
	return soccer.Vec{X: valueOr(x, otherwise.X), Y: valueOr(y, otherwise.Y)}
}
